"""A kind's page: its facets and sort orders, worked out here so that the browser only compares numbers."""

from collections import Counter
from collections.abc import Callable
from typing import Any, NamedTuple

from rollbook.catalog.entries.field_text import value_text
from rollbook.catalog.entries.order import game_order, natural_order
from rollbook.catalog.model import Kind, SourceEntry
from rollbook.catalog.schemas.game import FieldSpec, visible_fields
from rollbook.rules.text.language import _, pgettext
from rollbook.rules.text.names import slug
from rollbook.rules.units.quantities import Units
from rollbook.site.catalog.ranges import range_of
from rollbook.site.markup.prose import Prose
from rollbook.site.plain_text import PlainText

_MOST_LINK_OPTIONS = 24
# A facet is named in the page's address, where these words mean something else.
_TAKEN_IN_ADDRESS = ("add", "filter", "found-by", "from-pack", "look-up", "q", "roll", "sheet", "sort", "view")


class Option(NamedTuple):
    value: str
    label: str
    entries: int


class Facet(NamedTuple):
    name: str
    label: str
    options: list[Option]
    codes: dict[SourceEntry, str]


class Order(NamedTuple):
    name: str
    label: str
    ranks: dict[SourceEntry, str]


class Listing:
    def __init__(self, kind: Kind, prose: Prose, units: Units) -> None:
        self._kind = kind
        self._entries = kind.with_replaced()
        self._plain = PlainText(prose.names)
        shown = visible_fields(kind.spec.fields)
        facets = [self._group_facet(), *(self._facet(key, field) for key, field in shown.items()), self._pack_facet()]
        self.facets = [facet for facet in facets if facet and len(facet.options) > 1]
        self.ranges = [found for key in shown if (found := range_of(kind, key, units))]

        self.orders = [self._order("name", _("Name"), lambda entry: natural_order(entry.name))]
        for key, field in shown.items():
            if field.type not in ("boolean", "rate", "record") and (order := self._field_order(key, field)).ranks:
                self.orders.append(order)

    def facet_codes(self, entry: SourceEntry) -> str:
        """An entry's options by position: `0.2 1` is the first and third of one facet, and the second of the next."""
        return " ".join([facet.codes[entry] for facet in self.facets])

    def order_codes(self, entry: SourceEntry) -> str:
        """An entry's rank in each order, or nothing where it lacks the field."""
        return " ".join([order.ranks.get(entry, "") for order in self.orders])

    def size_codes(self, entry: SourceEntry) -> str:
        """Where an entry's values lie in each range."""
        return " ".join([one.codes.get(entry, "") for one in self.ranges])

    def _group_facet(self) -> Facet:
        first_seen = [*self._kind.grouped(), *(group for entry in self._entries for group in entry.groups)]
        return self._counted("group", self._kind.spec.group_label, first_seen, lambda entry: entry.groups)

    def _pack_facet(self) -> Facet | None:
        if not any(entry.pack for entry in self._entries):
            return None

        def source_of(entry: SourceEntry) -> str:
            return entry.pack.title if entry.pack else core

        # Translators: The game's own rules, as opposed to a pack's.
        core = pgettext("pack", "Core")
        sources = [core, *map(source_of, self._entries)]
        return self._counted("from-pack", _("Pack"), sources, lambda entry: [source_of(entry)], {core: "core"})

    def _facet(self, key: str, field: FieldSpec) -> Facet | None:
        if field.facet is False or not (field.facet or field.type in ("choice", "boolean", "link")):
            return None
        name = f"{key}-is" if key in _TAKEN_IN_ADDRESS else key
        if field.type == "boolean":
            truths = {_("Yes"): "yes", _("No"): "no"}
            return self._counted(name, field.label, [*truths], lambda e: [value_text(e.fields.get(key), field)], truths)

        def label_of(value: Any) -> str:
            return self._plain.markdown(value) if field.type == "text" else value_text(value, field)

        values = {label_of(value): value for entry in self._entries for value in entry.values(key)}
        if not field.facet and field.type == "link" and (not field.kind or len(values) > _MOST_LINK_OPTIONS):
            return None
        labels = sorted(values, key=lambda label: game_order(values[label], field))
        return self._counted(name, field.label, labels, lambda entry: [label_of(value) for value in entry.values(key)])

    def _counted(
        self,
        name: str,
        label: str,
        ordered: list[str],
        labels_of: Callable[[SourceEntry], list[str]],
        values: dict[str, str] | None = None,
    ) -> Facet:
        """`values` are for Rollbook's own labels, whose addresses are the same in every language."""
        labels = {entry: labels_of(entry) for entry in self._entries}
        counts = Counter(one for entry in self._kind.entries for one in set(labels[entry]))
        counts.update({one: 0 for entry in self._kind.entries if entry.replaces for one in labels[entry.replaces]})
        options: dict[str, Option] = {}
        for one in dict.fromkeys(ordered):
            if one in counts:
                value = (values or {}).get(one) or slug(one)
                value = value if value and value not in options else one
                options[value] = Option(value, one, counts[one])
        positions = {option.label: str(at) for at, option in enumerate(options.values())}
        codes = {entry: ".".join(map(positions.__getitem__, own)) for entry, own in labels.items()}
        return Facet(name, label, list(options.values()), codes)

    def _field_order(self, key: str, field: FieldSpec) -> Order:
        return self._order(key, field.label, lambda entry: tuple([game_order(one, field) for one in entry.values(key)]))

    def _order(self, name: str, label: str, key_of: Callable[[SourceEntry], tuple[Any, ...]]) -> Order:
        keys = {entry: key for entry in self._entries if (key := key_of(entry))}
        rank_of = {key: str(rank) for rank, key in enumerate(sorted(set(keys.values())))}
        return Order(name, label, {entry: rank_of[key] for entry, key in keys.items()})
