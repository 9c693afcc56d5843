"""The example that opens the manual's page on effects, played through the core's requests."""

import json
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from rollbook.authoring.editions.comparison import Comparison
from rollbook.authoring.editions.edition import Edition
from rollbook.catalog.game_data import game_data
from rollbook.catalog.problems import Problems
from rollbook.catalog.project import read_game
from rollbook.catalog.sources import Folders
from rollbook.rules.effects.wording import described
from rollbook.rules.errors import RuleError
from rollbook.rules.game import Game
from rollbook.site.engine.rules_loading import load_rules
from tests.support.manual import shown
from tests.support.player import Player, blocks_in
from tests.support.small_games import small_data

FILES = {name: shown("effects.md", name) for name in ("game.yaml", "spells.yaml", "items.yaml", "beasts.yaml")}


def files_with(effects=None):
    """With `effects`, the game has one more spell, Trial."""
    more = f"  - name: Trial\n    effects: {effects}\n" if effects else ""
    return FILES | {"spells.yaml": FILES["spells.yaml"] + more}


@cache
def example(effects=None, old="", new=""):
    files = files_with(effects)
    with TemporaryDirectory() as root:
        return small_data(Path(root), files.pop("game.yaml").replace(old, new), files)


def hero(*keys, data=None):
    return Player("mine", data=data or example()).tap("New character").fill("Name", "Ada").add(*keys)


def tried(effects, *changes):
    return hero("spell:trial", data=example(effects, *changes)).tap("Use Trial")


def scene(*keys, data=None):
    ada = hero(*keys, data=data)
    gm = Player("mine", ada.saved, data or example()).tap("New scene").tap("Add to the scene").pick("Ada")
    gm.send({"do": "add", "key": "beast:wolf", "joins": "foes"})
    return gm.send({"do": "round"})


def press(player, start, within=None, **values):
    """At the table, a button's name goes on to say whose it is."""
    return player.tap(next(name for name in player.buttons(within) if start in name), within, **values)


def id_of(gm, name):
    return next(seat["sheet"]["id"] for seat in gm.sheet["data"]["seats"] if seat["sheet"]["name"] == name)


def cast(gm, spell, target=None, **figures):
    press(gm, f"Use {spell}", "Ada")
    if target:
        gm.tap("Apply", target=",".join(id_of(gm, name) for name in target.split(",")))
    return gm.tap("Apply", **figures) if gm.prompt else gm


def chips(player, within=None):
    return {chip["name"]: chip["left"] for chip in blocks_in(player.showing(within), "chip")}


def chance(player):
    return player.view["tray"]["odds"]["outcomes"][0]["chance"]


def wait(player, time):
    return player.tap("Let time pass").tap("Pass the time", time=time)


def test_cards_say_what_effects_do_and_how_they_scale():
    game = Game(example())
    assert {entry.name: described(game, entry) for kind in ("spell", "item") for entry in game.entries(kind)} == {
        "Mend": ["Heals 2 per rank."],
        "Bless": ["+1d4 on rolls. Lasts up to 1 minute."],
        "Hex": ["Might −2. It can be resisted. Lasts 1 day per rank."],
        "Ignite": ["Deals 1 damage per rank each round. Lasts 3 rounds."],
        "Call Wolf": ["Summons Wolf. Lasts 1 round per rank."],
        "Shield": ["Guard +2."],
        "Crowbar": ["+2 on rolls (When forcing something open)."],
    }
    assert described(game, game.entry("spell", "Mend"), 3) == ["Heals 6."]


def test_an_extra_die_is_named_in_the_arithmetic_and_counted_in_the_odds():
    ada = hero("spell:bless").tap("Use Bless").tap("Apply").tap("Ada")
    assert chips(ada) == {"Concentrating on Bless": "", "Bless": "1 minute left"}
    assert chance(ada) == pytest.approx(0.55 + 2.5 / 20)
    assert ada.tap("Roll", faces="3 12").result["arithmetic"] == "12 + 3 Bless = 15"
    assert chips(wait(ada, "8 rounds"))["Bless"] == "2 rounds left"
    assert chips(wait(ada, "2 rounds")) == {}
    assert chance(ada) == pytest.approx(0.55)
    assert "Bless" in chips(ada.undo())


def test_what_is_held_counts_always_and_a_toggle_only_when_it_is_on():
    ada = hero("item:shield", "item:crowbar")
    assert ada.stats()["Guard"] == "12"
    assert "Shield" in ada.tap("Working of Guard").text()
    assert chance(ada.open()) == pytest.approx(0.55)
    assert chance(ada.tap("Crowbar +2: When forcing something open")) == pytest.approx(0.65)
    assert ada.tap("Roll", faces="8").result["arithmetic"] == "8 + 2 Crowbar = 10"
    assert chance(ada) == pytest.approx(0.55)
    assert chance(ada.tap("Crowbar: When forcing something open")) == pytest.approx(0.65)


def test_a_burn_hurts_each_round_until_it_runs_out_and_a_heal_mends_it():
    gm = cast(scene("spell:ignite", "spell:mend"), "Ignite", "Wolf", rank=2)
    assert chips(gm, "Wolf") == {"Burning": "3 rounds left"}
    for _ in range(4):
        gm.tap("Next round")
    assert (gm.tracks("Wolf")["Health"], chips(gm)) == ((4, 10), {})
    assert cast(gm, "Mend", "Wolf", rank=2).tracks("Wolf")["Health"] == (8, 10)
    assert chips(press(cast(gm, "Ignite", "Wolf"), "Roll on the ground")) == {}


@pytest.mark.parametrize(("face", "might"), [("8", "+2"), ("7", "+0")])
def test_the_target_resists_with_its_own_sheet(face, might):
    gm = cast(scene("spell:hex"), "Hex", "Wolf", rank=3)
    assert gm.stats("Wolf")["Might"] == "+2"
    press(gm, "Resist: Hex").tap("Roll", faces=face)
    assert gm.stats("Wolf")["Might"] == might
    assert chips(gm) == ({"Hex": "3 days left"} if face == "7" else {})


def test_damage_can_break_concentration_which_ends_the_effect_on_everyone():
    gm = scene("spell:bless")
    press(gm, "Use Bless", "Ada").tap("Apply", rank=2).tap("Apply", target=f"{id_of(gm, 'Ada')},{id_of(gm, 'Wolf')}")
    press(press(gm, "Lower Health", "Ada"), "Keep it up").tap("Roll", faces="1 15")
    assert "Bless" in chips(gm, "Wolf")
    press(press(gm, "Lower Health", "Ada"), "Keep it up").tap("Roll", faces="1 2")
    assert chips(gm) == {}
    assert "Bless" in chips(gm.undo(), "Wolf")


def test_a_summons_joins_its_users_side_and_leaves_when_its_time_is_up():
    gm = cast(scene("spell:call-wolf"), "Call Wolf", rank=2)
    assert [(seat["sheet"]["name"], seat["side"]) for seat in gm.sheet["data"]["seats"]][2] == ("Wolf 2", "heroes")
    assert gm.stats("Wolf 2")["Might"] == "+2"
    assert len(gm.tap("Next round").sheet["data"]["seats"]) == 3
    assert len(gm.tap("Next round").sheet["data"]["seats"]) == 2
    gm.undo().send({"do": "move-part", "at": "health", "to": 0, "member": id_of(gm, "Wolf 2")})
    assert (len(gm.sheet["data"]["seats"]), chips(gm)) == (2, {})


def test_a_change_is_never_saved_into_the_number():
    ada = tried("{until: rest, change: {might: 3, health: 5}}")
    assert (ada.stats()["Might"], ada.stats()["Guard"], ada.tracks()["Health"]) == ("+3", "13", (15, 15))
    ada.send({"do": "move-part", "at": "might", "by": 1})
    assert (ada.tap("Rest").stats()["Might"], ada.tracks()["Health"], chips(ada)) == ("+1", (10, 10), {})


def test_the_gm_names_a_figure_and_the_user_picks_a_way():
    ada = tried(
        "{lasts: 1 hour, either: [{name: Claws, grant: {list: gear, entry: Claws}},"
        " {name: Hide, ask: {thickness: {default: 1}}, change: {guard: thickness}}]}"
    )
    assert (
        ada.tap("Hide")
        .send(next(iter(ada.buttons().values()))["action"] | {"values": {"thickness": 4}})
        .stats()["Guard"]
        == "14"
    )
    assert [row["name"] for row in ada.tap("Use Trial").tap("Claws").sheet["data"]["gear"]] == ["Claws"]
    assert ada.tap("End Claws").sheet["data"]["gear"] == []


def test_a_bonus_with_one_use_goes_with_the_next_roll():
    ada = tried("{uses: 1, rolls: {input: bonus, add: 5}}")
    assert chips(ada) == {"Trial": "1 use left"}
    assert ada.tap("Roll", faces="5").result["total"] == 10
    assert ada.tap("Same again", faces="5").result["total"] == 5


def test_a_span_of_time_comes_out_the_same_however_it_is_cut():
    effects = "{starts: 2 minutes, lasts: 7 minutes, every: 1 minute, repeat: {damage: 1}, at_end: {heal: 2}}"
    whole, cut = wait(tried(effects), "10 minutes"), tried(effects)
    for time in ("90 seconds", "25 rounds", "6 minutes"):
        wait(cut, time)
    assert whole.tracks()["Health"] == cut.tracks()["Health"] == (5, 10)
    assert "Took 1 damage. (×7)" in whole.said


def test_a_year_of_rounds_passes_at_once():
    ada = wait(tried("{every: 1 round, repeat: {damage: 1}}"), "1 year")
    assert ada.tracks()["Health"] == (0, 10)


@pytest.mark.parametrize("effects", ["{use: entry}", "{every: 1 round, repeat: {wait: 1 round}}"])
def test_an_effect_that_brings_itself_about_is_stopped(effects):
    with pytest.raises(RuleError, match="past the limit of 10"):
        wait(tried(effects), "1 minute")


def test_a_round_in_which_the_bearer_has_acted_does_not_count():
    gm = scene("spell:trial", data=example("{lasts: 1 round}"))
    cast(gm.tap("Ada goes next"), "Trial")
    assert "Trial" in chips(gm.tap("Next round"))
    assert chips(gm.tap("Next round")) == {}


def test_without_a_length_for_a_round_any_time_outlasts_some_rounds():
    assert chips(wait(tried("{lasts: 50 rounds}", "numbers: {round: 6 seconds}", ""), "1 minute")) == {}


def test_away_from_the_table_a_sheet_only_times_what_someone_else_bears():
    ada = hero("spell:hex").tap("Use Hex").tap("Someone else").tap("Apply", rank=2)
    assert (chips(ada), ada.stats()["Might"]) == ({"Hex": "2 days left"}, "+0")
    assert chips(ada.tap("Add an effect").pick("Ignite").tap("Apply"))["Burning"] == "3 rounds left"


def test_an_effect_that_has_left_the_book_stays_as_a_chip_and_a_damaged_one_is_refused():
    ada = tried("{until: ended, change: {guard: 5}}")
    later = Player("mine", ada.saved, example()).open(ada.id)
    assert (chips(later), later.stats()["Guard"]) == ({"Trial": ""}, "10")
    ada.sheet["data"]["@effects"][0]["elapsed"] = "soon"
    with pytest.raises(RuleError, match="damaged"):
        ada.open()


def mistakes_in(root, files):
    folder = root / "catalogs" / "mine"
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text + "title: Mine\n" * (name == "game.yaml"), encoding="utf-8")
    problems = Problems()
    game = read_game(folder, Folders.of(root), problems)
    load_rules(game, Game(json.loads(json.dumps(game_data(game)))), problems)
    return [str(each) for each in problems]


@pytest.mark.parametrize(
    ("key", "message"),
    [
        ("lasts: rnak days", 'Did you mean "rank"?'),
        ("lasts: 3", 'Write it like "3 rounds"'),
        ("until: hrut", 'Did you mean "hurt"?'),
        ("change: {gaurd: 1}", 'Did you mean "guard"?'),
        ("rolls: {input: bonsu, add: 1}", 'Did you mean "bonus"?'),
        ("grant: {list: gaer, entry: Claws}", 'Did you mean "gear"?'),
        ("resist: tset", 'Did you mean "test"?'),
        ("whlie: health", 'Did you mean "while"?'),
    ],
)
def test_a_mistake_is_reported_at_its_line_in_a_pack_too(tmp_path, key, message):
    spell = f"kind: spell\nentries:\n  - name: Trial\n    effects:\n      to: one\n      {key}\n"
    [found] = mistakes_in(tmp_path, FILES | {"more/pack.yaml": "title: More", "more/spells.yaml": spell})
    assert "more/spells.yaml:6" in found
    assert message in found


def test_a_game_keeps_a_field_and_a_list_of_its_own_called_effects(tmp_path):
    game = "kinds: {potion: {fields: {effects: text}}}\nsheet: {lists: {effects: potion}}"
    data = small_data(tmp_path, game, {"p.yaml": "kind: potion\nentries: [{name: Tonic, effects: Warms you.}]"})
    assert data["entries"][0]["fields"] == {"effects": "Warms you."}
    assert "Tonic" in hero("potion:tonic", data=data).text("Effects")


def test_words_under_effects_in_a_vaults_note_are_passed_over(tmp_path):
    files = {"game.yaml": "kinds: {potion: {folder: potions}}\n", "potions/Tonic.md": "---\neffects: [warm]\n---\nHot."}
    assert mistakes_in(tmp_path, files) == []


def test_rules_follow_a_group_that_is_renamed(tmp_path):
    game = """
        kinds: {item: {renamed_groups: {Arms: Weapons}}}
        sheet: {lists: {gear: item}, values: {arms: "count(row for row in gear if 'Arms' in row.groups)"}}
    """
    data = small_data(tmp_path, game, {"i.yaml": "kind: item\ngroup: Weapons\nentries: [{name: Axe}]"})
    assert hero("item:axe", data=data).stats()["Arms"] == "1"
    assert [entry.name for entry in Game(data).entries("item", "Arms")] == ["Axe"]


def test_a_new_edition_lists_a_changed_effect():
    old, new = (Edition.model_validate(example(f"{{name: Test, lasts: {days} days}}")) for days in (1, 2))
    [(entry, changes)] = Comparison(old, new).changed
    assert (entry.name, changes) == ("Trial", [("Effect, lasts", "1 days", "2 days")])


def test_a_kind_gives_its_effects_to_every_entry(tmp_path):
    kind = shown("effects.md", "game.yaml", -1).removeprefix("kinds:\n")
    poisons = {"poisons.yaml": "kind: poison\nentries: [{name: Hemlock, damage: 2, duration: 3 minutes}]"}
    files = FILES | poisons
    data = small_data(tmp_path, files.pop("game.yaml").replace("kinds:\n", f"kinds:\n{kind}"), files)
    ada = wait(hero(data=data).tap("Add an effect").pick("Hemlock"), "1 hour")
    assert (ada.tracks()["Health"], chips(ada)) == ((4, 10), {})


def test_an_effect_can_change_the_rolls_that_target_its_bearer():
    data = example(
        "{until: fight, rolls: {input: bonus, add: -4, against: true}}", "test: {inputs", "test: {target: true, inputs"
    )
    gm = cast(scene("spell:trial", data=data), "Trial")
    assert press(gm, "Test", "Wolf").tap("Roll", faces="10").result["arithmetic"] == "10 + 2 bonus − 4 Trial = 8"
    assert chips(gm.tap("End the fight")) == {}
