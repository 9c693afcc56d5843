"""The roll behind an entry's button, and the entries of a kind compared by it."""

from collections.abc import Mapping, Sequence
from typing import Any

from rollbook.rules.checks.prepared import PreparedCheck
from rollbook.rules.errors import RuleError
from rollbook.rules.formulas import BLANK
from rollbook.rules.game import Entry, Game
from rollbook.rules.rolling.odds import Outcome, can_favor, chance_json
from rollbook.rules.rolls import Rollable, read_roll
from rollbook.rules.text.language import _, book_language, pgettext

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
        case [first, *_others]:
            return _typed(first)
        case {"amount": amount, "unit": unit}:
            return f"{_typed(amount)} {unit}"
        case float():
            return str(value).replace(".", book_language().decimal_mark)
    return str(value)


def seconds_to_compare(game: Game, kind: str) -> float:
    return len(game.entries(kind)) * _SECONDS_AN_ENTRY


def compare(game: Game, kind: str, inputs: Mapping[str, Any]) -> dict[str, Any]:
    """Each entry's chance of a favorable outcome, and its mean amount, or its mean total if the roll has no amount.

    An entry whose roll the rules refuse is left out, with a note.
    """
    declared = game.kind(kind)
    texts = [(entry, text) for entry in game.entries(kind) if (text := entry_roll(game, entry))]
    rolls: dict[str, Rollable] = {}
    measures: dict[str, dict[str, Any]] = {}
    refusals: dict[str, RuleError] = {}
    for text in dict.fromkeys(text for _entry, text in texts):
        try:
            roll = read_roll(text, lambda _id: game, game.id).with_inputs(inputs)
            rolls[text], measures[text] = roll, _chance_and_mean(roll)
        except RuleError as refusal:
            refusals[text] = refusal
    if not rolls:
        raise next(iter(refusals.values()), RuleError(_("{kind} has no rolls to compare.", kind=declared["title"])))
    first = next(iter(rolls.values()))
    check = first.check if isinstance(first, PreparedCheck) else None
    left_out = [
        _("{name} is left out. {reason}", name=entry.name, reason=refusals[text].message)
        for entry, text in texts
        if text in refusals
    ]
    return {
        "inputs": [each.describe() for each in check.inputs if each.name in declared["compare"]] if check else [],
        "aim": _aim(check.outcomes) if check else None,
        "amount": check.amount if check and check.amount else pgettext("expected", "total"),
        "notes": [*first.notes, *left_out],
        "rows": [{"id": entry.id, "name": entry.name, **measures[text]} for entry, text in texts if text in measures],
    }


def _aim(outcomes: Sequence[Outcome]) -> str | None:
    """What the favorable chance is a chance of."""
    if not can_favor(outcomes):
        return None
    return next((outcome.label for outcome in outcomes if outcome.tone == "good"), _("Favorable"))


def _chance_and_mean(roll: Rollable) -> dict[str, Any]:
    odds = roll.odds()
    measured = odds.amounts or odds.totals
    return {
        "text": roll.text,
        "favorable": chance_json(odds.favorable) if can_favor(odds.outcomes) else None,
        "mean": float(measured.mean()) if measured else None,
    }
