"""Works out which game a book is for, and which of its kinds each list holds, or else what a new kind is called."""

import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from rollbook.authoring.importing import words
from rollbook.authoring.importing.book import Book, Things
from rollbook.authoring.importing.headings import Headings
from rollbook.authoring.importing.listing import Listing, headings_of, place_of
from rollbook.authoring.importing.markup import plain_words
from rollbook.authoring.importing.memory import Memory
from rollbook.authoring.spreadsheets.table import Expected
from rollbook.catalog.model import Kind, SourceGame
from rollbook.catalog.schemas.game import ID, RULING
from rollbook.rules.errors import RuleError
from rollbook.rules.text.names import nearest, slug

_MAX_LISTED = 8
_RESERVED = ("index", "readme", "game", "pack", RULING)
_LONGEST_ID = 60


class _Fit(NamedTuple):
    """How well a list suits a kind. The greater is the better."""

    was_imported: bool
    is_named: bool
    unknown_columns: int
    is_mentioned: bool
    names_the_game: bool
    is_declared: bool


def kinds_of(game: SourceGame) -> list[Kind]:
    """With the built-in kind, which a game that has no rulings yet leaves out."""
    return [game.kinds.get(one) or Kind(one, spec, "", game.place) for one, spec in game.spec.kinds.items()]


def expectations(games: list[SourceGame], skip: list[str], sheet: str | None) -> Expected:
    known = [Headings(kind) for game in games for kind in kinds_of(game) if kind.id != RULING]

    def is_name_heading(text: str) -> bool:
        return words.is_name_word(text) or any(headings.key(text) == "name" for headings in known)

    def is_heading(text: str) -> bool:
        is_usual = words.key_slug(text) in (*words.NAME_WORDS, *words.TEXT_WORDS)
        return is_usual or (not text.isdecimal() and any(headings.key(text) for headings in known))

    return Expected(
        is_heading, is_name_heading, {entry.name for game in games for entry in game.entries()}, skip, sheet
    )


def choose(book: Book, games: list[SourceGame], wanted: str | None) -> tuple[SourceGame, list[Listing]]:
    """`wanted` is the kind that the author named."""
    listings = _listings(book)
    memories = {game: Memory.of(game) for game in games}
    kinds = [(game, kind) for game in games for kind in kinds_of(game)]
    if wanted:
        named = [(game, kind) for game, kind in kinds if slug(wanted) in Headings(kind).kind_names]
        if not named and (meant := nearest(wanted, (kind.id for _, kind in kinds))):
            raise RuleError(f'There is no kind "{wanted}".', hint=f'Did you mean "{meant}"? Kinds are in game.yaml.')
        kinds, listings = named, [_only(listings, named, wanted, memories)]
        if not named:
            listings[0].title = words.label_of(wanted)
    fits = {
        listing: {pair: fit for pair in kinds if (fit := _fit(listing, *pair, memories[pair[0]], bool(wanted)))}
        for listing in listings
    }
    game = _game(games, list(fits.values()))
    taken = {slug(kind_id) for kind_id in (*game.spec.kinds, *_RESERVED)}
    for listing, by_kind in fits.items():
        own = {kind: one for (holder, kind), one in by_kind.items() if holder is game}
        best = [kind for kind, one in own.items() if one == max(own.values())]
        if len(best) > 1:
            options = "; ".join(f"--kind {kind.id}" for kind in best[:_MAX_LISTED])
            raise RuleError(f"{listing.source} could be read in several ways.", hint=f"Pass one of: {options}.")
        if best:
            listing.kind, listing.kind_id, listing.title = best[0], best[0].id, best[0].name
            known = memories[game].kinds.get(listing.kind_id)
            listing.is_inferred = bool(known and known.is_inferred)
            listing.earlier_keys = dict(known.keys) if known else {}
        else:
            listing.kind_id = words.unused(_kind_id(listing.title), taken, "-")
            taken.add(listing.kind_id)
    return game, listings


def _kind_id(title: str) -> str:
    kind_id = words.singular(slug(title))[:_LONGEST_ID].strip("-")
    return kind_id if re.fullmatch(ID, kind_id) else "entry"


def _listings(book: Book) -> list[Listing]:
    """Tables of the same columns within the chapters share a listing."""
    placed = {part for chapter in book.chapters for part in chapter.parts if isinstance(part, Things)}
    alike: dict[object, list[Things]] = {}
    for things in book.lists:
        headings = tuple(map(words.key_slug, headings_of(things)))
        may_share = things in placed and len(headings) > 2 and not any(row.group for row in things.rows)
        alike.setdefault(headings if may_share else things, []).append(things)
    prefix = _shared_prefix([things.title for things in book.lists if things not in placed])
    listings = []
    for lists in alike.values():
        title = _title(lists[0].title if lists[0] in placed else lists[0].title.removeprefix(prefix))
        listing = Listing(lists, title, slug(lists[0].title))
        if len(lists) > 1:
            for things in lists:
                listing.groups[things] = words.unused(_title(things.title), listing.groups.values(), " ")
            listing.title = _shared_title(lists) or title
        listings.append(listing)
    _tell_apart(listings)
    return listings


def _title(text: str) -> str:
    text = plain_words(text)[:100]
    return words.label_of(text if " " in text else text.replace("-", " ").replace("_", " ")) or "Entries"


def _shared_prefix(titles: list[str]) -> str:
    """What a database puts before the name of each of its files."""
    if len(set(titles)) < 3:
        return ""
    ends = (mark.end() for mark in re.finditer("[-_]", titles[0]))
    shared = [end for end in ends if all(one.startswith(titles[0][:end]) and one[end:] for one in titles)]
    return titles[0][: max(shared, default=0)]


def _shared_title(lists: list[Things]) -> str:
    """ "Weapons", for tables called "Melee Weapons" and "Ranged Weapons", or whose names are headed "Weapon"."""
    if len(endings := {_title(things.title).split()[-1].capitalize() for things in lists}) == 1:
        return endings.pop()
    heading = lists[0].name_key or next(iter(lists[0].rows[0].values), "")
    return "" if words.is_name_word(heading) else plain_words(heading)


def _tell_apart(listings: list[Listing]) -> None:
    """Lists of one title are told apart by their files or folders."""
    titles = Counter(listing.title for listing in listings)
    origins: set[str] = set()
    for listing in listings:
        path = Path(place_of(listing.source).file)
        if titles[listing.title] > 1 and not listing.groups:
            home = path.parent.name if slug(path.stem).endswith(listing.origin) else path.stem
            listing.title += f" ({_title(home)})" if home else ""
            listing.origin += f"/{slug(home)}"
        listing.origin = words.unused(listing.origin, origins, "/")
        origins.add(listing.origin)


def _only(
    listings: list[Listing], kinds: list[tuple[SourceGame, Kind]], wanted: str, memories: dict[SourceGame, Memory]
) -> Listing:
    """The one list that `--kind` is about."""
    fits = [[fit for pair in kinds if (fit := _fit(one, *pair, memories[pair[0]], True))] for one in listings]
    best = [
        one for one, fit in zip(listings, fits, strict=True) if sorted(fit)[-1:] == max(sorted(f)[-1:] for f in fits)
    ]
    if len(best) != 1:
        advice = "Name one file, or one sheet with --sheet, or leave out --kind."
        raise RuleError(f'{len(best)} lists here could be of the kind "{wanted}".', hint=advice)
    return best[0]


def _fit(listing: Listing, game: SourceGame, kind: Kind, memory: Memory, is_wanted: bool) -> _Fit | None:
    """A list that is named for a kind is of that kind, even if a column is amiss. Failing that, the columns decide."""
    things, known = listing.lists[0], Headings(kind)
    title, file = slug(listing.title), slug(Path(things.source.partition("[")[0]).stem) if things.sheet else ""
    keys = [known.key(heading) for heading in headings_of(things)]
    fields, unknown = sum(key in kind.spec.fields for key in keys), keys.count(None)
    is_generic = words.is_generic_title(things.title)
    has_origin = kind.id in memory.kinds and listing.origin in memory.kinds[kind.id].origins
    fit = _Fit(
        # Any number of unlike sheets may be called "export".
        has_origin and not (is_generic and things.sheet and "/" not in listing.origin),
        title in known.kind_names or (is_generic and file in known.kind_names),
        -unknown,
        any(f"-{name}-" in f"-{title}-{file}-" for name in known.kind_names),
        f"-{game.id}-" in f"-{file}-",
        kind.id != RULING,
    )
    if is_wanted or fit.was_imported or fit.is_named:
        return fit
    was_inferred = kind.id in memory.kinds and memory.kinds[kind.id].is_inferred
    if was_inferred and has_origin and fields >= unknown:
        return fit
    if "name" not in keys or (kind.id == RULING and not fields) or not things.sheet:
        return None
    if is_generic or f"-{slug(kind.name)}-" in f"-{title}-":
        return fit if unknown <= fields else None
    # Where every file has had a kind of its own, like columns are no sign of the same kind.
    return fit if fields > unknown * 2 and not was_inferred else None


def _game(games: list[SourceGame], fits: list[dict[tuple[SourceGame, Kind], _Fit]]) -> SourceGame:
    def score(game: SourceGame) -> list[_Fit]:
        own = ([one for (holder, _), one in fit.items() if holder is game] for fit in fits)
        return sorted((max(ones) for ones in own if ones), reverse=True)

    best = [game for game in games if score(game) == max(map(score, games))]
    if len(best) > 1:
        options = "; ".join(f"--game {game.id}" for game in best[:_MAX_LISTED])
        raise RuleError("This could belong to several games.", hint=f"Pass one of: {options}.")
    return best[0]
