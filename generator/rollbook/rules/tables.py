"""Rolls on a kind's random table."""

import re
from collections.abc import Mapping
from typing import Any

from rollbook.rules.dice import parse
from rollbook.rules.errors import RuleError
from rollbook.rules.game import Entry, Game
from rollbook.rules.hand import Hand
from rollbook.rules.names import slug, suggestion
from rollbook.rules.odds import Outcome
from rollbook.rules.prose import DICE_IN_TEXT, plain_text
from rollbook.rules.results import Button, Result


def random_kind(game: Game, kind: str) -> Mapping[str, Any]:
    declared = game.kind(kind)
    if not declared["random"]:
        raise RuleError(f"{declared['title']} is not a random table.", hint="Give the kind `random: true`.")
    return declared


def draw(game: Game, kind: str, group: str | None, hand: Hand) -> Result:
    declared = random_kind(game, kind)
    group = _group(game, kind, group)
    rows = game.table(kind, group)
    if not rows:
        raise RuleError(f"{declared['title']} has no rows to draw from.")
    evenly = declared["random"] is True
    roll = parse(f"d{len(rows)}" if evenly else declared["random"]).roll(hand.source)
    hand.finish()
    row = rows[roll.total - 1] if evenly else _row_for(rows, roll.total)
    text = plain_text(game, row.text)
    further_dice = dict.fromkeys(re.findall(DICE_IN_TEXT, text))
    return Result(
        title=f"{declared['singular']} ({group})" if group else declared["singular"],
        text=None,
        again={"op": "draw", "game": game.id, "kind": kind, "group": group},
        total=roll.total,
        throws=[("", roll)],
        outcome=Outcome(row.id, row.name),
        lines=[text] if text else [],
        rule_url=row.url,
        follow_ups=[Button(f"Roll {dice}", {"op": "roll", "game": game.id, "text": dice}) for dice in further_dice],
        entry=row.key,
    )


def _group(game: Game, kind: str, wanted: str | None) -> str | None:
    groups = game.groups(kind)
    if wanted:
        if found := [group for group in groups if slug(group) == slug(wanted)]:
            return found[0]
        raise RuleError(f'There is no table called "{wanted}".', hint=suggestion(wanted, groups))
    if not groups or game.table(kind, None):
        return None
    if len(groups) > 1:
        raise RuleError("Say which table to draw from.", hint=suggestion("", groups))
    return groups[0]


def _row_for(rows: list[Entry], total: int) -> Entry:
    for row in rows:
        if row.fields.get("roll") and row.spans("roll", total):
            return row
    raise RuleError(f"The table has no row for a roll of {total}.", hint="Widen the `roll` of one of its rows.")
