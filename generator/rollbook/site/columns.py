"""How wide a table of entries runs, judged in characters from a sample of its rows."""

from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean

from rollbook.catalog.model import Entry
from rollbook.catalog.names import LINK
from rollbook.catalog.schema import FieldSpec
from rollbook.site.fields import value_text

_SAMPLE = 60
_PHONE_WIDTH = 41
_GAP = 2
_BUTTON = 5
# Names are set in a wider face.
_WIDER_FACE = 2


class Columns:
    """`widths` are shares of a row, the name's first. A `crowded` table cannot fit a phone, even wrapped."""

    def __init__(self, entries: Sequence[Entry], fields: Mapping[str, FieldSpec], *, buttons: int = 0) -> None:
        sample = entries[:: 1 + len(entries) // _SAMPLE]
        cells = [[entry.name for entry in sample]]
        cells += [[*(cell_text(entry, key) for entry in sample), field.label] for key, field in fields.items()]
        narrowest = [_longest_word(column) for column in cells]
        usual = [_mean_length(column) for column in cells]
        narrowest[0] += _WIDER_FACE
        usual[0] += _WIDER_FACE
        spare = _PHONE_WIDTH - sum(narrowest) - _GAP * len(fields) - _BUTTON * buttons
        self.crowded = spare < 0

        # Longer cells share what a phone has to spare, so that no column is left too narrow for a word.
        wanted = [max(0, length - least) for least, length in zip(narrowest, usual, strict=True)]
        granted = 1 if self.crowded else min(1, spare / (sum(wanted) or 1))
        self.widths = [least + 1 + round(more * granted) for least, more in zip(narrowest, wanted, strict=True)]


def cell_text(entry: Entry, key: str) -> str:
    field = entry.kind.spec.fields[key]
    text = ", ".join(value_text(value, field) for value in entry.values(key))
    return LINK.sub(lambda link: link[2] or link[1], text)


def _longest_word(texts: Iterable[str]) -> int:
    return max((len(word) for text in texts for word in text.split()), default=0)


def _mean_length(texts: Sequence[str]) -> int:
    return round(fmean([len(text) for text in texts if text] or [0]))
