"""The roll behind an entry's button, and the entries of a kind compared by it."""

from collections.abc import Mapping, Sequence
from typing import Any

from rollbook.rules.checks.prepared import PreparedCheck
from rollbook.rules.dice.budget import give_up_if_slow
from rollbook.rules.errors import RuleError
from rollbook.rules.formulas import BLANK
from rollbook.rules.game import Entry, Game
from rollbook.rules.rolling.odds import Outcome, can_favor, chance_json
from rollbook.rules.rolls import Rollable, read_roll

# About what the odds of the simplest check take in a browser.
_SECONDS_AN_ENTRY = 0.0005


def entry_roll(game: Game, entry: Entry) -> str | None:
    """The kind's `check` with the entry's id and fields filled in, or None if the entry lacks one of them."""
    template: str = game.kind(entry.kind)["check"]
    values = {**entry.fields, "id": entry.id}
    if not template or any(values.get(name) in (None, []) for name in BLANK.findall(template)):
        return None
    return BLANK.sub(lambda blank: _typed(values[blank[1]]), template)


def _typed(value: Any) -> str:
    match value:
        case [first, *_]:
            return _typed(first)
        case {"amount": amount, "unit": unit}:
            return f"{amount} {unit}"
    return str(value)


def compare(game: Game, kind: str, inputs: Mapping[str, Any]) -> dict[str, Any]:
    """Each entry's chance of a favorable outcome, and its mean amount, or its mean total if the roll has no amount.

    An entry whose roll the rules refuse is left out, with a note.
    """
    declared = game.kind(kind)
    texts = [(entry, text) for entry in game.entries(kind) if (text := entry_roll(game, entry))]
    give_up_if_slow(len(texts) * _SECONDS_AN_ENTRY)
    rolls: dict[str, Rollable] = {}
    figures: dict[str, dict[str, Any]] = {}
    refusals: dict[str, RuleError] = {}
    for text in dict.fromkeys(text for _, text in texts):
        try:
            roll = read_roll(text, lambda _: game, game.id).with_inputs(inputs)
            rolls[text], figures[text] = roll, _figures(roll)
        except RuleError as refusal:
            refusals[text] = refusal
    if not rolls:
        raise next(iter(refusals.values()), RuleError(f"{declared['title']} has no rolls to compare."))
    first = next(iter(rolls.values()))
    check = first.check if isinstance(first, PreparedCheck) else None
    left_out = [f"{entry.name} is left out. {refusals[text].message}" for entry, text in texts if text in refusals]
    return {
        "inputs": [each.describe() for each in check.inputs if each.name in declared["compare"]] if check else [],
        "aim": _aim(check.outcomes) if check else None,
        "amount": check.amount if check and check.amount else "total",
        "notes": [*first.notes, *left_out],
        "rows": [{"id": entry.id, "name": entry.name, **figures[text]} for entry, text in texts if text in figures],
    }


def _aim(outcomes: Sequence[Outcome]) -> str | None:
    """What the favorable chance is a chance of."""
    if not can_favor(outcomes):
        return None
    return next((outcome.label for outcome in outcomes if outcome.tone == "good"), "Favorable")


def _figures(roll: Rollable) -> dict[str, Any]:
    odds = roll.odds()
    measured = odds.amounts or odds.totals
    return {
        "text": roll.text,
        "favorable": chance_json(odds.favorable) if can_favor(odds.outcomes) else None,
        "mean": float(measured.mean()) if measured else None,
    }
