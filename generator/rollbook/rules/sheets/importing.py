"""What a file or link holds for one game, and how that stands to the sheets that the reader has."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from rollbook.rules.errors import RuleError
from rollbook.rules.sheets.binder import SheetRules
from rollbook.rules.sheets.differences import differences
from rollbook.rules.sheets.files import read_file, refusal
from rollbook.rules.sheets.records import readable, record_of, seats_of
from rollbook.rules.sheets.seats import SCENE
from rollbook.rules.sheets.shapes import Data
from rollbook.rules.text.language import _

MAX_BYTES = 5_000_000
_MOST_PROBLEMS = 20
# The last moment that a browser can show as a date, in milliseconds.
_END_OF_TIME = 8.64e15


def read_import(rules: SheetRules, text: str, others: Sequence[Data] = (), copies: Collection[str] = ()) -> Data:
    """`others` are the reader's records. The sheets whose ids are in `copies` get new ones, to stand beside those."""
    if len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES:
        raise refusal(_("This is over the limit of {most} MB for an import.", most=MAX_BYTES // 1_000_000))
    items, rest = read_file(text)
    sound: dict[str, Data] = {}
    deleted, unreadable, elsewhere = [], [], {}
    problems: list[RuleError] = []
    for number, item in enumerate(items, start=1):
        labeled = item["sheet"] if isinstance(item.get("sheet"), dict) else item
        if isinstance(game := labeled.get("game"), str) and game != rules.game.id:
            elsewhere[game] = True
            continue
        try:
            sheet = rules.read(item.get("sheet"))
        except RuleError as error:
            if rest is not None and (kept := _as_it_is(item, labeled, error)):
                unreadable.append(kept)
                continue
            numbered = _("Sheet {number}: {problem}", number=number, problem=error.message)
            problems.append(RuleError(numbered, hint=error.hint) if len(items) > 1 else error)
            if len(problems) > _MOST_PROBLEMS:
                raise problems[0] from None
            continue
        if item.get("deleted"):
            deleted.append(record_of(rules, sheet) | {"changed": _time(item.get("changed"))})
            continue
        if sheet["id"] in sound:
            sheet["id"] = rules.blank(sheet["type"])["id"]
        sound[sheet["id"]] = item | {"sheet": sheet}
    if not (sound or elsewhere or rest is not None):
        raise problems[0] if problems else refusal(_("There are no sheets in this file."))
    return {
        "sheets": _arrivals(rules, sound, others, copies),
        "deleted": deleted,
        "unreadable": unreadable,
        "elsewhere": list(elsewhere),
        "backup": rest,
        "problems": [problem.message for problem in problems],
    }


def _as_it_is(item: Data, labeled: Data, error: RuleError) -> Data | None:
    """A backup gives back even what cannot be opened, since an update or a repair may yet open it."""
    sheet_id, name = labeled.get("id"), labeled.get("name")
    if not isinstance(sheet_id, str) or not re.fullmatch(r"[\w-]{1,40}", sheet_id):
        return None
    kept = {"id": sheet_id, "deleted": bool(item.get("deleted"))}
    if isinstance(item.get("text"), str):
        return kept | {"text": item["text"]}
    title = name if name and isinstance(name, str) else _("Unnamed sheet")
    record: Data = {
        "sheet": labeled,
        "title": title,
        "type": title,
        "summary": error.message,
        "accepts": [],
        "links": None,
    }
    return kept | {"record": record}


def _arrivals(
    rules: SheetRules, items: Mapping[str, Data], others: Sequence[Data], copies: Collection[str]
) -> list[Data]:
    """A scene's member arrives as a sheet too if the reader has a copy, which the scene would otherwise show."""
    members = {
        seat["sheet"]["id"]: {"sheet": seat["sheet"], "changed": _changed_in(item, seat["sheet"]["id"])}
        for item in items.values()
        for seat in seats_of(item["sheet"])
    }
    wanted = members.keys() | items.keys()
    at_hand = readable(rules, [other for other in others if other["sheet"]["id"] in wanted], ())
    mine = {other["sheet"]["id"]: other["sheet"] for other in at_hand}
    new_ids = {old: rules.blank(SCENE)["id"] for old in copies}
    arrivals = []
    for sheet_id, item in {**{key: each for key, each in members.items() if key in mine}, **items}.items():
        theirs, own = item["sheet"], mine.get(sheet_id)
        is_same = own is not None and _apart_from(own, mine) == _apart_from(theirs, mine)
        sheet = theirs | {"id": new_ids.get(sheet_id, sheet_id)}
        if new_ids and sheet["type"] == SCENE:
            sheet["data"] = _repointed(sheet["data"], new_ids)
        arrivals.append(
            {
                "id": sheet_id,
                "record": record_of(rules, sheet) | {"changed": _time(item.get("changed"))},
                "is_member": sheet_id not in items,
                "is_same": is_same,
                "differences": differences(rules, own, theirs) if own and not is_same else [],
            }
        )
    return arrivals


def _apart_from(sheet: Data, compared: Collection[str]) -> Data:
    """A scene without its copies of the members that are `compared` by themselves."""
    seats = [
        seat | {"sheet": seat["sheet"]["id"]} if seat["sheet"]["id"] in compared else seat for seat in seats_of(sheet)
    ]
    return sheet | {"data": sheet["data"] | {"seats": seats}} if seats else sheet


def _repointed(part: Any, new_ids: Mapping[str, str]) -> Any:
    """A game's own data may name a member too, as a target."""
    if isinstance(part, dict):
        return {name: each if name == "name" else _repointed(each, new_ids) for name, each in part.items()}
    if isinstance(part, list):
        return [_repointed(each, new_ids) for each in part]
    return new_ids.get(part, part) if isinstance(part, str) else part


def _changed_in(scene: Data, member_id: str) -> Any:
    times = scene.get("members")
    return times.get(member_id) if isinstance(times, dict) else None


def _time(value: Any) -> int | None:
    return value if type(value) is int and 0 < value < _END_OF_TIME else None
