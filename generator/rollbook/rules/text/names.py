"""Names as people type them: ids, and suggestions for a near miss."""

import re
import unicodedata
from collections.abc import Iterable

from rollbook.rules.text.language import _

_APOSTROPHES = re.compile("['’‘ʼ]")
_NEGATIVE = re.compile(r"(?:^|(?<=[\s(]))[-−](?=\d)")
_LATIN_ACCENTS = re.compile("(?<=[a-z])[\u0300-\u036f]+")
_ASCII_WORDS = re.compile("[a-z0-9]+")


def slug(name: str) -> str:
    """`Jäger's Bow` gives `jagers-bow`. Other scripts stay as they are, and a minus sign is spelt out."""
    text = _NEGATIVE.sub("minus ", _APOSTROPHES.sub("", name)).casefold()
    if text.isascii():
        return "-".join(_ASCII_WORDS.findall(text))
    text = unicodedata.normalize("NFC", _LATIN_ACCENTS.sub("", unicodedata.normalize("NFKD", text)))
    return "-".join("".join(c if unicodedata.category(c)[0] in "LMN" or c > "\u25ff" else " " for c in text).split())


def nearest(name: str, known: Iterable[str]) -> str | None:
    # Imported late: only a mistake pays for it.
    from difflib import get_close_matches

    by_folded = {candidate.casefold(): candidate for candidate in known}
    matches = get_close_matches(name.casefold()[:100], by_folded, n=1)
    return by_folded[matches[0]] if matches else None


def suggestion(name: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest name, or else the first few."""
    names = list(known)
    if match := nearest(name, names):
        return _('Did you mean "{name}"?', name=match)
    if not names:
        return _("There are none to choose from.")
    if len(names) > 12:
        return _("Use one of: {names}, …", names=", ".join(names[:12]))
    return _("Use one of: {names}.", names=", ".join(names))
