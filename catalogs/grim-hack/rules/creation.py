"""Making a character in the printed order, a step at a time or all at once."""

from rollbook.rules.checks import Boolean, Check, EntryOf, Explanation, Given, Throw, Verdict
from rollbook.rules.dice import dice_text
from rollbook.rules.errors import RuleError
from rollbook.rules.game import Entry, Game
from rollbook.rules.named import Named, group_named_for
from rollbook.rules.text.wording import listed

from .scores import bonus_of, full_wounds
from .training import Training, gathered, offers_of, with_parts

_STRENGTH, _TOUGHNESS = Named("attribute", "strength"), Named("attribute", "toughness")


class Character:
    """What some steps have given. Scores are by the attribute's key, and `rolled` has them as they first stood."""

    def __init__(self, game: Game, throw: Throw, scores: dict[str, int]) -> None:
        self.game, self.throw, self.scores = game, throw, scores
        self.rolled: dict[str, int] = {}
        self.talent_gains: dict[str, int] = {}
        self.taken: list[Entry] = []
        self.offers: list[list[Training]] = []
        self.weapons: list[Entry] = []
        self.equipment: list[str] = []
        self.gold = self.magic_points = 0

    def roll_attributes(self, best: Entry | None = None) -> None:
        """The highest roll is swapped into the `best` attribute."""
        attributes = [each for each in self.game.entries("attribute") if "roll" in each.fields]
        self.scores = scores = {each.key: self.throw(each.fields["roll"], each.name) for each in attributes}
        if best:
            top = self._highest(_percentiles(self.game)).key
            scores[best.key], scores[top] = scores[top], scores[best.key]
        self.rolled = dict(scores)

    def roll_talent(self, variant: bool) -> None:
        """`variant` uses the lesser figure that some talents offer to a score that is already at their mark."""
        talent = self._roll_on(self.game.entries("talent"), "Talent die")
        self._take(talent)
        if mark := talent.fields.get("becomes"):
            key = talent.fields["attribute"]
            if self.scores[key] == mark:
                mark = talent.fields["variant" if variant and "variant" in talent.fields else "already"]
            self.talent_gains[key] = max(mark - self.scores[key], 0)
            self.scores[key] += self.talent_gains[key]

    def roll_backgrounds(self, setting: Entry) -> None:
        """One row of the setting's table, or the several different rows that its last row calls for."""
        table = group_named_for(self.game, "background", self.game.linked(setting.fields["backgrounds"]))
        rows = [self._roll_on(table, "Background die")]
        while len(rows) <= rows[0].fields.get("rolls", 0):
            if (row := self._roll_on(table, "Background die")) not in rows:
                rows.append(row)
        for row in rows[1:] or rows:
            raised, die = self.game.linked(row.fields["attribute"]), self.game.integer("background_die")
            self.scores[raised.key] += self.throw(dice_text(None, die), f"{row.name}'s {raised.name}")
            self._take(row)

    def take_archetype(self, archetype: Entry, free_raise: Entry | None, setting: Entry) -> None:
        allowed = [self.game.linked(key) for key in archetype.fields["raises"]]
        if free_raise and free_raise not in allowed:
            hint = f"Pick {listed([each.name for each in allowed], 'or')}."
            raise RuleError(f"The {archetype.name}'s free raise cannot go to {free_raise.name}.", hint=hint)
        self.scores[(free_raise or self._highest(allowed)).key] += self.game.integer("free_raise")
        self._take(archetype)
        self._take(setting)

    def roll_up(self, wish: Given) -> None:
        """The dice or a sensible default make each choice that the wishes leave open."""
        game, raised = self.game, wish.free_raise
        for wished in filter(None, [wish.best, raised]):
            if wished not in game.entries("attribute"):
                raise RuleError(f"{wished.name} is in a pack that is switched off.")
        homes = (game.find("setting", group) for group in (wish.archetype.groups if wish.archetype else ()))
        setting = wish.setting or next(filter(None, homes), game.entries("setting")[0])
        table = group_named_for(game, "archetype", setting)
        table = [each for each in table if not raised or raised.key in each.fields["raises"]]
        if raised and not (table or wish.archetype):
            raise RuleError(f"No {setting.name} archetype has a free raise in {raised.name}.")
        self.roll_attributes(wish.best)
        self.roll_talent(wish.talent_variant)
        self.roll_backgrounds(setting)
        self.take_archetype(wish.archetype or self._roll_on(table, "Archetype die"), raised, setting)

    def describe(self) -> list[str]:
        """A whole character as a few lines to copy onto a sheet."""
        game, (talent, *backgrounds, archetype, setting) = self.game, self.taken
        strength, toughness = self.scores[_STRENGTH.key(game)], self.scores[_TOUGHNESS.key(game)]
        wounds = full_wounds(game, strength, toughness, talent.fields.get("wounds", 0))
        scores = self.scores | {Named("attribute", "wounds").key(game): wounds}
        skills: dict[str, list[str]] = {}
        for skill, new in (offer[0] for offer in self.offers if len(offer) == 1):
            skills[skill.name] = gathered(skills.get(skill.name, new), new)
        choices = [[with_parts(skill.name, new) for skill, new in offer] for offer in self.offers if len(offer) > 1]
        parts = {
            "Archetype": [f"{archetype.name} ({setting.name})"],
            "Attributes": [f"{each.fields['abbreviation']} {scores[each.key]}" for each in game.entries("attribute")],
            "Bonuses": [f"SB {bonus_of(game, strength)}", f"TB {bonus_of(game, toughness)}"],
            "Talent": [talent.name],
            "Background": [each.name for each in backgrounds],
            "Skills": list(map(with_parts, skills, skills.values())),
            "Pick one": [listed(names, "or") for names in choices],
            "Weapons": [each.name for each in self.weapons],
            "Equipment": self.equipment,
            "Gold pieces": [str(self.gold)] if self.gold else [],
            "Magic Points": [str(self.magic_points)] if self.magic_points else [],
        }
        return [f"{label}: {' · '.join(items)}" for label, items in parts.items() if items]

    def _take(self, entry: Entry) -> None:
        fields = entry.fields
        self.taken.append(entry)
        self.offers += offers_of(self.game, entry)
        self.weapons += map(self.game.linked, fields.get("weapons", []))
        self.equipment += fields.get("equipment", [])
        self.gold += self.throw(fields["gold"], "Gold") if "gold" in fields else 0
        self.magic_points += self.throw(fields["magic_points"], "Magic Points") if "magic_points" in fields else 0

    def _roll_on(self, table: list[Entry], label: str) -> Entry:
        return table[self.throw(dice_text(None, len(table)), label) - 1]

    def _highest(self, attributes: list[Entry]) -> Entry:
        return max(attributes, key=lambda each: self.scores[each.key])


def _percentiles(game: Game) -> list[Entry]:
    return [each for each in game.entries("attribute") if each.fields.get("percentile")]


def character_check(game: Game) -> Check:
    def resolve(given: Given, throw: Throw) -> Verdict:
        character = Character(game, throw, {})
        character.roll_up(given)
        return Verdict(explain=lambda: Explanation(lines=character.describe()))

    def attribute(name: str, label: str, help: str) -> EntryOf:
        among = _percentiles(game)
        return EntryOf(name, game, "attribute", among, label=label, help=help, optional=True, secondary=True)

    inputs = [
        EntryOf("setting", game, "setting", help="Left out, it is the archetype's or else the first.", optional=True),
        EntryOf("archetype", game, "archetype", help="Left out, the dice pick one.", optional=True),
        attribute("best", "Best attribute", "Uses your one swap to put the highest roll here."),
        attribute("free_raise", "Free raise", "Left out, it goes to the highest of the archetype's attributes."),
        Boolean("talent_variant", help="Uses the lesser figure of Very Strong and Very Resilient.", secondary=True),
    ]
    summary = "Roll attributes, a talent and a background, then take an archetype."
    return Check("character", "Roll up a character", summary, "Making a character", inputs, (), resolve)
