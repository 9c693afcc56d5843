"""Which fields make the columns of a table of entries, and how wide it runs, judged in characters from a sample."""

from collections.abc import Iterable, Mapping, Sequence
from math import ceil
from statistics import fmean

from rollbook.catalog.entries.field_text import field_text
from rollbook.catalog.linking.names import LINK
from rollbook.catalog.model import SourceEntry
from rollbook.catalog.schemas.game import RULING, FieldSpec

LONGEST_CELL = 42
_LONGEST_NAME = 20
_SAMPLE = 60
_PHONE_WIDTH = 43
_GAP, _PHONE_GAP = 3, 1.5
_BUTTON = 5
# Names are set in a wider face, and headings in a smaller.
_WIDER_FACE, _SMALLER_FACE = 1.25, 0.85
# On a desktop and on paper: how wide the columns may run and still leave room for each row's text beside them.
_WIDEST_BESIDE_TEXT = 70
_LONGEST_TEXT_BESIDE = 200
# A field that at most one row in this many has would leave its column nearly empty.
_RARE = 4


class Columns:
    """`cells` are each column's heading and a sample of its texts, or plain fields. Widths start with the names'.

    `widths` are shares of a phone's row, and a `crowded` table cannot fit one, even wrapped. At `full_widths`, hardly
    a cell wraps.
    """

    def __init__(
        self,
        entries: Sequence[SourceEntry],
        cells: Sequence[tuple[str, list[str]]] | Mapping[str, FieldSpec],
        *,
        buttons: int = 0,
    ) -> None:
        if isinstance(cells, Mapping):
            cells = [(field.label, [cell_text(one, key) for one in sample_of(entries)]) for key, field in cells.items()]
        texts = [[entry.name for entry in sample_of(entries)], *(column for _, column in cells)]
        headings = ["", *(heading for heading, _ in cells)]
        narrowest = [
            max(_longest_word(column), round(_SMALLER_FACE * _longest_word([heading])))
            for column, heading in zip(texts, headings, strict=True)
        ]
        full = [max(least, _longest_but_few(column)) for least, column in zip(narrowest, texts, strict=True)]
        full[0] = max(full[0], min(_LONGEST_NAME, max(map(len, texts[0]), default=0)))
        if buttons and cells:
            # The last heading runs on over the buttons.
            narrowest[-1] = max(_longest_word(texts[-1]), narrowest[-1] - _BUTTON * buttons)
        usual = [_mean_length(column) for column in texts]
        for lengths in (narrowest, usual, full):
            lengths[0] = ceil(lengths[0] * _WIDER_FACE)
        spare = _PHONE_WIDTH - sum(narrowest) - _PHONE_GAP * len(cells) - _BUTTON * buttons
        self.crowded = spare < 0

        # Longer cells share what a phone has to spare, so that no column is left too narrow for a word.
        wanted = [max(0, length - least) for least, length in zip(narrowest, usual, strict=True)]
        granted = 1 if self.crowded else min(1, spare / (sum(wanted) or 1))
        self.widths = [least + 1 + round(more * granted) for least, more in zip(narrowest, wanted, strict=True)]
        self.full_widths = [length + _GAP for length in full]
        is_brief = _mean_length([entry.text for entry in sample_of(entries)]) <= _LONGEST_TEXT_BESIDE
        self.has_room_for_text = is_brief and sum(self.full_widths) <= _WIDEST_BESIDE_TEXT


def sample_of(entries: Sequence[SourceEntry]) -> Sequence[SourceEntry]:
    return entries[:: 1 + len(entries) // _SAMPLE]


def cell_text(entry: SourceEntry, key: str) -> str:
    text = field_text(entry, key)
    return LINK.sub(lambda link: link[2] or link[1], text) if "[[" in text else text


def is_short(entries: Iterable[SourceEntry], key: str) -> bool:
    """Whether the field fits a table's cell in every one of the entries."""
    for entry in entries:
        field = entry.kind.spec.fields[key]
        if field.type in ("rate", "ranks", "record") or (entry.kind.id == RULING and field.many):
            return False
        may_be_long = field.type in ("text", "link") or field.many or key in entry.printed
        if may_be_long and len(cell_text(entry, key)) > LONGEST_CELL:
            return False
    return True


def is_rare(entries: Sequence[SourceEntry], key: str) -> bool:
    return _RARE * sum(bool(entry.values(key)) for entry in entries) <= len(entries)


def _longest_word(texts: Iterable[str]) -> int:
    return max((len(word) for text in texts for word in text.split()), default=0)


def _longest_but_few(texts: Iterable[str]) -> int:
    lengths = sorted(len(text) for text in texts if text) or [0]
    return min(LONGEST_CELL, lengths[len(lengths) * 9 // 10])


def _mean_length(texts: Sequence[str]) -> int:
    return round(fmean([len(text) for text in texts if text] or [0]))
