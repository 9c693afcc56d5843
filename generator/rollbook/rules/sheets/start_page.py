"""What the play page needs before the engine starts: the ways to begin, and blank sheets to print."""

from rollbook.rules.sheets import paper
from rollbook.rules.sheets.binder import SheetRules
from rollbook.rules.sheets.files import FILE_FORMAT
from rollbook.rules.sheets.seats import SCENE
from rollbook.rules.sheets.shapes import Data
from rollbook.rules.sheets.view import Panel, Routed, as_json, mid_sentence
from rollbook.rules.text.language import _


def start_page(rules: SheetRules) -> Data:
    types = rules.types.values()
    starters = [
        Panel(
            _("GM’s table") if each.id == SCENE else _("New {type}", type=mid_sentence(each.title)),
            [Routed(each.starters, {"type": each.id})],
        )
        for each in types
        if each.starters
    ]
    blanks = [
        {
            "title": each.title,
            "label": _("Print a blank {type}", type=mid_sentence(each.title)),
            "named": bool(each.starters),
            "boxes": paper.blank(each.paper(rules.draft(rules.blank(each.id)))),
        }
        for each in types
        if each.id != SCENE
    ]
    game = rules.game
    return {
        "game": game.id,
        "title": game.title,
        "starters": as_json(starters),
        "blanks": blanks,
        "format": rules.types[SCENE].format,
        "file_format": FILE_FORMAT,
    }
