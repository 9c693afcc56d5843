"""Ids, links and backlinks."""

import pytest

from tests.support.projects import GAME_YAML, problems_in, render_book, weapons

TWO_KINDS = {
    "catalogs/mygame/game.yaml": GAME_YAML + "  spell:\nnumbers: {success: 9}\n",
    "catalogs/mygame/spells.yaml": "kind: spell\nentries:\n  - name: Shield\n",
    "docs/mygame/combat.md": "# Combat\n\n## Death\n\nAvoid the [[Rifle]].\n",
}
ARMS = "- {name: Shield}\n- {name: Rifle, aliases: [long gun], formerly: [Musket]}\n"


def with_text(text):
    return TWO_KINDS | weapons(f'{ARMS}- name: Axe\n  text: "{text}"\n')


def weapons_page(book):
    return next(page.html for page in book.pages if page.url == "mygame/catalog/weapon/")


def test_ids_are_distinct_and_stable(tmp_path):
    names = ["Jäger", "火球", "氷", "!xeng’ri", "Strong +1", "Strong -1", "Strong", "???", "!!!", "Огонь"]
    book = render_book(tmp_path, weapons("".join(f'- name: "{name}"\n' for name in names)))
    assert [entry["id"] for entry in book.games[0].data["entries"]] == [
        "jager", "火球", "氷", "xengri", "strong-1", "strong-minus-1", "strong", "u3f-u3f-u3f", "u21-u21-u21", "огонь",
    ]  # fmt: skip


def test_a_repeated_id_names_both_places(tmp_path):
    [problem] = problems_in(tmp_path, weapons("- name: Axe\n- name: AXE\n"))
    assert problem.startswith("catalogs/mygame/weapons.yaml:4: ")
    assert "catalogs/mygame/weapons.yaml:3" in problem


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("[[Rifle]]", 'catalog/weapon/#rifle">Rifle</a>'),
        ("a [[rifle]]", '#rifle">rifle</a>'),
        ("[[Rifle|guns]] *bang*", '#rifle">guns</a> <em>'),
        ("[[Musket]]", '#rifle">Rifle</a>'),
        ("[[long gun]]", '#rifle">Rifle</a>'),
        ("[[spell:Shield]]", 'catalog/spell/#shield">Shield</a>'),
        ("[[spell:|magic]]", 'catalog/spell/">magic</a>'),
        ("[[#death]]", 'mygame/combat/#death">death</a>'),
        ("[[combat#Death|dies]]", 'mygame/combat/#death">dies</a>'),
        ("needs [[=success]].", "needs 9."),
        ("`[[Nothing]]`", "<code>[[Nothing]]</code>"),
        ("Roll 2d6+3.", '<a class="dice" href="?roll=2d6%2B3">2d6+3</a>.'),
        ("Take -d10 sides.", "Take -d10 sides."),
    ],
)
def test_a_mark_in_text_is_made_live(tmp_path, text, html):
    assert html in weapons_page(render_book(tmp_path, with_text(text))).partition('id="axe"')[2]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("[[Rifel]]", 'Did you mean "Rifle"?'),
        ("[[Shield]]", "Write weapon:shield or spell:shield."),
        ("[[#Deth]]", 'Did you mean "#Death"?'),
        ("[[=sucess]]", 'Did you mean "success"?'),
        ("[[Death]]", "Did you mean [[#Death]]?"),
        ("[[Weapons]]", "Did you mean [[weapon:]]?"),
        ("[[success]]", "Did you mean [[=success]]?"),
        ("[[spel:]]", 'Did you mean "spell"?'),
    ],
)
def test_a_broken_link_suggests_the_nearest_name(tmp_path, text, words):
    [problem] = problems_in(tmp_path, with_text(text))
    assert problem.startswith("catalogs/mygame/weapons.yaml:6: ")
    assert problem.endswith(words)


@pytest.mark.parametrize("slip", ["[[Rifle]", "[Rifle]]", "[[Rifle|guns]", "[#Death]]", "[[=success]"])
def test_a_link_that_is_a_bracket_short_is_named(tmp_path, slip):
    files = with_text(f"See {slip} and [[Rifle]].") | {"docs/mygame/more.md": f"# More\n\nSee {slip}.\n"}
    message = f"{slip} is a bracket short of a link. Write [[{slip.strip('[]')}]]."
    places = "catalogs/mygame/weapons.yaml:6", "docs/mygame/more.md:3"
    assert problems_in(tmp_path, files) == [f"{place}: {message}" for place in places]


@pytest.mark.parametrize("text", ["[[nothing]", "[[Rifle], [Axe]]", "[see [Rifle]]", "(0, 1]]"])
def test_other_brackets_stay_text(tmp_path, text):
    assert f"<p>{text}</p>" in weapons_page(render_book(tmp_path, with_text(text)))


@pytest.mark.parametrize("margin", ["", "> "])
def test_a_link_may_wrap_onto_the_next_line(tmp_path, margin):
    def files(name):
        chapter = f"# More\n\n{margin}Fire the [[long\n{margin}{name}]] twice.\n"
        return with_text("A [[Rifle|big\\ngun]].") | {"docs/mygame/more.md": chapter}

    book = render_book(tmp_path, files("gun"))
    assert '#rifle">big\ngun</a>.' in weapons_page(book)
    assert '#rifle">Rifle</a> twice.' in next(page.html for page in book.pages if page.url == "mygame/more/")
    assert "More" in [referrer.name for referrer in book.games[0].names.entry("Rifle").referrers]
    [problem] = problems_in(tmp_path, files("gnu"))
    assert problem.startswith('docs/mygame/more.md:3: There is no entry called "long gnu".')


def test_a_checks_rule_must_be_a_heading_if_there_are_chapters(tmp_path):
    game = GAME_YAML + "checks:\n  save:\n    dice: d20\n    rule: Deth\n    outcomes: [{name: done}]\n"
    [site] = render_book(tmp_path, {"catalogs/mygame/game.yaml": game}).games
    assert site.data["checks"]["save"]["rule"] == "Deth"
    assert problems_in(tmp_path, {"catalogs/mygame/game.yaml": game, "docs/mygame/combat.md": "## Death\n"}) == [
        'catalogs/mygame/game.yaml:12: No chapter has the heading "Deth". Did you mean "Death"?'
    ]


def test_a_link_deep_in_a_long_text_is_placed_on_its_own_line(tmp_path):
    [problem] = problems_in(tmp_path, weapons("- name: Axe\n  text: |\n    One.\n    Two.\n    See [[Bw]].\n"))
    assert problem.startswith("catalogs/mygame/weapons.yaml:7: ")


def test_an_entry_lists_what_refers_to_it(tmp_path):
    rifle = render_book(tmp_path, with_text("[[Rifle]] [[Rifle]]")).games[0].names.entry("Rifle")
    assert [referrer.name for referrer in rifle.referrers] == ["Axe", "Death"]


@pytest.mark.parametrize(
    "chapter",
    [
        "# War\n\n## Spells in C#\n",
        "# War #\n\n## Spells in C# ##  \n",
        "War\n===\n\nSpells in C#\n---\n\n- An item\n---\n\nText.\n\n---\n",
    ],
)
def test_a_heading_is_found_however_markdown_allows_it(tmp_path, chapter):
    [site] = render_book(tmp_path, {"docs/mygame/combat.md": chapter}).games
    read = [(section.name, section.anchor) for section in site.game.sections()]
    shown = [(passage.name, passage.anchor) for passage in site.passages[site.game.chapters[0]]]
    assert read == shown == [("War", ""), ("Spells in C#", "spells-in-c")]
