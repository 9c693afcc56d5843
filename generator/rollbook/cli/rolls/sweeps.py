"""`rollbook odds` for a roll with a range in it: a table, JSON, CSV or an SVG chart."""

import argparse
import csv
import io
import json
import re
from typing import Any

from rollbook.cli.rolls import shared
from rollbook.cli.support.columns import aligned
from rollbook.rules.rolling.odds import Odds
from rollbook.rules.sweeps.chart import line_chart
from rollbook.rules.sweeps.sweep import Sweep, Table, read_sweep

_LIKE_A_FORMULA = re.compile(r"[-+=@\t\r]")


def report(text: str, arguments: argparse.Namespace) -> str:
    sweep = read_sweep(text, shared.read)
    table = sweep.table(arguments.outcome)
    if arguments.json:
        return json.dumps([{"inputs": inputs, **_measures(odds)} for inputs, odds in sweep.points()])
    if arguments.csv:
        return _as_csv(sweep)
    return _as_svg(table) if arguments.svg else _as_text(table)


def _measures(odds: Odds) -> dict[str, Any]:
    outcomes = {outcome.name: float(chance) for outcome, chance in odds.outcomes.items()}
    return {"outcomes": outcomes, "amount": odds.as_json(with_totals=False)["amount"]}


def _as_csv(sweep: Sweep) -> str:
    first = sweep.odds[0]
    means = [f"mean {first.amount}"] if first.amounts else []
    rows: list[list[Any]] = [[*(axis.name for axis in sweep.axes), *(one.name for one in first.outcomes), *means]]
    for inputs, odds in sweep.points():
        measures = [*odds.outcomes.values(), *([odds.amounts.mean()] if odds.amounts else [])]
        rows.append([*inputs.values(), *map(float, measures)])
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([map(_kept_as_text, row) for row in rows])
    return text.getvalue().rstrip()


def _kept_as_text(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and _LIKE_A_FORMULA.match(cell) else cell


def _as_svg(table: Table) -> str:
    # Imported late: only a chart needs Jinja.
    from rollbook.site.markup.templates import render

    # In ASCII, so that no shell's encoding can spoil the file.
    return render("odds_chart.html", chart=line_chart(table)).strip().encode("ascii", "xmlcharrefreplace").decode()


def _as_text(table: Table) -> str:
    corner = f"{table.down.label} \\ {table.across}" if table.across else table.down.label
    rows = zip(table.down.labels, *(series.texts for series in table.series), strict=True)
    lines = [[corner, *(series.label for series in table.series)], *rows]
    return f"{table.title}\n\n{aligned([[*line, ''] for line in lines])}"
