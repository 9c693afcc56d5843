"""What each row of a ladder answers, as the rules core looks it up. Search then has only to compare numbers."""

from collections import defaultdict
from fractions import Fraction
from math import isfinite
from typing import Any

from rollbook.rules.entries.ladders import Ladder, ladders_of
from rollbook.rules.game import Game

_SYSTEMS = ("imperial", "metric", "")


def ladder_answers(game: Game, kind: str) -> dict[str, dict[str, Any]]:
    """By the row's id, its `rank` and `amounts`."""
    answers: dict[str, dict[str, Any]] = defaultdict(dict)
    for ladder in ladders_of(game, kind):
        if ladder.fields[ladder.field]["type"] not in ("quantity", "span"):
            for row, low, limit in ladder.rank_steps():
                answers[row.id]["rank"] = (_number(low), _number(limit))
        for field in ladder.quantity_fields:
            if not ladder.fields[field]["hidden"]:
                _add_amounts(ladder, field, answers)
    return answers


def _add_amounts(ladder: Ladder, field: str, answers: dict[str, dict[str, Any]]) -> None:
    for measures in dict.fromkeys(one.measures for row in ladder.rows if (one := row.quantity(field))):
        by_system = [ladder.steps(field, measures, system) for system in _SYSTEMS]
        for place, steps in enumerate(zip(*by_system, strict=True)):
            step = steps[0]
            amount = {
                "label": ladder.fields[field]["label"],
                "measures": measures,
                "place": place,
                "size": _number(step.size),
                "limits": {system: _number(one.limit) for system, one in zip(_SYSTEMS, steps, strict=True)},
                **({"scaled": True} if step.is_scaled else {}),
            }
            answers[step.row.id].setdefault("amounts", []).append(amount)


def _number(value: Fraction | float) -> float | None:
    """JSON has no infinity."""
    return float(f"{float(value):.12g}") if isfinite(value) else None
