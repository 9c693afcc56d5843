"""Finds what a row's text asks for: dice, links, blanks in braces, and words such as "Roll twice"."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from rollbook.rules.game import Game
from rollbook.rules.tables.loading import tables_of
from rollbook.rules.tables.model import Table, Text
from rollbook.rules.text.language import book_language, pgettext, word_list
from rollbook.rules.text.plain_markdown import plain_text


class Words(NamedTuple):
    text: str
    url: str | None = None


class DiceWords(NamedTuple):
    """Dice that stay in the text, with their total after them. Those `for_later`, like a sword's, only get a button."""

    text: str
    notation: str
    for_later: bool = False


class Blank(NamedTuple):
    """What stood in braces. Its result takes its place."""

    source: str


class Call(NamedTuple):
    """Further draws, listed under the row. `times` is a number or dice."""

    table: Table
    times: str = "1"
    skips_calls: bool = False


Piece = Words | DiceWords | Blank | Call

_MARKUP = re.compile(r"`(?P<code>[^`]+)`|\{(?P<blank>[^{}]+)\}|\[\[(?P<link>[^\[\]|]*)(?:\|[^\[\]]*)?\]\]")
# Stands for a link or a blank while the words around it are read. It is Unicode's own placeholder for an object.
_HELD = "\ufffc"
_TIMES = {"once": "1", "again": "1", "twice": "2", "thrice": "3", "two": "2", "three": "3", "four": "4", "five": "5"}
_ORDER = re.compile(
    r"\b(?:re-?)?(?:roll|draw)(?: again(?= twice))?"
    r"(?: (?P<times>once|twice|thrice|again|(?:two|three|four|five|\d{1,2}|\d?d\d{1,2})(?=(?: more)? times)))?"
    r"(?: more)?(?: times)?(?P<on> (?:on|from)(?: the)? )?",
    re.IGNORECASE,
)
_STARTS_A_CLAUSE = re.compile(r"(?:^|[.,;:!(—–] ?|\b(?:and|then) )$", re.IGNORECASE)
_THIS_TABLE = re.compile(r"(?:this |same )?(?:table|chart|list)\b", re.IGNORECASE)
_ENDS_THE_ORDER = re.compile(r" ?(?:$|[.,;:!()—–]|and |ignor|re-?roll|combin)", re.IGNORECASE)
# "Roll twice and take the lower" is about some other roll.
_CHOOSES_ONE = re.compile(r"\b(?:high|low)e(?:r|st)\b|\b(?:better|best|worse|worst)\b", re.IGNORECASE)
_SKIPS = re.compile(r"\b(?:ignor|re-?roll)", re.IGNORECASE)
_DAMAGE = re.compile(r"(?: \w+)? (?:damage|dmg)\b", re.IGNORECASE)
_LONGEST_ASIDE = 200
_LONGEST_TITLE_WORDS = 6


def pieces_of(game: Game, table: Table, text: Text) -> list[Piece]:
    """The pieces in reading order, which is the order in which their dice are rolled."""
    words, held = _from_markdown(game, text) if isinstance(text, str) else _from_cell(text)
    tables = tables_of(game)
    places = [found.start() for found in re.finditer(_HELD, words)]
    linked = {
        place: tables.by_url[piece.url]
        for place, piece in zip(places, held, strict=True)
        if isinstance(piece, Words) and piece.url in tables.by_url
    }
    calls = {place: Call(other) for place, other in linked.items() if other.id != table.id}
    counts = set()
    for order in _ORDER.finditer(words):
        if call := _call(game, table, order, linked.get(order.end())):
            calls[order.end()] = call
            counts.add(order.start("times"))
    calls = _calls_in_book_language(table, words) | calls
    found: list[tuple[int, int, Piece]] = [(place, place + 1, one) for place, one in zip(places, held, strict=True)]
    # Imported late: its patterns are slow to compile, and the roller lists tables before its first roll.
    from rollbook.rules.dice.in_text import find_dice

    for start, end, notation in find_dice(words):
        if start not in counts:
            before = words[max(0, start - _LONGEST_ASIDE) : start]
            for_later = before.rfind("(") > before.rfind(")") or bool(_DAMAGE.match(words, end))
            found.append((start, end, DiceWords(words[start:end], notation, for_later)))
    found += [(place, place, call) for place, call in calls.items()]
    return list(_with_words_between(words, sorted(found, key=lambda one: one[:2])))


def as_written(piece: Piece) -> str:
    if isinstance(piece, Call):
        return ""
    return f"{{{piece.source}}}" if isinstance(piece, Blank) else piece.text


def _with_words_between(words: str, found: list[tuple[int, int, Piece]]) -> Iterator[Piece]:
    reached = 0
    for start, end, piece in found:
        if start > reached:
            yield Words(words[reached:start])
        yield piece
        reached = max(reached, end)
    if words[reached:]:
        yield Words(words[reached:])


def _call(game: Game, table: Table, order: re.Match[str], linked: Table | None) -> Call | None:
    """The draws that words such as "roll twice on" ask for, if they ask for any."""
    before, after = order.string[max(0, order.start() - 8) : order.start()], order.string[order.end() :][:200]
    sentence = after.partition(".")[0]
    times = (order["times"] or "1").lower()
    if _CHOOSES_ONE.search(sentence):
        return None
    target = None
    if order["on"]:
        target = linked or (table if _THIS_TABLE.match(after) else _titled(game, sentence))
    elif order["times"] and _STARTS_A_CLAUSE.search(before) and _ENDS_THE_ORDER.match(after):
        target = table
    if not target or (target.id == table.id and not table.rows):
        return None
    return Call(target, _TIMES.get(times, times), target.id == table.id and bool(_SKIPS.search(sentence)))


def _calls_in_book_language(table: Table, words: str) -> dict[int, Call]:
    """Other languages have set phrases in place of a grammar. Each must be a whole clause, and draws on this table."""
    if book_language().is_english or not table.rows:
        return {}
    orders = {
        # Translators: With commas between them, the usual ways for a random table's row to say this.
        "1": pgettext("table row", "roll again"),
        # Translators: With commas between them, the usual ways for a random table's row to say this.
        "2": pgettext("table row", "roll twice"),
        # Translators: With commas between them, the usual ways for a random table's row to say this.
        "3": pgettext("table row", "roll three times"),
    }
    times = {order: count for count, ways in orders.items() for order in word_list(ways)}
    clauses = ((clause.end(), clause[0].strip().casefold()) for clause in re.finditer(r"[^.,;:!¡()—–]+", words))
    return {end: Call(table, times[clause]) for end, clause in clauses if clause in times and not _ORDER.match(clause)}


def _titled(game: Game, sentence: str) -> Table | None:
    """The table whose name the sentence starts with."""
    words = sentence.split()[:_LONGEST_TITLE_WORDS]
    names = (" ".join(words[:length]) for length in range(len(words), 0, -1))
    return next((found[0] for name in names if len(found := tables_of(game).named(name)) == 1), None)


def _from_markdown(game: Game, markdown: str) -> tuple[str, list[Piece]]:
    held: list[Piece] = []

    def hold(markup: re.Match[str]) -> str:
        if markup["code"]:
            held.append(Words(markup["code"]))
        elif markup["blank"]:
            held.append(Blank(markup["blank"].strip()))
        else:
            held.append(Words(plain_text(game, markup[0]), link_url(game, markup["link"].strip())))
        return _HELD

    marked = _MARKUP.sub(hold, markdown.replace(_HELD, ""))
    words = plain_text(game, marked)
    # Markdown can swallow a blank, as in a picture's address. Then the text is only words.
    return (words, held) if words.count(_HELD) == len(held) else (plain_text(game, markdown.replace(_HELD, "")), [])


def _from_cell(cell: Text) -> tuple[str, list[Piece]]:
    held: list[Piece] = []

    def hold(piece: Piece) -> str:
        held.append(piece)
        return _HELD

    words = [
        re.sub(r"\{([^{}]+)\}", lambda blank: hold(Blank(blank[1].strip())), part.replace(_HELD, ""))
        if isinstance(part, str)
        else hold(Words(part["text"], part["url"]))
        for part in cell
    ]
    return "".join(words).strip(), held


def link_url(game: Game, target: str) -> str | None:
    """Where `[[target]]` leads: to a kind, an entry or a heading."""
    kind, colon, name = target.partition(":")
    if colon and kind in game.kinds:
        entry = game.find(kind, name.strip()) if name else None
        return entry.url if entry else None if name else game.kinds[kind]["url"]
    if target.startswith("="):
        return None
    entries = (game.find(kind, target) for kind in game.kinds if "#" not in target)
    return next((entry.url for entry in entries if entry), None) or game.rule_url(target.rpartition("#")[2])
