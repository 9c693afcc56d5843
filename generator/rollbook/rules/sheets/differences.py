"""How two copies of a sheet differ, in the words of the printed sheet."""

from rollbook.rules.sheets.binder import SheetRules
from rollbook.rules.sheets.shapes import Data
from rollbook.rules.text.language import _

_LONGEST = 80


def differences(rules: SheetRules, mine: Data, theirs: Data) -> list[list[str]]:
    """Rows of what differs, how it is in mine, and how it is in theirs."""
    one, other = _facts(rules, mine), _facts(rules, theirs)
    differing = [name for name in one | other if one.get(name) != other.get(name)]
    return [[name, *_contrasted(one.get(name, {}), other.get(name, {}))] for name in differing]


def _facts(rules: SheetRules, sheet: Data) -> dict[str, dict[str, str]]:
    """Each row of the printed sheet, as its cells under their headings."""
    draft = rules.draft(sheet)
    facts = {_("Name"): {"": draft.name}, _("Summary"): {"": draft.type.summary(draft)}}
    for box in draft.type.paper(draft):
        if len(box.columns) < 2:
            facts[box.title] = {"": "; ".join(cell for row in box.rows for cell in row)}
            continue
        for name, *cells in box.rows:
            headings = [heading or " " * place for place, heading in enumerate(box.columns[1:])]
            facts[f"{box.title}: {name}"] = dict(zip(headings, cells, strict=False)) or {"": ""}
    return facts


def _contrasted(one: dict[str, str], other: dict[str, str]) -> list[str]:
    """Only the cells that differ, and of long ones only the part that does."""
    sides: list[list[str]] = [[], []]
    for heading in one | other:
        texts = [one.get(heading, ""), other.get(heading, "")]
        if texts[0] == texts[1]:
            continue
        parting = next(
            (place for place, (a, b) in enumerate(zip(*texts, strict=False)) if a != b), min(map(len, texts))
        )
        start = max(parting - _LONGEST // 4, 0) if max(map(len, texts)) > _LONGEST else 0
        for side, text in zip(sides, texts, strict=True):
            shown = "…" * (start > 0) + text[start : start + _LONGEST] + "…" * (len(text) > start + _LONGEST)
            side += [f"{heading} {shown}".strip()] * bool(text)
    only_one = not (one and other)
    return [
        ", ".join(side) or (_("Yes") if row and only_one else "—")
        for side, row in zip(sides, (one, other), strict=True)
    ]
