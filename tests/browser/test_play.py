import json

import pytest
from playwright.sync_api import expect

from tests.support.chromium import PHONE, RAISE_KEYBOARD, light_launch_options
from tests.support.play_page import PlayPage
from tests.support.server import Reply, serve

CRUISER = "23rd Century United Worlds Heavy Cruiser"


@pytest.fixture
def play(phone, book):
    return PlayPage(phone, book)


def test_a_whole_fight_on_a_phone(playwright, book, tmp_path):
    def launch():
        options = {**light_launch_options(), **PHONE, "service_workers": "block"}
        return playwright.chromium.launch_persistent_context(tmp_path / "profile", **options)

    with launch() as browser:
        play = PlayPage(browser.new_page(), book).start("Build from scratch")
        play.fill("Name", "Mara").fill("Level", "3").tap("Add an aptitude", "Combat Expertise", "Combat Expertise")
        play.page.get_by_label("Genre").select_option("Rogues")
        play.tap("Close Quarters").shows("3 of 3 Levels assigned").tap("Done")
        play.tap("Add a weapon").fill("Find by name", "sword").tap("Sword", "Done")
        play.tap("Add armor", "Light Armor", "Done", "Play").has("Combat Expertise", "2 / 2")

        play.tap("Attack: Sword", "Use Combat Expertise").shows("58.3%")
        play.tap("Odds and options").fill("Difficulty", "-20").tap("Roll")
        expect(play.page.get_by_role("status", name="Last roll")).to_contain_text("Miss")
        play.tap("Push").shows("Which point pays for the push?").tap("Combat Expertise")
        play.has("Combat Expertise", "1 / 2")

        play.tap("Take damage").fill("Damage", "3").tap("Take it", "Close Quarters")
        play.has("Light Armor", "0 / 2").has("Close Quarters", "0 / 1")
        play.tap("Take damage").fill("Damage", "2").fill("Attacker’s Level", "4").tap("Take it")
        play.shows("Knocked out for 4 minutes")
        expect(play.button("Roll")).to_be_disabled()
        play.tap("Rest").fill("Hours", "2").tap("Rest", "Combat Expertise", "Combat Expertise")
        play.has("Combat Expertise", "2 / 2").shows("Level 3 · 2 of 3 ready")
        before = play.sheets()

    with launch() as browser:
        play = PlayPage(browser.new_page(), book).visit().has("Close Quarters", "0 / 1")
        backup = play.tap("All sheets").download("Export all")
        play.page.evaluate("localStorage.clear()")
        play.visit().shows("Build from scratch")
        assert play.sheets() == []
        play.import_text(backup).has("Combat Expertise", "2 / 2").has("Light Armor", "0 / 2")
        assert play.sheets() == before


def test_spend_restore_and_undo_keep_the_keyboards_place(play):
    play.start().button("Spend Cunning").press("Enter")
    play.has("Cunning", "0 / 1")
    expect(play.button("Spend Cunning")).to_be_focused()
    play.tap("Restore Cunning").has("Cunning", "1 / 1").tap("Undo").has("Cunning", "0 / 1")


def test_a_question_stays_above_a_keyboard_that_covers_the_page(play):
    play.start().tap("Take damage").fill("Damage", "3").page.evaluate(RAISE_KEYBOARD, [0, 380])
    dialog = play.page.locator("dialog[open]")
    dialog.evaluate("dialog => Promise.all(dialog.getAnimations().map((rising) => rising.finished))")
    box = dialog.bounding_box()
    assert 0 <= box["y"] <= 381 - box["height"]
    play.tap("Take it")


def test_quick_taps_all_count(play):
    play.start().button("Spend Combat Expertise").click(click_count=3)
    play.has("Combat Expertise", "1 / 4")


def test_the_last_sheet_is_readable_without_the_engine(phone, book_folder):
    with serve(book_folder) as server:
        server.headers = {"Cache-Control": "no-store"}
        play = PlayPage(phone, server.url).start().tap("Spend Combat Expertise")
        server.faults["*/worker.js"] = lambda _: Reply(404)
        play.visit().has("Combat Expertise", "3 / 4")
        expect(play.button("Retry")).to_be_visible()
        server.faults.clear()
        play.tap("Retry", "Spend Combat Expertise").has("Combat Expertise", "2 / 4")


def test_an_entry_is_added_at_one_tap_without_leaving_its_page(play, book):
    play.start().page.goto(f"{book}fast/catalog/weapon/")
    play.page.get_by_role("link", name="Add to sheet: Longbow").click()
    play.shows("Added Longbow to Robin Hood.")
    assert "/catalog/weapon/" in play.page.url
    expect(play.visit().button("Attack: Longbow")).to_be_visible()


def test_an_entry_added_from_its_preview_shows_on_the_open_sheet(play):
    play.start("Morgan le Fay").page.get_by_role("link", name="About Charm").tap()
    play.page.get_by_role("link", name="Add to sheet: Charm").click()
    play.has("Charm", "Lasts 2 days")


def test_an_entry_waits_for_a_sheet_and_is_added_once(play, book):
    play.page.goto(f"{book}fast/catalog/aptitude/")
    play.page.get_by_role("link", name="Add to sheet: Strong", exact=True).click()
    play.tap("Robin Hood").has("Strong", "1 / 1").page.reload()
    play.tap("Spend Strong").has("Strong", "0 / 1")


def test_the_table_runs_a_round(play):
    play.start().start("New scene").tap("Add to the scene")
    play.button("Robin Hood").first.click()
    play.shows("Robin Hood joins").tap("Add to the scene", "Sherlock Holmes", "Robin Hood goes next")
    play.tap("Attack with Robin Hood").shows("More options").page.get_by_text("More options").click()
    play.fill("Difficulty", "20").shows("Strong hit 100%").tap("Roll", "Apply 3 damage", "Choose for me")
    play.shows("Level 14 · 11 of 14 ready").tap("Hazard for Robin Hood", "Cyanide", "Next round")
    play.shows("Took 1 damage from Cyanide").tap("X-Card").shows("Nobody has to say why").tap("Carry on")
    play.tap("Edit", "Open sheet of Robin Hood").has("Combat Expertise", "3 / 4")


def test_an_estimate_shows_progress_and_can_be_cancelled(play):
    play.start("New scene").tap("Add to the scene").page.get_by_text("New ship").click()
    play.tap(CRUISER, "Edit", *[f"Copy {CRUISER}"] * 3)
    for number in (3, 4):
        play.page.get_by_label(f"Side of {CRUISER} {number}").select_option("Foes")
    play.tap("Play", "How would this fight go?").shows("Heroes win")
    expect(play.page.get_by_role("progressbar", name="Fights played")).to_be_visible()
    play.tap("Cancel").shows("Stopped early").shows("Nobody dodges")
    estimate = play.tap("How would this fight go?").page.get_by_role("status", name="Estimate")
    expect(estimate).to_contain_text("2,000 fights", timeout=90_000)


def test_the_screen_is_kept_awake_on_request(play):
    play.page.add_init_script("""navigator.wakeLock.request = async () => {
      window.awake = true;
      return { release() { window.awake = false; } };
    }""")
    play.start("New scene").tap("Keep screen awake").page.wait_for_function("window.awake === true")
    play.tap("Keep screen awake").page.wait_for_function("window.awake === false")


@pytest.mark.parametrize("start", ["Morgan le Fay", CRUISER])
def test_a_sheet_fits_a_phone_with_room_for_a_thumb(play, start):
    play.start(start)
    for tab in ("Play", "Edit"):
        controls = play.tap(tab).page.locator(".play :is(button, a, select, textarea):visible")
        sizes = controls.evaluate_all("all => all.map(one => Math.min(one.offsetWidth, one.offsetHeight))")
        assert min(sizes) >= 44
        assert play.page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_sheet_prints_on_one_page_filled_or_blank(play):
    play.page.add_init_script("window.print = () => {}")
    assert "Lasts 1 day" in play.start("Morgan le Fay").printed()
    blank = play.tap("More", "Print blank").printed()
    assert "Aptitudes" in blank
    assert "Morgan" not in blank


def test_a_long_sheet_shrinks_to_one_page(play):
    [sheet] = play.start().sheets()
    sheet["id"], sheet["data"]["story"] = "long", "Once more unto the breach. " * 200 + "Finis."
    sheet["data"]["gear"] = [{"key": f"own:gear:{n}", "name": f"Arrow {n}", "note": ""} for n in range(60)]
    play.tap("All sheets").import_text(json.dumps(sheet)).shows("Arrow 59")
    assert "Finis." in play.printed()


@pytest.mark.parametrize("text", ["<script>alert(1)</script>", "<img src=x onerror=alert(1)>", "{{ 7*7 }}", "a | b"])
def test_what_a_player_types_stays_text(play, text):
    play.start().tap("Edit").fill("Name", text).fill("Story", text).tap("Add an aptitude").fill("Find by name", text)
    play.tap(f"Add “{text}” as your own", "Done", "Play").has(text, "1 / 1")
    expect(play.page.get_by_role("heading", level=1)).to_have_text(text)
    assert "".join(play.printed().split()).count(text.replace(" ", "")) == 3
    expect(play.tap("All sheets").page.get_by_role("link", name=text)).to_be_visible()


def test_the_end_of_a_long_picker_can_be_found(phone, book_folder):
    game = json.loads((book_folder / "api/fast.json").read_bytes())
    language = next(entry for entry in game["entries"] if entry["kind"] == "language")
    game["entries"] += [language | {"id": f"cant-{number}", "name": f"Cant {number}"} for number in range(500)]
    with serve(book_folder) as server:
        server.faults["*/api/fast.json"] = lambda _: Reply(200, json.dumps(game).encode())
        play = PlayPage(phone, server.url).start().tap("Edit", "Add a language").fill("Find by name", "cant 499")
        play.tap("Cant 499").shows("Added Cant 499")


def test_foes_are_folded_away_and_a_fold_stays_with_its_member(play):
    play.start("New scene").tap("Add to the scene", "Robin Hood", "Add to the scene")
    play.page.get_by_label("Joins").select_option("Foes")
    play.page.locator(".is-waiting").wait_for(state="detached")
    play.tap("Sherlock Holmes").page.get_by_text("14 of 14 ready").click()
    play.tap("Sherlock Holmes goes next").has("Observant", "2 / 2")
    play.tap("All sheets").shows("Scene with Sherlock Holmes")
    holmes = play.page.get_by_role("link", name="Sherlock Holmes Character")
    expect(holmes).to_have_count(0)
    play.page.get_by_text("NPCs and foes (1)").click()
    expect(holmes).to_be_visible()
