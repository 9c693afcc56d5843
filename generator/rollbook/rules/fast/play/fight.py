"""A fight played out by plain tactics, for the table's estimate.

Each blow's damage is drawn from the exact odds of the real check, so the estimate follows any change to the rules.
"""

from functools import lru_cache
from itertools import accumulate
from random import Random
from typing import NamedTuple

from rollbook.rules.checks.filled import FilledCheck
from rollbook.rules.checks.loading import find_check
from rollbook.rules.errors import RuleError
from rollbook.rules.fast.numbers import Numbers
from rollbook.rules.fast.play import pools
from rollbook.rules.fast.play.plans import PLAIN_ATTACK, Plan, loaded_guns, plan_roll, use
from rollbook.rules.fast.play.pools import is_ship, total_ready
from rollbook.rules.fast.points import harm
from rollbook.rules.fast.powers import damage_dealt
from rollbook.rules.game import Game
from rollbook.rules.sheets.draft import Draft
from rollbook.rules.sheets.estimate import Ending, Fight
from rollbook.rules.sheets.seats import SIDES, members
from rollbook.rules.wording import listed

_MOST_ROUNDS = 100
_TACTICS = (
    "Everyone starts as they stand now, in reach of everyone else, and attacks on every turn.",
    "A random side starts. Each fighter hands the turn to an ally while one is left to act.",
    "Each attacks the foe with the fewest points left, and spends the points that foe attacks with first.",
    "Each uses the weapon or power that does most damage. With no weapon listed, a hit deals its ordinary damage.",
    "Armor and shields take damage first.",
    "Nobody dodges, resists, pushes, helps, heals or flees, and hazards are left out.",
    f"A side loses when all of it has fallen. A fight still going after {_MOST_ROUNDS} rounds has no winner.",
)


class _Damage(NamedTuple):
    amounts: list[int]
    cumulative: list[float]
    mean: float


class _Fighter(NamedTuple):
    """`edge` is the ready points that add to its attack. They are among its `points`."""

    name: str
    side: str
    plan: Plan | None
    edge: int
    points: int
    armor: int
    npc: bool


def fight(scene: Draft) -> Fight:
    fighters = [_fighter(each.draft, each.seat["side"]) for each in members(scene) if pools.is_up(each.draft)]
    sides = [side for side in SIDES if any(fighter.side == side for fighter in fighters)]
    if len(sides) < 2:
        raise RuleError("A fight needs someone standing on each of two sides.", hint="Change sides under Edit.")
    brawl = _Brawl(scene.game, pools.numbers(scene), fighters)
    return Fight(sides, [*_TACTICS, *map(_tactic, fighters)], brawl.play)


def _fighter(draft: Draft, side: str) -> _Fighter:
    """Whichever weapon or power does the most damage on average."""
    if is_ship(draft):
        plans = [plan_roll(draft, {"arm": gun["key"]}) for gun in loaded_guns(draft)]
    else:
        ticked = {use(pool): True for pool in draft.data["aptitudes"] if pool["fights"]}
        arms = [weapon["key"] for weapon in draft.data["weapons"]] or [PLAIN_ATTACK]
        plans = [plan_roll(draft, {"arm": arm, **ticked}) for arm in arms]
        plans += [plan_roll(draft, {"arm": power["key"]}) for power in draft.data["powers"]]
    best = max(plans, key=lambda plan: _damage(draft.game, plan, 0).mean, default=None)
    points, armor = total_ready(pools.unguarded_pools(draft)), total_ready(pools.guards(draft))
    edge = total_ready(best.used) if best else 0
    return _Fighter(draft.name, side, best, edge, points, armor, draft.data.get("npc", False))


def _tactic(fighter: _Fighter) -> str:
    if not fighter.plan:
        return f"{fighter.name} cannot attack."
    adding = listed([pool["name"] for pool in fighter.plan.used]) or "no aptitude"
    return f"{fighter.name}: {fighter.plan.title}, adding {adding}."


def _damage(game: Game, plan: Plan, lost: int) -> _Damage:
    """What the plan's attack does once so many of its points are spent. A power's own rank goes first."""
    inputs = dict(plan.inputs)
    for name in ("rank", "firepower", "aptitude"):
        if name in inputs:
            taken = min(lost, inputs[name])
            inputs[name], lost = inputs[name] - taken, lost - taken
    return _odds_of_damage(game, plan.check, tuple(inputs.items()))


@lru_cache(maxsize=2048)
def _odds_of_damage(game: Game, check: str, inputs: tuple[tuple[str, object], ...]) -> _Damage:
    filled = FilledCheck(game, find_check(game, check)).with_inputs(dict(inputs))
    odds = None if filled.values.get("firepower") == 0 else filled.odds().amounts
    if not odds:
        return _Damage([0], [1], 0)
    amounts = [amount for amount, _ in odds.items()]
    if check == "power":
        power = filled.values["power"]
        amounts = [sum(damage_dealt(power, effect)) if power else 0 for effect in amounts]
    chances = [weight / odds.denominator for _, weight in odds.items()]
    mean = sum(amount * chance for amount, chance in zip(amounts, chances, strict=True))
    return _Damage(amounts, list(accumulate(chances)), mean)


class _Brawl:
    def __init__(self, game: Game, numbers: Numbers, fighters: list[_Fighter]) -> None:
        self.game, self.numbers, self.fighters = game, numbers, fighters
        self._known: dict[tuple[int, int], _Damage] = {}

    def play(self, random: Random) -> Ending:
        fighters = self.fighters
        points, armor = [each.points for each in fighters], [each.armor for each in fighters]
        standing = list(range(len(fighters)))
        sides = list(dict.fromkeys(each.side for each in fighters))
        random.shuffle(sides)
        turns = 0
        for rounds in range(1, _MOST_ROUNDS + 1):
            for attacker in sorted(standing, key=lambda index: sides.index(fighters[index].side)):
                foes = [index for index in standing if fighters[index].side != fighters[attacker].side]
                if attacker not in standing or not foes:
                    continue
                turns += 1
                target = min(foes, key=lambda index: points[index] + armor[index])
                damage = self._blow(attacker, points[attacker], random)
                taken = harm(self.numbers, damage, points[target], armor[target], fighters[target].npc)
                points[target] -= taken.points_spent
                armor[target] -= taken.armor_spent
                if taken.fate not in ("unharmed", "hurt"):
                    standing.remove(target)
            if len({fighters[index].side for index in standing}) == 1:
                return Ending(fighters[standing[0]].side, rounds, turns, self._fallen(standing))
            # The side that acted last chooses who starts the next round.
            sides.insert(0, sides.pop())
        return Ending(None, _MOST_ROUNDS, turns, self._fallen(standing))

    def _blow(self, attacker: int, points_left: int, random: Random) -> int:
        fighter = self.fighters[attacker]
        if not fighter.plan:
            return 0
        lost = min(fighter.edge, fighter.points - points_left)
        if (attacker, lost) not in self._known:
            self._known[attacker, lost] = _damage(self.game, fighter.plan, lost)
        amounts, cumulative, _ = self._known[attacker, lost]
        return random.choices(amounts, cum_weights=cumulative)[0]

    def _fallen(self, standing: list[int]) -> list[str]:
        return [fighter.name for index, fighter in enumerate(self.fighters) if index not in standing]
