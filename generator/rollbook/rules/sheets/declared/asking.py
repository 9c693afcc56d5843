"""The questions that a declared action puts: a form, or a choice from a list."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from rollbook.rules.errors import RuleError
from rollbook.rules.formulas import Scope, Type, shown
from rollbook.rules.sheets import view
from rollbook.rules.sheets.declared.book import BookEntry
from rollbook.rules.sheets.declared.entries import Rows
from rollbook.rules.sheets.declared.fields import Field
from rollbook.rules.sheets.declared.paths import address, label_of
from rollbook.rules.sheets.declared.reader import Reader, Spec, Words, holds, scopes_of
from rollbook.rules.sheets.declared.sheet import SHEET, Holder, Row, Sheet, within
from rollbook.rules.sheets.draft import Asking, read_given
from rollbook.rules.sheets.holdings import picker
from rollbook.rules.sheets.shapes import Data
from rollbook.rules.sheets.view import Block, Button, Buttons, Form, Item, Note, Option, Picker, Style
from rollbook.rules.text.language import _

_LONGEST_PLAIN_LIST = 12


class Wording(NamedTuple):
    title: Words
    about: Words
    button: Words
    lines: Words
    rule: str

    def heading(self, scope: Scope) -> str:
        draft, title = scope[SHEET].draft, self.title.text(scope)
        return f"{draft.name}: {title}" if draft.scene and draft.name not in title else title

    def notes(self, scope: Scope) -> list[Block]:
        url = scope[SHEET].game.rule_url(self.rule)
        return [Note(text, url=None if place else url) for place, text in enumerate(self.about.lines(scope))]


def read_wording(reader: Reader, spec: Spec, label: Words, with_item: Reader) -> Wording:
    title = reader.words(spec, "title") or label
    button = reader.words(spec, "button") or label
    return Wording(title, reader.words(spec, "about"), button, with_item.words(spec, "lines"), reader.rule(spec))


class Reply:
    """One of a question's several buttons, with the names that it gives."""

    def __init__(self, reader: Reader, spec: Spec, answered: Mapping[str, Type]) -> None:
        self.each, reader = reader.each(spec)
        self.when, self.label, self.style = reader.formula(spec, "when"), reader.words(spec, "label"), spec.get("style")
        reader = reader.knowing(answered)
        self.given = reader.formulas(spec, "given")
        self.types = {name: reader.guess(text) for name, text in spec.get("given", {}).items()}


class Question(NamedTuple):
    """`label` is its form's button, if not Save, and `others` stand beside that."""

    title: str
    label: str = ""
    notes: Sequence[Block] = ()
    others: Sequence[Button] = ()


class Blank(NamedTuple):
    """One field of a form, under its `name` there, with what it holds now."""

    field: Field
    name: str
    label: str
    saved: Any
    scope: Scope
    is_folded: bool = False

    def shown(self, sheet: Sheet) -> view.Field:
        declared = self.field.input(self.scope, self.name, self.label)
        return view.Field(declared, self.field.in_form(self.saved, sheet), self.is_folded or None)

    def entered(self, answer: Data) -> Any:
        """As it is saved."""
        if self.name not in (typed := answer.get("values", {})):
            return self.saved
        return self.field.saved(read_given(self.field.input(self.scope, self.name, self.label), typed), self.scope)


def _answer(sheet: Sheet, blanks: Sequence[Blank], title: str, notes: Sequence[Block], buttons: list[Button]) -> Data:
    answer: Data | None = sheet.draft.answers.next()
    if answer is None and blanks:
        raise Asking(title, Form([each.shown(sheet) for each in blanks], buttons), *notes)
    if answer is None:
        raise Asking(title, *notes, Buttons(buttons))
    return answer


def blanks_for(scope: Scope, fields: Mapping[str, Field]) -> list[Blank]:
    return [Blank(field, name, "", field.asked(scope), scope) for name, field in fields.items()]


def asked(scope: Scope, fields: Mapping[str, Field], wording: Wording, replies: Sequence[Reply]) -> dict[str, Any]:
    """The answers to a form, as formulas read them."""
    sheet: Sheet = scope[SHEET]
    answering, blanks = sheet.draft.answers.answering, blanks_for(scope, fields)
    repeated = [(reply, each) for reply in replies for each in scopes_of(reply.each, scope)]
    offered = {str(place): (reply, each) for place, (reply, each) in enumerate(repeated) if holds(reply.when, each)}
    buttons: list[Button] = []
    for key, (reply, here) in offered.items():
        style: Style = reply.style or ("plain" if buttons or reply.each else "primary")
        buttons.append(Button(reply.label.text(here), {**answering, "key": key}, style=style))
    buttons = buttons or [Button(wording.button.text(scope), answering, style="primary")]
    answer = _answer(sheet, blanks, wording.heading(scope), wording.notes(scope), buttons)
    values = {}
    for each in blanks:
        if (saved := each.entered(answer)) is None and not each.field.optional:
            raise RuleError(_("{field} needs a value.", field=each.field.label))
        values[each.name] = each.field.value_of(saved, sheet)
    if offered:
        reply, here = offered.get(answer.get("key", "")) or next(iter(offered.values()))
        values |= {name: formula.value(within(here, values)) for name, formula in reply.given.items()}
    return values


def id_of(item: Any) -> str:
    if isinstance(item, Sheet):
        return item.draft.id
    if type(item) is dict and "id" in item:
        return str(item["id"])
    return item.id if isinstance(item, Row) else item.key if isinstance(item, BookEntry) else shown(item)


def chosen(scope: Scope, name: str, items: Sequence[Any], wording: Wording) -> Any:
    sheet: Sheet = scope[SHEET]
    by_id, answers = {id_of(item): item for item in items}, sheet.draft.answers
    if not by_id:
        raise RuleError(_("There is nothing to choose from."))
    if len(by_id) == 1:
        return items[0]
    if (answer := answers.next()) is not None:
        if answer.get("key") not in by_id:
            raise RuleError(_("That is no longer on offer."))
        return by_id[answer["key"]]
    lines = {key: wording.lines.lines(within(scope, {name: item})) for key, item in by_id.items()}
    kinds = {item.entry.kind if isinstance(item, BookEntry) and item.in_book else "" for item in items}
    held = [row.data for name, part in sheet.parts.items() if isinstance(part, Rows) for row in sheet[name]]
    offered: list[Block]
    if all(isinstance(item, str) for item in items) and not wording.lines:
        offered = [Buttons([Button(key, {**answers.answering, "key": key}) for key in by_id])]
    elif len(by_id) <= _LONGEST_PLAIN_LIST and (wording.lines or "" in kinds):
        buttons = {key: Button(shown(item), {**answers.answering, "key": key}) for key, item in by_id.items()}
        offered = [Item(each.label, lines[key], each, url=_url_of(by_id[key])) for key, each in buttons.items()]
    elif len(kinds) == 1 and "" not in kinds and not wording.lines:
        offered = [picker(sheet.game, kinds.pop(), answers.answering, [item.entry for item in items], held)]
    else:
        options = [Option(key, shown(item), " · ".join(lines[key])) for key, item in by_id.items()]
        offered = [Picker(answers.answering, options)]
    raise Asking(wording.heading(scope), *wording.notes(scope), *offered)


def _url_of(item: Any) -> str | None:
    return item.entry.url or None if isinstance(item, Row | BookEntry) else None


def entered_in(
    sheet: Sheet, places: Sequence[tuple[Holder, str]], question: Question, folded: Sequence[bool] = ()
) -> Iterator[tuple[Holder, Field, Any]]:
    """Puts one form for these fields of the sheet or of its rows, and gives those that the player changed.

    One that stands as the form showed it is left out, since another tab may have changed it meanwhile.
    """
    blanks, are_several = [], len({id(holder) for holder, _unused in places}) > 1
    for (holder, name), is_folded in zip(places, folded or [False] * len(places), strict=True):
        field = holder.parts[name]
        assert isinstance(field, Field)
        name, label = (address(holder, name), label_of(holder, field)) if are_several else (name, "")
        blanks.append(Blank(field, name, label, field.now(holder), holder.scope, is_folded))
    showed = sheet.draft.answers.settled(lambda: {each.name: each.saved for each in blanks})
    save = Button(question.label or _("Save"), sheet.draft.answers.answering, style="primary")
    answer = _answer(sheet, blanks, question.title, question.notes, [save, *question.others])
    entered = [each.entered(answer) for each in blanks]
    for (holder, _unused), each, saved in zip(places, blanks, entered, strict=True):
        if saved != showed.get(each.name, each.saved):
            yield holder, each.field, saved


def edit_fields(
    sheet: Sheet, places: Sequence[tuple[Holder, str]], question: Question, folded: Sequence[bool] = ()
) -> None:
    for holder, field, saved in entered_in(sheet, places, question, folded):
        field.change(holder, saved)
