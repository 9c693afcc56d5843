"""Reads the text of an exported file or a share link. docs/manual/data-formats.md has the format."""

import json
import re
from itertools import accumulate
from typing import Any, NamedTuple

from rollbook.rules.errors import RuleError
from rollbook.rules.sheets.binder import NewerSheet
from rollbook.rules.sheets.shapes import Data
from rollbook.rules.text.language import _

FILE_FORMAT = 2
MAX_DEPTH = 32
_ALL_BUT_BRACKETS = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^\[\]{}"]++', re.DOTALL)


class Contents(NamedTuple):
    """Each item has a `sheet`, or the `text` of a damaged one. The `rest` of a backup is the browser's to read."""

    items: list[Data]
    rest: Data | None


def refusal(message: str) -> RuleError:
    return RuleError(message, hint=_("Use a file or link made by Export or Share, and check that it arrived whole."))


def read_file(text: str) -> Contents:
    """A file of format 1 is a bare sheet or a list of them."""
    value = _parse(text)
    if not (isinstance(value, dict) and "sheets" in value):
        return Contents([{"sheet": each} for each in (value if isinstance(value, list) else [value])], None)
    if type(value.get("format")) is int and value["format"] > FILE_FORMAT:
        raise NewerSheet(_("This file comes from a newer version of this book."))
    if not isinstance(items := value["sheets"], list):
        raise refusal(_("This is damaged, or is not a sheet."))
    rest = value.get("backup")
    return Contents(
        [each if isinstance(each, dict) else {} for each in items], rest if isinstance(rest, dict) else None
    )


def _parse(text: str) -> Any:
    # The parser recurses, and a browser's stack gives out before Python would notice.
    depths = accumulate(1 if bracket in "[{" else -1 for bracket in _ALL_BUT_BRACKETS.sub("", text))
    if any(depth > MAX_DEPTH for depth in depths):
        raise refusal(_("This is nested past the limit of {most} deep, so it is not a sheet.", most=MAX_DEPTH))
    try:
        return json.loads(text.removeprefix("\ufeff"))
    except ValueError:
        raise refusal(_("This is damaged or cut short, or is not a sheet.")) from None
