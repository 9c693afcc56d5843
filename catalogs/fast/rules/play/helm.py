"""The parts of a ship's actions that reach beyond its own sheet.

An analysis is a bonus against one opponent, in the next round. Away from the table, or before a fight's first round,
it is kept for the ship's next attack.
"""

from rollbook.rules.game import Game
from rollbook.rules.sheets.declared import Row, Sheet
from rollbook.rules.sheets.seats import distinct_name, take_seat
from rollbook.rules.sheets.shapes import Maybe, Record, Shape, Whole, Words
from rollbook.rules.sheets.view import Note
from rollbook.rules.text.wording import signed

from ..named import EVADE
from .pools import extensions, spent


@extensions.action
def evade(ship: Sheet) -> None:
    """At the table, the dodge is rolled with each attack. On its own sheet the ship rolls it now."""
    draft = ship.draft
    if not draft.scene:
        inputs = {"action": EVADE.id, "aptitude": ship["maneuvering"], "printed_dodge": draft.tray.get("printed_dodge")}
        draft.show(draft.check("ship-action", inputs).roll(draft.hand)._replace(title="Evade"))


@extensions.action
def launch(ship: Sheet, bay: Row) -> None:
    scene, name = ship.draft.scene, f"Shuttlecraft {spent(bay)}"
    shuttle = ship.draft.create("ship", distinct_name(scene, name) if scene else name)
    shuttle.data.update(level=ship["shuttle_level"], story=f"Launched from {ship['name']}.")
    if scene:
        take_seat(scene, shuttle.sheet, ship["side"])
    ship.say(f"Launched {shuttle.name}, with a Level {ship['shuttle_level']} sheet of its own to fill in.")


@extensions.shape("analysis")
def analysis_shape(game: Game) -> Shape:
    return Maybe(Record(target=Maybe(Words()), round=Whole(high=10**9)))


@extensions.action("gain-analysis")
def gain_analysis(ship: Sheet) -> None:
    ship["analysis"] = {"target": _target_id(ship), "round": ship["round"]}


@extensions.function
def analysis_applies(ship: Sheet) -> bool:
    analysis = ship["analysis"]
    if not analysis or not ship["at_table"]:
        return bool(analysis)
    in_time = not analysis["round"] or ship["round"] == analysis["round"] + 1
    return in_time and analysis["target"] in (None, _target_id(ship))


@extensions.block
def analysis_note(ship: Sheet) -> list[Note]:
    if not (analysis := ship["analysis"]):
        return []
    whom = "".join(f" on {each['name']}" for each in ship["everyone"] if each.draft.id == analysis["target"])
    when = f" in round {analysis['round'] + 1}" if ship["at_table"] and analysis["round"] else ""
    return [Note(f"Analysis ready: {signed(ship['analyze_bonus'])} to one attack{whom}{when}.", "good")]


def _target_id(ship: Sheet) -> str | None:
    return ship["target"].draft.id if ship["target"] else None
