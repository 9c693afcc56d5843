"""Which key of a declared kind, or of a record, a source's heading stands for."""

from functools import lru_cache

from rollbook.authoring.importing.book import Data
from rollbook.authoring.importing.words import NAME_WORDS, TEXT_WORDS, key_for, key_slug, singular, split_unit, unused
from rollbook.catalog.model import Kind
from rollbook.catalog.schemas.game import ENTRY_KEYS, RECORD_KEYS, Fields
from rollbook.catalog.syntax.validation import USUAL_WORDS
from rollbook.rules.text.names import slug


class Headings:
    """What a kind's columns may be called: by key, by label, or as people usually head them."""

    def __init__(self, kind: Kind) -> None:
        spec = kind.spec
        self.kind_names = {slug(name) for name in (kind.id, f"{kind.id}s", spec.singular, spec.title)}
        self._keys = (
            USUAL_WORDS
            | {key_slug(spec.group_label): "group", "image": "image"}
            | {f"{name}{suffix}": "name" for name in self.kind_names for suffix in ("", "-name")}
            | {key: key for key in ENTRY_KEYS}
            | field_keys(spec.fields)
        )

    def key(self, heading: str) -> str | None:
        spellings = (key_slug(heading), slug(heading[:300]), key_slug(split_unit(heading)[0]))
        return next((self._keys[one] for one in spellings if one in self._keys), None)


def field_keys(fields: Fields) -> dict[str, str]:
    """By the slug of each field's key and label, and for a list, of what one of its items is called."""
    lists = {key: field for key, field in fields.items() if field.many}
    items = {key_slug(word): key for key, field in lists.items() for word in (singular(key), field.singular)}
    labels = {key_slug(field.label): key for key, field in fields.items()}
    keys = items | labels | {spelling(key): key for key in fields for spelling in (key_slug, slug)}
    return {heading: key for heading, key in keys.items() if heading and heading not in ENTRY_KEYS}


def part_keys(record: dict[str, Data]) -> dict[str, str]:
    """The key that each of a record's parts gets, by its heading."""
    return _part_keys(tuple(record), tuple(heading for heading, part in record.items() if isinstance(part, str)))


@lru_cache(maxsize=4096)
def _part_keys(headings: tuple[str, ...], plain: tuple[str, ...]) -> dict[str, str]:
    own = {first_of(NAME_WORDS, plain): "name", first_of(TEXT_WORDS, headings): "text"}
    keys: dict[str, str] = {}
    taken = set(RECORD_KEYS)
    for heading in headings:
        keys[heading] = own.get(heading) or unused(key_for(heading), taken, "_")
        taken.add(keys[heading])
    return keys


def first_of(words: tuple[str, ...], headings: tuple[str, ...] | list[str]) -> str | None:
    """The heading that is the earliest of these words."""
    by_slug = {key_slug(heading): heading for heading in reversed(headings)}
    return next((by_slug[word] for word in words if word in by_slug), None)
