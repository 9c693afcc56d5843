"""Questions, follow-ups, scenes, Python and mistakes in a declared sheet. Each game varies the manual's example."""

from copy import deepcopy

import pytest

from rollbook.rules.errors import RuleError
from tests.support.commands import rollbook
from tests.support.player import blocks_in
from tests.support.projects import write_project
from tests.support.sheet_model import CATALOGS, EXAMPLE, PYTHON, player, scout, varied


def with_action(name, steps):
    return ("      rest:\n", f"      {name}: {steps}\n      rest:\n"), ("wound, rest]", f"wound, rest, {name}]")


def with_keys(text):
    return "    out: health = 0\n", f"    out: health = 0\n    {text}\n"


def in_a_scene(*changes):
    gm = player(*changes, saved=scout(*changes).add("item:axe").saved)
    gm.tap("New scene").tap("Add to the scene").pick("Ada")
    return gm.tap("Add to the scene").tap("Beasts").fill("How many", "2").pick("Wolf")


LOOT = """
        steps:
          - roll: {gold: 1d20}
          - {ask: {share: {low: 1}}, about: "You find {gold}."}
          - choose: {prize: "entries('item')"}
          - {buttons: [{label: Keep it, given: {kept: true}}, {label: Leave it}]}
          - {when: kept, add: {gear: prize}}
          - say: "{gold / share} each, and {gear}.\""""


def test_dice_stay_as_they_fell_between_questions():
    hero = scout(*with_action("loot", LOOT)).tap("Loot", faces=[12])
    assert "You find 12." in hero.text()
    assert hero.tap("Loot", share=3).pick("Rope").tap("Keep it").said == ["4 each, and Rope."]


def test_real_dice_are_asked_for_once():
    hero = scout(*with_action("loot", LOOT))
    hero.send({"do": "loot", "real_dice": True})
    hero.send(hero.buttons()["Roll"]["action"] | {"values": {"faces": "18"}})
    hero.send(hero.buttons()["Loot"]["action"] | {"values": {"share": 2}, "real_dice": True})
    assert hero.pick("Axe").tap("Keep it").said == ["9 each, and Axe."]


def test_a_refusal_changes_nothing():
    hero = scout(*with_action("boast", "{steps: [{set: {might: 5}}, {when: might > 4, refuse: Too much.}]}"))
    with pytest.raises(RuleError, match="Too much"):
        hero.tap("Boast")
    assert hero.open().stats()["Might"] == "+1"


def test_a_form_leaves_alone_what_another_tab_changed():
    changes = with_action("train", "{edit: [might, wits]}")
    hero = scout(*changes).tap("Train")
    player(*changes, saved=hero.saved).open(hero.id).fill("Wits", "4")
    hero.tap("Save", might=3)
    assert [hero.stats()[name] for name in ("Might", "Wits")] == ["+3", "+4"]


def test_after_sees_the_sheet_as_it_was():
    hero = scout(with_keys("after: {when: health = 0 and before.health > 0, say: Down.}"))
    assert hero.tap("Change Health").tap("Lose", points=7).said == ["Health: 0 / 7.", "Down."]
    assert hero.tap("Raise Nerve").said == ["Nerve: 3 / 6."]


PUSHED = (
    ("goal: {default: 10}}", "goal: {default: 10}, edge: integer}"),
    ("    add: bonus\n", "    add: [bonus, edge]\n    follow_ups: [{label: Push, when: edge = 0, ask: edge}]\n"),
)


def test_a_follow_up_is_paid_for_and_keeps_its_dice():
    cost = "costs: {edge: {when: nerve > 0 and total < 10, value: nerve, set: {nerve: 0}}}"
    hero = scout(*PUSHED, ("{bonus: stat.value}}", f"{{bonus: stat.value}}, {cost}}}"))
    hero.tap("Use Nerve").tap("Roll", faces=[6]).tap("Push")
    assert (hero.result["arithmetic"], hero.tracks()["Nerve"]) == ("6 + 2 bonus + 2 edge = 10", (0, 6))
    assert "Push" not in hero.tap("Roll", faces=[6]).buttons()


def test_a_free_follow_up_asks_for_its_input():
    hero = scout(*PUSHED).tap("Roll", faces=[6]).tap("Push").tap("Go on", edge=3)
    assert hero.result["total"] == 10


def test_a_generator_fills_a_sheet():
    tables = """tables:
  stranger:
    parts: {Name: "{given}", Might: 1d4, Calling: "{calling}", Gear: "{item}"}
  given: {rows: [Brida, Corin]}
sheets:
"""
    action = "      rest:\n", "      stranger: {label: Roll a stranger, fill: stranger}\n      rest:\n"
    hero = player(("sheets:\n", tables), action, with_keys("start: [begin, stranger]"))
    hero.tap("Roll a stranger", faces=[2, 3, 2, 1])
    assert (hero.record["title"], hero.record["summary"], hero.stats()["Might"]) == ("Corin", "Level 1 Knight", "+3")
    assert {"Use Axe", "Lower Rally"} & hero.buttons().keys() == {"Use Axe", "Lower Rally"}
    assert hero.sheet["data"]["gear"][0]["key"] == "item:axe"


def test_sides_of_the_games_own_take_turns():
    scene = "  turns: sides\n  sides: {crew: Crew, foes: Wildlife}\n"
    gm = in_a_scene(("  turns: initiative\n", scene), with_keys("start_turn: {set: {nerve: nerve + 1}}"))
    assert gm.tap("Wildlife go next").said == ["Round 1 begins.", "The Wildlife are up."]
    assert "Wildlife go next" not in gm.buttons()
    assert gm.tap("Crew go next").tracks("Ada")["Nerve"] == (3, 6)


def test_a_scene_has_parts_and_actions_of_its_own():
    scene = """  tracks: {alarm: {high: 4, start: 0, style: clock}}
  actions: {camp: {do: rest, on: everyone}}
  end_round: {set: {alarm: alarm + 1}}
  turns: choose
"""
    gm = in_a_scene(("  turns: initiative\n", scene)).tap("Lower Health", within="Ada")
    assert "By initiative: Ada 12, Wolf 1 10, Wolf 2 10." in gm.text()
    assert gm.tap("Ada goes next").tap("Next round").tracks()["Alarm"] == (1, 4)
    assert gm.tap("Camp").tracks("Ada")["Health"] == (7, 7)


def test_an_entry_joins_from_the_book_and_is_saved_only_when_opened():
    gm = in_a_scene()
    assert gm.record["accepts"] == ["beast"]
    assert gm.add("beast:wolf").said == ["Wolf 3 joins the Foes."]
    assert len(gm.saved) == 2
    assert len(gm.tap("Open sheet of Wolf 3").saved) == 3


def test_cards_that_the_page_has_are_not_sent_again():
    gm = in_a_scene()
    drawn = [run["stamp"] for run in blocks_in(gm.view, "run")]
    gm.send(gm.buttons("Wolf 2")["Lower Health"]["action"], drawn=drawn)
    assert {each["title"] for each in blocks_in(gm.view, "panel") if gm.tracks(each["title"])} == {"Wolf 2"}


def test_the_manuals_python_runs():
    changes = ("guard: 10 + wits", "guard: 10 + tier(level + 3)"), ("wound, rest]", "wound, rest, drop_heaviest]")
    hero = scout(*changes, python=PYTHON).add("item:rope", "item:axe").tap("Drop heaviest")
    assert (hero.said, hero.stats()["Guard"], hero.tracks()["Nerve"]) == (["Dropped Axe."], "13", (3, 6))


def test_bare_names_declare_a_switch_and_a_warning_from_python():
    python = f"""{PYTHON}
from rollbook.rules.sheets.draft import Problem
@extensions.warning
def timid(sheet):
    return [Problem("timid", "Too timid.")] * (sheet["nerve"] < 2)
"""
    changes = (
        ("    taps:\n", "    taps:\n      bold:\n"),
        ("stat.value}", "stat.value + bold}"),
        ("rest]", "rest, bold]"),
    )
    hero = scout(*changes, ("    warnings:\n", "    warnings:\n      timid:\n"), python=python)
    assert hero.tap("Bold").tap("Roll", faces=[5]).result["total"] == 7
    assert hero.tap("Lower Nerve").said[-1] == "Too timid."


def test_a_migration_takes_undo_and_scenes_along():
    old = scout().tap("Lower Health").fill("Might", "3")
    gm = player(saved=old.saved).tap("New scene").tap("Add to the scene").pick("Ada")
    python = f"""{PYTHON}
@extensions.migration(3)
def nest(game, type_id, data):
    data["scores"] = {{"might": data.pop("might") * 10}}
    return data
"""
    change = "      might: modifier\n", "      might: {type: modifier, stored: scores.might}\n"
    newer = player(change, python=python, saved=deepcopy(old.saved))
    assert newer.open(gm.id).stats()["Might"] == "+30"
    assert newer.open(old.id).undo().stats()["Might"] == "+10"
    with pytest.raises(RuleError, match="newer version"):
        player(saved=newer.saved).open(old.id)


MISTAKES = [
    ("10 + wits", "10 + wit", 'Did you mean "wits"'),
    ("calling.grit", "calling.grits", '"calling.grits" has no value'),
    ("10 + wits", "10 + find(gear, 'Ropes').count", 'Did you mean "Rope"'),
    ("guard: 10 + wits", "guard: guard + 1", "worked out from itself"),
    ("kind: trick, granted", "kind: tricks, granted", 'no kind "tricks"'),
    ("row.uses, style", "row.use, style", '"row.use" has no value'),
    ("style: clock", "style: dial", "boxes"),
    ("where: row.damage", "where: row.harm", "row.harm"),
    ("check: test", "check: tests", 'no check called "tests"'),
    ("bonus: might, goal", "bonus: might, aim", 'no input "aim"'),
    ("target.guard", "target.gard", 'Did you mean "guard"'),
    ("outcome = 'success'", "outcome = 'hit'", '"hit" is not one of the options'),
    ("do: wound", "do: hurt", 'no action "hurt"'),
    ("given: {dice:", "given: {die:", 'takes no "die"'),
    ("set: {health:", "set: {helth:", 'Did you mean "health"'),
    ("Took {damage}", "Took {damag}", '"damag" has no value'),
    ("tricks.left]", "tricks.uses]", 'no part "uses"'),
    ("{section: Stats, show: [might,", "{section: Stats, show: [mite,", 'nothing to show called "mite"'),
    ("{section: Stats,", "{sektion: Stats,", 'Did you mean "section"'),
    ("Story: [plans,", "Story: [plan,", 'Did you mean "plans"'),
    ("        - gear", "        - gears", 'Did you mean "gear"'),
    ("      rest:", "      undo:", 'has an action "undo" already'),
    ("made_from: beast", "made_from: beasts", 'no kind "beasts"'),
    ("side: foes", "side: \"'fiends'\"", 'no side "fiends"'),
    ("initiative: d20 + wits", "initiative: d20 + gear", "list"),
]


def checked(tmp_path, monkeypatch, text):
    files = {f"catalogs/mine/{name}": each for name, each in (CATALOGS | {"game.yaml": f"{text}title: Mine"}).items()}
    monkeypatch.chdir(write_project(tmp_path, files))
    return rollbook("check")


@pytest.mark.parametrize(("old", "new", "says"), MISTAKES)
def test_a_mistake_is_reported_at_its_line(tmp_path, monkeypatch, old, new, says):
    line = EXAMPLE[: EXAMPLE.index(old)].count("\n") + 1
    outcome = checked(tmp_path, monkeypatch, varied((old, new)))
    assert outcome.code == 1
    assert any(f"game.yaml:{line}: " in each and says in each for each in outcome.err.splitlines()), outcome.err


def test_every_mistake_is_reported_at_once(tmp_path, monkeypatch):
    changes = (
        ("do: wound", "do: hurt"),
        ("        - gear", "        - gears"),
        ('text: "You carry {load}', 'text: "You carry {lod}'),
    )
    assert checked(tmp_path, monkeypatch, varied(*changes)).err.count("game.yaml:") == 3


def test_a_tap_that_only_a_results_button_names_brings_up_that_roll():
    hero = scout(('        title: "{weapon}"\n', "        title: Swing\n")).add("item:axe").tap("Use Axe")
    assert hero.view["tray"]["title"] == "Swing"
