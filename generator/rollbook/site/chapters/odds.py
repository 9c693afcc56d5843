"""A roll's odds in a chapter: bars, a row of bars for each value of an input, a grid for two inputs, or a chart."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from markupsafe import Markup

from rollbook.rules.rolls import Rollable
from rollbook.rules.sweeps.axes import axis, split_ranges, typed_axis
from rollbook.rules.sweeps.chart import line_chart
from rollbook.rules.sweeps.sweep import read_sweep, sweep
from rollbook.site.markup.templates import render

Reader = Callable[[str], Rollable]


def odds_html(read: Reader, text: str, vary: str | None, values: Iterable[Any], outcomes: Sequence[str]) -> Markup:
    text, ranges = split_ranges(text)
    roll = read(text)
    axes = [typed_axis(roll, typed) for typed in ranges] + ([] if vary is None else [axis(roll, vary, values)])
    if not axes:
        return render("odds_bars.html", odds=roll.odds().as_json())
    table = sweep(roll, axes).table(outcomes)
    return render("odds_grid.html" if table.across or outcomes else "odds_rows.html", table=table)


def chart_html(read: Reader, text: str, outcomes: Sequence[str]) -> Markup:
    table = read_sweep(text, read).table(outcomes)
    return render("odds_figure.html", table=table, chart=line_chart(table))
