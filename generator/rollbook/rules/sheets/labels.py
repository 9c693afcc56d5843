"""Names a step for Undo, when its action said nothing."""

from collections.abc import Iterator
from typing import Any

from rollbook.rules.sheets.shapes import Data
from rollbook.rules.sheets.view import Action
from rollbook.rules.text.language import _


def label_from(view: Data, action: Action) -> str:
    """By the field or button that sent the action."""
    for block in _blocks_in(view):
        if "action" not in block or any(action.get(name) != value for name, value in block["action"].items()):
            continue
        if block["block"] == "button":
            return f"{block['name'] or block['label']}."
        for field in block.get("fields", ()):
            if field["name"] in action.get("values", ()):
                return _("Changed {field}.", field=field["label"])
    return _("The last change.")


def _blocks_in(part: Any) -> Iterator[Data]:
    if isinstance(part, dict) and "block" in part:
        yield part
        part = list(part.values())
    if isinstance(part, list):
        for item in part:
            yield from _blocks_in(item)
