"""A fight in which the book does all the bookkeeping. The GM only says what happens, and what the dice show."""

from playwright.sync_api import expect

from tests.support.play_page import PlayPage

MORGAN, DRAGON = "Morgan le Fay", "Young Dragon"


def roll(play, faces):
    return play.tap("Roll").fill("Faces", faces).tap("Roll")


def use_power(play, power, faces):
    play.tap(f"Power of {MORGAN}").page.get_by_label("With", exact=True).select_option(label=power)
    expect(play.page.get_by_role("dialog")).to_contain_text(f"{MORGAN}: {power}")
    return roll(play, faces).tap(f"Apply {power}")


def test_a_fight_with_a_curse_a_fire_a_summons_lost_concentration_and_a_heal(phone, book):
    play = PlayPage(phone, book).start(MORGAN)
    for power in ("Conjure Spirit", "Clairvoyance"):
        play.tap("Level up", "A new power").fill("Find by name", power).tap(power)
    play.start("New scene").tap("More", "Use real dice", "Close", "Add to the scene")
    play.button(MORGAN).first.click()
    play.shows(f"{MORGAN} joins").tap("Add to the scene", "Ready foes", DRAGON, f"{MORGAN} goes next")

    # The dragon fails to resist a curse, so it breathes fire with one point fewer.
    use_power(play, "Curse", "4 4 2 3").tap("Combat Expertise").shows("Curse on Combat Expertise")
    play.shows("1 day left").tap(f"{DRAGON} goes next", f"Attack with {DRAGON}")
    roll(play, "3 3").shows("6 + 4 aptitude = 10").tap("Apply 3 damage", "Privileged", "Privileged", "Privileged")
    play.shows("Level 17 · 14 of 17 ready").shows("Burning")

    # The fire takes its toll as the round ends. A spirit joins for one round.
    play.tap(f"{MORGAN} goes next").shows("Level 17 · 12 of 17 ready")
    use_power(play, "Conjure Spirit", "5 5").tap("Lasting spirit", "Spirit goes next", "Attack with Spirit")
    roll(play, "4 4").tap("Apply 1 damage").shows("spent 1 Medium Armor")
    play.tap("Next round").shows("Spirit leaves the scene").shows("Level 17 · 10 of 17 ready")
    expect(play.button("Attack with Spirit")).to_have_count(0)

    # It burns on while she concentrates, and she loses the vision.
    use_power(play.tap(f"{MORGAN} goes next"), "Clairvoyance", "5 5").shows("1 minute left")
    play.tap("Next round", "Roll to hold: Concentration")
    roll(play, "1 2").shows("Concentration lost").page.get_by_role("button", name="End Concentration").last.click()
    play.shows("Ended: Clairvoyance").shows("Level 17 · 8 of 17 ready")

    roll(play.tap("Put it out: Burning"), "5 5").tap("Next round").shows("Level 17 · 8 of 17 ready")
    use_power(play, "Heal", "5 5").tap("Privileged").shows("Level 17 · 9 of 17 ready")
    expect(play.button("End Burning")).to_have_count(0)
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
