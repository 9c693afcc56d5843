"""Any number of attacks at once: a Split Attack, an All-Out Attack, or a gun in each hand."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from rollbook.rules.checks import Boolean, Check, EntryOf, Explanation, Given, Integer, Outcome, Throw, Verdict
from rollbook.rules.errors import RuleError
from rollbook.rules.game import Game
from rollbook.rules.text.wording import signed

from .. import named
from ..combat import Blow, off_hand_sides
from ..pools import MOST_DICE, Pool
from . import inputs

_RULE = "Splitting, feinting and going all out"
_OUTCOMES = [
    Outcome("all", "All hit", "great"),
    Outcome("some", "Some hit", "good"),
    Outcome("none", "None hit", "bad"),
]


class _Attack(NamedTuple):
    """`target` is a place among the targets. One that `follows` lands or fails with the first on that target."""

    pool: Pool
    target: int
    defense: Pool
    penalty: int = 0
    follows: bool = False


def checks(game: Game) -> list[Check]:
    split = Check(
        name="split-attack",
        title="Split Attack",
        summary="Deal your dice evenly among several attacks. The defender does the same, or Evades.",
        rule=_RULE,
        inputs=[
            Integer("attacks", 2, MOST_DICE, default=2),
            *inputs.pool(game),
            inputs.attribute(game, "dexterity", "The most attacks that you can make."),
            *inputs.defense(game, "After any halving, and before splitting."),
            Boolean("evade", variants=("Against split dice", "Against an Evade")),
            inputs.damage(),
            Boolean("two_weapons", secondary=True),
            Boolean("ambidextrous", secondary=True),
            inputs.PER_HIT,
            inputs.OTHERS,
        ],
        outcomes=_OUTCOMES,
        resolve=lambda given, throw: _verdict(game, given, _split(game, given), throw),
        amount="attacks landed",
    )
    tactics = [tactic for tactic in game.entries("tactic") if "attacks" in tactic.fields]
    all_out = Check(
        name="all-out-attack",
        title="All-Out Attack",
        summary="Give up most of your defense for a second attack, or fire a gun in each hand.",
        rule=_RULE,
        inputs=[
            EntryOf("tactic", game, "tactic", tactics, default=named.ALL_OUT_ATTACK.id),
            *inputs.pool(game),
            *inputs.defense(game, "As rolled against each attack."),
            inputs.damage(),
            Boolean("ambidextrous", secondary=True),
            Boolean("independent_foci", label="Independent Foci", secondary=True),
            Integer("second_defense_dice", 0, MOST_DICE, optional=True, secondary=True, help="If they differ."),
            inputs.PER_HIT,
            inputs.OTHERS,
        ],
        outcomes=_OUTCOMES,
        resolve=lambda given, throw: _verdict(game, given, _all_out(game, given), throw),
        amount="attacks landed",
    )
    return [split, all_out]


def split_blows(game: Game, given: Given, throw: Throw) -> list[Blow]:
    return _blows(game, given, _split(game, given), throw)


def all_out_blows(game: Game, given: Given, throw: Throw) -> list[Blow]:
    return _blows(game, given, _all_out(game, given), throw)


def _split(game: Game, given: Given) -> list[_Attack]:
    """The attacks go to the targets in turn, and each target splits its dice among those that come its way."""
    ways, defenses = given.attacks, inputs.defenses(given)
    if ways > given.dexterity:
        raise RuleError(f"Dexterity {given.dexterity} is too low to split into {ways} attacks.", hint="Make fewer.")
    if ways > given.dice:
        raise RuleError(f"{ways} attacks need a die each, and you have {given.dice}.", hint="Make fewer.")
    _require_enough(ways, defenses)
    pools = Pool(given.dice, given.sides).split(ways)
    if given.two_weapons:
        dice = named.DOUBLE_ATTACK.entry(game).fields["split_dice"]
        pools = [each.plus(dice, off_hand_sides(game, given.ambidextrous)) for each in pools]
    attacks = []
    for place, pool in enumerate(pools):
        earlier, target = divmod(place, len(defenses))
        if given.evade:
            # One dodge against the first strike settles them all. The rest are still rolled, for their damage.
            attacks.append(_Attack(pool, target, Pool(0, 0) if earlier else defenses[target], follows=earlier > 0))
        else:
            parts = defenses[target].split(len(pools[target :: len(defenses)]))
            attacks.append(_Attack(pool, target, parts[earlier]))
    return attacks


def _all_out(game: Game, given: Given) -> list[_Attack]:
    tactic, strafes = given.tactic, named.DOUBLE_STRAFE.matches(game, given.tactic.key)
    pool = Pool(given.dice, given.sides + (0 if given.independent_foci else tactic.fields.get("sides", 0)))
    aims_off_hand = "Double Guns" in tactic.groups and not strafes
    further = pool.plus(sides=off_hand_sides(game, given.ambidextrous)) if aims_off_hand else pool
    penalty = (named.SUPPRESSIVE_FIRE.entry(game) if strafes else tactic).fields.get("high_die", 0)
    defenses = inputs.defenses(given)
    _require_enough(tactic.fields["attacks"], defenses)
    attacks = []
    for place in range(tactic.fields["attacks"]):
        earlier, target = divmod(place, len(defenses))
        defense = defenses[target]
        if earlier and given.second_defense_dice is not None:
            defense = defense._replace(dice=given.second_defense_dice)
        attacks.append(_Attack(further if place else pool, target, defense, penalty))
    return attacks


def _require_enough(attacks: int, defenses: Sequence[Pool]) -> None:
    if attacks < len(defenses):
        raise RuleError(f"{attacks} attacks cannot reach {len(defenses)} targets.", hint="Choose fewer targets.")


def _thrown(attacks: Sequence[_Attack], throw: Throw) -> tuple[list[bool], dict[int, int]]:
    """Which attacks land, and their high dice by their places. Those mean something only in a real roll."""
    landed: list[bool] = []
    high_dice: dict[int, int] = {}

    def exchange(place: int, attack: _Attack, throw: Throw) -> bool:
        high = high_dice[place] = attack.pool.high_die(throw, f"Attack {place + 1}") + attack.penalty
        return high > 0 and not attack.defense.dice_above(high, throw, f"Defense {place + 1}")

    for place, attack in enumerate(attacks):
        # `until` settles each exchange to a yes or no, so the odds need not cross its high die with all the others.
        lands = throw.until(partial(exchange, place, attack))
        landed.append(landed[attack.target] if attack.follows else lands)
    return landed, high_dice


def _blows(game: Game, given: Given, attacks: Sequence[_Attack], throw: Throw) -> list[Blow]:
    landed, high_dice = _thrown(attacks, throw)
    damage = partial(inputs.damage_at, game, given)
    return [Blow(each.target, damage(high_dice[place])) for place, each in enumerate(attacks) if landed[place]]


def _verdict(game: Game, given: Given, attacks: Sequence[_Attack], throw: Throw) -> Verdict:
    landed, high_dice = _thrown(attacks, throw)

    def line(place: int, attack: _Attack) -> str:
        whom = f" on target {attack.target + 1}" if given.others else ""
        damage = inputs.damage_at(game, given, high_dice[place])
        result = "fails" if not landed[place] else f"hits for {damage}" if damage else "hits"
        return f"Attack {place + 1} ({attack.pool}){whom} {result}."

    def explain() -> Explanation:
        penalty, lines = attacks[0].penalty, [line(place, each) for place, each in enumerate(attacks)]
        return Explanation(f"Each high die takes {signed(penalty)}." if penalty else "", lines)

    return Verdict("all" if all(landed) else "some" if any(landed) else "none", amount=sum(landed), explain=explain)
