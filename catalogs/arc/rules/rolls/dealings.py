"""Rolls whose outcomes are the rows of a social table."""

from rollbook.rules.checks import Boolean, Check, Explanation, Given, Modifier, Outcome, Throw, Verdict
from rollbook.rules.dice import dice_text
from rollbook.rules.game import Entry, Game
from rollbook.rules.rolling.odds import Tone
from rollbook.rules.text.plain_markdown import plain_text
from rollbook.rules.text.wording import addition, plain, signed

from ..pools import Pool, high_die_text, row_for, share_of
from . import inputs

_FULL_PRICE = 100


def checks(game: Game) -> list[Check]:
    return [_reaction(game), _negotiation(game), _haggle(game)]


def _reaction(game: Game) -> Check:
    def resolve(given: Given, throw: Throw) -> Verdict:
        rolled = throw(dice_text(game.integer("reaction_dice"), game.integer("reaction_sides")))
        parts = [("", game.integer("reaction_modifier")), ("modifier", given.modifier)]
        total = rolled + sum(value for _, value in parts)
        row = row_for(game, "social", "result", total, "Reactions")
        return Verdict(row.id, total, explain=lambda: Explanation(addition(rolled, parts), _price_lines(game, row)))

    return Check(
        name="reaction",
        title="Reaction",
        summary="Find how a stranger feels about you, and what they charge.",
        rule="Reactions",
        inputs=[Modifier("modifier", default=0)],
        outcomes=_outcomes(game, "Reactions"),
        resolve=resolve,
    )


def _negotiation(game: Game) -> Check:
    def resolve(given: Given, throw: Throw) -> Verdict:
        yours = Pool(share_of(game, given.dice, given.share), given.sides).high_die(throw, "You")
        theirs = Pool(share_of(game, given.their_dice, given.share), given.their_sides).high_die(throw, "Them")
        margin = yours - theirs
        row = row_for(game, "social", "result", margin, "Negotiation")
        return Verdict(row.id, margin, explain=lambda: Explanation(f"{yours} − {theirs} = {plain(margin)}"))

    return Check(
        name="negotiation",
        title="Negotiation",
        summary="Compare your high die with theirs.",
        rule="Negotiating",
        inputs=[
            *inputs.pool(game),
            inputs.attribute(game, "their_dice"),
            inputs.sides(game, "their_sides"),
            inputs.share(game),
        ],
        outcomes=_outcomes(game, "Negotiation"),
        resolve=resolve,
    )


def _haggle(game: Game) -> Check:
    def resolve(given: Given, throw: Throw) -> Verdict:
        pool = Pool(share_of(game, given.dice, given.share), given.sides)
        high = pool.high_die(throw)
        deal = row_for(game, "social", "result", high, "Haggling")

        def explain() -> Explanation:
            lines, change = _price_lines(game, deal), deal.fields.get("reaction", 0)
            if given.negotiating:
                change = deal.fields.get("negotiation", change)
            if change:
                lines.append(f"Their reaction changes by {signed(change)}.")
            return Explanation(high_die_text(game, *pool, high), lines)

        return Verdict(deal.id, high, deal.fields["price"], explain)

    return Check(
        name="haggle",
        title="Haggle",
        summary="Your high die sets the price.",
        rule="Haggling",
        inputs=[
            *inputs.pool(game),
            inputs.share(game),
            Boolean("negotiating", label="Using Negotiation", help="In place of Salesmanship."),
        ],
        outcomes=_outcomes(game, "Haggling"),
        resolve=resolve,
        amount="percent of the price",
    )


def _outcomes(game: Game, table: str) -> list[Outcome]:
    return [Outcome(row.id, row.name, _tone(row)) for row in game.entries("social", table)]


def _tone(row: Entry) -> Tone:
    """A row is good if it lowers the price, or else if it is a winning margin."""
    price = row.fields.get("price")
    if price == _FULL_PRICE or (price is None and row.spans("result", 0)):
        return "neutral"
    gain = (row.fields["result"]["low"] or 0) if price is None else _FULL_PRICE - price
    return "good" if gain > 0 else "bad"


def _price_lines(game: Game, row: Entry) -> list[str]:
    lines = []
    if "price" in row.fields:
        floor = ", but never less than they paid" if row.fields.get("at_cost") else ""
        lines.append(f"Vendors ask {row.fields['price']}% of the normal price{floor}.")
    if row.text:
        lines.append(plain_text(game, row.text))
    return lines
