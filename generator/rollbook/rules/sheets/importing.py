"""Reads an exported file or a share link's text: one sheet, or a list of them."""

import json
import re
from itertools import accumulate
from typing import Any

from rollbook.rules.errors import RuleError
from rollbook.rules.sheets.binder import Binder
from rollbook.rules.sheets.records import record_of
from rollbook.rules.sheets.shapes import Data

MAX_BYTES = 5_000_000
MAX_DEPTH = 32
_MOST_PROBLEMS = 20
_ALL_BUT_BRACKETS = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^\[\]{}"]++', re.DOTALL)
_ANOTHER_COPY = "Use a file or link made by Export or Share, and check that it arrived whole."


def read_import(binder: Binder, text: str) -> Data:
    """Gives a record for each sheet, a `spare_id` for keeping it beside a namesake, and why any were left out."""
    value = _parse(text)
    found: dict[str, Data] = {}
    problems: list[RuleError] = []
    for number, each in enumerate(value if isinstance(value, list) else [value], start=1):
        try:
            sheet = binder.read(each)
        except RuleError as error:
            place = f"Sheet {number}: " if isinstance(value, list) else ""
            problems.append(RuleError(place + error.message, hint=error.hint))
            if len(problems) > _MOST_PROBLEMS:
                raise problems[0] from None
            continue
        if sheet["id"] in found:
            sheet["id"] = binder.blank(sheet["type"])["id"]
        found[sheet["id"]] = {"record": record_of(binder, sheet), "spare_id": binder.blank(sheet["type"])["id"]}
    if not found:
        raise problems[0] if problems else RuleError("There are no sheets in this file.", hint=_ANOTHER_COPY)
    return {"sheets": list(found.values()), "problems": [problem.message for problem in problems]}


def _parse(text: str) -> Any:
    if len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES:
        raise RuleError(f"This is over the limit of {MAX_BYTES // 1_000_000} MB for an import.", hint=_ANOTHER_COPY)
    # The parser recurses, and a browser's stack gives out before Python would notice.
    depths = accumulate(1 if bracket in "[{" else -1 for bracket in _ALL_BUT_BRACKETS.sub("", text))
    if any(depth > MAX_DEPTH for depth in depths):
        raise RuleError(f"This is nested past the limit of {MAX_DEPTH} deep, so it is not a sheet.", hint=_ANOTHER_COPY)
    try:
        return json.loads(text.removeprefix("\ufeff"))
    except ValueError:
        raise RuleError("This is damaged or cut short, or is not a sheet.", hint=_ANOTHER_COPY) from None
