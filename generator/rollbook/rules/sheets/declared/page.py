"""The printed sheet, as the items of a layout fill it: a box for each section and list, with each part printed once."""

from collections.abc import Iterator
from contextlib import contextmanager

from rollbook.rules.formulas import Scope
from rollbook.rules.sheets.declared.fields import Field, NameField, PassageField
from rollbook.rules.sheets.declared.rows import RowsView, marks_of
from rollbook.rules.sheets.declared.sheet import Part, Sheet
from rollbook.rules.sheets.declared.taps import shown_part
from rollbook.rules.sheets.declared.values import Track
from rollbook.rules.sheets.paper import Box, Marks
from rollbook.rules.text.language import _, pgettext

_PASSAGE_ROOM = 4


class _Section:
    """Its single parts share one box, which stands where the first of them came."""

    def __init__(self, title: str) -> None:
        self.title, self.is_titled = title, False
        self.lines: list[tuple[str, str, str | None, Marks | None]] = []
        self.place: int | None = None

    def box(self) -> Box:
        marks = [each for _name, _now, _full, each in self.lines]
        if all(full is not None for _name, _now, full, _marks in self.lines):
            rows = [[name, full or "", now] for name, now, full, _marks in self.lines]
            return Box(
                self.title,
                ["", pgettext("a track's highest value", "Full"), pgettext("a track's present value", "Now")],
                rows,
                labeled=True,
                marks=marks,
            )
        rows = [[name, f"{now} / {full}" if full else now] for name, now, full, _marks in self.lines]
        return Box(self.title, ["", ""], rows, labeled=True, marks=marks)


class Page:
    """A blank sheet prints even what its layout would hide. `is_declared` if the items are the paper's own."""

    def __init__(self, is_blank: bool, is_declared: bool) -> None:
        self.is_blank, self.is_declared = is_blank, is_declared
        self.boxes: list[Box] = []
        self._loose = self._section = _Section(_("Details"))
        self._are_leftovers = False
        self._printed: set[str] = set()
        self._printed_in_part: set[str] = set()

    @contextmanager
    def section(self, title: str | None) -> Iterator[None]:
        outer = self._section
        self._section = outer if title is None else _Section(title)
        yield
        self._section = outer

    def leftovers(self) -> None:
        """From here on come the parts that only Edit shows, which share one box."""
        self._printed |= self._printed_in_part
        self._are_leftovers = True

    def line(self, name: str, now: str, full: str | None = None, marks: Marks | None = None) -> None:
        section = self._loose if self._are_leftovers else self._section
        section.lines.append((name, now, full, marks))
        if section.place is None:
            section.place, section.is_titled = len(self.boxes), True
            self.boxes.append(section.box())
        self.boxes[section.place] = section.box()

    def part(self, sheet: Sheet, part: Part) -> None:
        is_unprintable = isinstance(part, NameField) or (isinstance(part, Field) and not part.is_editable)
        if part.name in self._printed or is_unprintable:
            return
        self._printed.add(part.name)
        text = shown_part(part, sheet)
        if isinstance(part, PassageField):
            self.boxes.append(Box(part.label, [], [[text]] if text else [], _PASSAGE_ROOM, wide=True))
        elif isinstance(part, Track) and "high" in part.spec:
            self.line(part.label, text, str(part.ends(sheet)[1]), marks_of(sheet, part))
        else:
            self.line(part.label, text)

    def rows(self, view: RowsView, scope: Scope) -> None:
        rows, section = view.rows, self._section
        if rows.name in self._printed and not self.is_declared:
            return
        (self._printed_in_part if view.where else self._printed).add(rows.name)
        is_named_for_it = view.where and section is not self._loose and not section.is_titled
        section.is_titled |= bool(is_named_for_it)
        box = view.box(scope, section.title if is_named_for_it else rows.label)
        self.boxes += [box] * bool(box.rows or box.room)
