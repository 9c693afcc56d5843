"""The dice of one action: the request's own, or real ones, whose faces the player is asked for one roll at a time.

A question changes nothing, so its answer runs the action again from the start, with the faces given so far.
"""

from collections.abc import Callable
from functools import partial

from rollbook.rules.dice import FacesNeeded, Source
from rollbook.rules.dice.sides import Sides
from rollbook.rules.rolling.dice_supply import DiceSupply
from rollbook.rules.sheets.inputs import Text
from rollbook.rules.sheets.shapes import Data
from rollbook.rules.sheets.view import Action, Button, Field, Form, Note, Prompt, do
from rollbook.rules.text.language import _

_ANSWER = "real-dice"
_FACES = "faces"


class _Watched:
    def __init__(self, source: Source) -> None:
        self._source, self.used = source, False

    def face(self, sides: Sides) -> int:
        self.used = True
        return self._source.face(sides)


class ActionDice:
    """`action` is the one to carry out. An action that has `real_dice` asks for them."""

    def __init__(self, action: Action, supply: DiceSupply) -> None:
        self._supply, self._watched = supply, _Watched(supply.source)
        if not supply.typed:
            supply.source = self._watched
        self._faces: dict[str, str] = {}
        self._rolls = 0
        self._purpose = ""
        self._unchecked: list[DiceSupply] = []
        self._asks = bool(action.get("real_dice")) and "new" not in action
        self.action: Action = {name: value for name, value in action.items() if name != "real_dice"}
        if action.get("do") == _ANSWER:
            self.action, self._faces, self._asks = action["action"], dict(action["faces"]), "roll" in action
            if self._asks:
                self._faces[action["roll"]] = str(action["values"][_FACES] or "")
        self.given = {place: DiceSupply(faces) for place, faces in self._faces.items()}

    @property
    def typed(self) -> bool:
        return self._supply.typed or bool(self._faces)

    @property
    def thrown(self) -> bool:
        return self.typed or self._watched.used

    @property
    def chance(self) -> Source:
        """For a random pick that is no die in the game's rules, so the player is never asked for it."""
        return self._supply.source

    @property
    def hand(self) -> DiceSupply:
        """For `draft.exchange.hand`."""
        return self.next_supply()

    def next_supply(self, purpose: str = "") -> DiceSupply:
        """The dice for the action's next roll."""
        self._rolls, self._purpose = self._rolls + 1, purpose
        return self.given.get(str(self._rolls)) or (DiceSupply("") if self._asks else self._supply)

    def source(self, purpose: str) -> Source:
        """For dice outside a check, which cannot tell by themselves that faces were left over."""
        supply = self.next_supply(purpose)
        if supply is not self._supply:
            self._unchecked.append(supply)
        return supply.source

    def settle(self, attempt: Callable[[], Data]) -> Data:
        """Lets each supply try the whole action, to tell whether two of its faces are one d100."""
        for supply in self.given.values():
            attempt = partial(supply.settle, attempt)
        return attempt()

    def finish(self) -> None:
        for supply in self._unchecked:
            supply.finish()

    def question(self, needed: FacesNeeded) -> Prompt | None:
        """None if the faces have been asked for already, and were too few."""
        if not self._asks or str(self._rolls) in self._faces:
            return None
        answer = do(_ANSWER, action=self.action, faces=self._faces)
        buttons = [
            Button(_("Roll"), {**answer, "roll": str(self._rolls)}, style="primary"),
            Button(_("Roll for me"), answer),
        ]
        title = _("Your dice: {purpose}", purpose=self._purpose) if self._purpose else _("Your dice")
        return Prompt(
            title, [Note(f"{needed.message} {needed.hint}"), Form([Field(Text(_FACES, label=_("Faces")))], buttons)]
        )
