"""A game's types of sheet, and the envelope that every sheet is saved in."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from rollbook.rules.checks.declarations import DeclarationError
from rollbook.rules.errors import RuleError
from rollbook.rules.game import Game
from rollbook.rules.game_code import game_module
from rollbook.rules.rolling.dice_supply import DiceSupply
from rollbook.rules.sheets.answers import Answers
from rollbook.rules.sheets.declared import Extensions
from rollbook.rules.sheets.declared.declaration import declared_sheets
from rollbook.rules.sheets.draft import Draft, Request, SheetType, blank_sheet
from rollbook.rules.sheets.real_dice import ActionDice
from rollbook.rules.sheets.reply import Reply
from rollbook.rules.sheets.scene import TableRules, scene_type
from rollbook.rules.sheets.seats import SCENE
from rollbook.rules.sheets.shapes import (
    Anything,
    Data,
    ListOf,
    Misshapen,
    OneOf,
    Record,
    Shape,
    Unfamiliar,
    Whole,
    Words,
    copy_of,
)
from rollbook.rules.sheets.view import Action
from rollbook.rules.text.language import _, cached_for_language


class NewerSheet(RuleError):
    def __init__(self, message: str = "") -> None:
        hint = _("Nothing in it has been changed. Reload the page while online to update the book, then try again.")
        super().__init__(message or _("This sheet comes from a newer version of this book."), hint=hint)


class Sheets(NamedTuple):
    """What a module's `sheets(game)` gives. The first type is the usual one."""

    types: Sequence[SheetType]
    table: TableRules = TableRules()


class _Id(Shape):
    def read(self, value: Any, place: str = "") -> str:
        if not isinstance(value, str) or not re.fullmatch(r"[\w-]{1,40}", value, re.ASCII):
            raise Misshapen(place, "be up to 40 letters and digits")
        return value


class _AnySheet(Shape):
    """A whole sheet of one of these types."""

    def __init__(self, game: Game, types: Sequence[SheetType]) -> None:
        self.types = {each.id: each for each in types}
        self._newest = max(each.format for each in types)
        self._envelope = Record(
            format=Whole(1),
            game=OneOf([game.id]),
            type=OneOf(self.types),
            id=_Id(),
            name=Words(),
            overruled=ListOf(Words(1000)),
            data=Anything(),
        )

    def read(self, value: Any, place: str = "") -> Data:
        if isinstance(value, dict) and self._is_newer(value):
            raise Unfamiliar(place, "be of a format and type that this book has")
        sheet = self._envelope.read(value, place)
        sheet_type, data = self.types[sheet["type"]], sheet["data"]
        for newer in range(sheet["format"] + 1, sheet_type.format + 1):
            if migrate := sheet_type.migrations.get(newer):
                try:
                    data = migrate(copy_of(data))
                except (LookupError, TypeError, AttributeError, ValueError) as error:
                    raise Misshapen(f"{place}.data", f"be as format {newer - 1} has it") from error
        return sheet | {"format": sheet_type.format, "data": sheet_type.shape.read(data, f"{place}.data")}

    def _is_newer(self, sheet: Data) -> bool:
        type_id = sheet.get("type")
        is_new_type = isinstance(type_id, str) and type_id not in (*self.types, SCENE)
        return is_new_type or (type(sheet.get("format")) is int and sheet["format"] > self._newest)


class SheetRules:
    """All of a game's types of sheet, with its scene."""

    def __init__(self, game: Game, sheets: Sheets) -> None:
        self.game, self.table = game, sheets.table
        scene = scene_type(sheets.table, sheets.types, _AnySheet(game, sheets.types))
        self.shape = _AnySheet(game, [*sheets.types, scene])
        self.types = self.shape.types

    def blank(self, type_id: str) -> Data:
        return blank_sheet(self.game, self.types[type_id])

    def request(self, action: Action, supply: DiceSupply) -> Request:
        action_dice = ActionDice(action, supply)
        return Request(self.game, self.types, self.table, action_dice, Answers(action_dice.action), Reply())

    def draft(self, sheet: Data) -> Draft:
        """For reading a sheet outside any action."""
        return Draft(self.request({}, DiceSupply()), sheet)

    def read(self, value: Any) -> Data:
        """A checked copy of a sheet that came from outside."""
        if not isinstance(value, dict) or "format" not in value:
            raise RuleError(_("This is not a sheet."), hint=_("Use a file or link made by Export or Share."))
        if isinstance(value.get("game"), str) and value["game"] != self.game.id:
            raise RuleError(
                _('This sheet is for the game "{other}", not {game}.', other=value["game"][:40], game=self.game.title)
            )
        try:
            return self.shape.read(value)
        except Unfamiliar:
            raise NewerSheet from None
        except Misshapen as error:
            raise RuleError(
                _("This sheet is damaged: {problem}", problem=error.message), hint=_("Try another copy of it.")
            ) from None


@cached_for_language(32)
def find_sheet_rules(game: Game) -> SheetRules | None:
    module = game_module(game)
    own = module.sheets(game) if module and hasattr(module, "sheets") else Extensions()
    declared = ("sheet",) if "sheet" in game.declared_sheets else ("sheets",) * bool(game.declared_sheets.get("sheets"))
    if isinstance(own, Extensions):
        return SheetRules(game, Sheets(*declared_sheets(game, own))) if declared else None
    if declared:
        clash = RuleError("The game's module has sheets already.", hint="Keep those or these.")
        raise DeclarationError(clash, "sheet", declared)
    return SheetRules(game, own)


def sheet_rules_of(game: Game) -> SheetRules:
    if rules := find_sheet_rules(game):
        return rules
    raise RuleError(_("{game} has no sheets.", game=game.title))
