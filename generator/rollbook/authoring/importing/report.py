"""Tells the author what a new project was made of, what was guessed and left out, and what to do next."""

import re
from collections.abc import Iterator
from textwrap import fill

from rollbook.authoring.importing.book import Book, Note
from rollbook.authoring.importing.importer import Plan
from rollbook.authoring.importing.kinds import KindPlan
from rollbook.authoring.importing.mechanics import Recognised
from rollbook.authoring.importing.source import Source
from rollbook.catalog.schemas.game import FieldSpec
from rollbook.rules.text.wording import listed
from rollbook.rules.units.quantities import counted
from rollbook.site.pictures.finder import SUFFIXES

REPORT_FILE = "import-report.md"

_MOST_SHOWN = 6
_LONGEST_LINE = 300
_WIDTH = 100


def sections(book: Book, plan: Plan, source: Source) -> dict[str, list[str]]:
    """The lines under each heading."""
    found = {
        "Made": list(_made(book, plan)),
        "Guessed": [*note_lines(book.guesses), *(guessed_fields(kind) for kind in plan.kinds if kind.declared)],
        "Left out": [*map(str, plan.notices), *note_lines(book.left_out)],
        "Dead links, now plain words": note_lines(book.dead_links),
        "To fix before it builds": [*map(str, plan.faults)],
        "Dice": list(dice_advice(plan.recognised)),
    }
    # Within the source, a file's own name is enough.
    folder = re.compile(rf"(?<![^ (]){re.escape(source.shown('*')[:-1])}")
    return {heading: [folder.sub("", line) for line in lines] for heading, lines in found.items() if lines}


def short_report(report: dict[str, list[str]]) -> str:
    lines = []
    for heading, items in report.items():
        shown = [item if len(item) <= _LONGEST_LINE else f"{item[:_LONGEST_LINE]}…" for item in items[:_MOST_SHOWN]]
        if len(items) > len(shown):
            shown.append(f"… and {len(items) - len(shown):,} more, in {REPORT_FILE}.")
        lines += [heading, *map(_wrapped, shown), ""]
    return "\n".join(lines)


def _wrapped(text: str) -> str:
    return fill(
        text, _WIDTH, initial_indent="  ", subsequent_indent="    ", break_long_words=False, break_on_hyphens=False
    )


def full_report(report: dict[str, list[str]]) -> str:
    parts = ["# What came in", "This file is not part of the site. Delete it once you have read it."]
    for heading, items in report.items():
        parts += [f"## {heading}", "\n".join(f"- {item}" for item in items)]
    return "\n\n".join(parts) + "\n"


def note_lines(notes: list[Note]) -> list[str]:
    """Files that share a reason share a line. The rarest reasons come first, since they matter most."""
    sources: dict[str, dict[str, None]] = {}
    for source, text in notes:
        sources.setdefault(text, {})[source] = None
    ordered = sorted(sources.items(), key=lambda each: ("cannot read" not in each[0], len(each[1]) > 1))
    return [
        f"{text} ({', '.join(files)})" if len(files) > 1 else f"{next(iter(files))}: {text}" for text, files in ordered
    ]


def _made(book: Book, plan: Plan) -> Iterator[str]:
    pictures = sum(name.lower().endswith(SUFFIXES) for name in book.files)
    counts = [
        (len(plan.chapters_added), "chapter", ""),
        (len(plan.added), "entry", "entries"),
        (
            plan.random_tables + sum(bool(kind.listing.dice) for kind in plan.kinds),
            "table to draw from",
            "tables to draw from",
        ),
        (pictures, "picture", ""),
        (len(book.files) - pictures, "other file", ""),
    ]
    yield f"{listed([counted(*count) for count in counts if count[0]])}."
    if plan.kinds:
        yield ", ".join(f"{kind.listing.title} ({len(kind.listing.rows):,})" for kind in plan.kinds) + "."


def guessed_fields(kind: KindPlan) -> str:
    """The fields that were declared, by type."""
    keys: dict[str, list[str]] = {}
    for key in kind.declared:
        keys.setdefault(_type(kind.fields[key]), []).append(key)
    table = f", a {kind.listing.dice} table" if kind.listing.dice else ""
    return (
        f"{kind.listing.title}{table}: " + "; ".join(f"{', '.join(some)} ({name})" for name, some in keys.items()) + "."
    )


def _type(field: FieldSpec) -> str:
    if field.type == "record":
        return ("records" if field.many else "record") + (f" rolling {field.check}" if field.check else "")
    return f"list of {field.type}" if field.many else field.type


def dice_advice(recognised: Recognised) -> Iterator[str]:
    dice, mechanic = recognised
    if dice:
        yield f"The book uses {listed(dice)}. Dice in its text roll at a tap."
    if mechanic:
        yield (
            f'Its main roll seems to be {mechanic.dice}. The nearest check in the cookbook is "{mechanic.check}"'
            f' ({mechanic.heading}). To try it and copy it, run "rollbook new kitchen --from cookbook".'
        )
    elif dice:
        yield 'No main roll stood out. For checks to choose from, run "rollbook new kitchen --from cookbook".'
