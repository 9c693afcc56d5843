"""Finds where a source's lists refer to one another, or to the game's entries: by address, by id or by name."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from rollbook.authoring.importing.book import Book, Data, Note
from rollbook.authoring.importing.listing import Listing
from rollbook.authoring.importing.markup import Reference, as_markdown
from rollbook.authoring.importing.words import ADDRESS_WORDS, ID_WORDS, VALUE_WORDS, is_name_word, key_slug, singular
from rollbook.catalog.model import SourceGame, unbracketed
from rollbook.catalog.schemas.game import ENTRY_KEYS

_LONGEST_ASIDE = 60


class References:
    def __init__(self, game: SourceGame, listings: list[Listing]) -> None:
        # By what it is called, and then by kind.
        self._named: dict[str, dict[str, Reference]] = defaultdict(dict)
        self._addressed: dict[str, dict[str, Reference]] = defaultdict(dict)
        self._unresolved = ""
        for listing in listings:
            self._add(listing.kind_id, [(row.name, row.id, row.addresses) for row in listing.rows])
        for kind in game.kinds.values():
            self._add(kind.id, [(entry.name, entry.id, []) for entry in kind.entries])

    def _add(self, kind: str, entries: list[tuple[str, str, list[str]]]) -> None:
        counts = Counter(name.casefold() for name, _, _ in entries)
        for name, entry_id, addresses in entries:
            reference = Reference(name if counts[name.casefold()] == 1 else entry_id)
            reference.kind, reference.target = kind, f"{kind}:{entry_id}"
            reference.words = name.replace("[", "(").replace("]", ")").replace("|", "/")
            self._named[name.casefold()].setdefault(kind, reference)
            for address in (*addresses, entry_id):
                self._addressed[address].setdefault(kind, reference)

    def candidates(self, text: str) -> dict[str, Reference]:
        """By kind, the entries that this may name."""
        if isinstance(text, Reference):
            return {text.kind: text}
        return self._addressed.get(text, {}) | self._named.get(unbracketed(text).casefold(), {})

    def kinds_naming(self, texts: Iterable[str]) -> list[str]:
        """The kinds that have an entry for every one of these."""
        kinds: list[str] | None = None
        for text in texts:
            found = self.candidates(text)
            if not (kinds := [kind for kind in (found if kinds is None else kinds) if kind in found]):
                break
        return kinds or []

    def resolve(self, listing: Listing, book: Book) -> None:
        """Each value that only points at an entry, as `{"name": "Mired", "url": "/states/mired"}` does, becomes one."""
        self._unresolved = ""
        for row in listing.rows:
            for key, value in row.values.items():
                if key not in ENTRY_KEYS and value not in row.addresses:
                    row.values[key] = self._resolved(_without_echoes(value, key) if listing.is_inferred else value)
        if self._unresolved:
            reason = f"Addresses such as {self._unresolved} lead to nothing in the source. Their names stay as text."
            book.dead_links.append(Note(listing.source, reason))

    def _resolved(self, data: Data) -> Data:
        if isinstance(data, str):
            return next(iter(self._addressed[data].values())) if "/" in data and data in self._addressed else data
        if isinstance(data, list):
            return [self._resolved(item) for item in data]
        plain = {key: part for key, part in data.items() if isinstance(part, str)}
        urls = [key for key, part in plain.items() if key_slug(key) in ADDRESS_WORDS and part.startswith("/")]
        ids = [key for key, part in plain.items() if key_slug(key) in ID_WORDS and not part.isdecimal()]
        name = next((key for key in plain if is_name_word(key)), "")
        target = self._target([plain[key] for key in (urls or ids)], plain.get(name))
        if not target and not (urls and name):
            return _amount(data) or {key: self._resolved(part) for key, part in data.items()}
        if not target:
            self._unresolved = plain[urls[0]]
        pointer: str = target or plain[name]
        rest = {key: self._resolved(part) for key, part in data.items() if key not in (*urls, *ids, name)}
        if not rest:
            return pointer
        aside = as_markdown(rest)
        if len(aside) <= _LONGEST_ASIDE and "\n" not in aside:
            return f"{as_markdown(pointer)} ({aside})"
        return {"name": plain[name], **rest} if name else {"see": pointer, **rest}

    def _target(self, addresses: list[str], name: str | None) -> Reference | None:
        """An id may stand in several kinds, and then a name beside it has to settle which."""
        for address in addresses:
            found = list(self._addressed.get(address, {}).values())
            if name and "/" not in address:
                found = [one for one in found if one.words.casefold() == name.casefold()]
            if len(found) == 1:
                return found[0]
        return None


def _without_echoes(data: Data, under: str) -> Data:
    """Under `damage`, the key `damage_type` says no more than `type` does."""
    if isinstance(data, str):
        return data
    if isinstance(data, list):
        return [_without_echoes(item, under) for item in data]
    stem, has_value, parts = singular(under), any(word in data for word in VALUE_WORDS), dict[str, Data]()
    for key, part in data.items():
        short = "type" if key == stem and has_value else key.removeprefix(f"{stem}_")
        is_free = short and short not in data and short not in parts and short not in ID_WORDS
        parts[short if is_free else key] = _without_echoes(part, key)
    return parts


def _amount(data: dict[str, Data]) -> str:
    """`{"quantity": 10, "unit": "gp"}` gives `10 gp`."""
    if len(data) != 2 or not isinstance(unit := data.get("unit"), str):
        return ""
    amount = data.get("quantity") or data.get("amount") or data.get("value")
    return f"{amount} {unit}" if isinstance(amount, str) else ""
