"""The calls that give a chapter HTML from the catalogs. Their names and arguments are in the manual."""

from collections.abc import Iterable
from html import escape
from typing import Any

from rollbook.catalog.model import with_replaced
from rollbook.catalog.schemas.game import RULING
from rollbook.rules.errors import RuleError
from rollbook.rules.text.language import _
from rollbook.rules.text.names import suggestion
from rollbook.site.catalog.cards import CardLayout
from rollbook.site.chapters.declared_tables import table_html
from rollbook.site.chapters.entry_table import entry_table
from rollbook.site.chapters.odds import chart_html, odds_html
from rollbook.site.chapters.value_calls import chosen_entries
from rollbook.site.engine.rolls import Rolls
from rollbook.site.markup.prose import Prose, roll_href
from rollbook.site.markup.templates import render


class ChapterCalls:
    def __init__(self, layouts: dict[str, CardLayout], rolls: Rolls, prose: Prose) -> None:
        self._layouts = layouts
        self._rolls = rolls
        self.prose = prose
        self._names = prose.names

    def table(
        self,
        kind: str,
        group: str | None = None,
        only: list[str] | str | None = None,
        fields: list[str] | str | None = None,
        text: bool = True,
    ) -> str:
        fields = [fields] if isinstance(fields, str) else fields
        spec = self._names.kind(kind).spec
        entries = with_replaced(chosen_entries(self._names, kind, group, only))
        for key in fields or ():
            if key not in spec.fields:
                raise RuleError(f'{spec.title} have no field "{key}".', hint=suggestion(key, spec.fields))
        groups = {"": entries} if group or only is not None else self._names.kind(kind).grouped(entries)
        drawn_from = (group or "") if spec.random and only is None and len(groups) == 1 else None
        return entry_table(
            self._names.kind(kind), groups, self.prose, fields=fields, with_text=text, drawn_from=drawn_from
        )

    def entry(self, name: str) -> str:
        versions = with_replaced([self._names.entry(name)])
        cards = [self._layouts[entry.kind.id].card(entry, self.prose) for entry in versions]
        return render("embedded_entry.html", prose=self.prose, cards=cards)

    def mention(self, name: str, label: str) -> str:
        try:
            return self.prose.link(self._names.entry(name), label)
        except RuleError:
            return escape(label)

    def ruling(self, name: str) -> str:
        return render(
            "embedded_ruling.html", prose=self.prose, rulings=with_replaced([self._names.entry(name, RULING)])
        )

    def odds(
        self, roll: str, vary: str | None = None, values: Iterable[Any] = (), outcomes: list[str] | str = ""
    ) -> str:
        named = outcomes.split() if isinstance(outcomes, str) else outcomes
        return odds_html(self._rolls.read, roll, vary, values, named)

    def chart(self, roll: str, *outcomes: str) -> str:
        return chart_html(self._rolls.read, roll, outcomes)

    def roll(self, roll: str, label: str = "") -> str:
        href = roll_href(self._rolls.of_button(roll))
        return render("roll_button.html", href=href, label=label or _("Try it"))

    def draw(self, name: str, rows: bool = True) -> str:
        return table_html(self._rolls.core, name, rows, self.prose)
