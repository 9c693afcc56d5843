"""Loads a game's sheets as the browser will, and tries every entry's effects on them."""

from typing import Any

from rollbook.rules.game import Game
from rollbook.rules.game_code import game_module
from rollbook.rules.sheets.binder import find_sheet_rules
from rollbook.rules.sheets.declared import Extensions
from rollbook.rules.sheets.declared.declaration import declared_sheets
from rollbook.rules.sheets.declared.effects.index import declarations
from rollbook.rules.sheets.importing import MAX_BYTES
from rollbook.rules.sheets.start_page import start_page


def load_sheets(game: Game) -> tuple[dict[str, Any] | None, frozenset[str]]:
    """What the play page starts from, if the game has sheets, and the kinds of entry that they take."""
    if not (sheet_rules := find_sheet_rules(game)):
        return None, frozenset()
    _check_effects(game)
    addable = frozenset(kind for each in sheet_rules.types.values() for kind in each.accepts)
    return start_page(sheet_rules) | {"most_bytes": MAX_BYTES}, addable


def _check_effects(game: Game) -> None:
    module = game_module(game)
    own = module.sheets(game) if module and hasattr(module, "sheets") else Extensions()
    if isinstance(own, Extensions) and any(declarations(game)):
        declared_sheets(game, own, check_effects=True)
