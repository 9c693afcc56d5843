"""Gathers a game's tables, and finds one by any of its names."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

from rollbook.rules.errors import RuleError
from rollbook.rules.game import Entry, Game
from rollbook.rules.tables.model import Cell, Row, Table
from rollbook.rules.text.language import _
from rollbook.rules.text.names import slug, suggestion

# Enough for every game of a book, without holding on to the games of earlier builds.
_GAMES_REMEMBERED = 32


class Tables:
    def __init__(self, game: Game) -> None:
        self._game = game
        self.all = [
            *(_declared(key, spec) for key, spec in game.declared_tables.items() if spec["pack"] not in game.packs_off),
            *(table for kind, spec in game.kinds.items() if spec["random"] for table in _of_kind(game, kind)),
            *map(_of_chapter, game.chapter_tables),
        ]
        self.by_id = {table.id: table for table in reversed(self.all)}
        self.by_url = {table.url: table for table in reversed(self.all) if table.url}
        self._by_title: dict[str, list[Table]] = {}
        self._by_name: dict[str, list[Table]] = {}
        for table in self.all:
            self._by_title.setdefault(slug(table.title), []).append(table)
            for name in dict.fromkeys(map(slug, [table.id, *table.names])):
                self._by_name.setdefault(name, []).append(table)
        self._plain_kinds: dict[str, Table] = {}

    def named(self, name: str) -> Sequence[Table]:
        """Every table that the name could mean."""
        if name in self.by_id:
            return [self.by_id[name]]
        return self._by_title.get(slug(name)) or self._by_name.get(slug(name)) or ()

    def find(self, name: str) -> Table:
        found = self.named(name.strip())
        if len(found) > 1:
            names = ", ".join(f'"{self.shortest_name(table)}"' for table in found[:12])
            raise RuleError(
                _('Say which table to draw from: "{name}" could be several.', name=name),
                hint=_("Use one of: {names}.", names=names),
            )
        if not found:
            titles = (table.title for table in self.all)
            raise RuleError(_('There is no table called "{name}".', name=name), hint=suggestion(name, titles))
        return found[0]

    def shortest_name(self, table: Table) -> str:
        return table.title if [one.id for one in self.named(table.title)] == [table.id] else table.id

    def any_of(self, name: str) -> Table | None:
        """A kind that is no random table, from which a generator can still take any entry."""
        kind = next((key for key, spec in self._game.kinds.items() if slug(name) in _kind_names(key, spec)), None)
        if kind and kind not in self._plain_kinds:
            spec = self._game.kinds[kind]
            rows = [_entry_row(entry, spec) for entry in self._game.entries(kind)]
            self._plain_kinds[kind] = Table(kind, spec["title"], spec["singular"], rows, source="kind", hidden=True)
        return self._plain_kinds[kind] if kind else None


@lru_cache(maxsize=_GAMES_REMEMBERED)
def tables_of(game: Game) -> Tables:
    return Tables(game)


def find_table(game: Game, name: str) -> Table:
    """A table, deck or generator by its id, title, heading, alias, kind or group."""
    return tables_of(game).find(name)


def listed_tables(game: Game) -> list[Table]:
    return [table for table in tables_of(game).all if not table.hidden]


def random_kind(game: Game, kind: str) -> Mapping[str, Any]:
    declared = game.kind(kind)
    if not declared["random"]:
        raise RuleError(f"{declared['title']} is not a random table.", hint="Give the kind `random: true`.")
    return declared


def kind_table(game: Game, kind: str, group: str | None) -> Table:
    random_kind(game, kind)
    if not group:
        return find_table(game, kind)
    groups = game.groups(kind)
    if not (found := [one for one in groups if slug(one) == slug(group)]):
        raise RuleError(_('There is no table called "{name}".', name=group), hint=suggestion(group, groups))
    return find_table(game, f"{kind}/{found[0]}")


def _kind_names(kind: str, spec: Mapping[str, Any]) -> list[str]:
    return [slug(name) for name in (kind, spec["title"], spec["singular"], *spec["aliases"])]


def _of_kind(game: Game, kind: str) -> Iterator[Table]:
    """Each group is a table of its own, as are the entries in no group."""
    spec, groups = game.kinds[kind], game.groups(kind)
    dice = None if spec["random"] is True else spec["random"]
    names = _kind_names(kind, spec)

    def table(group: str | None) -> Table:
        entries = [entry for entry in game.table(kind, group) if not dice or entry.fields.get("roll")]
        rows = [_entry_row(entry, spec) for entry in entries]
        deck = bool(spec.get("deck"))
        return Table(kind, spec["title"], spec["singular"], rows, dice, deck, url=spec["url"], source="kind")

    ungrouped = not groups or bool(game.table(kind, None))
    if ungrouped:
        yield table(None)._replace(names=names)
    for group in groups:
        yield table(group)._replace(
            id=f"{kind}/{group}",
            title=f"{spec['title']} ({group})",
            label=f"{spec['singular']} ({group})",
            names=[group, f"{spec['singular']} {group}", *(() if ungrouped else names)],
            url=spec["url"] if len(groups) == 1 and not ungrouped else None,
        )


def _entry_row(entry: Entry, spec: Mapping[str, Any]) -> Row:
    span = entry.fields["roll"] if isinstance(spec["random"], str) else {}
    weight = entry.fields.get(spec.get("weighted_by") or "", 1)
    return Row(entry.key, [Cell("", entry.text)], span.get("low"), span.get("high"), weight, entry)


def _of_chapter(spec: Mapping[str, Any]) -> Table:
    labels = spec["columns"] if len(spec["columns"]) > 1 else [""]
    rows = [
        Row(f"{spec['id']}/{place}", list(map(Cell, labels, row["cells"])), row["low"], row["high"])
        for place, row in enumerate(spec["rows"])
    ]
    title = spec["title"].rstrip(":")
    return Table(spec["id"], title, title, rows, spec["dice"], url=spec["url"], source="chapter")


def _declared(key: str, spec: Mapping[str, Any]) -> Table:
    # A row's key is its text, so that a half-drawn deck outlives a change to the order of its cards.
    rows = [
        Row(f"{key}/{row['text']}", [Cell("", row["text"])], row["low"], row["high"], row["weight"])
        for row in spec["rows"]
    ]
    return Table(
        id=key,
        title=spec["title"],
        label=spec["title"],
        rows=rows,
        dice=spec["dice"],
        deck=spec["deck"],
        parts=[Cell(name, text) for name, text in spec["parts"].items()],
        text=spec["text"],
        names=spec["aliases"],
        hidden=spec["hidden"],
    )
