"""Any number of attacks at once: a Split Attack, an All-Out Attack, or a gun in each hand."""

from collections.abc import Sequence
from functools import partial

from rollbook.rules.checks import Boolean, Check, EntryOf, Explanation, Given, Integer, Outcome, Throw, Verdict
from rollbook.rules.errors import RuleError
from rollbook.rules.game import Game
from rollbook.rules.text.wording import signed

from .. import named
from ..combat import off_hand_sides
from ..pools import MOST_DICE, Pool
from . import inputs

_RULE = "Splitting, feinting and going all out"
_OUTCOMES = [
    Outcome("all", "All hit", "great"),
    Outcome("some", "Some hit", "good"),
    Outcome("none", "None hit", "bad"),
]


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
            Boolean("two_weapons", secondary=True),
            Boolean("ambidextrous", secondary=True),
        ],
        outcomes=_OUTCOMES,
        resolve=partial(_split_attack, game),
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
            Boolean("ambidextrous", secondary=True),
            Boolean("independent_foci", label="Independent Foci", secondary=True),
        ],
        outcomes=_OUTCOMES,
        resolve=partial(_all_out_attack, game),
        amount="attacks landed",
    )
    return [split, all_out]


def _split_attack(game: Game, given: Given, throw: Throw) -> Verdict:
    ways, defense = given.attacks, Pool(given.defense_dice, given.defense_sides)
    if ways > given.dexterity:
        raise RuleError(f"Dexterity {given.dexterity} is too low to split into {ways} attacks.", hint="Make fewer.")
    if ways > given.dice:
        raise RuleError(f"{ways} attacks need a die each, and you have {given.dice}.", hint="Make fewer.")
    attacks = Pool(given.dice, given.sides).split(ways)
    if given.two_weapons:
        dice = named.DOUBLE_ATTACK.entry(game).fields["split_dice"]
        attacks = [each.plus(dice, off_hand_sides(game, given.ambidextrous)) for each in attacks]
    if not given.evade:
        return _verdict(attacks, _volley(throw, attacks, defense.split(ways)))
    # One dodge against the first strike settles them all. The rest are still rolled, for their damage.
    first, *_ = _volley(throw, attacks, [defense, *[Pool(0, defense.sides)] * (ways - 1)])
    return _verdict(attacks, [first] * ways)


def _all_out_attack(game: Game, given: Given, throw: Throw) -> Verdict:
    tactic, strafes = given.tactic, named.DOUBLE_STRAFE.matches(game, given.tactic.key)
    pool = Pool(given.dice, given.sides + (0 if given.independent_foci else tactic.fields.get("sides", 0)))
    aims_off_hand = "Double Guns" in tactic.groups and not strafes
    further = pool.plus(sides=off_hand_sides(game, given.ambidextrous)) if aims_off_hand else pool
    attacks = [pool, *[further] * (tactic.fields["attacks"] - 1)]
    penalty = (named.SUPPRESSIVE_FIRE.entry(game) if strafes else tactic).fields.get("high_die", 0)
    defenses = [Pool(given.defense_dice, given.defense_sides)] * len(attacks)
    return _verdict(attacks, _volley(throw, attacks, defenses, penalty), penalty)


def _volley(throw: Throw, attacks: Sequence[Pool], defenses: Sequence[Pool], penalty: int = 0) -> list[bool]:
    def exchange(number: int, attack: Pool, defense: Pool, throw: Throw) -> bool:
        high = attack.high_die(throw, f"Attack {number}") + penalty
        return high > 0 and (defense.is_empty or not throw(f"{defense}cs>={high + 1}", "Defense"))

    # `until` settles each exchange to a yes or no, so the odds need not cross its high die with all the others.
    pairs = enumerate(zip(attacks, defenses, strict=True), 1)
    return [throw.until(partial(exchange, number, attack, defense)) for number, (attack, defense) in pairs]


def _verdict(attacks: Sequence[Pool], landed: Sequence[bool], penalty: int = 0) -> Verdict:
    def explain() -> Explanation:
        results = enumerate(zip(attacks, landed, strict=True), 1)
        lines = [f"Attack {number} ({pool}) {'hits' if hit else 'fails'}." for number, (pool, hit) in results]
        return Explanation(f"Each high die takes {signed(penalty)}." if penalty else "", lines)

    return Verdict("all" if all(landed) else "some" if any(landed) else "none", amount=sum(landed), explain=explain)
