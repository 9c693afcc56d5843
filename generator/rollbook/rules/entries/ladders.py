"""Looks up a kind whose rows climb by a figure, both ways: from a rank to its row, and from a quantity to a rank."""

import re
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from rollbook.rules.entries.value_text import FIGURE_TYPES, field_text
from rollbook.rules.errors import RuleError
from rollbook.rules.game import Entry, Game, json_number
from rollbook.rules.text.names import slug
from rollbook.rules.text.typography import untypeset
from rollbook.rules.units.quantities import Quantity, number_text, parse_number, parse_quantity

_LONGEST_QUERY = 100
_QUERY = re.compile(r"(?P<words>.*?)(?P<figure>[-+]?\.?\d[\d,./]*|\b(?:an?|one) )(?P<unit>.*)", re.IGNORECASE)
_EXAMPLES = "Type a number such as 7, or a quantity such as 500 kg."
# A row marked `rough` is an order of magnitude. It runs up to the next row, or this many times its figure if last.
_LAST_ROUGH_REACH = 100


class Answer(NamedTuple):
    group: str | None
    text: str
    rows: list[str]


class Ladder:
    """One group of a kind, lowest row first."""

    def __init__(self, game: Game, kind: str, group: str | None = None) -> None:
        declared = game.kind(kind)
        if not declared["ladder"]:
            raise RuleError(f"{declared['title']} has no ladder to look up.")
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
            if name in self.quantity_fields or (field["type"] in FIGURE_TYPES and name != self.field)
        ]
        self.rows = sorted((row for row in self.written if self.field in row.fields), key=self._height)

    def at_or_below(self, rank: Fraction | int) -> Entry | None:
        return next((row for row in reversed(self.rows) if self._height(row) <= rank), None)

    def figure_at(self, field: str, rank: Fraction | int) -> Quantity | None:
        """The figure of the nearest row at or below, which a proportional ladder scales up to the rank."""
        row = self.at_or_below(rank)
        figure = row.quantity(field) if row else None
        if row and figure and self._scales_from(row):
            return figure.times(rank / Fraction(self._height(row)))
        return figure

    def _scales_from(self, row: Entry) -> bool:
        return self.is_proportional and self._height(row) > 0

    def _least_rank(self, field: str, wanted: Quantity) -> int | None:
        """On a proportional ladder, the least whole rank that reaches a quantity, if that rank has no row."""
        short = [(row, figure) for row, figure in self._figures(field, wanted) if 0 < figure.size < wanted.size]
        if not short or not self._scales_from(short[-1][0]):
            return None
        row, figure = short[-1]
        rank = ceil(Fraction(self._height(row)) * wanted.size / figure.size)
        return rank if self.at_or_below(rank) is row else None

    def _in_proportion(self, opening: str, rank: Fraction, row: Entry) -> Answer:
        figures = [(self.fields[field]["label"], self.figure_at(field, rank)) for field in self.quantity_fields]
        lines = [f"{label}: {figure.shown()}." for label, figure in figures if figure]
        return Answer(self.group, " ".join([f"{opening}, in proportion to {row.name}.", *lines]), [row.id])

    def first_to_reach(self, field: str, wanted: Quantity) -> Entry | None:
        """A last row that has no figure at all stands for everything beyond the others."""
        figures = self._figures(field, wanted)
        for place, (row, figure) in enumerate(figures):
            # The rounded conversion is what a reader sees, so it counts too.
            shown = figure.in_system(wanted.definition.system or figure.definition.system)
            if wanted.size <= max(figure.size, shown.size):
                return row
            following = figures[place + 1][1] if place + 1 < len(figures) else figure.times(_LAST_ROUGH_REACH)
            if row.fields.get("rough") and wanted.size < following.size:
                return row
        return None if self.field in self.written[-1].fields else self.written[-1]

    def by_rank(self, rank: Fraction) -> list[Answer]:
        if not self.rows:
            return []
        if self.field in self.quantity_fields:
            example = self.rows[0].quantity(self.field)
            raise RuleError("That needs a unit.", hint=f"Type it like {example and example.for_reader()}.")
        asked, row = self._rank_text(rank), self.at_or_below(rank)
        if row is None:
            return [self._answer(f"{asked} is below the first row, {self._named(self.rows[0])}.", self.rows[0])]
        if not self._is_exactly(row, rank):
            if self._scales_from(row):
                return [self._in_proportion(f"{asked} is worked out", rank, row)]
            if worked_out := self._worked_out(rank):
                return [Answer(self.group, " ".join([f"{asked} has no row, so it is worked out.", *worked_out]), [])]
            return [self._answer(f"{asked} has no row of its own. The nearest below it is {self._named(row)}.", row)]
        return [self._answer(f"{asked}." if asked == row.name else f"{asked} is {row.name}.", row)]

    def by_quantity(self, wanted: Quantity, words: str) -> list[Answer]:
        """An answer for each field that measures the same thing, or only for those that `words` name."""
        fields = [field for field in self.quantity_fields if self._figures(field, wanted)]
        named = [field for field in fields if _stems(self.fields[field]["label"]) <= _stems(words)]
        answers = []
        for field in named or fields:
            if (rank := self._least_rank(field, wanted)) and (row := self.at_or_below(rank)):
                opening = f"{self._rank_text(Fraction(rank))} is the first to reach {wanted}"
                answers.append(self._in_proportion(opening, Fraction(rank), row))
            elif row := self.first_to_reach(field, wanted):
                answers.append(self._answer(f"{self._named(row)} is the first to reach {wanted}.", row, [field]))
            else:
                last = self._figures(field, wanted)[-1][0]
                answers.append(self._answer(f"{wanted} is past the last row, {last.name}.", last, [field]))
        return answers

    def by_words(self, words: str) -> list[Answer]:
        """The rows with this name or alias, or failing that those that mention it."""
        named = [row for row in self.written if slug(words) in map(slug, [row.name, *row.aliases])]
        mentioning = [row for row in self.written if any(_within(words, t) for t in [row.name, *row.aliases, row.text])]
        return [self._answer(f"{self._named(row)}.", row) for row in (named or mentioning)[:3]]

    def _rank_text(self, rank: Fraction) -> str:
        declared = self.fields[self.field]
        return f"{declared['label']} {'+' if declared['type'] == 'modifier' and rank >= 0 else ''}{number_text(rank)}"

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
        if not formulas or rung == "span" or (rung in ("integer", "modifier") and rank.denominator != 1):
            return []
        # Imported late: most ladders have no formula.
        from rollbook.rules.entries.computed import ComputedFields, Computer

        computer, row = Computer(self._game), self.rows[0]
        fields = ComputedFields(lambda: computer, row.kind, {"fields": {self.field: json_number(rank)}})
        return self._stated(row._replace(fields=fields, printed={}), formulas)

    def _stated(self, row: Entry, fields: list[str]) -> list[str]:
        return [
            f"{self.fields[field]['label']}: {figure}."
            for field in fields
            if (figure := field_text(self._game, row, field))
            and not (self.fields[field]["hidden"] or (row.fields.get("rough") and field in self.quantity_fields))
        ]

    def _figures(self, field: str, like: Quantity) -> list[tuple[Entry, Quantity]]:
        figures = [(row, row.quantity(field)) for row in self.rows]
        return [(row, figure) for row, figure in figures if figure and figure.measures == like.measures]

    def _height(self, row: Entry) -> Fraction | float:
        if self.field in self.quantity_fields and (figure := row.quantity(self.field)):
            return figure.size
        value = row.fields[self.field]
        if self.fields[self.field]["type"] == "span":
            return float("-inf") if value["low"] is None else Fraction(value["low"])
        return Fraction(str(value))

    def _is_exactly(self, row: Entry, rank: Fraction) -> bool:
        if self.fields[self.field]["type"] == "span":
            return row.spans(self.field, int(rank))
        return self._height(row) == rank


def look_up(game: Game, kind: str, text: str) -> list[Answer]:
    """Answers `7`, `Strong +7`, `1 ton`, `lift 500 kg` or a row's name, for each of the kind's groups."""
    text = " ".join(untypeset(text[:_LONGEST_QUERY]).split()).rstrip("?.")
    ladders = [ladder for group in (None, *game.groups(kind)) if (ladder := Ladder(game, kind, group)).written]
    query = _QUERY.fullmatch(text)
    if query and query["unit"].strip() and (wanted := _quantity(query["figure"] + query["unit"], game)):
        answers = [answer for ladder in ladders for answer in ladder.by_quantity(wanted, query["words"])]
        if not answers:
            raise RuleError(f"This table measures no {wanted.measures}.", hint=_EXAMPLES)
        return answers
    if query and query["figure"][-1].isdigit() and _names_the_ladder(game, kind, query["words"] + query["unit"]):
        return [answer for ladder in ladders for answer in ladder.by_rank(parse_number(query["figure"]))]
    if slug(text) and (answers := [answer for ladder in ladders for answer in ladder.by_words(text)]):
        return answers
    raise RuleError(f'No row matches "{text}".', hint=_EXAMPLES)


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
