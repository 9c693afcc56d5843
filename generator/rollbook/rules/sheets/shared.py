"""Figures that a group enters once for all its sheets.

One sheet, the keeper, holds them and nothing else. It has a fixed id, so the browser sends it with every request, and
it is exported and shared like any other. Its type has no starters, since the first change to the numbers makes it.

Every other sheet plays by a copy of its own. That starts as the keeper's, and after that changes only when the player
agrees. A value of None has not been entered, and so never replaces one that has.
"""

from collections.abc import Sequence
from typing import Any

from rollbook.rules.sheets.draft import KEEPER, Actions, Draft, SheetType
from rollbook.rules.sheets.merging import Merge, by_identity
from rollbook.rules.sheets.shapes import Data, copy_of
from rollbook.rules.sheets.view import Button, Note, do
from rollbook.rules.text.language import _

_TAKE = "take-shared"


def on_offer(draft: Draft) -> Any:
    """The sheet's part as it would be with the keeper's numbers, or None if that is how it is."""
    own, kept = draft.data[draft.type.shared], draft.shared_part
    offered = _overlaid(own, kept)
    return None if offered == own else offered


def offer(draft: Draft, differences: Sequence[str], declined_too: bool = False) -> list[Note]:
    """A note that asks whether to take the keeper's numbers. The `differences` say what would change."""
    offered = on_offer(draft)
    is_declined = offered == draft.reply.declined
    if offered is None or (is_declined and not declined_too):
        return []
    buttons = [Button(_("Use its numbers"), do(_TAKE))] + [Button(_("Keep mine"), do("decline-shared"))] * (
        not is_declined
    )
    text = " ".join([_("The {title} differs from this sheet.", title=_keeping(draft).title), *differences])
    return [Note(text, "neutral" if is_declined else "mixed", buttons)]


def spare_note(draft: Draft) -> list[Note]:
    """For a sheet of the keeper's type that is not the keeper, as one that an import kept beside it."""
    text = _(
        "This is a spare {title}. Sheets are offered its numbers only once you put it to use.", title=draft.type.title
    )
    return [] if draft.id == KEEPER else [Note(text, "mixed", [Button(_("Put it to use"), do("keep-shared"))])]


def passed_on(draft: Draft, before: Data) -> Data | None:
    """The keeper as it must now be, if the action has changed numbers that were the group's."""
    part = draft.type.shared
    if not part or draft.id == KEEPER or draft.action["do"] == _TAKE:
        return None
    old, new, kept = before["data"][part], draft.data[part], draft.shared_part
    keeping = _keeping(draft)
    if draft.action["do"] != "keep-shared":
        if old == new or not draft.type.starters:
            return None
        if _overlaid(old, kept) != _overlaid(old, _overlaid(kept, old)):
            draft.say(_("The {title} has other numbers, and is left as it is.", title=keeping.title))
            return None
        merge = Merge()
        new = merge.carry(old, new, _overlaid(old, kept))
        if merge.clashed:
            draft.say(_("The {title} keeps those that it had.", title=keeping.title))
        else:
            draft.say(_("The {title} has them too.", title=keeping.title))
    keeper = draft.saved.get(KEEPER) or draft.blank(keeping.id, keeping.title).sheet | {"id": KEEPER}
    return copy_of(keeper | {"data": keeper["data"] | {part: new}})


def _keeping(draft: Draft) -> SheetType:
    types = draft.types.values()
    return next(each for each in types if each.shared == draft.type.shared and not each.starters)


def _overlaid(under: Any, over: Any) -> Any:
    if isinstance(under, dict) and isinstance(over, dict):
        return {name: _overlaid(under.get(name), over.get(name)) for name in under | over}
    unders, overs = by_identity(under), by_identity(over)
    if unders is not None and overs is not None:
        return list(_overlaid(unders, overs).values())
    return under if over is None else over


def _take(draft: Draft) -> None:
    if (offered := on_offer(draft)) is not None:
        draft.data[draft.type.shared] = offered
    draft.say(_("Took the numbers of the {title}.", title=_keeping(draft).title))


def _decline(draft: Draft) -> None:
    draft.reply.declined = on_offer(draft)
    draft.say(_("{name} keeps these numbers.", name=draft.name))


def _put_to_use(draft: Draft) -> None:
    draft.say(
        _("Copied these numbers to the {title} that is in use. Its own Undo takes that back.", title=draft.type.title)
    )


ACTIONS: Actions = {_TAKE: _take, "decline-shared": _decline, "keep-shared": _put_to_use}
