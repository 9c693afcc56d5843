"""Reads the faces of a die such as d{1,1,2,3} or d[north, south]."""

import re

from rollbook.rules.dice.limits import MAX_SIDES
from rollbook.rules.dice.scanner import Scanner
from rollbook.rules.dice.sides import CustomDie
from rollbook.rules.text.language import N_, _, book_language, format_number

_EXAMPLE = N_("List every face, as in d{1,1,2,3} or d{north,south}.")


def read_custom_die(scanner: Scanner) -> CustomDie:
    closer = "}" if scanner.sees("{") else "]"
    end = scanner.plain.find(closer, scanner.position)
    if end < 0:
        raise scanner.error(_("This list of faces is never closed."), _("Add a {bracket} after it.", bracket=closer))
    faces: list[int | str] = []
    start = scanner.position + 1
    for part in scanner.plain[start:end].split(","):
        faces.append(_face(scanner, part.strip(), start, start + len(part)))
        start += len(part) + 1
    if len(faces) < 2:
        raise scanner.error(_("A die needs two faces or more."), _(_EXAMPLE))
    scanner.move_to(end + 1)
    return CustomDie(f"{book_language().die_letter}{{{','.join(map(str, faces))}}}", faces)


def _face(scanner: Scanner, plain: str, start: int, end: int) -> int | str:
    if re.fullmatch(r"[-+]?[0-9]+", plain):
        if abs(int(plain)) > MAX_SIDES:
            raise scanner.error(
                _("This face is past the limit of {limit}.", limit=format_number(MAX_SIDES)),
                _("Use a smaller one."),
                start,
            )
        return int(plain)
    # A range, a decimal or dice would otherwise pass for a word.
    if re.fullmatch(r"[-+.:/*d ]*[0-9][-+.:/*d 0-9]*", plain) or re.search(r"[][{};]", plain):
        raise scanner.error(_("A face is one whole number, or words."), _(_EXAMPLE), start)
    return scanner.words(start, end)
