import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rollbook.authoring.editing.catalog_file import CatalogFile
from rollbook.catalog.problems import Place, Problems
from rollbook.catalog.sources import Source
from rollbook.catalog.syntax.comments import ANY_COMMENT
from rollbook.catalog.syntax.yaml_file import read_mapping

LAYOUTS = [
    "kind: k\nentries:\n  - name: A\n    text: old\n    cost: 1\n",
    "kind: k\nentries:\n- name: A  # why\n  text: old  # why\n      # more\n  cost: 1",
    "entries:\n    -   name: A\n        cost: 1\n        text: >-\n          old\n\n# The end\nkind: k\n",
    "kind: k\nentries:\n  - name: A\n    cost: 1\n     # a comment\n",
    "kind: k\nentries:\n  - name: A\n    Text:\n    cost: 1\n",
    "kind: k\nentries:\n  -\n    text: old\n    name: A\n    cost: 1\n",
    "kind: k\nentries:\n  - {name: A, text: old, cost: 1}\n",
    "kind: k\nentries:\n  - {text: old, name: A, cost: 1,}\n",
    "kind: k\nentries: [{name: A, cost: 1}]\n",
    '{"kind": "k", "entries": [{"name": "A", "text": "old", "cost": 1}]}',
    "kind: k\nentries:\n  - <<: {text: old}\n    name: A\n    cost: 1\n",
    "\ufeff---\r\nkind: k  # 火球 🎲\r\nentries:\r\n  - {text: 🎲, name: A, cost: 1}\r\n...\r\n",
]
PIECES = [*"-?:,[]{}#&*!|>'\"%@`\\ \n\t", ": ", " #", "null", "é", "\x85", "\u2028", "\0", "word " * 25, "1", "\xa0"]
texts = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), min_size=1, max_size=8).map("".join)


def entries_of(text):
    problems = Problems()
    tree = read_mapping(Source(Place("file"), text.removeprefix("\ufeff")), problems)
    assert not problems, text
    return [{key.lower(): value for key, value in entry.items()} for entry in tree["entries"]]


def edited(text, edit, added=()):
    file = CatalogFile(text)
    return file.edited({file.entry_lines[0].start: edit}, added)


@settings(derandomize=True, max_examples=600, deadline=None)
@given(st.sampled_from(LAYOUTS), texts.filter(lambda text: not ANY_COMMENT.search(text)))
def test_any_text_reads_back_exactly_in_any_layout(layout, text):
    new = {"name": "B", "text": text, "aliases": [text, "b"], "needs": {"Strong": text}, "notes": text}
    result = edited(layout, {"text": text, "notes": text}, [new])
    assert entries_of(result) == [{"name": "A", "text": text, "cost": "1", "notes": text}, new]
    assert result.count("# why") >= layout.count("# why")


@pytest.mark.parametrize("layout", LAYOUTS)
def test_keys_can_be_removed_and_added_together(layout):
    assert entries_of(edited(layout, {"text": None, "cost": None, "bulk": "2"})) == [{"name": "A", "bulk": "2"}]


@pytest.mark.parametrize(
    "text", ["kind: k", "kind: k\nentries:\n", "entries: []  # soon\nkind: k\n", "{kind: k}", "{kind: k, entries: []}"]
)
def test_a_file_with_no_entries_takes_some(text):
    assert entries_of(CatalogFile(text).edited({}, [{"name": "A"}, {"name": "B"}])) == [{"name": "A"}, {"name": "B"}]


def test_only_the_edited_value_changes():
    text = "\ufeff# Arms\r\nkind:   k\r\nentries:\r\n\r\n-   name: 'A'\r\n    cost:  010   # gold\r\n    size: +1\r\n"
    assert edited(text, {"size": "+2"}) == text.replace("+1", "+2")
