"""The rules core at build time: it checks a game's rolls, and gives chapters their odds."""

from collections.abc import Mapping
from typing import Any

from rollbook.catalog.model import SourceEntry, SourceGame
from rollbook.catalog.problems import Problems
from rollbook.rules.checks.entry_rolls import entry_roll
from rollbook.rules.errors import RuleError
from rollbook.rules.game import Game
from rollbook.rules.rolls import Rollable, read_roll
from rollbook.site.engine.rules_loading import LoadedRules, load_rules


class BrokenRulesError(RuleError):
    """The game's rules failed to load, which has been reported once already."""


class Rolls:
    def __init__(
        self, game: SourceGame, data: Mapping[str, Any], problems: Problems, *, checks_only: bool = False
    ) -> None:
        self.core = Game(data)
        self._game = game
        self._problems = problems
        self._loaded = load_rules(game, self.core, problems, checks_only=checks_only)
        # The roll behind each button of the book, by its text.
        self.buttons: dict[str, Rollable] = {}
        # The dice in its text, as their links have them.
        self.dice_links: set[str] = set()
        self.play, self.addable = self._loaded or LoadedRules()

    def read(self, text: str) -> Rollable:
        return read_roll(text, self._loaded_core, self._game.id)

    def of_button(self, text: str) -> str:
        """The roll in standard form, for a button's link."""
        roll = self.read(text)
        standard = roll.text
        self.buttons.setdefault(standard, roll)
        return standard

    def of_entry(self, entry: SourceEntry) -> str | None:
        """The roll for an entry's button, if its kind has one and the entry has the fields that it needs."""
        if not (entry.kind.spec.check and self._loaded):
            return None
        try:
            overriding = entry.owner.replaced_by.pack if entry.owner.replaced_by else None
            core = self.core.without([overriding.key]) if overriding else self.core
            text = entry_roll(core, core.entry(entry.kind.id, entry.id))
            return self.of_button(text) if text else None
        except RuleError as error:
            place = self._game.place_of(*entry.kind.path, "check")
            self._problems.add(place, f"check: {error.message} {error.hint}")
            return None

    def _loaded_core(self, game_id: str) -> Game:
        if game_id != self._game.id:
            raise RuleError(
                f'A page of "{self._game.id}" cannot roll a check of "{game_id}".', hint="Link to it instead."
            )
        if not self._loaded:
            raise BrokenRulesError("The rules did not load.")
        return self.core
