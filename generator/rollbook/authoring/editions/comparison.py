"""What changed between two editions of a game. An entry is followed by its id, and then by its former names."""

import re
from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher
from typing import Any

from rollbook.authoring.editions.edition import Change, Edition, PublishedEntry, PublishedField, PublishedRecord
from rollbook.catalog.game_file import label_for
from rollbook.catalog.model import former_ids
from rollbook.rules.text.language import _
from rollbook.rules.text.names import slug

Fields = Mapping[str, PublishedField]

_CONTEXT_WORDS = 2
_DIGIT = re.compile(r"\d")
_WORDING = ("title", "summary", "rule", "label", "help", "text", "tone", "secondary")
_LOOKS = ("layout", "card", "paper", "show", "say", "about", "detail", "lines", "spoken", "button", "style", "told")


class Comparison:
    def __init__(self, old: Edition, new: Edition) -> None:
        self.old, self.new = old, new
        heirs = {f"{entry.kind}:{one}": entry for entry in new.by_key.values() for one in former_ids(entry.formerly)}
        self._heirs = {key: heir for key in old.by_key if (heir := new.by_key.get(key) or heirs.get(key))}
        pairs = [(old.by_key[key], heir) for key, heir in self._heirs.items()]
        kept = {heir.key for _unused, heir in pairs}

        self.added = [entry for key, entry in new.by_key.items() if key not in kept]
        self.removed = [entry for key, entry in old.by_key.items() if key not in self._heirs]
        self.renamed = [(before, after) for before, after in pairs if before.name != after.name]
        self.changed = [(after, found) for before, after in pairs if (found := list(self._changes(before, after)))]
        self.reworded = [
            after for before, after in pairs if self._is_reworded(before, after, new.fields_of(after.kind))
        ]
        self.numbers = _differences(*({label_for(key): n for key, n in one.numbers.items()} for one in (old, new)))
        self.numbers += _differences(old.unit_values(), new.unit_values())
        self.mechanics = _differences(_mechanics(old), _mechanics(new))

    def __bool__(self) -> bool:
        return any((self.added, self.removed, self.renamed, self.changed, self.reworded, self.numbers, self.mechanics))

    def unannounced(self, removed: list[str]) -> list[PublishedEntry]:
        """Entries whose ids are gone, though game.yaml's `removed` does not list them."""
        listed = {(slug(kind), slug(name)) for one in removed for kind, _unused, name in [one.partition(":")]}
        return [
            entry
            for entry in self.removed
            if not listed & {(slug(entry.kind), slug(entry.id)), (slug(entry.kind), slug(entry.name))}
        ]

    def _changes(self, before: PublishedEntry, after: PublishedEntry) -> Iterator[Change]:
        yield from self._field_changes(before, after, self.old.fields_of(before.kind), self.new.fields_of(after.kind))
        if before.groups != after.groups:
            yield Change(_("Group"), ", ".join(before.groups), ", ".join(after.groups))
        yield from _differences(*(dict(_leaves(_("Effect"), _by_place(one.effects))) for one in (before, after)))
        old, new = (one.image["file"] if one.image else "" for one in (before, after))
        if old != new:
            yield Change(_("Picture"), old, new)
        yield from self._text_changes(before, after)

    def _field_changes(
        self, before: PublishedRecord, after: PublishedRecord, old_fields: Fields, new_fields: Fields
    ) -> Iterator[Change]:
        for key in before.fields | after.fields | before.printed | after.printed:
            was, now = (fields.get(key) or PublishedField(label=label_for(key)) for fields in (old_fields, new_fields))
            held_before, held_now = (key in one.fields or key in one.printed for one in (before, after))
            if {field.type for field, held in ((was, held_before), (now, held_now)) if held} == {"record"}:
                yield from self._record_changes(before.records(key), after.records(key), was, now if held_now else was)
                continue
            # A formula's change is listed once, under the mechanics, and not again for each entry.
            if now.formula and not held_before and now.formula != was.formula:
                continue
            old, new = self.old.worded(before, key, was), self.new.worded(after, key, now)
            is_same = self._followed(before.fields.get(key)) == after.fields.get(key)
            if old != new and not (is_same and before.printed.get(key) == after.printed.get(key)):
                yield Change((now if held_now else was).label, old, new)

    def _record_changes(
        self, olds: list[PublishedRecord], news: list[PublishedRecord], was: PublishedField, now: PublishedField
    ) -> Iterator[Change]:
        for before, after in _paired(olds, news):
            one = after or before
            label = f"{now.label}, {one.name or (news if after else olds).index(one) + 1}" if one else ""
            if before and after:
                inner = [
                    *self._field_changes(before, after, was.fields, now.fields),
                    *self._text_changes(before, after),
                ]
                if before.name != after.name:
                    yield Change(now.label, before.name, after.name)
                yield from (change._replace(label=f"{label}, {change.label}") for change in inner)
            else:
                old, new = before and self.old.summary(before, was), after and self.new.summary(after, now)
                yield Change(label, old or "", new or "")

    def _is_reworded(self, before: PublishedRecord, after: PublishedRecord, fields: Fields) -> bool:
        """Whether its text, or that of a record, changed in words alone."""
        if before.text != after.text and not self._text_changes(before, after):
            return True
        return any(
            old and new and self._is_reworded(old, new, field.fields)
            for key, field in fields.items()
            if field.type == "record" and _holds_records(before, key)
            for old, new in _paired(before.records(key), after.records(key))
        )

    def _followed(self, value: Any) -> Any:
        """An old value with its links under their new ids, since a link to a renamed entry has not changed."""
        if isinstance(value, list):
            return [self._followed(item) for item in value]
        if isinstance(value, dict):
            return {self._followed(key): item for key, item in value.items()}
        if not isinstance(value, str):
            return value
        # A link to a record is its entry's key, and then its own part of the anchor.
        kind, _unused, name = value.partition(":")
        owner, dashes, rest = name.partition("--") if "/" in kind else (name, "", "")
        heir = self._heirs.get(f"{kind.partition('/')[0]}:{owner}")
        return f"{kind}:{heir.id}{dashes}{rest}" if heir else value

    def _text_changes(self, before: PublishedRecord, after: PublishedRecord) -> list[Change]:
        """The numbers that changed within an entry's text, each with a few words around it."""
        if before.text == after.text:
            return []
        old, new = self.old.prose(before.text).split(), self.new.prose(after.text).split()
        changes = []
        for group in SequenceMatcher(None, old, new).get_grouped_opcodes(_CONTEXT_WORDS):
            gone, come = old[group[0][1] : group[-1][2]], new[group[0][3] : group[-1][4]]
            if _numbers(gone) != _numbers(come):
                changes.append(Change(_("Text"), _quote(gone), _quote(come)))
        return changes


def _holds_records(entry: PublishedRecord, key: str) -> bool:
    """In the earlier edition, the field may have been of another type."""
    held = entry.fields.get(key)
    return all(isinstance(one, dict) and "fields" in one for one in (held if isinstance(held, list) else [held]))


def _paired(
    olds: list[PublishedRecord], news: list[PublishedRecord]
) -> Iterator[tuple[PublishedRecord | None, PublishedRecord | None]]:
    """Records are followed as entries are. Those with no name are followed by their place."""
    left = {one.id.rpartition("--")[2]: one for one in olds}
    for after in news:
        own = after.id.rpartition("--")[2]
        yield next((left.pop(key) for key in (own, *former_ids(after.formerly)) if key in left), None), after
    yield from ((before, None) for before in left.values())


def _numbers(words: list[str]) -> list[str]:
    return [word.strip(".,;:!?()") for word in words if _DIGIT.search(word)]


def _quote(words: list[str]) -> str:
    return f"“{' '.join(words)}”" if words else ""


def _differences(old: Mapping[str, str], new: Mapping[str, str]) -> list[Change]:
    return [Change(key, old.get(key, ""), new.get(key, "")) for key in {**new, **old} if old.get(key) != new.get(key)]


def _mechanics(edition: Edition) -> dict[str, str]:
    """The dice, limits and formulas of checks, the sheet and fields, by a label such as "Save, success, when"."""
    declared = [*edition.checks.items(), *edition.tables.items(), ("scene", edition.scene)]
    declared += [("sheet", edition.sheet), *((f"{name} sheet", each) for name, each in edition.sheets.items())]
    rules = {label: rule for name, part in declared for label, rule in _leaves(label_for(name), part)}
    for kind_id, kind in edition.kinds.items():
        rules |= _field_rules(edition.singular(kind_id), kind.fields)
        rules |= _leaves(f"{edition.singular(kind_id)}, effect", _by_place(kind.effects))
    return rules


def _by_place(part: Any) -> Any:
    """An effect's name is words with formulas in them, which make no label."""
    if isinstance(part, dict):
        return {key: _by_place(each) for key, each in part.items() if key != "name"}
    return list(map(_by_place, part)) if isinstance(part, list) else part


def _field_rules(label: str, fields: Fields) -> Iterator[tuple[str, str]]:
    for field in fields.values():
        if rule := field.formula or field.check:
            yield f"{label}, {field.label}", rule
        yield from _field_rules(f"{label}, {field.label}", field.fields)


def _leaves(label: str, node: Any) -> Iterator[tuple[str, str]]:
    if isinstance(node, dict):
        for key, part in node.items():
            # A sheet's data leaves out what is usual, which format 1 spelt out.
            is_usual = (key, part) == ("type", "integer")
            if not (key == "name" or is_usual or key in _LOOKS or (key in _WORDING and not isinstance(part, dict))):
                yield from _leaves(label if key in ("inputs", "outcomes", "roll") else f"{label}, {key}", part)
    elif isinstance(node, list):
        for number, part in enumerate(node, 1):
            name = part.get("name") if isinstance(part, dict) else None
            yield from _leaves(f"{label}, {name or number}" if name or number > 1 else label, part)
    elif node:
        yield label, str(node)
