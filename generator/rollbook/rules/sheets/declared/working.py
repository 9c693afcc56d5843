"""How a value comes about, and the player's own number in its place."""

from collections.abc import Iterator
from typing import Any

from rollbook.rules.checks import Integer
from rollbook.rules.checks.check import titled
from rollbook.rules.formulas import Formula, Scope, shown
from rollbook.rules.formulas.tree import Node, free_names
from rollbook.rules.formulas.values import LISTS, built_in
from rollbook.rules.sheets.declared.paths import address, label_of
from rollbook.rules.sheets.declared.reader import holds, value_or
from rollbook.rules.sheets.declared.sheet import ROW, SHEET, Holder, within
from rollbook.rules.sheets.declared.taps import shown_part
from rollbook.rules.sheets.declared.values import Value
from rollbook.rules.sheets.draft import Asking
from rollbook.rules.sheets.view import Block, Button, Field, Form, Item, Note, do, mid_sentence
from rollbook.rules.text.language import _, pgettext

_MOST_LINES = 40


def override_input() -> Integer:
    return Integer("value", label=_("Use this number instead"), optional=True)


def working_button(holder: Holder, value: Value) -> Button:
    # Translators: How a number was worked out.
    spoken = _("Working of {name}", name=label_of(holder, value))
    return Button(pgettext("calculation", "Working"), do("working", at=address(holder, value.name)), spoken)


def working(holder: Holder, value: Value) -> Asking:
    """A sum is listed term by term. Anything else lists what it names, and then the formula."""
    worked_out, at = value.text_of(value.worked_out(holder)), address(holder, value.name)
    terms = list(_summands(value.formula.tree, holder.scope, 1))
    is_a_sum = None not in terms
    lines = [line for term in terms for line in term or ()]
    if not is_a_sum:
        lines = list({item.name: item for item in _terms(value.formula.tree, holder.scope)}.values())
    formula = [] if is_a_sum else [value.formula.text.replace(f"{ROW}.", "").replace("_", " ").replace("*", "×")]
    blocks: list[Block] = [Note(value.help)] if value.help else []
    blocks += [*lines[:_MOST_LINES], Item(_("Comes to"), formula, value=worked_out)]
    blocks += [
        Item(name, value=text) for name, text in holder.sheet.model.library.effects.changes_to(holder, value.name)
    ]
    if value.can_be_overridden:
        is_overridden = value.is_overridden(holder)
        buttons = [Button(_("Override"), do("override", at=at), style="primary")]
        buttons += [Button(_("Reset"), do("override", at=at, reset=True))] * is_overridden
        blocks.append(Form([Field(override_input(), holder[value.name] if is_overridden else None)], buttons))
    return Asking(f"{label_of(holder, value)}: {shown_part(value, holder)}", *blocks)


def _summands(node: Node, scope: Scope, sign: int) -> Iterator[list[Item] | None]:
    """The lines of each term of a sum, or None for a term that is more than a name, a number or a list added up."""
    if node.op in ("+", "-"):
        yield from _summands(node.parts[0], scope, sign)
        yield from _summands(node.parts[1], scope, -sign if node.op == "-" else sign)
    elif node.op == "if":
        yield from _summands(node.parts[1 if _value(node.parts[0], scope) else 2], scope, sign)
    elif node.op == "constant":
        yield [
            Item(
                pgettext("calculation", "Base") if sign > 0 else pgettext("calculation", "Less"),
                value=shown(node.value),
            )
        ] * bool(node.value)
    elif node.op in ("name", "field") or (node.op, node.value) == ("call", "sum"):
        yield [
            item if sign > 0 else item._replace(name=pgettext("calculation", "Less {name}", name=item.name))
            for item in _terms(node, scope)
        ]
    else:
        yield None


def _value(node: Node, scope: Scope) -> Any:
    return value_or(Formula("", node), scope, ())


def _terms(node: Node, scope: Scope) -> Iterator[Item]:
    """The names that count in a formula, each with its value. Of an `if`, only the branch that was taken does."""
    match node.op:
        case "name" if node.value != SHEET and built_in(node.value) is None:
            yield from _named(scope[SHEET], node.value, scope[node.value], "")
        case "field":
            owners = _value(node.parts[0], scope)
            is_own_row = node.parts[0].op == "name" and node.parts[0].value == ROW
            for owner in owners if isinstance(owners, LISTS) else [owners] * bool(owners):
                yield from _named(owner, node.value, owner[node.value], "" if is_own_row else shown(owner))
        case "for":
            source, condition, given = node.parts
            for item in _value(source, scope):
                inner = within(scope, {node.value: item})
                if holds(Formula("", condition), inner) and (amount := _value(given, inner)):
                    yield Item(shown(item), value=shown(amount))
        case "if":
            yield from _terms(node.parts[1 if _value(node.parts[0], scope) else 2], scope)
        case "let":
            yield from _terms(node.parts[0], scope)
            yield from _terms(node.parts[1], within(scope, {node.value: _value(node.parts[0], scope)}))
        case _:
            for part in node.parts:
                yield from _terms(part, scope) if free_names(part) else ()


def _named(owner: Any, name: str, value: Any, whose: str) -> Iterator[Item]:
    part = owner.parts.get(name) if isinstance(owner, Holder) else None
    label = part.label if part else titled(name.replace(".", " "))
    label = _("{owner} {field}", owner=whose, field=mid_sentence(label)) if whose else label
    if isinstance(value, LISTS) or name == ROW:
        return
    text = shown_part(part, owner) if part else shown(value)
    if isinstance(part, Value) and isinstance(owner, Holder):
        yield Item(label, value=text, working=working_button(owner, part), overridden=part.is_overridden(owner))
    else:
        yield Item(label, value=text)
