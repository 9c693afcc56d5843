"""A member as the fight estimate sees it: its attacks, and how they weaken as its points are spent.

Each attack's damage comes from the exact odds of the real check, so the estimate follows any change to the rules.
"""

import json
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from rollbook.rules.checks.loading import find_check
from rollbook.rules.checks.prepared import PreparedCheck
from rollbook.rules.game import Game
from rollbook.rules.sheets.declared import Row, Sheet
from rollbook.rules.sheets.trays import NextRoll
from rollbook.rules.text.wording import listed

from ..scaling import damage_of
from .pools import is_ship, ready, total_ready
from .wounds import layers

# The ready points of each of a fighter's pools.
Points = tuple[int, ...]


class Damage(NamedTuple):
    amounts: list[int]
    chances: list[float]
    cumulative: list[float]

    def mean(self, most: int | None = None) -> float:
        """With no more than `most` counted of any one hit."""
        pairs = zip(self.amounts, self.chances, strict=True)
        return sum((amount if most is None else min(amount, most)) * chance for amount, chance in pairs)


class _Attack(NamedTuple):
    """`places` say which of the fighter's pools add to it, a power's own rank first."""

    text: str
    damage: Damage
    places: list[int]


class Fighter:
    """The estimate is never saved, so it sets the member's points to whatever is being asked about."""

    def __init__(self, member: Sheet) -> None:
        self.id, self.name, self.side, self.npc = member.draft.id, member["name"], member["side"], member["npc"]
        self._member = member
        guards, self._pools = layers(member, guarded=True)
        self.points: Points = tuple(map(ready, self._pools))
        self.armor = total_ready(guards)
        self._attacks = _known_attacks(member.game, json.dumps(member.data))
        self._best: dict[tuple[Points, int], Damage | None] = {}

    @property
    def tactic(self) -> str:
        texts = [attack.text for attack in self._attacks_with(self.points)]
        return f"{self.name}: {'; or '.join(texts)}." if texts else f"{self.name} cannot attack."

    def best_attack(self, points: Points, enough: int) -> Damage | None:
        """Damage past `enough` to fell the target is wasted."""
        if (points, enough) not in self._best:
            damages = (attack.damage for attack in self._attacks_with(points))
            self._best[points, enough] = max(damages, key=lambda damage: damage.mean(enough), default=None)
        return self._best[points, enough]

    def after_losing(self, points: Points, lost: int) -> Points:
        """The points behind the best attack go first, then those behind the next best."""
        left = list(points)
        behind_attacks = [place for attack in self._attacks_with(points) for place in attack.places]
        for place in (*behind_attacks, *range(len(left))):
            taken = min(lost, left[place])
            left[place], lost = left[place] - taken, lost - taken
        return tuple(left)

    def _attacks_with(self, points: Points) -> list[_Attack]:
        """Best first, without the powers that do no damage."""
        if points not in self._attacks:
            for pool, left in zip(self._pools, points, strict=True):
                pool["ready"] = left
            attacks = [self._attack(*each) for each in _plans(self._member)]
            self._attacks[points] = sorted(attacks, key=lambda attack: -attack.damage.mean())
        return self._attacks[points]

    def _attack(self, plan: NextRoll, adding: Sequence[Row]) -> _Attack:
        names = listed([pool["name"] for pool in adding]) or "no aptitude"
        places = [self._pools.index(pool) for pool in adding if pool in self._pools]
        # An analysis helps one roll, not a whole fight.
        inputs = tuple(each for each in plan.inputs.items() if each[0] != "analyzed")
        return _Attack(f"{plan.title}, adding {names}", _odds_of_damage(self._member.game, plan.check, inputs), places)


@lru_cache(maxsize=128)
def _known_attacks(game: Game, data: str) -> dict[Points, list[_Attack]]:
    """Filled in as fights are played, and kept from one batch of them to the next."""
    return {}


def _plans(member: Sheet) -> list[tuple[NextRoll, Sequence[Row]]]:
    """Each way to attack, with the pools that add to it."""
    if is_ship(member):
        return [(member.plan("attack", gun=gun), [gun]) for gun in member["guns"]]
    harmful = [power for power in member["powers"] if not power.own and damage_of(member.game, power.entry, 1)]
    return [
        *((member.plan("attack", weapon=weapon), member["fighting"]) for weapon in member["weapons"] or [None]),
        *((member.plan("power", power=power), [power, *member["power_aids"]]) for power in harmful),
    ]


@lru_cache(maxsize=2048)
def _odds_of_damage(game: Game, check: str, inputs: tuple[tuple[str, object], ...]) -> Damage:
    filled = PreparedCheck(game, find_check(game, check)).with_inputs(dict(inputs))
    odds = filled.odds().amounts
    if not odds:
        return Damage([0], [1], [1])
    amounts = [amount for amount, _ in odds.items()]
    if power := filled.values.get("power"):
        amounts = [damage_of(game, power, effect) for effect in amounts]
    chances = [weight / odds.denominator for _, weight in odds.items()]
    return Damage(amounts, chances, list(accumulate(chances)))
