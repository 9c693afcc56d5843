"""The functions by which a chapter pulls in the catalogs. Their names and arguments are in the manual."""

from collections.abc import Callable, Iterable
from html import escape
from typing import Any

from rollbook.catalog.model import Entry, with_replaced
from rollbook.catalog.schema import RULING
from rollbook.rules.errors import RuleError
from rollbook.rules.names import suggestion
from rollbook.rules.wording import percent, signed
from rollbook.site.cards import CardLayout, row_numbers
from rollbook.site.chapter_markup import Slots
from rollbook.site.columns import Columns
from rollbook.site.fields import field_html
from rollbook.site.prose import Prose, roll_href
from rollbook.site.rolls import Rolls
from rollbook.site.templates import render


class Modifier(int):
    """Prints with its sign, and still does arithmetic."""

    def __str__(self) -> str:
        return signed(int(self))


class ChapterCalls:
    def __init__(self, layouts: dict[str, CardLayout], rolls: Rolls, prose: Prose, slots: Slots) -> None:
        self._layouts = layouts
        self._rolls = rolls
        self._prose = prose
        self._names = prose.names
        self._slots = slots

    def by_name(self) -> dict[str, Callable[..., Any]]:
        calls = self.value, self.count, self.table, self.entry, self.ruling, self.chance, self.odds, self.roll
        return {call.__name__: call for call in (*calls, self.mention)}

    def value(self, name: str, field: str) -> Any:
        entry = self._names.entry(name)
        if field not in entry.fields:
            raise RuleError(f'"{entry.name}" has no "{field}".', hint=suggestion(field, entry.fields))
        spec = entry.kind.spec.fields[field]
        if spec.type == "span" and not spec.many and entry.fields[field].low == entry.fields[field].high:
            return entry.fields[field].low
        if spec.many or spec.type in ("text", "link", "dice", "span", "rate", "ranks", "choice"):
            return self._slots.inline(field_html(entry, field, self._prose))
        return Modifier(entry.fields[field]) if spec.type == "modifier" else entry.fields[field]

    def count(self, kind: str, group: str | None = None) -> int:
        return len(self._entries(kind, group))

    def table(
        self,
        kind: str,
        group: str | None = None,
        only: list[str] | str | None = None,
        fields: list[str] | str | None = None,
        text: bool = True,
    ) -> str:
        only, fields = ([given] if isinstance(given, str) else given for given in (only, fields))
        spec = self._names.kind(kind).spec
        entries = self._entries(kind, group) if only is None else [self._names.entry(name, kind) for name in only]
        entries = with_replaced(entries)
        if fields is None:
            filled = (key for key in spec.fields if any(entry.values(key) for entry in entries))
            fields = [key for key in filled if not spec.fields[key].hidden]
        for key in fields:
            if key not in spec.fields:
                raise RuleError(f'{spec.title} have no field "{key}".', hint=suggestion(key, spec.fields))
        columns = {key: spec.fields[key] for key in fields if spec.fields[key].type != "boolean"}
        groups = {"": entries} if group or only is not None else self._names.kind(kind).grouped(entries)
        return self._block(
            "table.html",
            kind=self._names.kind(kind),
            group=group,
            groups=groups,
            columns=columns,
            crowded=Columns(entries, columns).crowded,
            tags={key: spec.fields[key] for key in fields if spec.fields[key].type == "boolean"},
            with_text=text and any(entry.text for entry in entries),
            rollable=bool(spec.random) and only is None and len(groups) == 1,
            row_numbers=row_numbers(groups),
            field_html=field_html,
        )

    def entry(self, name: str) -> str:
        versions = with_replaced([self._names.entry(name)])
        cards = [self._layouts[entry.kind.id].card(entry, self._prose) for entry in versions]
        return self._block("embedded_entry.html", cards=cards)

    def mention(self, name: str, label: str) -> str:
        try:
            return self._slots.inline(self._prose.link(self._names.entry(name), label))
        except RuleError:
            return self._slots.inline(escape(label))

    def ruling(self, name: str) -> str:
        return self._block("embedded_ruling.html", rulings=with_replaced([self._names.entry(name, RULING)]))

    def chance(self, roll: str, outcome: str, *others: str) -> str:
        return percent(self._rolls.read(roll).odds().chance(outcome, *others))

    def odds(self, roll: str, vary: str | None = None, values: Iterable[Any] = ()) -> str:
        if vary is None:
            return self._block("odds_bars.html", odds=self._rolls.read(roll).odds().as_json())
        return self._block("odds_table.html", table=self._rolls.varied(roll, vary, values))

    def roll(self, roll: str, label: str = "") -> str:
        href = roll_href(self._rolls.read(roll).text)
        return self._slots.inline(render("roll_button.html", href=href, label=label or "Try it"))

    def _entries(self, kind: str, group: str | None) -> list[Entry]:
        entries = self._names.kind(kind).entries
        if group is None:
            return entries
        if not (found := [entry for entry in entries if group in entry.groups]):
            known = dict.fromkeys(name for entry in entries for name in entry.groups)
            raise RuleError(f'No {kind} is in the group "{group}".', hint=suggestion(group, known))
        return found

    def _block(self, template: str, **context: Any) -> str:
        return self._slots.block(render(template, prose=self._prose, **context))
