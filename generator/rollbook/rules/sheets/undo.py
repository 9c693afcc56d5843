"""Undo and Redo. A step keeps only what it overwrote, so a long history costs little storage.

Besides its `label` and `patches`, a step has the `roll` that it replaced, if it did. If the sheet has `since` been
changed from outside, as a scene is by an edit to a member's own sheet, the step has the patches of that change too.
In a scene it has what was `logged`, which Undo takes out of the log.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from rollbook.rules.errors import RuleError
from rollbook.rules.sheets import fight_log
from rollbook.rules.sheets.fight_log import ENTRY
from rollbook.rules.sheets.merging import Merge
from rollbook.rules.sheets.patches import patches_between, reversed_by
from rollbook.rules.sheets.shapes import Added, Anything, Data, ListOf, MapOf, Maybe, Record, Words
from rollbook.rules.text.language import _

MOST_STEPS = 50
# A result is large, so only the latest steps can bring one back.
MOST_RESULTS = 10
ROLL = Record(tray=MapOf(Anything()), result=Maybe(MapOf(Anything())))
# A step's patches are checked only by taking it back.
_STEP = Record(
    label=Words(), patches=Anything(), since=Added(Anything()), roll=Added(Maybe(ROLL)), logged=Added(Maybe(ENTRY))
)
STEPS = ListOf(_STEP, MOST_STEPS)


class Reversal(NamedTuple):
    """`roll` is None where the step left the roll alone. It is not `whole` if a later edit stood in its way."""

    sheet: Data
    roll: Data | None
    label: str
    whole: bool


class History:
    def __init__(self, session: Data) -> None:
        self.steps: list[Data] = session["steps"]
        self.undone: list[Data] = session["undone"]
        self.log: list[Data] = session["log"]

    def as_json(self) -> Data:
        return {"steps": self.steps, "undone": self.undone, "log": self.log}

    def labels(self) -> Data:
        stacks = {"undo": self.steps, "redo": self.undone}
        return {name: steps[-1]["label"] if steps else None for name, steps in stacks.items()}

    def remember(
        self,
        before: Data,
        after: Data,
        label: str,
        roll: Data | None = None,
        typing: bool = False,
        logged: Data | None = None,
    ) -> None:
        """More `typing` in the same field belongs to the step that began it."""
        step = _step(before, after, label, roll, logged)
        if not step["patches"] and not roll:
            return
        self.undone.clear()
        if logged:
            fight_log.add(self.log, logged)
        if not (typing and self.steps and _goes_on_from(self.steps[-1], step)):
            _push(self.steps, step)

    def allow_for(self, before: Data, after: Data) -> None:
        """Takes note of a change from outside, which Undo and Redo then leave in place."""
        for steps in (self.steps, self.undone):
            _allow_for(steps, before, after)

    def reverse(self, direction: str, sheet: Data, roll: Data, read: Callable[[Data], Data]) -> Reversal:
        """The `direction` is "undo" or "redo". `read` checks a sheet."""
        source, opposite = (self.steps, self.undone) if direction == "undo" else (self.undone, self.steps)
        if not source:
            raise RuleError(_("There is nothing to undo.") if direction == "undo" else _("There is nothing to redo."))
        step = source.pop()
        left = reversed_by(step["since"], sheet) if step["since"] else sheet
        found = read(reversed_by(step["patches"], left))
        result, whole = found, True
        if step["since"]:
            merge = Merge()
            try:
                result, whole = read(merge.carry(left, found, sheet)), not merge.clashed
            except RuleError:
                result, whole = sheet, False
            _allow_for(source, found, result)
        _push(opposite, _step(sheet, result, step["label"], step["roll"] and roll, step["logged"]))
        if step["logged"]:
            (fight_log.take_back if direction == "undo" else fight_log.add)(self.log, step["logged"])
        return Reversal(result, step["roll"], step["label"], whole)


def rewritten(steps: list[Data], sheet: Data, read: Callable[[Data], Data]) -> list[Data]:
    """The steps that lead back from a sheet, as they are once `read` has migrated every state on the way."""
    newer: list[Data] = []
    with suppress(RuleError):
        for step in reversed(steps):
            left = reversed_by(step["since"] or (), sheet)
            found = reversed_by(step["patches"], left)
            since = patches_between(read(left), read(sheet)) if step["since"] else None
            roll = step["roll"] and migrated_roll(step["roll"], sheet)
            newer.append(_step(read(found), read(left), step["label"], roll, step["logged"]) | {"since": since})
            sheet = found
    return newer[::-1]


def migrated_roll(roll: Data, stored: Data) -> Data:
    """A roll from a sheet of format 1 can still be read, but its taps and buttons name actions that have gone."""
    if stored["format"] > 1:
        return roll
    return {"tray": {}, "result": roll["result"] and roll["result"] | {"buttons": []}}


def _step(before: Data, after: Data, label: str, roll: Data | None, logged: Data | None) -> Data:
    patches = patches_between(before, after)
    return {"label": label[: Words().longest], "patches": patches, "since": None, "roll": roll, "logged": logged}


def _push(steps: list[Data], step: Data) -> None:
    steps.append(step)
    del steps[:-MOST_STEPS]
    for old in [each for each in steps if each["roll"]][:-MOST_RESULTS]:
        old["roll"] = {"tray": {}, "result": None}


def _allow_for(steps: list[Data], before: Data, after: Data) -> None:
    if steps and before != after:
        with suppress(RuleError):
            steps[-1]["since"] = patches_between(reversed_by(steps[-1]["since"] or (), before), after)
            return
        steps.clear()


def _goes_on_from(earlier: Data, step: Data) -> bool:
    paths = [[patch["path"] for patch in each["patches"]] for each in (earlier, step)]
    return paths[0] == paths[1] and not earlier["since"]
