"""Fixes imported `[[links]]`: one that names several entries is told which, and a dead one becomes words."""

import re

from rollbook.authoring.editing.yaml_text import Value
from rollbook.authoring.importing.book import Book, Note
from rollbook.authoring.importing.references import References
from rollbook.catalog.linking.links import ONE_BRACKET_SHORT
from rollbook.catalog.linking.names import LINK, Names
from rollbook.catalog.model import Chapter, SourceGame
from rollbook.catalog.syntax.comments import outside_code
from rollbook.rules.errors import RuleError
from rollbook.site.pictures.finder import SUFFIXES


class WikilinkFixer:
    def __init__(self, game: SourceGame, references: References, book: Book) -> None:
        """`game` is the draft, with all that is being imported."""
        self._names, self._references, self._book = Names(game), references, book

    def fixed(self, value: Value, source: str, within: Chapter | None = None) -> Value:
        def link(match: re.Match[str]) -> str:
            name = match[1].rstrip("\\")
            try:
                if not name.lower().endswith(SUFFIXES):
                    self._names.target(name, within)
            except RuleError:
                words = match[2] or name
                if found := self._references.candidates(name.partition("#")[0]):
                    # Within a table, a bare bar would end the cell.
                    bar = "\\|" if match.string[: match.start()].rpartition("\n")[2].startswith("|") else "|"
                    return f"[[{next(iter(found.values())).target}{bar}{words}]]"
                self._book.dead_links.append(Note(source, f"[[{name}]] names nothing."))
                return words
            return match[0]

        def completed(slip: re.Match[str]) -> str:
            inside = slip[1] or slip[2]
            return f"[[{inside}]]" if len(self._references.candidates(inside.partition("|")[0])) == 1 else slip[0]

        if isinstance(value, list):
            return [self.fixed(item, source) for item in value]
        if isinstance(value, dict):
            return {key: part if key == "name" else self.fixed(part, source) for key, part in value.items()}
        if "[[" not in value and "]]" not in value:
            return value
        return outside_code(value, lambda text: ONE_BRACKET_SHORT.sub(completed, LINK.sub(link, text)))
