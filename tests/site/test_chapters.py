"""Chapters, and what they pull in from the catalogs."""

from pathlib import Path

import pytest
from markupsafe import Markup

from rollbook.catalog.schemas.game import OUR_SECTIONS
from tests.support.projects import GAME_YAML, SVG, copy_shipped, problems_in, render_book, weapons

FILES = {
    "catalogs/mygame/game.yaml": GAME_YAML + "numbers: {success: 9, one: 1, reach: 6 ft, penalty: -2}\n",
    **weapons("- {name: Axe, damage: 2, group: Blades, text: 'a | b *c*'}\n- {name: Bow, group: Bows}\n"),
    "docs/mygame/other.md": "# Other\n\n## Far away\n",
    "docs/mygame/map.svg": SVG,
}


def chapter(body):
    return FILES | {"docs/mygame/rules.md": f"---\naliases: {{Rules: [laws]}}\n---\n# Rules\n\n{body}\n"}


def html_of(root, body):
    return next(page.html for page in render_book(root, chapter(body)).pages if page.url == "mygame/rules/")


@pytest.mark.parametrize(
    ("body", "shown"),
    [
        ("{{ numbers.success - 1 }} or less, at {{ numbers.penalty }}", "8 or less, at −2"),
        ("{{ numbers.reach }}", "6 ft (1.8 m)"),
        ("It costs\n{{ numbers.one }}. Then go.", "It costs 1. Then go."),
        ('{{ value("Axe", "damage") }} makes {{ value("Axe", "damage") + 1 }}', "+2 makes 3"),
        ('{{ count("weapon") }} and {{ count("weapon", group="Bows") }}', "2 and 1"),
        ('{{ table("weapon", group="Blades") }}', "Axe+2a | b c"),
        ('{{ table("weapon", only="Axe", fields="damage") }}', "Axe+2"),
        ('{{ entry("Axe") }}', "a | b c"),
        ('{{ odds("2d6") }}', "716.7%"),
        ('{{ rolled("2d6+1", [3, 4]) }}', "= 8"),
        ('{{ rolled("2d6*2", "3 4").total - 1 }} left', "13 left"),
        ("| A | B |\n|---|---|\n| [[Axe|chop]] | two |", "chop two"),
    ],
)
def test_a_chapter_shows_what_the_catalogs_hold(tmp_path, body, shown):
    assert shown in Markup(html_of(tmp_path, body)).striptags()


def test_markdown_links_and_pictures_work_from_the_chapters_address(tmp_path):
    html = html_of(tmp_path, "[there](other.md#far-away) ![map](map.svg)")
    assert 'href="../../mygame/other/#far-away"' in html
    assert 'src="../../assets/pictures/mygame/map-' in html


def test_repeated_headings_get_their_own_anchors(tmp_path):
    html = html_of(tmp_path, "## Rest\n\n```\n## Not a heading\n```\n\n## Rest")
    assert (html.count("<h2"), 'id="rest"' in html, 'id="rest_2"' in html) == (2, True, True)


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("{{ numbers.sucess }}", 'Did you mean "success"?'),
        ("{{ rolled('2d6', [3, 7]) }}", "7"),
        ("{{ rolled('2d6') }}", "face"),
        ("{{ tabel('weapon') }}", 'Did you mean "table"?'),
        ("{{ table(weapon) }}", "put it in quotes"),
        ("{{ success }}", 'Did you mean "numbers.success"?'),
        ("{{ table(“weapon”) }}", "Type straight quotes"),
        ("{{ table('weapon', field='damage') }}", "Write table(kind, group, only, fields, text)."),
        ("{{ chance('2d6') }}", "missing a required argument: 'outcome'"),
        ("{{ count }}", "Write count(kind, group)."),
        ("{{ table('weapon', fields=['damge']) }}", 'Did you mean "damage"?'),
        ("{{ table('weapon', group='Blade') }}", 'Did you mean "Blades"?'),
        ("{{ value('Bow', 'damage') }}", '"Bow" has no "damage"'),
        ("{{ odds('task') }}", 'no check called "task"'),
        ("{{ numbers.success +", "The template cannot be read"),
        ("{{ 1 / 0 }}", "division by zero"),
        ("{{ table.__globals__.keys() }}", "unsafe"),
        ("{% include '/etc/hostname' %}", "The template fails here"),
        ("[[{{ 'Ax' ~ 'xe' }}]]", 'Did you mean "Axe"?'),
        ("[gone](gone.md)", 'There is no file "gone.md"'),
        ("[there](other.md#far)", 'has no anchor "far"'),
    ],
)
def test_a_mistake_is_placed_in_the_chapters_file(tmp_path, body, words):
    [problem] = problems_in(tmp_path, chapter(body))
    assert problem.startswith("docs/mygame/rules.md:6: ")
    assert words in problem


def test_a_mistake_is_found_again_once_the_chapter_has_been_compiled(tmp_path):
    first, again = (problems_in(tmp_path, chapter("{{ {'a': 1}.b }}\n\n{{ 1 / 0 }}")) for _ in range(2))
    assert [problem.split(":")[1] for problem in first] == ["6", "8"]
    assert again == first


def test_prose_and_odds_follow_the_yaml(tmp_path):
    game = (copy_shipped(tmp_path, "fast") / "catalogs/fast/game.yaml").read_text().replace("success: 9", "success: 8")
    book = render_book(tmp_path, {"catalogs/fast/game.yaml": game})
    text = Markup(next(page.html for page in book.pages if page.url == "fast/tasks/")).striptags()
    assert "A total of 8 or more succeeds" in text
    assert "+058.3%41.7%0%" in text


def test_a_ruling_is_folded_to_its_name_and_basis(tmp_path):
    ruling = "kind: ruling\nentries: [{name: Two axes, basis: likely, text: One is heavier.}]\n"
    book = render_book(tmp_path, chapter('{{ ruling("Two axes") }}') | {"catalogs/mygame/rulings.yaml": ruling})
    html = next(page.html for page in book.pages if page.url == "mygame/rules/")
    line, _, folded = html.partition('<details class="ruling"><summary>')[2].partition("</summary>")
    assert Markup(line).striptags() == "Ruling Two axes likely"
    assert "One is heavier." in folded


def test_the_worked_examples_come_out_as_their_stories_say(tmp_path):
    copy_shipped(tmp_path, "fast", "arc")
    text = " ".join(
        Markup(page.html).striptags() for page in render_book(tmp_path, {}).pages if "/catalog/" not in page.url
    )
    for told in [
        "4 + 2 aptitude + 3 help = 9. Up comes the cart",
        "She totals 10 and he totals 10",
        "7 + 1 aptitude = 8. She needed 9",
        "After 4 minutes she has taken 4",
        "+ 1 analysis = 15. That deals 3 damage",
        "then pushed: 7 + 4 aptitude = 11. With the maul, that deals 2",
        "from 3 ready points to 1",
        "8 + 2 aptitude = 10. She lets the ogre go next. The ogre has only its dice, and totals 10",
        "Amy rolls 3 Miracle Dodge dice",
        "The club deals 22, and the sword 34",
        "brings back another 1/4. The two refunds pay for the raise, and leave 1/8 CP",
    ]:
        assert told in text


def test_a_worked_roll_that_fails_is_one_problem_and_keeps_the_chapters_headings(tmp_path):
    body = "{% set hit = rolled('2d6', [3, 7]) %}{{ hit.total - 1 }}, as [[#Wounds]] says.\n\n## Wounds"
    assert len(problems_in(tmp_path, chapter(body))) == 1


def test_no_chapter_of_our_games_shares_its_name_with_a_section_of_the_menu():
    root = Path(__file__).parents[2]
    chapters = [path for game in root.glob("catalogs/*") for path in root.glob(f"docs/{game.name}/*.md")]
    headings = {line for path in chapters for line in path.read_text(encoding="utf-8").splitlines() if line[:2] == "# "}
    assert headings
    assert not headings & {f"# {section}" for section in OUR_SECTIONS}
