"""Looks up a kind whose rows climb by a number, both ways: from a rank to its row, and from a quantity to a rank."""

import re
from fractions import Fraction
from math import ceil, inf
from typing import NamedTuple

from rollbook.rules.entries.data_text import field_text
from rollbook.rules.entries.field_types import FIELD_TYPES
from rollbook.rules.errors import RuleError
from rollbook.rules.game import Entry, Game, json_number
from rollbook.rules.text.language import N_, _, pgettext
from rollbook.rules.text.names import slug
from rollbook.rules.text.typography import untypeset
from rollbook.rules.units.quantities import Quantity, number_text, parse_number, parse_quantity

_LONGEST_QUERY = 100
_QUERY = re.compile(r"(?P<words>.*?)(?P<number>[-+]?\.?\d[\d,./]*|\b(?:an?|one) )(?P<unit>.*)", re.IGNORECASE)
_EXAMPLES = N_("Type a number such as 7, or a quantity such as 500 kg.")
# A row marked `rough` is an order of magnitude. It runs up to the next row, or this many times its quantity if last.
_LAST_ROUGH_REACH = 100
_JUST_SHORT = 1 - Fraction(1, 10**9)


class Answer(NamedTuple):
    group: str | None
    text: str
    rows: list[str]


class Step(NamedTuple):
    """A row answers the quantities up to `limit` that no earlier step has. Sizes are in base units.

    A scaled step stands for the ranks between this row and the next, which are worked out in proportion to it.
    """

    row: Entry
    size: Fraction | float
    limit: Fraction | float
    is_scaled: bool = False


class Ladder:
    """One group of a kind, lowest row first."""

    def __init__(self, game: Game, kind: str, group: str | None = None) -> None:
        declared = game.kind(kind)
        if not declared["ladder"]:
            raise RuleError(_("{kind} has no ladder to look up.", kind=declared["title"]))
        self.group, self.field, self.fields = group, declared["ladder"], declared["fields"]
        self._game = game
        self.written = game.table(kind, group)
        self.is_proportional: bool = declared["proportional"]
        self.quantity_fields = [
            name for name, field in self.fields.items() if field["type"] == "quantity" and not field["many"]
        ]
        # The sentence gives the rank itself.
        self._answering = [
            name
            for name, field in self.fields.items()
            if name in self.quantity_fields or (FIELD_TYPES[field["type"]].has_size and name != self.field)
        ]
        self.rows = sorted((row for row in self.written if self.field in row.fields), key=self._height)

    def at_or_below(self, rank: Fraction | int) -> Entry | None:
        return next((row for row in reversed(self.rows) if self._height(row) <= rank), None)

    def amount_at(self, field: str, rank: Fraction | int) -> Quantity | None:
        """The quantity of the nearest row at or below, which a proportional ladder scales up to the rank."""
        row = self.at_or_below(rank)
        quantity = row.quantity(field) if row else None
        if row and quantity and self._scales_from(row):
            return quantity.times(rank / Fraction(self._height(row)))
        return quantity

    def _scales_from(self, row: Entry) -> bool:
        return self.is_proportional and self._height(row) > 0

    def rank_steps(self) -> list[tuple[Entry, Fraction | float, Fraction | float]]:
        """Each row with its rank, and the next row's, below which it answers."""
        heights = [*map(self._height, self.rows), inf]
        return [(row, heights[place], heights[place + 1]) for place, row in enumerate(self.rows)]

    def steps(self, field: str, measures: str, system: str) -> list[Step]:
        """For a quantity asked in `system`. A last row that has no rank stands for everything beyond the others."""
        amounts = self._amounts(field, measures)
        next_ranks = {row.id: limit for row, _rank, limit in self.rank_steps()}
        steps = []
        for place, (row, amount) in enumerate(amounts):
            following = amounts[place + 1][1].size if place + 1 < len(amounts) else None
            # The rounded conversion is what a reader sees, so it counts too.
            limit = max(amount.size, amount.in_system(system or amount.definition.system).size)
            if row.fields.get("rough"):
                limit = max(limit, (following or amount.size * _LAST_ROUGH_REACH) * _JUST_SHORT)
            steps.append(Step(row, amount.size, limit))
            if self._scales_from(row) and amount.size > 0:
                next_rank = next_ranks[row.id]
                reach = inf if next_rank == inf else amount.size * (ceil(next_rank) - 1) / Fraction(self._height(row))
                steps.append(Step(row, amount.size, min(reach, following or inf), is_scaled=True))
        if self.field not in self.written[-1].fields:
            steps.append(Step(self.written[-1], inf, inf))
        return steps

    def _step_for(self, field: str, wanted: Quantity, *, scaled: bool) -> Step | None:
        steps = self.steps(field, wanted.measures, wanted.definition.system)
        return next((step for step in steps if wanted.size <= step.limit and (scaled or not step.is_scaled)), None)

    def first_to_reach(self, field: str, wanted: Quantity) -> Entry | None:
        step = self._step_for(field, wanted, scaled=False)
        return step.row if step else None

    def _in_proportion(self, sentence: str, rank: Fraction, row: Entry) -> Answer:
        amounts = [(self.fields[field]["label"], self.amount_at(field, rank)) for field in self.quantity_fields]
        lines = [_labelled(label, amount.shown()) for label, amount in amounts if amount]
        return Answer(self.group, " ".join([sentence, *lines]), [row.id])

    def by_rank(self, rank: Fraction) -> list[Answer]:
        if not self.rows:
            return []
        if self.field in self.quantity_fields:
            example = self.rows[0].quantity(self.field)
            hint = _("Type it like {example}.", example=example and example.for_reader())
            raise RuleError(_("That needs a unit."), hint=hint)
        asked, row = self._rank_text(rank), self.at_or_below(rank)
        if row is None:
            sentence = _("{rank} is below the first row, {row}.", rank=asked, row=self._named(self.rows[0]))
            return [self._answer(sentence, self.rows[0])]
        if self._is_exactly(row, rank):
            sentence = f"{asked}." if asked == row.name else _("{rank} is {row}.", rank=asked, row=row.name)
        elif self._scales_from(row):
            sentence = _("{rank} is worked out, in proportion to {row}.", rank=asked, row=row.name)
            return [self._in_proportion(sentence, rank, row)]
        elif worked_out := self._worked_out(rank):
            sentence = _("{rank} has no row, so it is worked out.", rank=asked)
            return [Answer(self.group, " ".join([sentence, *worked_out]), [])]
        else:
            sentence = _(
                "{rank} has no row of its own. The nearest below it is {row}.", rank=asked, row=self._named(row)
            )
        return [self._answer(sentence, row)]

    def by_quantity(self, wanted: Quantity, words: str) -> list[Answer]:
        """An answer for each field that measures the same thing, or only for those that `words` name."""
        fields = [field for field in self.quantity_fields if self._amounts(field, wanted.measures)]
        named = [field for field in fields if _stems(self.fields[field]["label"]) <= _stems(words)]
        return [self._reaching(field, wanted) for field in named or fields]

    def _reaching(self, field: str, wanted: Quantity) -> Answer:
        step = self._step_for(field, wanted, scaled=True)
        if not step:
            last = self._amounts(field, wanted.measures)[-1][0]
            return self._answer(_("{amount} is past the last row, {row}.", amount=wanted, row=last.name), last, [field])
        if not step.is_scaled:
            sentence = _("{row} is the first to reach {amount}.", row=self._named(step.row), amount=wanted)
            return self._answer(sentence, step.row, [field])
        rank = Fraction(ceil(self._height(step.row) * wanted.size / step.size))
        blanks = {"rank": self._rank_text(rank), "amount": wanted, "row": step.row.name}
        sentence = _("{rank} is the first to reach {amount}, in proportion to {row}.", **blanks)
        return self._in_proportion(sentence, rank, step.row)

    def by_words(self, words: str) -> list[Answer]:
        """The rows with this name or alias, or failing that those that mention it."""
        named = [row for row in self.written if slug(words) in map(slug, [row.name, *row.aliases])]
        mentioning = [row for row in self.written if any(_within(words, t) for t in [row.name, *row.aliases, row.text])]
        return [self._answer(f"{self._named(row)}.", row) for row in (named or mentioning)[:3]]

    def _rank_text(self, rank: Fraction) -> str:
        declared = self.fields[self.field]
        field_type = FIELD_TYPES[declared["type"]]
        if not field_type.is_number or (field_type.is_whole and rank.denominator != 1):
            text = ("+" if declared["type"] == "modifier" and rank > 0 else "") + number_text(rank)
        else:
            text = field_type.text(int(rank) if field_type.is_whole else rank)
        return f"{declared['label']} {text}"

    def _named(self, row: Entry) -> str:
        """The row's name, and its rank if the name does not give it."""
        if self.field not in row.fields or self.fields[self.field]["type"] in ("quantity", "span"):
            return row.name
        rank = self._rank_text(Fraction(self._height(row)))
        return row.name if rank.split()[-1] == row.name.split()[-1] else f"{row.name} ({rank})"

    def _answer(self, sentence: str, row: Entry, fields: list[str] | None = None) -> Answer:
        return Answer(self.group, " ".join([sentence, *self._stated(row, fields or self._answering)]), [row.id])

    def _worked_out(self, rank: Fraction) -> list[str]:
        """The fields whose formulas need nothing but the rank."""
        formulas = [name for name in self._answering if self.fields[name].get("formula")]
        rung = self.fields[self.field]["type"]
        if not formulas or rung == "span" or (FIELD_TYPES[rung].is_whole and rank.denominator != 1):
            return []
        # Imported late: most ladders have no formula.
        from rollbook.rules.entries.computed import ComputedFields, Computer

        computer, row = Computer(self._game), self.rows[0]
        fields = ComputedFields(lambda: computer, row.kind, {"fields": {self.field: json_number(rank)}})
        return self._stated(row._replace(fields=fields, printed={}), formulas)

    def _stated(self, row: Entry, fields: list[str]) -> list[str]:
        return [
            _labelled(self.fields[field]["label"], text)
            for field in fields
            if (text := field_text(self._game, row, field))
            and not (self.fields[field]["hidden"] or (row.fields.get("rough") and field in self.quantity_fields))
        ]

    def _amounts(self, field: str, measures: str) -> list[tuple[Entry, Quantity]]:
        amounts = [(row, row.quantity(field)) for row in self.rows]
        return [(row, amount) for row, amount in amounts if amount and amount.measures == measures]

    def _height(self, row: Entry) -> Fraction | float:
        if self.field in self.quantity_fields and (quantity := row.quantity(self.field)):
            return quantity.size
        value = row.fields[self.field]
        if self.fields[self.field]["type"] == "span":
            return float("-inf") if value["low"] is None else Fraction(value["low"])
        return Fraction(str(value))

    def _is_exactly(self, row: Entry, rank: Fraction) -> bool:
        if self.fields[self.field]["type"] == "span":
            return row.spans(self.field, int(rank))
        return self._height(row) == rank


def ladders_of(game: Game, kind: str) -> list[Ladder]:
    return [ladder for group in (None, *game.groups(kind)) if (ladder := Ladder(game, kind, group)).written]


def look_up(game: Game, kind: str, text: str) -> list[Answer]:
    """Answers `7`, `Strong +7`, `1 ton`, `lift 500 kg` or a row's name, for each of the kind's groups."""
    text = " ".join(untypeset(text[:_LONGEST_QUERY]).split()).rstrip("?.")
    ladders = ladders_of(game, kind)
    query = _QUERY.fullmatch(text)
    if query and query["unit"].strip() and (wanted := _quantity(query["number"] + query["unit"], game)):
        answers = [answer for ladder in ladders for answer in ladder.by_quantity(wanted, query["words"])]
        if not answers:
            raise RuleError(_("This table has nothing to compare with {amount}.", amount=wanted), hint=_(_EXAMPLES))
        return answers
    if query and query["number"][-1].isdigit() and _names_the_ladder(game, kind, query["words"] + query["unit"]):
        return [answer for ladder in ladders for answer in ladder.by_rank(parse_number(query["number"]))]
    if slug(text) and (answers := [answer for ladder in ladders for answer in ladder.by_words(text)]):
        return answers
    raise RuleError(_('No row matches "{text}".', text=text), hint=_(_EXAMPLES))


def _labelled(label: str, value: str) -> str:
    return pgettext("a field of a row", "{label}: {value}.", label=label, value=value)


def _quantity(text: str, game: Game) -> Quantity | None:
    try:
        return parse_quantity(text, game.units)
    except RuleError:
        return None


def _names_the_ladder(game: Game, kind: str, words: str) -> bool:
    """Whether the words beside a number only say what it is, as in `Strong 7`. In `warp 9` they change its meaning."""
    declared = game.kind(kind)
    names = (
        declared["ladder"],
        declared["fields"][declared["ladder"]]["label"],
        declared["title"],
        declared["singular"],
    )
    return not slug(words) or not _stems(words).isdisjoint(_stems(" ".join(names)))


def _stems(text: str) -> set[str]:
    return {word.removesuffix("s") for word in slug(text).split("-")}


def _within(phrase: str, text: str) -> bool:
    return f"-{slug(phrase)}-" in f"-{slug(text)}-"
