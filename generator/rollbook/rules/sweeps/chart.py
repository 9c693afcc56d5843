"""Where everything in a line chart goes, as plain data that a page, the roller and the command each draw as SVG."""

from collections import Counter
from math import ceil, floor, log10
from typing import Any

from rollbook.rules.errors import RuleError
from rollbook.rules.sweeps.sweep import Series, Table
from rollbook.rules.text.language import _
from rollbook.rules.text.wording import percent
from rollbook.rules.units.quantities import number_text

MOST_LINES = 15

# Sized for a phone, in the units of a 12-unit font.
_WIDTH, _LEFT, _RIGHT, _TOP, _BOTTOM = 340, 40, 326, 28, 198
_LETTER, _LINE, _KEY = 6.4, 18, 24
_TONES = ("mixed", "good", "great", "bad", "dire")
# Lines of one color differ in their dashes.
_DASHES = ("", "7 4", "2 4", "10 3 2 3")


def line_chart(table: Table) -> dict[str, Any]:
    """Chances and a mean have no scale in common, so the mean is drawn only where there are no chances."""
    series = [one for one in table.series if one.is_chance] or table.series
    series = [one for one in series if table.across or any(one.values)] or series
    if len(series) > MOST_LINES:
        message = _("A chart holds {most} lines at most.", most=MOST_LINES)
        raise RuleError(message, hint="Put the longer range first, or shorten it.")
    ticks = _ticks([value for one in series for value in one.values])
    labels = table.down.labels
    xs = [round(_LEFT + 8 + (_RIGHT - _LEFT - 16) * at / max(1, len(labels) - 1), 1) for at in range(len(labels))]

    def y(value: float) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * (value - ticks[0]) / (ticks[-1] - ticks[0]), 1)

    keys = _keys([f"{table.across} {one.label}".lstrip() for one in series])
    lines = [
        {
            **style,
            "key": key,
            "points": [
                {"x": x, "y": y(value), "text": f"{table.down.label} {label}, {key['label']}: {text}"}
                for x, value, label, text in zip(xs, one.values, labels, one.texts, strict=True)
            ],
        }
        for one, style, key in zip(series, _styles(series), keys, strict=True)
    ]
    every = ceil(len(labels) * _LETTER * (max(map(len, labels)) + 1) / (_RIGHT - _LEFT))
    return {
        "title": _("{title}, by {field}", title=table.title, field=table.down.label),
        "width": _WIDTH,
        "height": keys[-1]["y"] + _LINE // 2,
        "left": _LEFT,
        "right": _RIGHT,
        "rules": [{"y": y(tick), "label": (percent if series[0].is_chance else number_text)(tick)} for tick in ticks],
        "labels": [
            {"x": _WIDTH / 2, "y": 12, "label": _fitted(table.title)},
            *(
                {"x": x, "y": _BOTTOM + _LINE, "label": label}
                for x, label in list(zip(xs, labels, strict=True))[::every]
            ),
            {"x": (_LEFT + _RIGHT) / 2, "y": _BOTTOM + 2 * _LINE, "label": table.down.label},
        ],
        "lines": lines,
    }


def _fitted(title: str) -> str:
    room = int(_WIDTH / _LETTER)
    return title if len(title) <= room else f"{title[: room - 1]}…"


def _ticks(values: list[float]) -> list[float]:
    """Round numbers that take in zero and every value."""
    low, high = min(0, *values), max(0, *values)
    rough = (high - low) / 5 or 0.2
    scale = 10.0 ** floor(log10(rough))
    step = next(scale * factor for factor in (1, 2, 5, 10) if scale * factor >= rough)
    last = ceil(round(high / step, 9)) or int(not low)
    return [round(step * at, 12) for at in range(floor(round(low / step, 9)), last + 1)]


def _styles(series: list[Series]) -> list[dict[str, str]]:
    used: Counter[str] = Counter()
    styles = []
    for at, one in enumerate(series):
        tone = one.tone or _TONES[at % len(_TONES)]
        styles.append({"tone": tone, "dashes": _DASHES[used[tone] % len(_DASHES)]})
        used[tone] += 1
    return styles


def _keys(labels: list[str]) -> list[dict[str, Any]]:
    """The legend, wrapped under the chart. Each key is a stroke from `x` to `end`, then its label."""
    keys, x, y = [], 4.0, _BOTTOM + 3 * _LINE
    for label in labels:
        width = _KEY + _LETTER * (len(label) + 2)
        if x > 4 and x + width > _WIDTH:
            x, y = 4, y + _LINE
        keys.append({"x": round(x), "end": round(x) + _KEY - 4, "y": y, "label": label})
        x += width
    return keys
