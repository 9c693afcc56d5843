"""Backups, copies that meet again, and what an earlier or later release stored."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.chromium import PHONE
from tests.support.play_page import PlayPage
from tests.support.roller import Roller

OLD = json.loads(Path(__file__).with_name("stored-by-0.2.0.json").read_text(encoding="utf-8"))
KEY_PREFIX = "rollbook:/some/path/:sheets:fast:"


@pytest.fixture
def play(phone, book):
    return PlayPage(phone, book)


def store(play, items):
    play.visit().page.evaluate("items => Object.assign(localStorage, items) && null", items)
    return play.visit("?sheet=")


def open_sheet(play, name):
    if play.button("All sheets").count():
        play.tap("All sheets")
    play.page.locator("a:has(.row__name)", has=play.page.locator(f".row__name:text-matches('^{name} ')")).click()
    expect(play.page.get_by_role("heading", level=1)).to_contain_text(name)
    play.page.locator(".is-waiting").wait_for(state="detached")
    return play


def leading_choice(play):
    return play.page.locator("dialog[open] .button--primary")


def test_what_the_last_release_stored_opens_and_one_backup_carries_it_all(play, new_page, book):
    newer = json.loads(OLD["export"])[-1] | {"format": 99, "id": "newer", "name": "Visitor"}
    unreadable = {f"{KEY_PREFIX}sheet:cut": '{"sheet": {"na', f"{KEY_PREFIX}sheet:newer": json.dumps({"sheet": newer})}
    store(play, OLD["storage"] | unreadable).shows("comes from a newer version of this book")
    open_sheet(play, "Scene with Sherlock Holmes").shows("11 of 14 ready").tap("Undo").shows("14 of 14 ready")
    open_sheet(play.tap("Redo"), "Sherlock Holmes").shows("Hates fog.").shows("11 of 14 ready").tap("Roll")
    backup = play.tap("All sheets").download("Export all")
    play.import_text(OLD["export"]).shows("Nothing new to import")
    play.visit(OLD["link"]).shows("no telling which is newer").shows("seated in “Scene with Sherlock Holmes”")
    expect(leading_choice(play)).to_have_count(0)

    moved = PlayPage(new_page(**PHONE), book, "arc").visit().import_text(backup)
    moved.shows("5 sheets to Fast").shows("2 sheets to Approach").shows("1 pin")
    assert moved.stored().keys() == play.stored().keys()
    assert all(moved.stored()[key] == text for key, text in unreadable.items())
    moved.import_text(backup).shows("Nothing new to import")
    open_sheet(PlayPage(moved.page, book, "approach").visit("?sheet="), "Teo").tap("Edit").shows("0 of 7 points")
    PlayPage(moved.page, book).visit("?sheet=").shows("Recently deleted (1)").shows("A saved sheet is damaged")
    moved.page.goto(f"{book}fast/pinned/")
    moved.shows("Punch").page.get_by_role("button", name="Dice", exact=True).click()
    expect(Roller(moved.page).history()).to_contain_text(["Task"])


def test_a_sheet_or_scene_shared_again_leads_with_the_newer(play, new_page, book):
    gm = PlayPage(new_page(**PHONE), book)
    first = play.start().share()
    gm.page.goto(first)
    gm.has("Cunning", "1 / 1").tap("All sheets", "New scene", "Add to the scene").button("Robin Hood").first.click()
    gm.shows("Robin Hood joins")

    gm.page.goto(play.tap("Close", "Spend Cunning").share())
    gm.shows("The other copy is newer.").shows("seated in “Scene with Robin Hood”")
    expect(gm.page.get_by_role("row", name="Cunning")).to_have_count(1)
    expect(leading_choice(gm)).to_have_text("Replace mine")
    gm.tap("Replace mine").has("Cunning", "0 / 1")
    gm.page.wait_for_url(lambda url: "#" not in url)
    gm.page.goto(first)
    expect(leading_choice(gm.shows("Yours is newer."))).to_have_text("Skip")
    gm.tap("Skip").shows("Your sheets")

    open_sheet(gm, "Scene with Robin Hood").page.get_by_text("9 of 10 ready").click()
    play.page.goto(gm.tap("Spend Renowned").share())
    play.shows("The other copy is newer.").shows("in the scene that you are importing")
    play.tap("Keep both").shows("8 of 10 ready")
    assert sorted(json.loads(text)["summary"] for text in play.stored().values()) == [
        "1 member",
        "Level 10 · 8 of 10 ready",
        "Level 10 · 9 of 10 ready",
    ]


def test_a_deleted_member_plays_on_and_comes_back_with_later_damage(play):
    play.start("New scene").tap("Add to the scene", "Robin Hood")
    open_sheet(play, "Robin Hood").tap("Spend Cunning", "More", "Delete").shows("Deleted Robin Hood")
    open_sheet(play, "Scene with Robin Hood").page.get_by_text("9 of 10 ready").click()
    play.tap("Spend Renowned", "All sheets").page.get_by_text("Recently deleted").click()
    open_sheet(play.tap("Bring back Robin Hood"), "Robin Hood").has("Cunning", "0 / 1").has("Renowned", "0 / 1")

    open_sheet(play, "Scene with Robin Hood").tap("Edit", "Remove Robin Hood")
    open_sheet(play, "Robin Hood").tap("Restore Cunning")
    open_sheet(play.visit("?sheet="), "Unnamed scene").tap("Undo").shows("9 of 10 ready")


def test_real_dice_are_asked_for_and_reach_history(play):
    play.start().tap("Edit").fill("Story", "Owes a deer.").tap("Play").shows("Undo takes back: Changed Story.")
    play.tap("Odds and options").fill("Difficulty", "hard").tap("Roll").shows("is not a number")
    expect(play.page.get_by_role("status", name="Last roll")).to_be_empty()
    play.fill("Difficulty", "0").tap("More", "Use real dice", "Close", "Roll", "Roll").shows("Type the faces")
    play.fill("Faces", "6, 5").tap("Roll").shows("Undo takes back: Rolled Task")
    expect(play.page.get_by_role("status", name="Last roll")).to_contain_text("Real dice")
    play.tap("Undo").shows("Owes a deer.").page.get_by_role("button", name="Dice", exact=True).click()
    past = Roller(play.page).history()
    expect(past).to_contain_text(["Robin Hood"])
    expect(past).to_contain_text(["Real dice"])


def test_a_refused_range_does_not_stay_selected(play):
    play.start().tap("Edit", "Add a weapon").fill("Find by name", "sword").tap("Sword", "Done", "Play")
    chosen = play.tap("Attack: Sword", "Odds and options").page.get_by_label("Range", exact=True)
    before = chosen.input_value()
    chosen.select_option(index=chosen.locator("option").count() - 1)
    expect(play.page.get_by_role("alert")).to_be_visible()
    expect(chosen).to_have_value(before)
