"""Finds the random tables among a chapter's Markdown tables, and marks their rows for the roller to light."""

from collections import Counter
from collections.abc import Iterator

from markdown_it.token import Token

from rollbook.catalog.chapters.dice_tables import DiceTable, dice_tables, first_fault, names_a_roll
from rollbook.catalog.chapters.model import Chapter, ChapterTable, Section, TableRow
from rollbook.catalog.linking.names import Names
from rollbook.catalog.problems import Problems
from rollbook.catalog.syntax.markdown import token_words, words
from rollbook.rules.dice.letter import with_die_letter


def find_tables(chapter: Chapter, names: Names, notes: Problems) -> None:
    """Its links must have been resolved."""
    above: dict[str, Section] = {"h0": chapter.sections[0]}
    ids: Counter[str] = Counter()
    tokens = chapter.tokens
    start = 0
    for index, token in enumerate(tokens):
        if section := token.meta.get("section"):
            above = {tag: one for tag, one in above.items() if tag < token.tag} | {token.tag: section}
        elif token.type == "table_open":
            start = index
        elif token.type == "table_close":
            sections = list(reversed(above.values()))
            table = _MarkdownTable(tokens[start : index + 1], chapter, names)
            headings = [*_lead_in(tokens, start), *(one.name for one in sections)]
            found = dice_tables(table.grid, headings)
            if not found and (fault := first_fault(table.grid)):
                notes.add(table.place, f"This table has {fault}, so it gets no Draw button. Fix its first column.")
            for one in found:
                table_id = f"{chapter.id}#{sections[0].anchor}"
                ids[table_id] += 1
                table_id += f"~{ids[table_id]}" if ids[table_id] > 1 else ""
                chapter.tables.append(table.marked(one, table_id, sections[0], alone=len(found) == 1))
    _tell_apart(chapter)


def _lead_in(tokens: list[Token], start: int) -> list[str]:
    """The paragraph just above a table, which may say "Roll a d6"."""
    return [words(tokens[start - 2])] if start > 1 and tokens[start - 1].type == "paragraph_close" else []


def _tell_apart(chapter: Chapter) -> None:
    """Tables under one heading are also named by their first column of results."""
    sharing = Counter(table.section for table in chapter.tables)
    titles: Counter[tuple[Section, str]] = Counter()
    for index, table in enumerate(chapter.tables):
        if sharing[table.section] > 1:
            title = f"{table.title}: {table.columns[0]}" if table.columns[0] not in ("", table.title) else table.title
            titles[table.section, title] += 1
            repeat = titles[table.section, title]
            chapter.tables[index] = table._replace(title=f"{title} {repeat}" if repeat > 1 else title)


class _MarkdownTable:
    def __init__(self, tokens: list[Token], chapter: Chapter, names: Names) -> None:
        self._tokens = tokens
        self._chapter = chapter
        self._names = names
        self.place = chapter.place_of(tokens[0].map[0] if tokens[0].map else 0)
        # Each row's opening token, and its cells' opening and inline tokens.
        self._rows: list[tuple[Token, list[tuple[Token, Token]]]] = []
        for index, token in enumerate(tokens):
            if token.type == "tr_open":
                self._rows.append((token, []))
            elif token.type == "inline":
                self._rows[-1][1].append((tokens[index - 1], token))
        self.grid = [[chapter.plain(words(inline)) for _, inline in cells] for _, cells in self._rows]
        self._raise_header()

    def _raise_header(self) -> None:
        """Markdown demands a header, so people leave it blank, and may put the real one in the first row."""
        if any(self.grid[0]) or len(self.grid) < 3:
            return
        first = [inline for _, inline in self._rows[1][1]]
        is_bold = all(one.content[:2] in ("**", "__", "") and one.content[-2:] == one.content[:2] for one in first)
        if is_bold or (names_a_roll(self.grid[1][0]) and not names_a_roll(self.grid[2][0])):
            for (_, header), inline in zip(self._rows[0][1], first, strict=True):
                header.children = inline.children
            self._rows[1][0].meta["is_dropped"] = True
            del self.grid[0], self._rows[1]
        else:
            self._rows[0][0].attrs["hidden"] = ""

    def marked(self, table: DiceTable, table_id: str, section: Section, *, alone: bool) -> ChapterTable:
        fills_rows = alone and len({row.roll[0] for row in table.rows}) == len(table.rows)
        for number, row in enumerate(table.rows):
            cells = [self._rows[index][1][column][0] for index, column in (row.roll, *row.cells)]
            for token in [self._rows[row.roll[0]][0]] if fills_rows else cells:
                token.attrs["data-row"] = f"{table_id}/{number}"
            cells[0].attrs["class"] = "table__roll"
        label = "" if alone else table.columns[0] or with_die_letter(table.dice)
        self._tokens[-1].meta.setdefault("draws", []).append((table_id, label))
        rows = [
            TableRow(row.low, row.high, [self._pieces(self._rows[index][1][column][1]) for index, column in row.cells])
            for row in table.rows
        ]
        return ChapterTable(table_id, section.name, section, self.place, table.dice, table.columns, rows)

    def _pieces(self, inline: Token) -> list[str | dict[str, str]]:
        runs: list[list[str]] = []
        for text, url in self._runs(inline):
            if runs and runs[-1][1] == url:
                runs[-1][0] += text
            elif text:
                runs.append([text, url])
        plain = self._chapter.plain
        return [{"text": plain(text), "url": url} if url else plain(text) for text, url in runs]

    def _runs(self, inline: Token) -> Iterator[tuple[str, str]]:
        url = ""
        for token in inline.children or ():
            if token.type in ("link_open", "link_close"):
                url = token.meta.get("url") or ""
            elif token.type == "wikilink":
                yield self._names.words_and_url(token, self._chapter)
            else:
                yield token_words(token), url
