"""Reads a game's own units and coins. Each equals so many of another, or is the first of a new measure."""

import re
from fractions import Fraction

from rollbook.catalog.problems import Place, Problems
from rollbook.catalog.schemas.game import UnitSpec, UnitsSpec
from rollbook.catalog.syntax.validation import line_of, validate_model
from rollbook.catalog.syntax.yaml_tree import Map
from rollbook.rules.errors import RuleError
from rollbook.rules.units.quantities import COMMON_UNITS, UNITS, Unit, Units, parse_quantity

MAX_UNITS = 100

_SPELLING = re.compile(r"[^\d\s/,.°+()\[\]|-][^\d/,()\[\]|]{0,29}")


def read_units(tree: Map, place: Place, problems: Problems) -> Units:
    if not isinstance(written := tree.get("units"), Map):
        return COMMON_UNITS
    for name, line in written.lines.items():
        written[name] = written.pop(name, Map(line))
    alone = Map()
    alone["units"], alone.lines = written, tree.lines
    spec = validate_model(UnitsSpec, alone, place, problems)
    if not spec or len(spec.units) > MAX_UNITS:
        problems.add(place.at(tree.lines["units"]), f"A game may have {MAX_UNITS} units at most. Remove some.")
        return COMMON_UNITS
    own, faults = _defined(spec.units)
    for name, fault in (faults | _spelling_faults(spec.units)).items():
        problems.add(place.at(line_of(tree, "units", name)), f"{name}: {fault}")
    return Units({name: own[name] for name in spec.units if name in own})


def _defined(specs: dict[str, UnitSpec]) -> tuple[dict[str, Unit], dict[str, str]]:
    """The units and their faults. A unit may be declared before the one that it is counted in."""
    own = {name: _unit(spec, name, Fraction(1)) for name, spec in specs.items()}
    spelt = Units(dict(own))
    waiting, faults = {}, {}
    for name, spec in specs.items():
        try:
            if spec.equals:
                waiting[name] = parse_quantity(spec.equals, spelt)
        except RuleError as error:
            faults[name] = f"{error.message} Say what one equals, like 10 cp or 5 ft, or leave it blank."
    while ready := [name for name, equal in waiting.items() if equal.unit not in waiting]:
        for name in ready:
            equal = waiting.pop(name)
            base = own.get(equal.unit) or UNITS[equal.unit]
            if equal.amount <= 0 or equal.further or base.measures == "temperature":
                faults[name] = "A unit equals one amount above zero, and no temperature. Write it like 10 cp."
            else:
                own[name] = _unit(specs[name], base.measures, equal.amount * base.size)
    return own, faults | dict.fromkeys(waiting, "This is counted in itself. Leave the smallest unit blank.")


def _unit(spec: UnitSpec, measures: str, size: Fraction) -> Unit:
    spellings = " ".join(alias.replace(" ", "-") for alias in spec.aliases)
    return Unit(measures, size, "", spellings, spec.plural, spec.before)


def _spelling_faults(specs: dict[str, UnitSpec]) -> dict[str, str]:
    faults = {}
    holders: dict[str, str] = {}
    for name, spec in specs.items():
        for word in (name, spec.plural or name, *spec.aliases):
            if not _SPELLING.fullmatch(word):
                faults[name] = f'"{word}" cannot name a unit. Use up to 30 letters or signs, with no digits.'
            elif (holder := holders.setdefault(word.lower(), name)) != name:
                faults[name] = f'"{word}" already means the unit "{holder}". Rename one.'
    return faults
