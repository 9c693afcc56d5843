"""Tables, decks and generators, and what real dice and richer notation look like in the roller."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.access import violations
from tests.support.commands import succeeds
from tests.support.projects import build_site, write_project
from tests.support.roller import Roller
from tests.support.server import serve

FILES = {
    "catalogs/mygame/game.yaml": """
        title: My Game
        kinds: {weapon: {}}
        checks:
          mood:
            dice: 1d6
            outcomes: [{name: calm, when: total > 3}, {name: wild}]
        """,
    "catalogs/mygame/weapons.yaml": "{kind: weapon, entries: [{name: Sling}, {name: Boat Hook}]}",
    "catalogs/mygame/tables.yaml": """
        tables:
          cards: {deck: true, rows: [Crow, Lantern, Flood]}
          trade: [tinker, herbalist]
          stranger:
            text: "The {trade}"
            parts: {Trade: "{trade}", Might: 2d6, Guard: "{might + 10}", Carries: "a {weapon} and {1d4} coins"}
        """,
    "docs/mygame/marsh.md": """\
        # Marsh

        ## Omens

        | d6 | Omen |
        |---|---|
        | 1-3 | A heron leaves |
        | 4-5 | 1d4 lights follow |
        | 6 | Roll twice |

        ## Trades

        {{ draw("trade") }}
        """,
}


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    with serve(build_site(write_project(tmp_path_factory.mktemp("tables"), FILES)), prefix="/some/path/") as server:
        yield f"{server.url}mygame/"


def test_a_chapters_table_lights_the_rows_that_come_up(game, phone):
    roller = Roller.at(phone, f"{game}marsh/")
    lit = phone.locator(".is-target")
    phone.get_by_role("button", name="Draw").last.tap()
    expect(lit).to_contain_text(re.compile("tinker|herbalist"))
    roller.button("Close").tap()
    phone.get_by_role("button", name="Draw").first.tap()
    expect(roller.result).to_contain_text("Omens")
    roller.roll_faces("6 1 4")
    expect(lit).to_have_count(3)
    expect(roller.result).to_contain_text(re.compile(r"Roll twice.*A heron leaves.*1d4 lights", re.DOTALL))
    roller.type_faces("3")
    roller.button("Next: Roll 1d4").tap()
    expect(roller.result).to_contain_text(re.compile(r"A heron leaves.*1d4 \(3\) lights", re.DOTALL))
    roller.button("Odds and options").tap()
    roller.button("Increase Modifier").tap()
    expect(roller.odds.get_by_role("row", name="Roll twice")).to_contain_text("33.3%")


def test_a_generator_is_found_by_search_and_rolls_one_part_again(game, desktop):
    roller = Roller.at(desktop, f"{game}marsh/")
    desktop.keyboard.press("/")
    desktop.get_by_role("combobox", name="Search").fill("stranger")
    desktop.get_by_role("option", name="Stranger").first.click()
    expect(roller.line).to_have_value("mygame.draw Stranger")
    roller.roll_faces("1 3 4 2 2")
    expect(roller.result).to_contain_text(re.compile(r"The\s+tinker.*Might: 7.*Guard: 17.*Boat Hook", re.DOTALL))
    assert violations(desktop) == []
    roller.button("Again: Might").click()
    expect(roller.alert).to_contain_text("Type the faces")
    roller.roll_faces("6 6")
    expect(roller.result).to_contain_text(re.compile(r"tinker.*Might: 12.*Guard: 22.*Boat Hook", re.DOTALL))
    roller.type_faces("1")
    roller.button("Boat Hook, again").click()
    expect(roller.result).to_contain_text(re.compile(r"Might: 12.*Sling\s+and\s+2\s+coins", re.DOTALL))
    roller.result.get_by_role("link", name="Read Sling").click()
    expect(desktop).to_have_url(f"{game}catalog/weapon/#sling")


def test_two_tabs_deal_from_one_deck_that_outlasts_a_reload(game, phone):
    first, second = Roller.at(phone, f"{game}?roll=1d6"), Roller.at(phone.context.new_page(), f"{game}?roll=draw cards")
    first.button("Tables").tap()
    first.dialog.get_by_role("radiogroup", name="Decks").get_by_text("Cards").tap()
    dealt = []
    for left, roller in [(2, first), (1, second), (0, second)]:
        if not left:
            roller.page.reload()
        expect(roller.dialog.locator(".roller__deck")).to_contain_text(f"{left + 1} of 3 left")
        roller.roll.tap()
        expect(roller.result).to_contain_text(f"{left} of 3 left")
        dealt.append(roller.result.get_by_role("strong").inner_text())
    assert sorted(dealt) == ["Crow", "Flood", "Lantern"]
    first.roll.tap()
    expect(first.result).to_contain_text("No cards left")
    first.button("Shuffle").tap()
    expect(second.dialog.locator(".roller__deck")).to_contain_text("3 of 3 left")
    first.button("Undo").tap()
    expect(first.dialog.locator(".roller__deck")).to_contain_text("0 of 3 left")


def test_notation_as_players_type_it(game, phone):
    roller = Roller.at(phone, f"{game}?roll=mood")
    expect(roller.odds).to_contain_text("Calm")
    expect(roller.dialog).not_to_contain_text("in your favor")

    roller.line.fill("3d6!>5")
    expect(roller.alert.get_by_role("button", name="Explode on 6 or more")).to_be_visible()
    assert violations(phone) == []
    roller.alert.get_by_role("button").first.tap()
    expect(roller.line).not_to_have_value("3d6!>5")
    expect(roller.result.get_by_role("img").first).to_be_visible()

    roller.line.fill("d20+5 # Hit; 2d6 # Damage")
    roller.roll_faces("12 3 4")
    expect(roller.result.get_by_role("listitem")).to_have_text([re.compile(r"17\s+Hit"), re.compile(r"7\s+Damage")])

    roller.line.fill("2d{hit,miss}")
    roller.roll.tap()
    for face in "miss", "hit":
        roller.dialog.get_by_role("group", name="Custom faces").get_by_role("button", name=face).tap()
    roller.roll.tap()
    expect(roller.result.get_by_role("img")).to_have_text(["miss", "hit"])

    roller.line.fill("d66")
    roller.roll_faces("3 5")
    expect(roller.result.get_by_role("img", name="d66: 35").locator("svg")).to_have_count(2)


def test_real_dice_are_asked_for_and_marked(book, phone):
    roller = Roller.at(phone, f"{book}fast/?roll=task aptitude=3")
    roller.roll.tap()
    expect(roller.result).to_contain_text("Task")
    expect(roller.result).not_to_contain_text("Real dice")
    roller.roll_faces("")
    expect(roller.alert).to_contain_text("Type the faces of your dice.")
    roller.roll_faces("1 2")
    expect(roller.result).to_contain_text(re.compile(r"6\s+Failure\s+Task\s+Real dice"))
    roller.button("Push").tap()
    expect(roller.alert).to_contain_text("Type the faces of your dice.")
    expect(roller.field("Faces")).to_be_focused()
    roller.roll_faces("6 6")
    expect(roller.result.get_by_role("img")).to_have_count(4)
    past = roller.history()
    expect(past).to_have_count(3)
    assert ["Real dice" in text for text in past.all_inner_texts()] == [True, True, False]

    roller.button("History").tap()
    roller.dialog.get_by_text("Chart the odds").tap()
    expect(roller.dialog.get_by_role("img", name=re.compile("Aptitude"))).to_be_visible()
    roller.dialog.get_by_role("combobox", name="Across").select_option(label="Difficulty")
    expect(roller.dialog.get_by_role("img", name=re.compile("Difficulty"))).to_be_visible()


@pytest.fixture(scope="module")
def cookbook(tmp_path_factory):
    root = tmp_path_factory.mktemp("cookbook") / "book"
    succeeds("new", root, "--from", "cookbook")
    with serve(build_site(root)) as server:
        yield f"{server.url}cookbook/"


def test_a_follow_up_asks_for_a_number_or_for_dice(cookbook, phone):
    roller = Roller.at(phone, f"{cookbook}?roll=sets pool=4")
    roller.roll_faces("1 2 3 4")
    roller.button("Re-roll up to two dice").tap()
    for face in 1, 2, 3:
        roller.result.get_by_role("button", name=f"d10: {face}").tap()
    expect(roller.result.get_by_role("button", pressed=True)).to_have_text(["2", "3"])
    assert violations(phone) == []
    roller.field("Faces").fill("4 4")
    roller.button("Re-roll up to two dice").tap()
    expect(roller.result).to_contain_text("3 dice show 4.")

    roller.line.fill("challenge")
    roller.roll_faces("1 8 9")
    expect(roller.result).to_contain_text("Miss")
    assert (
        len(
            set(roller.result.locator(".face path").evaluate_all("all => all.map((one) => getComputedStyle(one).fill)"))
        )
        == 2
    )
    roller.button("Burn momentum").tap()
    roller.dialog.get_by_role("group", name="Burn momentum").get_by_role("textbox").fill("10")
    roller.button("Burn momentum").tap()
    expect(roller.result).to_contain_text("Strong hit")

    roller.line.fill("attack")
    expect(roller.dialog.get_by_text(re.compile(r"0 to \d+ damage, spread ±\d"))).to_be_visible()
