"""One part of a sheet or of a row, as the blocks that show it and change it."""

from fractions import Fraction

from rollbook.rules.formulas import Dice
from rollbook.rules.sheets import view
from rollbook.rules.sheets.declared.entries import EntryField
from rollbook.rules.sheets.declared.fields import BooleanField, ChoiceField, Field, NumberField, PassageField
from rollbook.rules.sheets.declared.paths import address, label_of
from rollbook.rules.sheets.declared.sheet import Holder, Part, Row
from rollbook.rules.sheets.declared.taps import shown_part
from rollbook.rules.sheets.declared.values import Track, Value
from rollbook.rules.sheets.declared.working import working_button
from rollbook.rules.sheets.holdings import missing_note
from rollbook.rules.sheets.view import Block, Button, Buttons, Fields, Item, Note, Stat, do, mid_sentence, steppers
from rollbook.rules.text.language import _

_LONGEST_MENU = 30
_LONGEST_TILE = 12


def track_block(holder: Holder, part: Track | NumberField, name: str = "", pick: Button | None = None) -> view.Track:
    """`name` is what it is called here, if not by its own label."""
    at, value, spoken = address(holder, part.name), holder[part.name], name or label_of(holder, part)
    action = do("move-part", at=at, **({"label": name} if name else {}))
    if isinstance(part, NumberField):
        low, high = part.limits(holder.scope)
        less, more = steppers(spoken, action, value <= low, value >= high)
        label, signed = name or part.label, part.is_signed
        return view.Track(label, value, None, less, more, pick, fills=True, low=low, style="number", signed=signed)
    spec, (low, high) = part.spec, part.ends(holder)
    block = view.Track(
        name or part.label,
        value,
        high if "high" in spec else None,
        lines=part.lines.lines(holder.scope),
        fills=not part.starts_full,
        low=low,
        style=spec.get("style", "auto"),
        ticks=spec.get("ticks", 1),
        pick=pick,
    )
    if "value" in spec and not part.mover:
        return block
    less, more = steppers(spoken, action, value <= low, value >= high, spec.get("verbs", ()))
    if spec.get("one_way"):
        return block._replace(less=less)
    if not (pick or name or isinstance(holder, Row)):
        pick = Button(part.label, action, _("Change {name}", name=spoken))
    return block._replace(less=less, more=more, pick=pick, set=action)


def check_button(holder: Holder, field: BooleanField) -> Button:
    is_ticked = holder[field.name]
    name = f"{field.label}: {holder['name']}" if isinstance(holder, Row) else ""
    return Button(field.label, do("put", at=address(holder, field.name), to=not is_ticked), name, "check", is_ticked)


def form_field(holder: Holder, field: Field, label: str = "") -> view.Field:
    shown_in = field.input(holder.scope, address(holder, field.name), label)
    return view.Field(shown_in, field.in_form(field.now(holder), holder.sheet), folded=False)


def option_buttons(holder: Holder, field: EntryField | ChoiceField) -> list[Block]:
    at, now = address(holder, field.name), field.in_form(field.now(holder), holder.sheet)
    if isinstance(field, EntryField):
        options = [(entry.id, entry.name) for entry in field.on_offer(holder.scope)]
    else:
        options = [(option, field.text_of(option)) for option in field.options]
    buttons = [Button(label, do("put", at=at, to=option), pressed=option == now) for option, label in options]
    return [Buttons(buttons), *_gone(holder, field)]


def _gone(holder: Holder, field: Field) -> list[Block]:
    held = field.now(holder) if isinstance(field, EntryField) else None
    return [Item(held["name"], missing_note(holder.sheet.game, held))] if held and holder[field.name].own else []


def editor(holder: Holder, field: Field) -> list[Block]:
    if not field.is_editable:
        return []
    if isinstance(field, EntryField) and len(holder.sheet.game.entries(field.kind or "")) > _LONGEST_MENU:
        choose = _("Choose {field}", field=mid_sentence(field.label))
        name = shown_part(field, holder) or choose
        pick = Button(name, do("browse-field", at=address(holder, field.name)), choose)
        return [Item(name, [field.label] * bool(field.now(holder)), pick)]
    return [Fields([form_field(holder, field)]), *_gone(holder, field)]


def display(holder: Holder, part: Part, pick: Button | None = None) -> list[Block]:
    """As it looks in play."""
    if isinstance(part, Track):
        return [track_block(holder, part, pick=pick)]
    if isinstance(part, BooleanField):
        return [Buttons([check_button(holder, part)])]
    if isinstance(part, ChoiceField):
        return editor(holder, part)
    if isinstance(part, Field) and not part.is_editable:
        return []
    text, value = shown_part(part, holder), holder[part.name]
    if not text:
        return []
    if isinstance(part, Value):
        button, is_overridden = working_button(holder, part), part.is_overridden(holder)
        if isinstance(value, int | Fraction | Dice) or len(text) <= _LONGEST_TILE:
            return [Stat(part.label, text, pick=pick, working=button, overridden=is_overridden)]
        return [Item(part.label, [text])]
    change = Button(part.label, do("edit-field", at=address(holder, part.name)), _("Change {name}", name=part.label))
    if isinstance(value, int | Dice):
        return [Stat(part.label, text, pick=pick or change)]
    if isinstance(part, PassageField):
        return [Note(text)]
    return [Item(text, [part.label], url=value.entry.url or None if isinstance(value, Row) else None)]
