"""Rolls, sheets, and both with no signal."""

from tests.support.offline import cut_off
from tests.support.visitor import Visitor

RESULT = "[role=status][aria-label=Result]"
# WebKit's driver browses privately, where a cache lasts only while some page holds it open.
HOLD_SNAPSHOT = """caches.keys().then(async ([name]) => {
  window.held = name && await caches.open(name);
  return Boolean(name && await held.match("../assets/rollbook/memory"));
})"""


def points(name):
    return f"[role=group][aria-label='{name}']"


def roll(visitor):
    """Gives the dice as a screen reader calls them."""
    visitor.tap("Roll").find(f"{RESULT} [role=img]")
    return visitor.evaluate(f"[...document.querySelectorAll('{RESULT} [role=img]')].map((die) => die.ariaLabel)")


def test_dice_are_rolled(visitor):
    assert len(roll(visitor.visit("?roll=3d1%2B4"))) == 3
    assert visitor.text(".rolled__total") == "7"


def test_a_check_shows_its_odds_and_judges_real_dice(visitor):
    visitor.visit("fast/tasks/").tap("Dice", *["Increase Aptitude"] * 3).shows("72.2%", ".tray__chance")
    visitor.tap("Use real dice").fill("Faces", "6, 6").tap("Roll").shows("extra benefit", RESULT)
    assert visitor.text(".rolled__total") == "15"
    visitor.holds("((result) => result.scrollHeight <= result.clientHeight)(document.querySelector('.tray__result'))")


def test_heavy_odds_come_from_a_second_worker(visitor):
    visitor.visit("?roll=500d100").shows("Average 25250")


def test_a_random_table_is_drawn_from(visitor):
    visitor.visit("grim-hack/characters/").reach("[data-draw]").click()
    visitor.sees(f"{RESULT} .rolled__total").sees(".tray__roll")


def test_later_visits_start_from_the_snapshot_and_roll_new_dice(visitor):
    throws = [roll(visitor.visit("fast/?roll=10d1000"))]
    assert visitor.evaluate("engineStart.restored") is False
    with visitor.holds(HOLD_SNAPSHOT).in_another_tab():
        for load in (lambda: visitor.visit("fast/?roll=10d1000"), visitor.reload):
            throws.append(roll(load()))
            assert visitor.evaluate("engineStart.restored") is True
    assert len(set(map(tuple, throws))) == 3


def test_a_sheet_is_built_and_a_spent_point_outlasts_a_reload(visitor):
    visitor.visit("fast/play/").tap("Build from scratch").fill("Name", "Mara").fill("Level", "2")
    visitor.tap("Add an aptitude", "Combat Expertise", "Combat Expertise").shows("2 of 2 Levels assigned")
    visitor.holds("((dialog) => dialog.scrollWidth <= dialog.clientWidth)(document.querySelector('dialog[open]'))")
    visitor.tap("Done", "Play", "Spend Combat Expertise").shows("1 / 2", points("Combat Expertise"))
    visitor.reload().shows("Mara", "h1").shows("1 / 2", points("Combat Expertise"))
    visitor.tap("Spend Combat Expertise").shows("0 / 2", points("Combat Expertise"))


def test_a_shared_link_brings_the_sheet(visitor):
    visitor.visit("fast/play/").tap("Robin Hood", "Spend Cunning", "More", "Share").sees(".qr")
    link = visitor.find("input", "Link").get_property("value")
    visitor.tap("Copy link").shows("Link copied.")
    visitor.visit("").evaluate("localStorage.clear()")
    visitor.visit(link).shows("Robin Hood", "h1").shows("0 / 1", points("Cunning"))


def test_after_one_visit_everything_works_with_no_signal(driver, server):
    server.headers["Cache-Control"] = "no-store"
    visitor = Visitor(driver, server).visit("")
    visitor.find("button", "Ready offline")
    cut_off(server)

    visitor.visit("fast/combat/").tap("Search").fill("Search", "shotgun").tap("Shotgun").sees("#shotgun.is-target")
    assert len(roll(visitor.visit("fast/?roll=fast.task"))) == 2
    visitor.visit("fast/play/").tap("Robin Hood", "Spend Cunning").shows("0 / 1", points("Cunning"))
    visitor.visit("fast/catalog/weapon/#spear").sees("#spear.is-target")
