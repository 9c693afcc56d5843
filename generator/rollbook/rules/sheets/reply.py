"""What comes of one request, besides changes to sheets."""

from typing import Any

from rollbook.rules.rolling.results import Result
from rollbook.rules.sheets.shapes import Data


class Reply:
    """`tray`, `result` and `declined` (the shared numbers last turned down) carry over from one request to the next.

    `rolls` are those made by this request, and `dealt` has the cards that have now left each deck that it drew from.
    A scene also carries over its `log` and, by id, the `numbered` names of members who share one. `closed` has the ids
    of those whose last roll it is now too late to go on from; a scene's own id stands for all its members.
    """

    def __init__(self) -> None:
        self.tray: Data = {}
        self.result: Data | None = None
        self.declined: Any = None
        self.log: list[Data] = []
        self.numbered: dict[str, str] = {}
        self.closed: set[str] = set()
        self.rolls: list[Data] = []
        self.dealt: Data = {}
        self.said: list[str] = []
        self.speaker: str | None = None
        self.created: list[Data] = []
        self.tab: str | None = None
        self.opens: str | None = None

    def note_roll(self, result: Result, typed: bool) -> Data:
        self.rolls.append(result._replace(follow_ups=()).as_json() | {"typed": typed})
        return self.rolls[-1]
