"""The buttons that a declared check offers under its result."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from math import floor
from typing import Any

from rollbook.rules.checks.check import Continue, Draw, FollowUp, Open
from rollbook.rules.checks.declarations import Spec, require
from rollbook.rules.checks.inputs import Choice, Input
from rollbook.rules.checks.procedure import Procedure
from rollbook.rules.checks.rolled import Rolled
from rollbook.rules.dice import parse
from rollbook.rules.errors import RuleError
from rollbook.rules.formulas import shown
from rollbook.rules.formulas.values import LeftOut
from rollbook.rules.game import Game
from rollbook.rules.rolling.results import Button
from rollbook.rules.text.language import _

Offer = Callable[[Rolled], Sequence[FollowUp]]


def read_draws(game: Game, tables: Sequence[str]) -> list[Offer]:
    draws = [draw for table in tables for draw in _draws(game, table)]
    return [lambda _rolled: draws] if draws else []


def read_offer(game: Game, procedure: Procedure, inputs: Sequence[Input], spec: Spec) -> Offer:
    label = procedure.template(spec["label"])
    applies = procedure.formula(spec["when"] or "1")
    own = {each.name: each for each in inputs if not each.hidden}
    values = {key: _setter(procedure, own, text) for key, text in spec["set"].items()}
    for key in [] if spec["check"] else filter(None, [*values, spec["ask"]]):
        require(key, own, "input")
    picks = {key: throw for key, throw in procedure.throws.items() if throw.most_picked}
    if spec["pick"]:
        require(spec["pick"], picks, 're-roll with a "pick" called')
    draws = _draws(game, spec["draw"]) if spec["draw"] else []
    modifier = procedure.formula(spec["modifier"] or "0")
    dice = procedure.template(spec["roll"] or "")

    def offer(rolled: Rolled) -> Sequence[FollowUp]:
        if not applies.value(rolled):
            return []
        words, changed = label.fill(rolled), {key: value(rolled) for key, value in values.items()}
        if spec["draw"]:
            return [_drawn(each, words, len(draws) > 1, modifier.whole(rolled)) for each in draws]
        if spec["roll"]:
            notation = parse(dice.notation(rolled)).notation
            return [Button(words, {"op": "roll", "text": notation})]
        if spec["check"]:
            return [Open(words, spec["check"], changed)]
        return _continued(Continue(words, changed, spec["ask"], by_throw=True), rolled)

    def _continued(going_on: Continue, rolled: Rolled) -> Sequence[FollowUp]:
        try:
            after = {
                key: own[key].read(str(value)) for key, value in going_on.inputs.items() if value not in ("", None)
            }
        except RuleError:
            return []  # An input would pass its limit, as when no luck is left to spend.
        if spec["pick"]:
            found = rolled.pickable(picks[spec["pick"]])
            return [going_on._replace(pick=(spec["pick"], *found))] if found else []
        counted = {
            key: own[key].counted(after[key])[0] if key in after else own[key].default for key in going_on.inputs
        }
        is_change = any(value != getattr(rolled.given, key) for key, value in counted.items())
        return [going_on] if is_change or spec["ask"] else []

    return offer


def _setter(procedure: Procedure, own: Mapping[str, Input], text: str) -> Callable[[Rolled], Any]:
    """A value as a player would type it. A choice is passed on by its name, though formulas see its number."""
    if isinstance(own.get(text), Choice):
        return lambda rolled: getattr(rolled.given, text)
    formula = procedure.formula(text)

    def typed(rolled: Rolled) -> Any:
        value = formula.value(rolled)
        if isinstance(value, LeftOut):
            return ""
        if isinstance(value, int | Fraction):
            return floor(value)
        return value["id"] if isinstance(value, Mapping) else shown(value)

    return typed


def _draws(game: Game, table: str) -> list[Draw]:
    """A kind whose groups are each a table gives a button for each."""
    if not (table in game.kinds and game.kinds[table]["random"]):
        # Imported late, so that a first roll does not wait for the tables.
        from rollbook.rules.tables import find_table, random_kind

        if table not in game.kinds:
            found = find_table(game, table)
            if found.type == "table":
                return [Draw(_("Roll on {table}", table=found.title), table=found.id)]
            return [Draw(_("Draw from {table}", table=found.title), table=found.id)]
        random_kind(game, table)
    title, groups = game.kinds[table]["title"], game.groups(table)
    if len(groups) < 2 or game.table(table, None):
        return [Draw(_("Roll on {table}", table=title), table)]
    return [Draw(_("Roll on {table}", table=f"{title}: {group}"), table, group) for group in groups]


def _drawn(draw: Draw, label: str, is_one_of_several: bool, modifier: int) -> Draw:
    if label:
        draw = draw._replace(label=f"{label}: {draw.group}" if is_one_of_several else label)
    return draw._replace(modifier=modifier)
