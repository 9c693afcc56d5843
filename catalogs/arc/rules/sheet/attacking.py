"""An attack from the sheet: the check that its weapon calls for, and what its question offers."""

from rollbook.rules.sheets.declared import Row, Sheet
from rollbook.rules.sheets.trays import NextRoll

from .arms import attribute_row, damage_figures
from .guarding import guard_options
from .registry import extensions


@extensions.function
def usual_attribute(sheet: Sheet) -> Row | None:
    """The one that the tapped weapon or defense calls for. Until a kind of roll is tapped, it is the first."""
    if sheet.picks.keys() <= {"skill"}:
        return next(iter(sheet["attributes"]), None)
    return attribute_row(sheet, (sheet["weapon"] or sheet["defense"])["attribute"])


@extensions.function
def attack_attribute(sheet: Sheet) -> Row:
    row: Row = usual_attribute(sheet) or sheet["attribute"] or sheet["attributes"][0]
    return row


@extensions.plan
def attack(sheet: Sheet, roll: NextRoll) -> NextRoll:
    weapon, skill, target = sheet["weapon"], sheet["skill"], sheet["target"]
    check, inputs, asked = "attack", dict(roll.inputs), ["dice", "sides"]
    if weapon and not weapon.own:
        discipline = skill["discipline"] if sheet["is_art"] else None
        del inputs["dice"]
        inputs |= {"strength": sheet["strength"], "dexterity": sheet["dexterity"], "discipline": discipline}
        check, inputs = "strike", inputs | {"weapon": weapon.entry.id, "rating": weapon.data["rating"]}
        asked = ["sides", "bonus_dice", *["rating"] * bool(weapon["is_open"]), *["maneuver"] * (discipline is not None)]
    elif weapon and (figures := damage_figures(sheet, weapon)):
        check, inputs = "own-strike", inputs | {"damage": figures[0], "per_hit": figures[1]}
    armor = [] if check == "attack" else ["dr", "armor"]
    if target and armor and target["dr"]:
        inputs |= {"dr": target["dr"], "armor": None if target["armor"]["own"] else target["armor"]["id"]}
    asked = [*asked, "defense_dice"] if target else ["defense_dice", "defense_sides", *armor, *asked]
    # Away from the table these were tapped, and a weapon of the book's brings its own attribute.
    settled = ["attribute"] * bool(weapon["attribute"]) if sheet.draft.scene else ["attribute", "weapon"]
    options = [each for each in roll.options if each.name not in settled]
    return roll._replace(check=check, inputs=inputs, asked=asked, options=options)


def special_attack(sheet: Sheet, roll: NextRoll) -> NextRoll:
    """A weapon brings its own attribute, and each of several targets has its own choice of defense."""
    is_several = len(sheet["targets"]) > 1
    settled = ["attribute"] * bool(sheet["weapon"]["attribute"]) + ["guard"] * is_several
    options = [each for each in roll.options if each.name not in settled]
    return roll._replace(options=options + guard_options(sheet) if is_several else options)


for _roll in ("split-attack", "feint", "all-out-attack", "two-weapons", "burst", "area-attack"):
    extensions.plan(_roll)(special_attack)
