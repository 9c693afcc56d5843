"""A GM's way around a scene, on a phone."""

from playwright.sync_api import expect

from tests.support.access import small_targets, violations
from tests.support.play_page import PlayPage


def test_back_a_second_tab_and_the_log(phone, book):
    phone.context.grant_permissions(["clipboard-read", "clipboard-write"])
    play = PlayPage(phone, book, "arc").start("New scene")
    play.tap("Add to the scene", "Zombie (Simple)", "Edit", "Copy Zombie (Simple)")
    title, scene = phone.locator(".sheet__title h1"), "Scene with Zombie (Simple)"

    play.tap("Open sheet of Zombie (Simple) 2")
    expect(title).to_have_text("Zombie (Simple) 2")
    play.tap("Take damage")
    phone.go_back()
    expect(phone.get_by_role("dialog")).to_have_count(0)
    expect(title).to_have_text("Zombie (Simple) 2")
    phone.go_back()
    expect(title).to_have_text(scene)
    play.tap("Open sheet of Zombie (Simple)", f"Back to {scene}")
    expect(title).to_have_text(scene)

    # A form outlasts a change in another tab, with what was typed.
    play.tap("Play", "Take damage, Zombie (Simple) 2").fill("Damage", "7")
    other = PlayPage(phone.context.new_page(), book, "arc").visit("?" + phone.url.partition("?")[2])
    other.tap("Spend HP, Zombie (Simple)")
    expect(phone.locator(".spread")).to_contain_text("48 / 49")
    play.tap("Take the hit").has("Zombie (Simple) 2", "42 / 49")

    play.tap("Log")
    expect(phone.get_by_role("log")).to_contain_text("Took 7 damage")
    assert small_targets(phone) + violations(phone) == []
    phone.bring_to_front()
    play.tap("Copy as text").shows("Log copied.")
    assert phone.evaluate("navigator.clipboard.readText()").endswith("Zombie (Simple) 2: Took 7 damage. HP 42 / 49.")

    # At the top of the screen, where the play page puts a toast.
    play.tap("Close")
    phone.evaluate("() => { navigator.wakeLock.request = () => Promise.reject(new Error()) }")
    phone.evaluate("scrollTo(0, 0)")
    play.tap("Keep screen awake").shows("will not keep the screen on")
    toast, button = phone.locator(".toast").bounding_box(), play.button("Keep screen awake").bounding_box()
    assert toast["y"] > button["y"] + button["height"]

    phone.go_back()
    expect(phone.get_by_role("heading", name="Sheets", exact=True)).to_be_visible()
