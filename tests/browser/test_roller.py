"""Filling in a roll, rolling it, and what the result offers."""

import re

import pytest
from playwright.sync_api import expect

from rollbook.cli.support.games import available_games
from rollbook.rules.checks.loading import game_checks
from tests.support.chromium import RAISE_KEYBOARD
from tests.support.games import shipped_game
from tests.support.roller import Roller

# Holds back the odds that go to the second worker, which are those with no limit on their time.
HOLD_SLOW_ODDS = """
  const post = Worker.prototype.postMessage;
  window.held = [];
  Worker.prototype.postMessage = function (order) {
    const { op, within } = JSON.parse(order.request ?? "{}");
    if (op === "odds" && !within) held.push(() => post.call(this, order));
    else post.call(this, order);
  };
"""
# Holds back the request for one roll's odds, so that their answer comes after a newer one.
HOLD_ODDS_OF_D4 = """
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (order) {
    const { op, text } = JSON.parse(order.request ?? "{}");
    if (op === "odds" && text === "d4") window.release = () => post.call(this, order);
    else post.call(this, order);
  };
"""


def test_the_dock_opens_the_main_check_without_raising_a_keyboard(book, phone):
    roller = Roller.at(phone, f"{book}fast/tasks/")
    phone.get_by_role("button", name="Dice", exact=True).tap()
    expect(roller.line).to_have_value("fast.task")
    expect(roller.roll).to_be_focused()
    expect(roller.result).to_be_empty()

    expect(roller.odds.get_by_role("row", name="Failure")).to_have_text(re.compile(r"72\.2%\s*52\.2%"))
    for _ in range(3):
        roller.button("Increase Aptitude").tap()
    expect(roller.odds.get_by_role("row", name="Failure")).to_have_text(re.compile(r"27\.8%\s*7\.7%"))
    expect(roller.line).to_have_value("fast.task aptitude=3")
    expect(roller.dialog.locator("input:focus")).to_have_count(0)

    roller.field("Aptitude").fill("9")
    expect(roller.dialog).to_contain_text("Aptitude +9 counts as +6")
    roller.dialog.get_by_role("radio", name="Dice").tap()
    roller.dialog.get_by_role("radio", name="Task").tap()
    expect(roller.field("Aptitude")).to_have_value("+9")


def test_holding_a_stepper_repeats_it_up_to_its_limit(book, desktop):
    roller = Roller.at(desktop, f"{book}?roll=fast.task aptitude=5")
    roller.button("Decrease Aptitude").hover()
    desktop.mouse.down()
    expect(roller.line).to_have_value("fast.task")
    desktop.mouse.up()
    roller.button("Increase Aptitude").click()
    expect(roller.field("Aptitude")).to_have_value("+1")


def test_follow_ups_push_draw_and_open_another_check(book, phone):
    roller = Roller.at(phone, f"{book}fast/?roll=task aptitude=3")
    roller.roll_faces("1, 2")
    expect(roller.result).to_contain_text(re.compile(r"6\s+Failure"))
    roller.type_faces("6 6")
    roller.button("Push").tap()
    expect(roller.result).to_contain_text(re.compile(r"15\s+Success with an extra benefit"))
    assert roller.dice() == ["d6: 1", "d6: 2", "d6: 6", "d6: 6"]
    expect(roller.button("Push")).to_have_count(0)
    roller.type_faces("2")
    roller.dialog.get_by_role("button", name="benefit").tap()
    expect(roller.result).to_contain_text(re.compile("Extra benefit", re.IGNORECASE))
    expect(roller.result.get_by_role("img")).to_have_count(1)

    roller.line.fill("attack weapon=rifle aptitude=6")
    roller.roll_faces("6 6")
    roller.button("Apply 4 damage").tap()
    expect(roller.field("Damage")).to_have_value("4")
    roller.dialog.get_by_role("link", name="Read the rule").tap()
    expect(phone).to_have_url(re.compile("fast/combat/#"))
    expect(roller.dialog).to_be_hidden()


def test_wrong_faces_are_refused_and_kept(book, phone):
    roller = Roller.at(phone, f"{book}?roll=2d6")
    roller.roll_faces("7")
    expect(roller.alert).to_contain_text("7")
    expect(roller.field("Faces")).to_have_value("7")
    expect(roller.result).to_be_empty()
    roller.type_faces("3")
    roller.button("Next die").tap()
    phone.keyboard.type("4\n")
    expect(roller.result).to_contain_text("[3, 4] = 7")
    expect(roller.alert).to_have_count(0)


def test_the_line_is_read_in_words_and_a_fault_is_pointed_at(book, phone):
    roller = Roller.at(phone, f"{book}?roll=4d6kh3")
    expect(roller.dialog).to_contain_text("keeping the highest three")
    roller.line.fill("2d6 plus 3")
    expect(roller.alert).to_contain_text("Write 2d6 + 3 to add")
    expect(roller.alert.locator("mark")).to_have_text("p")
    roller.line.fill("d1[<b>x</b>] + 2")
    roller.line.press("Enter")
    expect(roller.result).to_contain_text("<b>x</b>")
    expect(roller.alert).to_have_count(0)


def test_quick_dice_build_a_roll_and_start_afresh_after_it(book, phone):
    roller = Roller.at(phone, book)
    phone.get_by_role("button", name="Throw dice").tap()
    for name in "Add a d6", "Add 1", "Add a d6", "Add a d8", "Add 1":
        roller.button(name).tap()
    expect(roller.line).to_have_value("2d6 + 1d8 + 2")
    roller.roll.tap()
    expect(roller.result.get_by_role("img")).to_have_count(3)
    for name in "Add a d20", "Subtract 1":
        roller.button(name).tap()
    expect(roller.line).to_have_value("1d20 - 1")


def test_what_happened_to_each_die_is_marked(book, phone):
    roller = Roller.at(phone, f"{book}?roll=1d6")
    for text, faces, dice in [
        ("2d6kh1", "2 5", ["d6: 2, dropped", "d6: 5"]),
        ("d8ro1", "1 4", ["d8: 1, re-rolled", "d8: 4"]),
        ("d6!", "6 2", ["d6: 6, exploded", "d6: 2"]),
        ("2d10cs>=7", "7 6", ["d10: 7, counted", "d10: 6"]),
        ("approach.check", "10 5 1 4", ["d10: 10 then 1 then 4, making 4", "d10: 5"]),
    ]:
        roller.line.fill(text)
        roller.roll_faces(faces)
        expect(roller.field("Faces")).to_have_value("")
        assert roller.dice() == dice
    expect(roller.result.get_by_role("img").first).to_have_text(re.compile(r"\+10.*−10.*\+4.*= 4", re.DOTALL))
    roller.line.fill("1000d6")
    roller.button("Use real dice").tap()
    roller.roll.tap()
    expect(roller.result).to_contain_text("and 940 more")
    expect(roller.roll).to_be_in_viewport(ratio=1)


def test_late_odds_neither_hold_up_a_roll_nor_replace_newer_ones(book, phone):
    phone.add_init_script(HOLD_ODDS_OF_D4)
    roller = Roller.at(phone, f"{book}?roll=d4")
    phone.wait_for_function("'release' in window")
    roller.roll.tap()
    expect(roller.result).to_contain_text("1d4")
    roller.line.fill("d20")
    expect(roller.dialog).to_contain_text("Average 10.5")
    phone.evaluate("release()")
    roller.roll.tap()
    expect(roller.result).to_contain_text("1d20")
    expect(roller.dialog).to_contain_text("Average 10.5")


def test_a_field_that_is_needed_is_named_until_it_is_filled_in(book, phone):
    roller = Roller.at(phone, f"{book}?roll=arc.skill")
    roller.roll.tap()
    expect(roller.alert).to_contain_text("needs a value for Target")
    roller.field("Target").fill("15")
    expect(roller.alert).to_have_count(0)
    roller.line.fill("fsat.task")
    expect(roller.alert).to_contain_text('This book has no game "fsat"')


def test_a_check_with_no_dice_shows_its_answer_once(book, phone):
    roller = Roller.at(phone, f"{book}?roll=fast.rest")
    answers = roller.dialog.locator(".rolled")
    expect(answers).to_have_count(1)
    roller.roll.tap()
    expect(roller.result).to_contain_text("Rest")
    expect(answers).to_have_count(1)


def test_roll_stays_above_a_keyboard_that_covers_the_page(book, phone):
    roller = Roller.at(phone, f"{book}?roll=fast.attack")
    roller.roll.tap()
    expect(roller.result).to_contain_text("Attack")
    whole = roller.dialog.bounding_box()
    roller.field("Dodge").tap()
    phone.evaluate(RAISE_KEYBOARD, [60, 380])
    for control in roller.line, roller.field("Dodge"), roller.roll:
        box = control.bounding_box()
        assert 60 <= box["y"] <= 440 - box["height"]
    expect(roller.field("Dodge")).to_be_in_viewport(ratio=0.99)
    phone.evaluate(RAISE_KEYBOARD, [0, phone.viewport_size["height"]])
    assert roller.dialog.bounding_box()["height"] == pytest.approx(whole["height"])


def test_heavy_odds_go_to_a_worker_of_their_own_and_refused_ones_still_roll(book, phone):
    phone.add_init_script(HOLD_SLOW_ODDS)
    roller = Roller.at(phone, f"{book}?roll=500d100")
    phone.wait_for_function("held.length")
    for text in "501d100", "d1000000":
        roller.line.fill(text)
        roller.roll.tap()
        expect(roller.result).to_contain_text(text)
    # The odds of 501d100 are no longer wanted when their turn comes, so the next to be held are the last roll's.
    phone.evaluate("held.pop()()")
    phone.wait_for_function("held.length")
    phone.evaluate("() => { held.pop()(); held.push = (release) => release(); }")
    expect(roller.dialog).to_contain_text("Average 500000.5")
    assert len([worker for worker in phone.workers if worker.url.endswith("rollbook/worker.js")]) == 2
    roller.line.fill("1000d1000")
    expect(roller.dialog).to_contain_text("limit of 2 seconds")
    roller.roll.tap()
    expect(roller.result).to_contain_text("1000d1000")


@pytest.mark.parametrize("game_id", available_games())
def test_every_check_can_be_picked_and_rolled_with_one_thumb(book, new_page, game_id):
    page = new_page(viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True, reduced_motion="reduce")
    roller = Roller.at(page, f"{book}{game_id}/")
    page.get_by_role("button", name="Dice", exact=True).tap()
    for check in game_checks(shipped_game(game_id)).values():
        roller.button("All checks").tap()
        roller.dialog.get_by_role("radio", name=check.title, exact=True).tap()
        expect(roller.dialog).to_contain_text(check.summary)
        for each in check.inputs:
            if each.default is None and (not each.optional or each.name == "against"):
                roller.field(each.label).fill("3")
        roller.roll.tap()
        expect(roller.result.locator(".rolled__title")).to_contain_text(check.title)
        expect(roller.result).to_be_in_viewport(ratio=0.99)
        expect(roller.roll).to_be_in_viewport(ratio=1)
        expect(roller.dialog.get_by_role("button", name=re.compile("^Roll", re.IGNORECASE))).to_have_count(1)
        assert roller.dialog.locator(".roller__body").evaluate("body => body.scrollWidth <= body.clientWidth")
        sizes = roller.dialog.get_by_role("button").evaluate_all(
            "buttons => buttons.flatMap((button) => [button.offsetWidth, button.offsetHeight])"
        )
        assert min(sizes) >= 44, check.name
