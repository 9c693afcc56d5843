"""An entry's Markdown as plain words, for results and chat."""

import re

from rollbook.rules.errors import RuleError
from rollbook.rules.game import Game
from rollbook.rules.text.typography import TIMES_STAR
from rollbook.rules.units.quantities import parse_quantity

_LINK = re.compile(r"\[\[([^\[\]|]*)(?:\|([^\[\]]*))?\]\]")
# Pictures, footnote marks, a table's rule, and the marks that start a heading, quote or callout.
_UNSAID = re.compile(
    r"!\[\[[^\[\]]*\.\w{3,4}(?:\|[^\[\]]*)?\]\]|!\[[^\[\]]*\]\([^()]*\)|\[\^[^\s\[\]]+\]:?|!(?=\[\[)"
    r"|^(?:#{1,6} |(?:> ?)+(?:\[![\w-]+\][-+]?)?|\|[-:| ]+$)",
    re.MULTILINE,
)
_PLAIN_LINK = re.compile(r"\[([^\[\]]+)\]\([^()]*\)")
_HIGHLIGHT = re.compile(r"==([^\s=](?:[^=]*[^\s=])?)==")
_TIMES = re.compile(TIMES_STAR)
_EMPHASIS = re.compile(r"(\*{1,3}|`)(?=\S)([^*`]+)(?<=\S)\1")


def plain_text(game: Game, markdown: str) -> str:
    bare = _PLAIN_LINK.sub(r"\1", _HIGHLIGHT.sub(r"\1", _UNSAID.sub("", markdown)))
    linked = _LINK.sub(lambda link: link[2] or _link_text(game, link[1].strip().rstrip("\\")), bare)
    return " ".join(_EMPHASIS.sub(r"\2", _TIMES.sub("×", linked)).split())


def _link_text(game: Game, target: str) -> str:
    """The build does not check a link in a code span, so one that leads nowhere stays as it was typed."""
    try:
        return _target_text(game, target)
    except RuleError:
        return target


def _target_text(game: Game, target: str) -> str:
    if target.startswith("="):
        name = target[1:].strip()
        number = game.numbers.get(name, name)
        return parse_quantity(number, game.units).shown() if " " in number or number[-1:].isalpha() else number
    kind, _, name = target.partition(":")
    if kind in game.kinds and ":" in target:
        return game.entry(kind, name.strip()).name if name else str(game.kinds[kind]["title"])
    return target.rpartition("#")[2]
