"""The YAML at the top of a Markdown file. Other tools keep their own keys there, and those are never read."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Annotated, Any

from pydantic import BeforeValidator

from rollbook.catalog.entries.values import Boolean, Many, Name, Text
from rollbook.catalog.problems import Place, Problems
from rollbook.catalog.sources import Source
from rollbook.catalog.syntax.validation import Strict, validate_model
from rollbook.catalog.syntax.yaml_file import read_mapping
from rollbook.catalog.syntax.yaml_tree import Map
from rollbook.rules.text.names import slug

_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(.*?\n)??(?:---|\.\.\.)[ \t]*(?:\n|$)", re.DOTALL)
_KEY = re.compile(r"""^["']?([^\s#{\-"':][^"':\n]{0,200}?)["']? *:""", re.MULTILINE)
_WATCHED = ("title", "aliases", "nav_order", "publish", "draft")
_JEKYLLS_KEYS = ("parent", "permalink", "redirect_from")
_TITLE_ALIASES = ""


def _by_heading(aliases: Any) -> Any:
    return aliases if isinstance(aliases, dict) else {_TITLE_ALIASES: aliases}


class FrontMatter(Strict):
    title: Text = ""
    # The key is empty for the title's aliases.
    aliases: Annotated[dict[str, Many[Name]], BeforeValidator(_by_heading)] = {}
    alias: Many[Name] = []
    nav_order: Text = ""
    parent: Many[Text] = []
    publish: Boolean = True
    published: Boolean = True
    draft: Boolean = False
    permalink: Text = ""
    redirect_from: Many[Text] = []


def split_front_matter(source: Source) -> tuple[Source, str]:
    """The front matter, which is empty if there is none, and the rest. Both keep the file's line numbers."""
    if not (match := _FRONT_MATTER.match(source.text)):
        return source._replace(text=""), source.text
    head = "\n" * source.text.count("\n", 0, match.start(1)) + match[1] if match[1] else ""
    return source._replace(text=head), "\n" * match[0].count("\n") + source.text[match.end() :]


def read_front_matter(head: Source, problems: Problems) -> tuple[FrontMatter, Map]:
    own = only_keys(head, FrontMatter.model_fields, _WATCHED, problems)
    blocks = list(_blocks(own.text))
    last = {key: line for key, line, _ in blocks}
    # Jekyll's keys are a help where they are sound, and no mistake of ours where they are not.
    kept = (
        _blanked(text) if key.lower() in _JEKYLLS_KEYS and (line != last[key] or not _is_sound(text)) else text
        for key, line, text in blocks
    )
    tree = read_mapping(own._replace(text="".join(kept)), problems) if head.text else None
    front_matter = validate_model(FrontMatter, tree, head.place, problems) if tree else None
    return front_matter or FrontMatter(), tree or Map()


def is_published(tree: Map) -> bool:
    """For front matter that has been read whole, as an entry's is."""
    said = {key.lower(): str(value).lower() for key, value in tree.items()}
    hidden = any(said.get(key) in ("false", "no", "n", "off", "0") for key in ("publish", "published"))
    return not hidden and said.get("draft") not in ("true", "yes", "y", "on", "1")


def only_keys(head: Source, known: Iterable[str], watched: Iterable[str], problems: Problems) -> Source:
    """Blanks the other keys' lines, since another tool's values need not even be YAML.

    A key that is one slip away from a `watched` one is reported.
    """
    wanted, meanings = set(map(slug, known)), {slug(key): key for key in watched}
    kept = []
    for key, line, text in _blocks(head.text):
        is_known = not key or slug(key) in wanted
        kept.append(text if is_known else _blanked(text))
        if not is_known and (meant := near_miss(slug(key), meanings)):
            problems.add(head.place.at(line), f'"{key}" is not a known key here. Did you mean "{meanings[meant]}"?')
    return head._replace(text="".join(kept))


def _blocks(head: str) -> Iterator[tuple[str, int, str]]:
    """Each top-level key, its line and its text. What comes before the first has an empty key."""
    starts = [("", 0), *((key[1], key.start()) for key in _KEY.finditer(head)), ("", len(head))]
    line = 1
    for (key, start), (_, end) in pairwise(starts):
        yield key, line, head[start:end]
        line += head.count("\n", start, end)


def _blanked(text: str) -> str:
    return "\n" * text.count("\n")


def _is_sound(block: str) -> bool:
    found = Problems()
    if tree := read_mapping(Source(Place(""), block), found):
        validate_model(FrontMatter, tree, Place(""), found)
    return not found


def near_miss(word: str, known: Iterable[str]) -> str | None:
    """The known word that is one slip of the fingers away. "craft" and "subtitle" are words of their own."""

    def shortened(text: str) -> set[str]:
        return {text, *(text[:index] + text[index + 1 :] for index in range(1, len(text)))}

    return next((one for one in known if abs(len(one) - len(word)) < 2 and shortened(one) & shortened(word)), None)
