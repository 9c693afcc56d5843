"""Weapons and defenses: the figures that the book leaves to the player, and the skill that each is used with."""

from rollbook.rules.errors import RuleError
from rollbook.rules.game import Game
from rollbook.rules.sheets.declared import Row, Sheet
from rollbook.rules.sheets.shapes import Maybe, Record, Shape, Whole

from ..combat import weapon_damage
from .registry import extensions


@extensions.shape
def strength(game: Game) -> Shape:
    """A weapon's multiple of Strength, or the range that it lies in."""
    return Maybe(Record(low=Whole(), high=Whole()))


def damage_figures(sheet: Sheet, weapon: Row) -> tuple[int, int] | None:
    """Its damage before any hits, and what each hit adds, if they are known."""
    try:
        base, with_a_hit = (weapon_damage(weapon.entry, sheet["strength"], n, weapon.data["rating"]) for n in (0, 1))
    except RuleError:
        return None
    return base, with_a_hit - base


@extensions.function
def known_damage(sheet: Sheet, weapon: Row) -> tuple[int, ...]:
    return (damage_figures(sheet, weapon) if weapon else None) or ()


@extensions.function
def damage_text(sheet: Sheet, weapon: Row) -> str:
    if not (figures := damage_figures(sheet, weapon)):
        return "Tap it under Edit to set its damage"
    base, per_hit = figures
    return f"{base} damage + {per_hit} a hit" if per_hit else f"{base} damage"


@extensions.action("describe-weapon")
def describe_weapon(sheet: Sheet, row: Row, uses: Row, multiple: int, per_hit: int, flat: int) -> None:
    span = {"low": multiple, "high": multiple} if multiple or per_hit else None
    row.data.update(attribute=uses.entry.key, strength=span, hits=per_hit or None, damage=flat or None)
    sheet.say(f"{row['name']}: {damage_text(sheet, row)}.")


@extensions.action("describe-defense")
def describe_defense(sheet: Sheet, row: Row, uses: Row) -> None:
    row.data["attribute"] = uses.entry.key


def attribute_row(sheet: Sheet, wanted: object) -> Row | None:
    return next((row for row in sheet["attributes"] if wanted and row == wanted), None)


def skill_used_with(arm: Row) -> Row | None:
    return next((row for row in arm.sheet["skills"] if row.id == arm["skill"]), None)


@extensions.function
def usual_skill(sheet: Sheet) -> Row | None:
    arm = sheet["weapon"] or sheet["defense"]
    return skill_used_with(arm) if arm else None


@extensions.action("remember-skill")
def remember_skill(sheet: Sheet) -> None:
    arm, skill = sheet["weapon"] or sheet["defense"], sheet["skill"]
    if arm and skill and arm["skill"] != skill.id:
        arm["skill"] = skill.id
        sheet.say(f"{arm['name']} will use {skill['title']} from now on.")
