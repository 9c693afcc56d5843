"""YAML as people really type and save it."""

import os
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rollbook.catalog.problems import Place, Problems
from rollbook.catalog.sources import Source
from rollbook.catalog.syntax.yaml_file import read_mapping
from tests.support.projects import GAME_YAML, problems_in, render_book, weapons, write_project

FILE = "catalogs/mygame/weapons.yaml"
CLEAN = "kind: weapon\nentries:\n  - name: Jäger’s Bow\n    text: It is “loud”.\n    damage: +1\n"


def entries_in(root, files):
    return render_book(root, files).games[0].data["entries"]


@pytest.mark.parametrize("typed", ["No", "1:30", "1.10", "010", "null", "~", "2027-01-02", "1e3", "C#", "On"])
def test_text_stays_as_typed(tmp_path, typed):
    [entry] = entries_in(tmp_path, weapons(f"- name: {typed}\n  notes: {typed}\n"))
    assert (entry["name"], entry["fields"]["notes"]) == (typed, typed)


def test_a_version_keeps_its_zero(tmp_path):
    book = render_book(tmp_path, {"catalogs/mygame/game.yaml": "title: Game\nversion: 1.10\n"})
    assert book.games[0].data["version"] == "1.10"


@pytest.mark.parametrize(
    ("typed", "value"), [("+1", 1), ('"+1"', 1), ("1", 1), ("“+1”", 1), ("−2", -2), ("010", 10), ("2.0", 2)]
)
def test_a_modifier_reads_the_same_however_it_is_written(tmp_path, typed, value):
    [entry] = entries_in(tmp_path, weapons(f"- name: Axe\n  damage: {typed}\n"))
    assert entry["fields"] == {"damage": value}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        (FILE, b"\xef\xbb\xbf" + CLEAN.encode()),
        (FILE, CLEAN.replace("\n", "\r\n").encode()),
        (FILE, CLEAN.replace("\n", "  \n\n").encode()),
        (FILE, f"# Weapons\n---\n{CLEAN}  -\n---\n".encode()),
        (FILE, CLEAN.replace("kind: weapon", "Kind: Weapon").replace("name", "Name").replace("damage", "DAMAGE")),
        (FILE, CLEAN.replace("+1", "+1 #checked\n    notes:").replace("Bow", "Bow  #1")),
        ("catalogs/mygame/deep/er/Arms.YML", CLEAN),
    ],
)
def test_a_file_saved_another_way_gives_the_same_entries(tmp_path, name, content):
    assert entries_in(tmp_path / "other", {name: content}) == entries_in(tmp_path / "clean", {FILE: CLEAN})


def run_in_ascii_locale(root, program, *arguments):
    ascii_only = {**os.environ, "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = [sys.executable, "-c", program, *arguments]
    return subprocess.run(command, cwd=root, env=ascii_only, capture_output=True, text=True)


def test_the_locale_does_not_change_what_is_read(tmp_path):
    entries = entries_in(tmp_path, {FILE: CLEAN})
    program = "from rollbook.cli.support.games import load_game_data; print(ascii(load_game_data('mygame')['entries']))"
    assert run_in_ascii_locale(tmp_path, program).stdout == f"{entries!a}\n"


def test_the_locale_does_not_stop_a_problem_being_shown(tmp_path):
    write_project(tmp_path, {FILE: CLEAN + "    dämage: 2\n"})
    done = run_in_ascii_locale(tmp_path, "from rollbook.cli.main import main; raise SystemExit(main())", "check")
    assert (done.returncode, done.stderr.split()[0]) == (1, f"{FILE}:6:")


def test_merge_keys_work_and_yield_to_the_entry(tmp_path):
    files = weapons("- &gun {name: Rifle, damage: 1, notes: Loud}\n- {<<: *gun, name: Cannon, damage: 4}\n")
    assert entries_in(tmp_path, files)[1]["fields"] == {"damage": 4, "notes": "Loud"}


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("name: Again", ["given twice", "line 3 and line 4"]),
        ("Name: Again", ["given twice", "line 3 and line 4"]),
        ("text: Rank #1 only", ['"#"', "cuts this text short", "double quotes"]),
        ("text: #1 fan", ["cuts this text short"]),
        ("text: Hit: 5", ["another key", "double quotes"]),
        ("text: [[Axe]] fails", ["starts with [", "double quotes"]),
        ("text: [[Axe]]", ["as a list", "double quotes"]),
        ("text: *Very* loud", ["starts with *", "double quotes"]),
        ("text: *Loud", ["alias", "double quotes"]),
        ("text: {{ 7*7 }}", ["as a mapping", "double quotes"]),
        ("text: !xeng ri", ["as a tag", "double quotes"]),
        ('text: "Loud" and proud', ["Write >- after the key"]),
        ('text: "Loud', ["no end to this quote"]),
        ("aliases: [hatchet, chopper", ["no end to this ["]),
        ("damage = 1", ['"key: value"']),
        ("description: Sharp", ['Did you mean "text"?']),
        ("damage: 1d6", ["Write a whole one"]),
        ("damage:+1", ["space after the colon"]),
        ("text: a\x07b", ["control character"]),
        ("damge: 1", ['Did you mean "damage"?']),
        ("damage: lots", ['"lots" is not a number']),
        ("damage: 1.5", ["not a whole number"]),
        ("id: two words", ["no spaces"]),
    ],
)
def test_a_slip_is_reported_with_its_line_and_fix(tmp_path, line, words):
    problem = problems_in(tmp_path, weapons(f"- name: Axe\n  {line}\n- name: Bow\n"))[0]
    assert problem.startswith(f"{FILE}:4: ")
    assert all(word in problem for word in words), problem


@pytest.mark.parametrize(
    ("entries", "line", "words"),
    [
        ("- name:Axe\n  damage: 1\n", 3, "space after the colon"),
        ("- Axe\n  damage: 1\n", 3, 'Start an entry with "- name: "'),
        ("- {name: Axe, damage: 1,200}\n", 3, 'A comma cuts a value short before "200"'),
        ("- {name: 火球, text: Hits, and hard., notes: }\n", 3, 'before "and hard."'),
        ("- name: Axe\n-name: Bow\n", 4, "dash needs a space"),
    ],
)
def test_a_slip_in_an_entrys_shape_is_blamed_on_its_own_line(tmp_path, entries, line, words):
    [problem] = problems_in(tmp_path, weapons(entries))
    assert problem.startswith(f"{FILE}:{line}: ")
    assert words in problem


def test_an_indent_of_no_break_spaces_is_named(tmp_path):
    [problem] = problems_in(tmp_path, {FILE: "kind: weapon\nentries:\n\xa0\xa0- name: Axe\n"})
    assert problem.startswith(f"{FILE}:3: This line has a no-break space")


def test_a_tab_is_named(tmp_path):
    [problem] = problems_in(tmp_path, {FILE: b"kind: weapon\nentries:\n  - name: Axe\n\tdamage: 1\n"})
    assert problem == f"{FILE}:4: This line is indented with a tab. Indent with spaces."


def test_another_encoding_is_named(tmp_path):
    [problem] = problems_in(tmp_path, {FILE: CLEAN.encode("cp1252")})
    assert problem.startswith(f"{FILE}:3: This file is not UTF-8")


def test_every_mistake_is_reported_at_once(tmp_path):
    files = weapons(
        """\
        - name: Axe
          text: Hit: 5
          damage: x
        - name: Bow
          text: *Very* loud
          notes: See the [[Axxe]].
        - text: No name
        """
    )
    files["catalogs/mygame/game.yaml"] = GAME_YAML + "      weight: kilos\n      cost: coins\ntitel: Twice\n"
    files["docs/mygame/rules.md"] = "# Rules\n\n{{ numbers.nine }} [[Nothing]]\n{{ count('wepon') }}\n{{ nonsense }}\n"
    places = [problem.partition(": ")[0].rpartition("/")[2] for problem in problems_in(tmp_path, files)]
    assert places == [
        *(f"game.yaml:{line}" for line in (9, 10, 11)),
        *(f"weapons.yaml:{line}" for line in (4, 5, 7, 8, 9)),
        *(f"rules.md:{line}" for line in (3, 3, 4, 5)),
    ]


@pytest.mark.parametrize("rest", [b"entries:\n  - name: Bow\n\tdamage: 1\n", b"bows:\n  - name: Bow\n"])
def test_links_into_an_unreadable_file_are_not_blamed_too(tmp_path, rest):
    files = weapons("- name: Axe\n  text: See [[Bow]].\n")
    files["catalogs/mygame/bows.yaml"] = b"kind: weapon\n" + rest
    assert len(problems_in(tmp_path, files)) == 1


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.text(st.sampled_from(list("ab:-#[]{}&*!|>'\"<,?%\n\t \x85é")), max_size=60))
def test_any_text_gives_a_tree_or_a_problem(text):
    problems = Problems()
    assert read_mapping(Source(Place("any.yaml"), text), problems) is not None or problems


@pytest.mark.parametrize(
    "name", ["catalogs/mygame/more/axes.YML.txt", "catalogs/other/game.yaml.rtf", "docs/mygame/combat.md.txt"]
)
def test_an_ending_that_an_editor_added_is_named(tmp_path, name):
    [problem] = problems_in(tmp_path, {name: "kind: weapon", "catalogs/mygame/notes.txt": "Ideas"})
    assert problem.startswith(f'{name}:1: This file is not read, since its name ends in "{name[-4:]}".')
