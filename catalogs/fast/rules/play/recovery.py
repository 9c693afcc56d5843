"""Getting points back: by rest and repair, which go by the hour, and by healing, which comes at once."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from rollbook.rules.effects.saved import EFFECTS
from rollbook.rules.sheets.declared import Row, Sheet
from rollbook.rules.sheets.draft import Asking
from rollbook.rules.sheets.shapes import Data
from rollbook.rules.sheets.view import Button, Buttons
from rollbook.rules.text.wording import listed
from rollbook.rules.units.quantities import counted

from ..times import HOUR
from .picking import RESTORE, pick, recount, titled
from .pools import extensions, is_dead, is_ship, numbers, spent

_WHICH = "Which point comes back?"
_POINTS = "(points)"


class _Recovery:
    """One sheet's rest or repair. A point is earned as its hour ends, after any harm that the hour brought."""

    def __init__(self, sheet: Sheet, is_rest: bool) -> None:
        self.sheet, self.is_rest = sheet, is_rest
        self.hours, self.earned, self.restored = 0, 0, Counter[str]()
        self.dangers = [each["name"] for each in self.effects if each["every"]]

    @property
    def effects(self) -> list[Data]:
        """As they are saved, so that a disease counts before it has set in."""
        return list(self.sheet.data.get(EFFECTS, ()))

    @property
    def pools(self) -> Sequence[Row]:
        return list(self.sheet["pools" if self.is_rest else "repairable"])

    @property
    def can_go_on(self) -> bool:
        return not is_dead(self.sheet) if self.is_rest else bool(self.sheet["can_repair"])

    @property
    def rate(self) -> Fraction:
        """Points an hour."""
        usual = numbers(self.sheet)
        return Fraction(
            usual.points_per_rest_hour * self.sheet["recovery"] if self.is_rest else usual.points_per_repair_hour
        )

    def earn(self, hours: int, rate: Fraction) -> None:
        """Slow rest keeps the part of a point that it has earned, so three short rests equal one long one."""
        self.hours += hours
        self.sheet.forget()
        if not self.can_go_on:
            return
        kept = self.sheet["seconds_rested"] if self.is_rest else 0
        points, rested = divmod(int(hours * rate * HOUR) + kept, int(HOUR))
        wanting = sum(map(spent, self.pools))
        self.earned = min(self.earned + points, wanting)
        if self.is_rest:
            self.sheet["seconds_rested"] = rested if self.earned < wanting else 0

    def restore(self, question: str = "") -> None:
        self.restored += pick(self.sheet, self.pools, self.earned, RESTORE, question)
        self.earned = 0

    def tell(self) -> None:
        done = f"{'Rested' if self.is_rest else 'Worked'} {counted(self.hours, 'hour')}"
        if self.dangers:
            self.sheet.say(f"{done}, exposed to {listed(self.dangers)}. {self.sheet['standing']}.")
        else:
            restored = f", and restored {recount(self.pools, self.restored)}" if self.restored else ""
            self.sheet.say(f"{done}{restored}.")


@extensions.action
def rest(sheet: Sheet, hours: int) -> None:
    """For one sheet, or for every character in a scene, where the time passes for the others too."""
    is_scene = sheet.draft.type.id == "scene"
    resting = [each for each in sheet["everyone"] if not is_ship(each)] if is_scene else [sheet]
    _recover(sheet, [_Recovery(each, is_rest=True) for each in resting], hours, "" if is_scene else _WHICH)
    for each in resting if is_scene else ():
        each.fire("rest")


@extensions.action
def repair(sheet: Sheet, hours: int) -> None:
    _recover(sheet, [_Recovery(sheet, is_rest=False)], hours, _WHICH)


def _recover(clock: Sheet, recoveries: Sequence[_Recovery], hours: int, question: str) -> None:
    """While an effect is at work, it goes an hour at a time, since harm and recovery can outrun each other."""
    clock.draft.close_roll()
    recoveries = [each for each in recoveries if each.can_go_on]
    said, going, left = clock.draft.said, recoveries, hours
    first_line = len(said)
    while left and (going or clock.draft.type.id == "scene"):
        stretch = 1 if any(each.effects for each in going) else left
        rates = [each.rate for each in going]
        for each in going:
            if each.dangers:
                each.restore()
        clock.pass_time(int(stretch * HOUR))
        for each, rate in zip(going, rates, strict=True):
            each.earn(stretch, rate)
        going, left = [each for each in going if each.can_go_on], left - stretch
    # A hazard's toll, hour by hour, would bury the rest.
    meanwhile = [] if any(each.dangers for each in recoveries) else said[first_line:]
    del said[first_line:]
    clock.draft.reply.speaker = None
    for each in recoveries:
        each.restore(question)
        each.tell()
    said += meanwhile


@extensions.action
def mend(sheet: Sheet, mendings: int) -> None:
    """Each mending ends an ailment or restores a point."""
    answers, pools = sheet.draft.answers, list(sheet["pools"])
    while mendings and (
        ailments := {each.entry.key: each for each in sheet.effects() if each.entry.fields.get("ailment")}
    ):
        if (answer := answers.next()) is None:
            labels = {key: f"End {each.entry.name}" for key, each in ailments.items()}
            labels |= {_POINTS: f"Restore {counted(mendings, 'point')}"} if any(map(spent, pools)) else {}
            buttons = [Button(label, {**answers.answering, "key": key}) for key, label in labels.items()]
            raise Asking(titled(sheet, "What is mended?"), Buttons(buttons))
        if answer.get("key") not in ailments:
            break
        ailments[answer["key"]].end()
        mendings -= 1
    if mendings:
        restored = pick(sheet, pools, min(mendings, sum(map(spent, pools))), RESTORE, _WHICH)
        sheet.say(f"Healed, and restored {recount(pools, restored)}." if restored else "No spent point needs healing.")
    sheet.fire("healed")
