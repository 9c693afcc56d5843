"""Which of a kind's fields are scores that belong side by side in boxes, for a stat block with no declared layout."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, groupby

from rollbook.catalog.model import SourceEntry
from rollbook.catalog.schemas.game import FieldSpec, visible_fields
from rollbook.site.catalog.columns import cell_text, sample_of

FEWEST_BOXES = 3
_LONGEST_IN_A_BOX = 7
_LONGEST_LABEL = 14
# Scores of one set have highest values within this factor of each other, given so many entries.
_ALIKE_WITHIN, _ENOUGH_TO_TELL = 3, 10


class Scores:
    def __init__(self, fields: Mapping[str, FieldSpec], entries: Sequence[SourceEntry]) -> None:
        self._fields = fields
        self._entries = entries

    def rows(self, keys: list[str]) -> Iterator[list[str]]:
        """A set of like numbers has a row to itself, and the odd numbers between such sets share one."""
        for fits, run in groupby(keys, self._fits_box):
            if not fits:
                yield from ([key] for key in run)
                continue
            sets: list[list[str]] = []
            for key in run:
                if sets and self._are_alike(sets[-1][-1], key):
                    sets[-1].append(key)
                else:
                    sets.append([key])
            for is_whole, group in groupby(sets, lambda keys: len(keys) >= FEWEST_BOXES):
                neighbors = list(group)
                yield from neighbors if is_whole else [list(chain(*neighbors))]

    def bonuses(self, keys: list[str]) -> dict[str, str]:
        """Modifiers that are computed from one score and named after it, such as `dex_mod`, by that score."""
        bonuses: dict[str, list[str]] = {}
        for key in keys:
            field = self._fields[key]
            scores = set(re.findall(r"\w+", field.formula)) & self._fields.keys()
            if (
                field.type == "modifier"
                and len(scores) == 1
                and (score := scores.pop()) in keys
                and key[:3] == score[:3]
            ):
                bonuses.setdefault(score, []).append(key)
        return {score: found[0] for score, found in bonuses.items() if len(found) == 1}

    def is_set_of_scores(self, key: str) -> bool:
        """One record of numbers that entries mostly fill, such as their abilities."""
        field = self._fields[key]
        parts = visible_fields(field.fields)
        if field.many or len(parts) < FEWEST_BOXES or not all(map(_is_score, parts.values())):
            return False
        records = [record for entry in self._entries for record in entry.values(key)]
        return 4 * sum(sum(map(record.shows, parts)) for record in records) >= 3 * len(parts) * len(self._entries)

    def _are_alike(self, first: str, second: str) -> bool:
        """Of one type, with the same sort of label, and of much the same size if enough entries can tell."""
        one, other = self._fields[first], self._fields[second]
        if one.type != other.type or _sort_of_label(one.label) != _sort_of_label(other.label):
            return False
        if one.type in ("modifier", "dice") or len(self._entries) < _ENOUGH_TO_TELL:
            return True
        tops = [max([1, *(abs(entry.fields.get(key, 0)) for entry in self._entries)]) for key in (first, second)]
        return bool(max(tops) <= _ALIKE_WITHIN * min(tops))

    def _fits_box(self, key: str) -> bool:
        field = self._fields[key]
        if not _is_score(field) or field.many or len(field.label) > _LONGEST_LABEL:
            return False
        return all(len(cell_text(entry, key)) <= _LONGEST_IN_A_BOX for entry in sample_of(self._entries))


def _is_score(field: FieldSpec) -> bool:
    return field.value_type.is_number or field.type == "dice"


def _sort_of_label(label: str) -> str:
    return "words" if " " in label else "initials" if len(label) <= 2 else "short" if len(label) <= 4 else "word"
