"""`rollbook odds`"""

import argparse
import json
from collections.abc import Callable
from fractions import Fraction

from rollbook.cli.rolls import shared
from rollbook.cli.support.columns import aligned
from rollbook.rules.dice import Distribution
from rollbook.rules.rolling.odds import Odds, bars, deviation
from rollbook.rules.rolls import PlainDice, Rollable
from rollbook.rules.text.wording import percent, plain
from rollbook.rules.units.quantities import number_text

_BAR_WIDTH = 30


def configure(parser: argparse.ArgumentParser) -> None:
    shared.configure(parser)
    sweeps = parser.add_argument_group("for a check with one or two ranges, such as task aptitude=0..6")
    sweeps.add_argument("--csv", action="store_true", help="print CSV")
    sweeps.add_argument("--svg", action="store_true", help="print a line chart")
    sweeps.add_argument("--outcome", action="append", default=[], help="count only this outcome; may be repeated")


def run(arguments: argparse.Namespace) -> int:
    def report(text: str) -> str:
        is_sweep = "=" in text and (".." in text or "…" in text)
        if is_sweep or arguments.csv or arguments.svg or arguments.outcome:
            # Imported late, so that plain dice start without the checks.
            from rollbook.cli.rolls import sweeps

            return sweeps.report(text, arguments)
        return (_as_json if arguments.json else _as_text)(shared.read(text))

    return shared.run(arguments, report)


def _several(roll: Rollable) -> list[PlainDice]:
    return [each for _, each in roll.variants()] if isinstance(roll, PlainDice) else []


def _as_json(roll: Rollable) -> str:
    several = _several(roll)
    return json.dumps({"text": roll.text, "rolls": list(map(_report, several))} if several else _report(roll))


def _report(roll: Rollable) -> dict[str, object]:
    odds = roll.odds()
    totals = (
        {str(total): weight / odds.totals.denominator for total, weight in odds.totals.items()} if odds.totals else {}
    )
    report: dict[str, object] = {"text": roll.text, "outcomes": totals}
    if odds.outcomes:
        report |= {"outcomes": {each.name: float(chance) for each, chance in odds.outcomes.items()}, "totals": totals}
    summary = odds.as_json()
    return report | {"mean": summary["mean"], "amount": summary["amount"], "notes": roll.notes}


def _as_text(roll: Rollable) -> str:
    if several := _several(roll):
        return "\n\n".join(map(_as_text, several))
    odds = roll.odds()
    sections = ["\n".join(filter(None, [roll.text, roll.reading, *roll.notes]))]
    if odds.outcomes:
        sections.append(_outcomes(odds, "Outcome"))
    sections += [_outcomes(other.odds(), label) for label, other in roll.variants() if other.text != roll.text]
    if odds.totals and (len(odds.totals) > 1 or not odds.outcomes):
        sections.append(_totals(odds.totals, odds.rung))
    if odds.amounts and not odds.outcomes:
        sections.append(_spread(odds.amount, odds.amounts))
    if not (odds.outcomes or odds.totals or odds.amounts):
        sections.append("This roll has no outcomes to give odds for.")
    return "\n\n".join(sections)


def _outcomes(odds: Odds, heading: str) -> str:
    rows = [[outcome.label, percent(chance), _bar(chance)] for outcome, chance in odds.outcomes.items()]
    table = aligned([[heading, "Chance", ""], *rows])
    return f"{table}\n{_spread(odds.amount, odds.amounts)}" if odds.amounts else table


def _totals(totals: Distribution, rung: Callable[[int], str] | None) -> str:
    shown = bars(totals, rung)
    tallest = max(bar.chance for bar in shown)
    rows = [[bar.label, percent(bar.chance), percent(bar.at_least), _bar(bar.chance / tallest)] for bar in shown]
    return f"{aligned([['Total', 'Chance', 'At least', ''], *rows])}\n{_mean('total', totals)}"


def _mean(name: str, distribution: Distribution) -> str:
    return f"Mean {name}: {number_text(round(distribution.mean(), 2))}"


def _spread(name: str, amounts: Distribution) -> str:
    ends = f"from {plain(amounts.lowest)} to {plain(amounts.highest)}"
    return f"{_mean(name, amounts)}, deviation {round(deviation(amounts), 2):g}, {ends}"


def _bar(share: Fraction) -> str:
    return "█" * round(share * _BAR_WIDTH) or ("▏" if share else "")
