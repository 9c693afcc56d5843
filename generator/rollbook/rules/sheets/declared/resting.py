"""Rest at the GM's table, for one member or for all. It runs each one's `rest` action, and asks its question once."""

from rollbook.rules.errors import RuleError
from rollbook.rules.sheets.declared.sheet import Library, Sheet
from rollbook.rules.sheets.draft import Asking, Draft, read_given
from rollbook.rules.sheets.inputs import Several
from rollbook.rules.sheets.seats import members, players_side
from rollbook.rules.sheets.view import Block, Button, Buttons, Field, Form, Note, do
from rollbook.rules.text.language import _, pgettext

REST = "rest"
# No field of an action can have this name.
_WHO = "(who)"


class Resting:
    def __init__(self, library: Library) -> None:
        self._library = library

    def blocks(self, scene: Draft) -> list[Block]:
        can_rest = any(REST in self._library.models[each.draft.type.id].actions for each in members(scene))
        return [Buttons([Button(pgettext("verb", "Rest"), do(REST))])] * can_rest

    def rest(self, scene: Draft) -> None:
        sheets = {each.draft.id: self._library.sheet(each.draft) for each in members(scene)}
        able = {key: sheet for key, sheet in sheets.items() if _can_rest(sheet)}
        if not able:
            raise RuleError(_("Nobody here can rest."))
        party = [key for key, sheet in able.items() if sheet["side"] == players_side(scene.table)] or list(able)
        names = {key: sheet.draft.name for key, sheet in able.items()}
        who = Several(_WHO, names, len(names), label=_("Who rests"), default=",".join(party))
        first = able[party[0]]
        question = first.model.actions[REST].form(first)
        fields = [field for block in question if isinstance(block, Form) for field in block.fields]
        if (answer := scene.answers.next()) is None:
            label = pgettext("verb", "Rest")
            form = Form([Field(who), *fields], [Button(label, scene.answers.answering, style="primary")])
            raise Asking(label, form, *(block for block in question if isinstance(block, Note)))
        values = answer.get("values", {})
        if not (chosen := read_given(who, values)):
            raise RuleError(_("Choose who rests."))
        typed = {each.input: read_given(each.input, values) for each in fields}
        given = {each.name: None if value is None else each.as_json(value) for each, value in typed.items()}
        for sheet in (able[key] for key in chosen.split(",")):
            action = sheet.model.actions[REST]
            with sheet.changing():
                action.run(sheet, {name: value for name, value in given.items() if action.accepts(name)})


def _can_rest(sheet: Sheet) -> bool:
    action = sheet.model.actions.get(REST)
    return action is not None and action.is_offered(sheet, {}) and not action.button(sheet, {}).disabled
