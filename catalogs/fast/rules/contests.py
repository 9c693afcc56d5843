"""Contests, in which any number of people roll until one is ahead."""

from rollbook.rules.checks import Check, Explanation, Given, Modifier, Outcome, Throw, Verdict
from rollbook.rules.checks.loading import find_check
from rollbook.rules.game import Game
from rollbook.rules.text.wording import addition

_YOU = "You"
_RIVALS = {"rival": "Rival", "rival_2": "Second rival", "rival_3": "Third rival"}
_BONUSES = ("aptitude", "help", "gear", "difficulty")


def winner(throw: Throw, contestants: dict[str, int]) -> tuple[str, int]:
    """Who wins among contestants with these bonuses, and with what total. Those tied for the lead roll again."""

    def narrow(throw: Throw) -> tuple[tuple[str, ...], int] | None:
        totals = {name: throw("2d6", name) + bonus for name, bonus in contestants.items()}
        best = max(totals.values())
        leaders = tuple([name for name, total in totals.items() if total == best])
        if len(leaders) == len(totals):
            return None
        # A tied total is forgotten, which spares the odds from settling the same tie once for each.
        return leaders, best if len(leaders) == 1 else 0

    leaders, best = throw.until(narrow)
    return (leaders[0], best) if len(leaders) == 1 else winner(throw, {name: contestants[name] for name in leaders})


def contest(game: Game) -> Check:
    def resolve(given: Given, throw: Throw) -> Verdict:
        parts = {_YOU: [(name, getattr(given, name)) for name in _BONUSES]}
        for name, label in _RIVALS.items():
            if (bonus := getattr(given, name)) is not None:
                parts[label] = [("bonus", bonus)]
        contestants = {name: sum(value for _, value in own) for name, own in parts.items()}
        name, total = winner(throw, contestants)

        def explain() -> Explanation:
            return Explanation(f"Highest: {name}, with {addition(total - contestants[name], parts[name])}")

        return Verdict("win" if name == _YOU else "lose", explain=explain)

    # Yours are the bonuses of any roll, folded away as they are for concentration.
    aptitude, *circumstances = (each for each in find_check(game, "concentration").inputs if each.name in _BONUSES)
    whole_bonus = "Everything that they add to the dice."
    rival, *others = _RIVALS
    return Check(
        name="contest",
        title="Contest",
        summary="Everyone rolls, and the highest total wins. Those tied for the lead roll again.",
        rule="Contests",
        inputs=[
            aptitude,
            Modifier(rival, label=_RIVALS[rival], default=0, help=whole_bonus),
            *circumstances,
            *(Modifier(name, label=_RIVALS[name], help=whole_bonus, optional=True, secondary=True) for name in others),
        ],
        outcomes=[Outcome("lose", "You lose", "bad"), Outcome("win", "You win", "good")],
        resolve=resolve,
    )
