"""Each game besides Fast on a phone, as a player meets it: search, read, roll, then play a sheet and print it."""

from playwright.sync_api import expect

from tests.support.play_page import PlayPage
from tests.support.roller import Roller


def look_up(page, url, words, heading):
    page.goto(f"{url}?q={words}")
    best = page.get_by_role("option").first
    expect(best).to_contain_text(heading)
    best.click()
    expect(page.get_by_role("heading", name=heading).first).to_be_in_viewport()


def roll(page, url, text, faces, outcome):
    roller = Roller.at(page, f"{url}?roll={text}")
    roller.roll_faces(faces)
    expect(roller.result).to_contain_text(outcome)


def last_roll(play):
    return expect(play.page.get_by_role("status", name="Last roll"))


def fits_and_prints(play, filled, blank):
    for tab in ("Edit", "Play"):
        assert play.tap(tab).page.evaluate("document.documentElement.scrollWidth") == 360
    assert filled in play.printed()
    play.page.evaluate("window.print = () => {}; null")
    empty = play.tap("More", "Print blank").printed()
    assert blank in empty
    assert filled not in empty


def test_grim_hack(phone, book):
    look_up(phone, f"{book}grim-hack/", "soak", "Soaking damage")
    roll(phone, f"{book}grim-hack/", "test target=40", "33", "Critical success")

    play = PlayPage(phone, book, "grim-hack").visit()
    phone.get_by_text("Step by step").click()
    play.tap("Fantasy", "Swap Strength", "Swap Agility", "Roll a talent", "Roll a background", "Warrior", "Strength")
    play.tap("Edit").fill("Agility", "100").fill("Fate Points", "3").tap("Play", "Use Dodge", "Roll")
    last_roll(play).to_contain_text("against 100")
    play.tap("Mark Agility", "Roll to advance", "Roll every mark").shows("is not over 100")
    play.tap("Take damage").fill("Damage", "30").tap("Take the hit").has("Wounds", "0 / ")
    play.tap("Spend a Fate Point").has("Fate Points", "2")
    fits_and_prints(play, "Strike Mighty Blow", "Fellowship")


def test_arc(phone, book):
    look_up(phone, f"{book}arc/", "point buy", "Character Points")
    roll(phone, f"{book}arc/", "attack", "12, 27, 27", "Hit")

    play = PlayPage(phone, book, "arc").start("Build with 100 CP").tap("Raise Dexterity", "Add a skill", "Guns")
    play.fill("Specific", "Rifles").tap("Add at Proficient", "Raise Guns: Rifles").shows("5 1/2 of 100 CP spent")
    play.tap("Add weapons", ".45 Gun", "Done", "Play", "Attack with .45 Gun", "Use Guns: Rifles", "Roll")
    play.fill("Defense dice", "0").shows("Hit 100%").tap("Roll")
    last_roll(play).to_contain_text("on 3d31")
    play.tap("Take damage").fill("Damage", "10").tap("Take the hit").has("HP", "18 / 28")
    fits_and_prints(play, "Guns: Rifles", "Awareness")

    play.start("New scene").tap("Add to the scene", "Speedy-Fly Leupaii", "Roll initiative", "Next turn")
    play.shows("Round 1 begins").shows("Up now")

    # The result stays up until every target's damage is applied.
    play.tap("Add to the scene", "Zombie (Simple)")
    phone.get_by_text("Special attacks").first.click()
    play.tap("Area attack, Speedy-Fly Leupaii")
    phone.get_by_role("checkbox", name="Speedy-Fly Leupaii (self)").check()
    phone.get_by_label("Speedy-Fly Leupaii's defense").select_option("None")
    play.shows("and no defense").fill("Damage", "20").tap("Roll")
    applying = phone.get_by_role("button", name="Apply")
    applying.last.click()
    expect(applying).to_have_count(1)
    expect(applying).to_be_visible()


def test_approach(phone, book):
    look_up(phone, f"{book}approach/", "implode", "Exploding and imploding")
    roll(phone, f"{book}approach/", "check skill=3", "3, 4", "Mixed success")

    play = PlayPage(phone, book, "approach").start("Make a character").tap("Engineer", "Standard", "Enter the numbers")
    play.fill("AB skill points", "8").tap("Save").shows("0 of 8 points")
    play.start("Make a character").tap("Android", "Standard", "Raise Corporate").shows("1 of 8 points")
    play.tap("Add specialties", "Negotiation", "Done", "Play").has("Corporate", "+2").tap("Use Negotiation", "Roll")
    last_roll(play).to_contain_text("you roll 3 dice")
    fits_and_prints(play, "Negotiation", "Fieldcraft")
