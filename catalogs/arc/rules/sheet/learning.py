"""Skills that come by a line of text, such as `Melee Weapons: Swords`: from a package, a class or a creature."""

from functools import lru_cache

from rollbook.rules.game import Entry, Game
from rollbook.rules.named import field_named_for
from rollbook.rules.sheets.declared import Row, Sheet
from rollbook.rules.sheets.draft import Asking
from rollbook.rules.sheets.view import Option, Picker
from rollbook.rules.text.plain_markdown import plain_text
from rollbook.rules.units.quantities import counted

from .. import named
from .registry import extensions

# A skill's name today and its two narrowings, all without regard to case.
Identity = tuple[str, str, str]


def proficient(game: Game) -> int:
    """The bonus in sides at which a skill is first learned."""
    return int(named.PROFICIENT.entry(game).fields["sides"])


def lines_of(game: Game, entry: Entry, field: str) -> list[str]:
    return [plain_text(game, line) for line in entry.fields.get(field, [])]


@lru_cache(maxsize=256)
def _read(game: Game, line: str) -> tuple[str, str]:
    name, _, narrow = line.partition(":")
    skill = game.find("skill", name)
    return skill.name if skill else name, narrow.strip()


def identity(row: Row) -> Identity:
    return row["name"].casefold(), row["narrow"].casefold(), row["narrowest"].casefold()


def identity_of_line(game: Game, line: str) -> Identity:
    name, narrow = _read(game, line)
    return name.casefold(), narrow.casefold(), ""


@extensions.function
def narrowing(sheet: Sheet, line: str) -> str:
    return _read(sheet.game, line)[1]


def learn(sheet: Sheet, line: str) -> Row:
    name, narrow = _read(sheet.game, line)
    return sheet.add("skills", name, narrow=narrow)


def _skills_in(game: Game, package: Entry) -> list[str]:
    """A branch brings the package that it belongs to."""
    trunk = [game.linked(package.fields["branch_of"])] if "branch_of" in package.fields else []
    return [line for each in (*trunk, package) for line in lines_of(game, each, "skills")]


@extensions.action("add-package")
def add_package(sheet: Sheet) -> None:
    """A `choose` step would give so short a list no Find box, and players look for a package by its skills."""
    game, answers = sheet.game, sheet.draft.answers
    if (answer := answers.next()) is None:
        options = [
            Option(each.key, each.name, ", ".join(_skills_in(game, each)), each.groups, each.aliases)
            for each in game.entries("package")
        ]
        raise Asking("Add a package", Picker(answers.answering, options, "Group"))
    _learn_all(sheet, game.entry("package", answer.get("key", "").removeprefix("package:")))


@extensions.action("learn-package")
def learn_package(sheet: Sheet, entry: Row) -> None:
    _learn_all(sheet, entry.entry)


def _learn_all(sheet: Sheet, package: Entry) -> None:
    known = len(sheet["skills"])
    for line in _skills_in(sheet.game, package):
        learn(sheet, line)
    sheet.say(f"Added {counted(len(sheet['skills']) - known, 'skill')} from {package.name} to {sheet['name']}.")


@extensions.action("copy-figures")
def copy_figures(sheet: Sheet, entry: Row) -> None:
    """A creature's attributes are taken as racial, and any that the book leaves out as an ordinary person's."""
    game, fields = sheet.game, entry.entry.fields
    for attribute in sheet["attributes"]:
        if (stated := field_named_for(attribute.entry, fields)) is not None:
            attribute["racial"] = stated - game.integer("default_attribute")
    for track in {"hp", "ep"} & fields.keys():
        sheet[f"{track}_bonus"] = fields[track] - sheet[f"usual_{track}"]
    if "discipline" in fields:
        art = sheet.add("skills", named.MARTIAL_ART.entry(game), discipline=fields["discipline"])
        art["bonus"] = fields.get("skill", art["bonus"])
        sheet.add("weapons", named.FISTS.entry(game))["skill"] = art.id
