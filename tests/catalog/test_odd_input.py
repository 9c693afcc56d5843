"""Whatever an author writes gives a book or a list of problems, never a traceback."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rollbook.catalog.problems import ProjectError
from rollbook.rules.game import Game
from rollbook.rules.text.plain_markdown import plain_text
from tests.support.odd_input import CATALOG, FILES, GAME, mutations, pieced_from
from tests.support.projects import problems_in, render_book

pytestmark = pytest.mark.slow

CHAPTER = "docs/mygame/rules.md"
PROSE = ["[[", "]]", "|", "\\", "=", "#", ":", "odd", "One", "reach", "3 ft", "2d6", "*", "`", " ", "\n", "[a](", ")"]
TEMPLATE = ["{{", "}}", "{%", "%}", "numbers", ".", "(", "1/0", '"', "{{ table('odd') }}", "{{ entry('One') }}"]
STRUCTURE = ["---\n", "aliases:", " {One: [a]}", "title: ", "\n# ", "\n## ", "\n```\n", "\n!!! ", "\ue0000\ue001"]
fuzz = settings(derandomize=True, deadline=None, max_examples=150)


@pytest.fixture(scope="module")
def book_or_problems(tmp_path_factory):
    root = tmp_path_factory.mktemp("odd")

    def attempt(files):
        try:
            return render_book(root, {**FILES, CHAPTER: "", **files})
        except ProjectError as error:
            assert all(re.match(r"(catalogs|docs)/\S+:\d+: \S", str(problem)) for problem in error.problems)
            return None

    assert attempt({})
    return attempt


@fuzz
@given(mutations(GAME))
def test_any_change_to_game_yaml(book_or_problems, text):
    book_or_problems({"catalogs/mygame/game.yaml": text})


@fuzz
@given(mutations(CATALOG))
def test_any_change_to_a_catalog(book_or_problems, text):
    book_or_problems({"catalogs/mygame/odd.yaml": text})


@fuzz
@given(pieced_from(*PROSE, *TEMPLATE, *STRUCTURE))
def test_any_chapter(book_or_problems, text):
    book_or_problems({CHAPTER: text})


@fuzz
@given(st.lists(pieced_from(*PROSE), min_size=3, max_size=3))
def test_any_prose_that_builds_can_be_put_in_a_rolls_result(book_or_problems, parts):
    text = "{}[[{}]]{}".format(*parts)
    catalog = CATALOG.replace('"[[Two|it]] [[=reach]] 2d6"', json.dumps(text))
    if book := book_or_problems({"catalogs/mygame/odd.yaml": catalog}):
        assert "\n" not in plain_text(Game(book.games[0].data), text)


@pytest.mark.parametrize(
    ("text", "plain"), [("[[= reach]]", "5 ft (1.5 m)"), ("`[[=]]`", ""), ("`[[odd:Nothing]]`", "odd:Nothing")]
)
def test_a_loosely_written_link_does_not_fail_a_roll(book_or_problems, text, plain):
    assert plain in plain_text(Game(book_or_problems({}).games[0].data), text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        pytest.param("{{ " + "(" * 300 + "1" + ")" * 300 + " }}", "too deeply", id="brackets"),
        pytest.param("{% for a in [] %}" * 30 + "{% endfor %}" * 30, "too deeply", id="blocks"),
        pytest.param(f"[far]({'x' * 300}.png)", "There is no file", id="long address"),
        ('{{ odds("test", "skill", range(101)) }}', "1 to 100 values"),
        ("![secret](../../mkdocs.yml)", "is not a sound JPEG"),
        ('{% include "mkdocs.yml" %}', "The template fails"),
        ("{{ table.__globals__.keys() }}", "unsafe"),
    ],
)
def test_a_chapter_that_cannot_work_says_why(tmp_path, text, cause):
    [problem] = problems_in(tmp_path, {**FILES, CHAPTER: text})
    assert problem.startswith(f"{CHAPTER}:1:")
    assert cause in problem


@pytest.mark.parametrize(("text", "shown"), [("\ue00099\ue001", "\ue00099\ue001"), ('a{{ "\\ud800" }}b', "a?b")])
def test_odd_characters_in_a_chapter_are_only_text(book_or_problems, text, shown):
    assert any(shown in page.html for page in book_or_problems({CHAPTER: text}).pages)


@pytest.mark.parametrize("kinds", ["{gear: {}, Gear: {}}", "{gear: {fields: {hit_points: text, Hit Points: text}}}"])
def test_names_that_a_catalog_could_not_tell_apart_are_refused(tmp_path, kinds):
    [problem] = problems_in(tmp_path, {"catalogs/mygame/game.yaml": f"title: Alike\nkinds: {kinds}"})
    assert "only in letter case or punctuation" in problem


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (CATALOG.replace("kind: ", "kind:\xa0"), 1, "no-break space"),
        ("kind: odd\nentries:\n  - name: One\n    count:\xa01\n    size: 2\n", 4, "no-break space"),
        (f"```yaml\n{CATALOG}```\n", 1, "fence"),
    ],
    ids=["first key", "later key", "fence"],
)
def test_what_pasting_from_a_web_page_leaves_behind_is_named(tmp_path, text, line, cause):
    [problem] = problems_in(tmp_path, {**FILES, "catalogs/mygame/odd.yaml": text})
    assert problem.startswith(f"catalogs/mygame/odd.yaml:{line}:")
    assert cause in problem


@pytest.mark.parametrize("kind", ["index", "README"])
def test_a_kind_whose_page_would_land_elsewhere_is_refused(tmp_path, kind):
    [problem] = problems_in(tmp_path, {"catalogs/mygame/game.yaml": f"title: Odd\nkinds:\n  {kind}:"})
    assert problem.startswith(f'catalogs/mygame/game.yaml:3: A kind cannot be called "{kind}"')


def test_a_facet_never_takes_a_word_that_the_address_uses(book_or_problems):
    [page] = [page for page in book_or_problems({}).pages if page.url.endswith("catalog/odd/")]
    assert set(re.findall(r'type="checkbox" name="(.*?)"', page.html)) >= {"count", "sort-is", "roll-is"}
