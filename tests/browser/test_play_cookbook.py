"""Each of the cookbook's sheets, played on a phone. Between them they use every control of a declared sheet."""

import pytest
from playwright.sync_api import expect

from tests.support.access import small_targets, violations
from tests.support.cookbook import write_cookbook
from tests.support.hurried import HOLD_REQUESTS, Finger
from tests.support.play_page import PlayPage
from tests.support.projects import build_site
from tests.support.server import serve


@pytest.fixture(scope="module")
def kitchen(tmp_path_factory):
    with serve(build_site(write_cookbook(tmp_path_factory.mktemp("kitchen")))) as server:
        yield server.url


@pytest.fixture
def play(phone, kitchen):
    return PlayPage(phone, kitchen, "cookbook")


def group(play, name):
    return play.page.get_by_role("group", name=name, exact=True)


def audit(play):
    assert small_targets(play.page) + violations(play.page) == []
    assert play.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def assert_on_first_screen(play, *names):
    play.page.evaluate("scrollTo(0, 0)")
    tray = play.page.locator(".bar__main").bounding_box()["y"]
    for name in names:
        box = group(play, name).bounding_box()
        assert box["y"] + box["height"] <= tray, name


def roll(play, faces):
    play.tap("Roll")
    play.page.locator("dialog[open] input").fill(faces)
    play.page.keyboard.press("Enter")
    expect(play.page.locator("dialog[open]")).to_have_count(0)
    return play


def test_a_hero_casts_overrides_and_meets_six_goblins(play, phone):
    finger = Finger(phone)
    play.start("Build a hero").fill("Name", "Wren")
    phone.get_by_label("Class", exact=True).select_option(label="Mage")
    play.tap("Add a spell", "Ember dart", "Mend flesh", "Done", "Add gear", "Staff", "Done", "Fight")
    assert_on_first_screen(play, "Hit points", "Armor", "First circle")

    second_slot = play.button("First circle: 2 of 2")
    finger.twice(second_slot)
    expect(second_slot).not_to_be_checked()
    second_slot.press("Space")
    expect(second_slot).to_be_checked()
    play.tap("Cast Ember dart", "Someone else", "Cast Mend flesh", "Wren")
    expect(play.button("Cast Ember dart")).to_be_disabled()

    play.tap("Working of Armor").shows("Dexterity").fill("Use this number instead", "15")
    audit(play)
    play.tap("Override")
    expect(play.button("Working of Armor")).to_have_accessible_description("15, overridden")
    audit(play)
    play.tap("Working of Armor", "Reset").has("Armor", "10").tap("Skills", "Use Lore")
    audit(play)
    assert "Ember dart" in play.printed()

    play.tap("All sheets", "New scene", "Add to the scene", "Wren", "Add to the scene", "Monsters")
    phone.evaluate(HOLD_REQUESTS)
    play.fill("How many", "6").button("Goblin").click()
    phone.evaluate("releaseAll()")
    play.has("Goblin 6", "7 / 7")
    group(play, "Goblin 2").get_by_role("button", name="Lower Hit points").click()
    play.has("Goblin 2", "6 / 7").has("Goblin 3", "7 / 7").tap("Undo").has("Goblin 2", "7 / 7").has("Wren", "6 / 6")
    audit(play)


def test_a_wanderer_burns_momentum_and_keeps_a_vow(play, phone):
    finger = Finger(phone)
    play.start("New wanderer").tap("Add an asset", "Old hound", "Done", "Road")
    assert_on_first_screen(play, "Wits", "Momentum", "Health", "Spirit", "Supply")
    finger.twice(play.button("Wounded"))
    expect(play.button("Wounded")).to_be_checked()
    play.tap(*["Raise Momentum"] * 5).has("Momentum", "7 / 9").tap("More", "Use real dice", "Close")
    roll(play, "1 5 6").tap("Burn momentum").shows("Strong hit").has("Momentum", "1 / 9")
    audit(play)

    play.tap("Vows", "Swear a vow").fill("Name", "Find Tam").tap("Add", "Mark Find Tam").has("Find Tam", "2 of 10")
    finger.twice(group(play, "Find Tam").locator(".box").nth(7))
    play.has("Find Tam", "8 of 10").tap("Undo").has("Find Tam", "2 of 10").tap("Redo", "Use Find Tam")
    audit(play)
    assert "Find Tam" in play.printed()
    expect(phone.locator(".paper tr", has_text="Find Tam").locator(".is-filled")).to_have_count(8)
    roll(play, "3 7").tap("Close the vow").has("Experience", "2")
    expect(group(play, "Find Tam")).to_have_count(0)


def test_a_crew_member_takes_stress_and_ticks_a_clock_in_two_tabs(play, phone, kitchen):
    finger = Finger(phone)
    play.start("Roll a crew member")
    assert_on_first_screen(play, "Stress", "Menace")
    play.tap("Push", "Roll").has("Stress", "2 / 9")
    audit(play)
    group(play, "Stress").locator(".box").last.click()
    play.shows("leaves a scar").has("Stress", "0 / 9")
    expect(play.button("Scars: 1 of 4")).to_be_checked()

    play.tap("Clocks", "Start a clock").fill("Name", "Alarm").tap("Add")
    finger.twice(play.button("Tick Alarm"), gap=80)
    play.has("Alarm", "2 / 6")
    other = PlayPage(phone.context.new_page(), kitchen, "cookbook").visit().tap("Clocks")
    group(other, "Alarm").locator(".clock").click()
    play.has("Alarm", "3 / 6").shows("changed in another tab")
    phone.wait_for_function("!document.querySelector('.toast')?.getAnimations().length")
    expect(group(play, "Alarm").locator(".clock .is-filled")).to_have_count(3)
    audit(play)
    assert "Alarm" in play.printed()
