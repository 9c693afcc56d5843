"""A type's tabs, card, printed sheet and starters, all from the same items."""

from collections.abc import Callable, Sequence
from functools import cache

from rollbook.rules.game import Game
from rollbook.rules.sheets import common, shared
from rollbook.rules.sheets.declared.defaults import tabs_of
from rollbook.rules.sheets.declared.entries import Rows
from rollbook.rules.sheets.declared.fields import Field
from rollbook.rules.sheets.declared.layout import Group, Layout, Place, Shown, joined
from rollbook.rules.sheets.declared.page import Page
from rollbook.rules.sheets.declared.parts import name_of_name
from rollbook.rules.sheets.declared.paths import label_of
from rollbook.rules.sheets.declared.reader import Reader, Spec, holds
from rollbook.rules.sheets.declared.sheet import Sheet
from rollbook.rules.sheets.declared.taps import shown_part
from rollbook.rules.sheets.declared.tray import Rolling
from rollbook.rules.sheets.declared.values import Track
from rollbook.rules.sheets.paper import Box
from rollbook.rules.sheets.view import Block, Button, Buttons, Panel, Tab, View, do, mid_sentence
from rollbook.rules.text.language import _

_MOST_DIFFERENCES = 6
_MOST_TRACKS = 3
_MOST_ENTRY_BUTTONS = 16


def layout_for(reader: Reader, rolling: Rolling, lists: dict[str, Reader], more: Spec) -> Layout:
    """`more` has further items by name. It also lets the game's Python show any item."""
    extras = {
        "warnings": lambda sheet, editing: common.warnings(sheet.draft, editing, sheet.model.problems(sheet)),
        "shared": _offer,
        "effects": lambda sheet, editing: sheet.model.library.effects.chips(sheet),
        **more,
    }
    layout = Layout(rolling, lists, extras)

    @cache
    def item(name: str) -> Shown:
        return layout.item(reader, name, Place(is_headed=True))

    reader.model.show = lambda sheet, name: list(item(name).blocks(sheet))
    return layout


class Looks:
    def __init__(self, reader: Reader, spec: Spec, title: str, rolling: Rolling, lists: dict[str, Reader]) -> None:
        self._title, self._rolling = title, rolling
        tabs = tabs_of(spec, name_of_name(spec))
        reader.model.tabs += tabs
        edit_tab = next(label for label, tab in tabs.items() if tab["edit"])
        begin = Button(_("New {type}", type=mid_sentence(title)), do("begin", tab=edit_tab), style="primary")
        kinds = [kind for kind in spec.get("made_from", ()) if kind in reader.game.kinds]
        made_from = {f"made_from.{kind}": _entry_buttons(reader.game, kind) for kind in kinds}
        made_from["made_from"] = [button for buttons in made_from.values() for button in buttons]
        starters: dict[str, Callable[..., Sequence[Block]]] = {
            "begin": lambda *_unused: [Buttons([begin])],
            **{name: _showing(buttons) for name, buttons in made_from.items()},
        }
        self._layout = layout = layout_for(reader, rolling, lists, starters)
        self._summary, self.unnamed = reader.words(spec, "summary"), reader.words(spec, "unnamed")
        self._tabs = []
        for label, tab in tabs.items():
            here = reader.at("layout", label)
            group = layout.group(here, tab.get("show", ()), "show", tab["edit"])
            self._tabs.append((label, tab, group, here.formula(tab, "when"), here.words(tab, "total")))
        self._tabs_have_chips = "effects" in layout.extras_shown
        layout.extras_shown.discard("effects")
        untapped = [name for name, roll in rolling.rolls.items() if not roll.taps and name not in layout.rolls_shown]
        self._card_rolls = layout.group(reader, [{"roll": name} for name in untapped], "card")
        self._card, self._paper = (
            layout.group(reader, spec[key], key) if key in spec else None for key in ("card", "paper")
        )
        self._card_has_chips = "effects" in layout.extras_shown if self._card else self._tabs_have_chips
        self.start = layout.group(reader, spec.get("start", ["begin", "made_from"]), "start")

    def view(self, sheet: Sheet) -> View:
        shown = [each for each in self._tabs if holds(each[3], sheet)] or self._tabs[:1]
        tabs = [
            Tab(label, group.blocks(sheet), self.summary(sheet) if tab.get("is_usual") else total.text(sheet))
            for label, tab, group, _unused, total in shown
        ]
        if (play := next((place for place, each in enumerate(shown) if not each[1]["edit"]), None)) is not None:
            chips = [] if self._tabs_have_chips else sheet.model.library.effects.chips(sheet)
            blocks = [*chips, *tabs[play].blocks, *self._layout.unplaced_actions(sheet)]
            tabs[play] = tabs[play]._replace(blocks=blocks)
        return View(tabs, self._rolling.tray(sheet))

    def summary(self, sheet: Sheet) -> str:
        if self._summary:
            return self._summary.text(sheet)
        tracks = [part for part in sheet.parts.values() if isinstance(part, Track) and not part.hidden]
        return " · ".join(f"{track.label} {track.text(sheet)}" for track in tracks[:_MOST_TRACKS]) or self._title

    def card(self, sheet: Sheet) -> Sequence[Block]:
        return [*([] if self._card_has_chips else sheet.model.library.effects.chips(sheet)), *self._own_card(sheet)]

    def _own_card(self, sheet: Sheet) -> Sequence[Block]:
        if self._card:
            return self._card.blocks(sheet)
        group = next((each[2] for each in self._tabs if holds(each[3], sheet)), self._tabs[0][2])
        blocks = [block for block in group.blocks(sheet) if not isinstance(block, Panel) or block.blocks]
        first = next((place for place, block in enumerate(blocks) if isinstance(block, Panel)), len(blocks))
        rest = next(
            (place for place, block in enumerate(blocks) if isinstance(block, Panel) and place > first), len(blocks)
        )
        opened = [inner for block in blocks[:rest] for inner in (block.blocks if isinstance(block, Panel) else [block])]
        return [*joined([*opened, *self._card_rolls.blocks(sheet)]), Panel(_("More"), blocks[rest:], folded=True)]

    def paper(self, sheet: Sheet) -> list[Box]:
        page = Page(sheet.data == sheet.draft.type.shape.blank(), self._paper is not None)
        groups: list[tuple[bool, Group]] = [(tab["edit"], group) for _label, tab, group, *_formulas in self._tabs]
        for editing, group in [(False, self._paper)] if self._paper else sorted(groups, key=lambda each: each[0]):
            if editing:
                page.leftovers()
            group.print_on(page, sheet)
        return page.boxes


def _showing(buttons: Sequence[Button]) -> Callable[..., Sequence[Block]]:
    return lambda *_unused: [Buttons(buttons)] * bool(buttons)


def _offer(sheet: Sheet, editing: bool) -> Sequence[Block]:
    """Asks whether to follow the group's numbers, or on a sheet that could keep them, whether to put it to use."""
    draft = sheet.draft
    rows = sheet.parts.get(draft.type.shared)
    if not draft.type.starters:
        return shared.spare_note(draft)
    if not isinstance(rows, Rows) or (offered := shared.on_offer(draft)) is None:
        return []
    other = sheet.model.library.sheet(draft.beside(draft.sheet | {"data": draft.data | {rows.name: offered}}))
    changes = []
    for theirs in other[rows.name]:
        mine = next((row for row in sheet[rows.name] if row.id == theirs.id), None)
        for field in (part for part in rows.parts.values() if isinstance(part, Field)):
            there, here = shown_part(field, theirs), shown_part(field, mine) if mine else ""
            texts = {"field": label_of(theirs, field), "there": there or _("none"), "here": here or _("none")}
            changes += [_("{field}: {there} there, {here} here.", **texts)] * (there != here)
    unlisted = len(changes) - _MOST_DIFFERENCES
    more = [_("And {count} more.", count=unlisted)] * (unlisted > 0)
    return shared.offer(draft, changes[:_MOST_DIFFERENCES] + more, editing) if changes else []


def _entry_buttons(game: Game, kind: str) -> list[Button]:
    if len(entries := game.entries(kind)) > _MOST_ENTRY_BUTTONS:
        return [Button(_("From {catalog}", catalog=game.kind(kind)["title"]), do("made-from", kind=kind))]
    return [Button(entry.name, do("made-from", key=entry.key)) for entry in entries]
