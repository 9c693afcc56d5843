"""The actions that every sheet has."""

from collections.abc import Sequence

from rollbook.rules.checks import Input
from rollbook.rules.errors import RuleError
from rollbook.rules.sheets import shared
from rollbook.rules.sheets.draft import Actions, Asking, Draft, Problem
from rollbook.rules.sheets.inputs import NAME
from rollbook.rules.sheets.shapes import Data, copy_of
from rollbook.rules.sheets.view import Button, Field, Form, Note, do, mid_sentence
from rollbook.rules.tables import requested_draw
from rollbook.rules.text.language import _


def begin(draft: Draft) -> None:
    """Leaves a new sheet blank, open at the `tab` where it is filled in."""
    draft.open_tab(draft.action.get("tab"))


def set_fields(draft: Draft) -> None:
    for field in (NAME, *draft.type.fields):
        if field.name in draft.action["values"]:
            value = draft.given(field)
            draft.home_of(field)[field.name] = None if value is None else field.as_json(value)


def set_tray(draft: Draft) -> None:
    """Lays `values` over the tray's, or over an empty tray if `afresh`."""
    if draft.action.get("afresh"):
        draft.tray.clear()
    draft.tray.update(draft.action.get("values", {}))


def draw_from_table(draft: Draft) -> None:
    if not (result := draft.last_roll):
        raise RuleError(_("That roll is no longer showing."))
    drawn = requested_draw(draft.game, draft.action, draft.hand, draft.decks)
    draft.reply.dealt.update(drawn.decks)
    draft.note_roll(drawn.result)
    lines = [*result["lines"], " ".join([f"{drawn.result.headline}.", *drawn.result.lines, *drawn.result.notes])]
    buttons = [button for button in result["buttons"] if button["action"]["do"] != "draw"]
    draft.last_roll = result | {"lines": lines, "buttons": buttons}


def overrule(draft: Draft) -> None:
    """Allows a broken rule, or stops allowing it."""
    broken = {problem.id for problem in draft.type.problems(draft)}
    allowed = (set(draft.sheet["overruled"]) ^ {draft.action["problem"]}) & broken
    draft.sheet["overruled"] = sorted(allowed)
    draft.say(_("The GM allows it.") if draft.action["problem"] in allowed else _("The rule applies again."))


def adjust(
    draft: Draft, title: str, part: Data, inputs: Sequence[Input], *buttons: Button, about: Sequence[Note] = ()
) -> None:
    """For an action that edits some fields of a `part` of the data: it asks with a form, and then sets them."""
    if "values" not in draft.action:
        save = Button(_("Save"), draft.action, style="primary")
        raise Asking(title, *about, Form([Field(each, part[each.name]) for each in inputs], [save, *buttons]))
    part.update({each.name: draft.given(each) for each in inputs})


def open_problems(draft: Draft) -> list[Problem]:
    return [problem for problem in draft.type.problems(draft) if problem.id not in draft.sheet["overruled"]]


def say_problems(draft: Draft) -> None:
    """Only those that the action brought about, since the sheet shows the rest."""
    known = open_problems(draft.beside(copy_of(draft.before))) if draft.before else []
    for problem in open_problems(draft):
        if problem not in known:
            draft.say(problem.text)


def warnings(draft: Draft, overruled_too: bool = False, problems: Sequence[Problem] | None = None) -> list[Note]:
    """A note for each broken rule, with a button for the GM. A view puts them where they belong."""
    notes = []
    for problem in draft.type.problems(draft) if problems is None else problems:
        action, url = do("overrule", problem=problem.id), draft.game.rule_url(problem.rule)
        if problem.id not in draft.sheet["overruled"]:
            notes.append(Note(problem.text, "mixed", [Button(_("Overrule as GM"), action)], url))
        elif overruled_too:
            notes.append(
                Note(
                    _("Allowed by the GM. {problem}", problem=problem.text),
                    "neutral",
                    [Button(_("Enforce it"), action)],
                    url,
                )
            )
    return notes


ACTIONS: Actions = {
    **shared.ACTIONS,
    "begin": begin,
    "set": set_fields,
    "tray": set_tray,
    "draw": draw_from_table,
    "overrule": overrule,
}


def perform(draft: Draft, name: str) -> None:
    action = draft.type.actions.get(name) or ACTIONS.get(name)
    if not action:
        message = _('A {type} cannot "{action}".', type=mid_sentence(draft.type.title), action=name)
        raise RuleError(message, hint=_("Reload the page and try again."))
    action(draft)
