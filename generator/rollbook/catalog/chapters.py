"""Reads a game's chapters: their order, their headings and the headings' aliases."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from rollbook.catalog.game_file import label_for
from rollbook.catalog.model import A_TO_Z, CATALOG_FOLDER, FRONT_PAGE, PINNED, PLAY, Chapter, Game, Section
from rollbook.catalog.problems import Problems
from rollbook.catalog.sources import Folders, Source, visible_files
from rollbook.catalog.validation import Strict, line_of, validate_model
from rollbook.catalog.values import Many, Name, Text
from rollbook.catalog.yaml_syntax import read_mapping
from rollbook.rules.names import slug, suggestion

MAX_CHAPTER_CHARACTERS = 1_000_000
TOO_LONG = f"This chapter is over the limit of {MAX_CHAPTER_CHARACTERS:,} characters. Split it into several."

_FRONT_MATTER = re.compile(r"---[ \t]*\n(.*?\n)??---[ \t]*(?:\n|$)", re.DOTALL)
_HEADING = re.compile(r" {0,3}(#{1,6})[ \t]+(\S.*)")
_UNDERLINE = re.compile(r" {0,3}(=+|-+)[ \t]*")
_PARAGRAPH = re.compile(r" {0,3}(?![-+*] |\d+[.)] |!!!|[-*_]{3})[^\s<>{|].*")
_FENCE = re.compile(r"\s*(`{3,}|~{3,})")


class FrontMatter(Strict):
    title: Text = ""
    aliases: dict[str, Many[Name]] = {}


class _Heading(NamedTuple):
    line: int
    level: int
    text: str


class Anchors:
    """Gives a chapter's headings their anchors, in order, numbering any repeats."""

    def __init__(self) -> None:
        self._seen: Counter[str] = Counter()

    def next(self, heading: str) -> str:
        anchor = slug(heading) or "section"
        self._seen[anchor] += 1
        return anchor if self._seen[anchor] == 1 else f"{anchor}_{self._seen[anchor]}"


def prose_lines(text: str) -> Iterator[tuple[int, str]]:
    """Numbered lines, less those in fenced code."""
    fence = ""
    for number, line in enumerate(text.split("\n"), 1):
        match = _FENCE.match(line)
        if match and match[1].startswith(fence):
            fence = "" if fence else match[1]
        elif not fence:
            yield number, line


def read_chapters(game: Game, folders: Folders, problems: Problems) -> list[Chapter]:
    folder = folders.docs / game.id
    paths = {_chapter_id(path, folder): path for path in visible_files(folder, ".md")}
    for index, name in enumerate(game.spec.chapters):
        if name not in paths:
            place = game.place.at(line_of(game.tree, "chapters", index))
            problems.add(
                place, f'There is no chapter "{name}" in {folders.place(folder).file}. {suggestion(name, paths)}'
            )
    chapters = []
    for name in dict.fromkeys([FRONT_PAGE, *game.spec.chapters, *paths]):
        if name in paths and (source := folders.read(paths[name], problems)):
            if name in (A_TO_Z, PINNED, PLAY) or name.startswith(f"{CATALOG_FOLDER}/"):
                problems.add(source.place, f'The site makes its own page at "{game.url}{name}/". Rename this file.')
            elif len(source.text) > MAX_CHAPTER_CHARACTERS:
                problems.add(source.place, TOO_LONG)
            else:
                path = paths[name].relative_to(folders.docs).as_posix()
                chapters.append(_read_chapter(name, path, source, game, problems))
    return chapters


def _chapter_id(path: Path, folder: Path) -> str:
    relative = path.relative_to(folder).with_suffix("")
    if relative.name.lower() not in (FRONT_PAGE, "readme"):
        return relative.as_posix()
    return relative.parent.as_posix() if relative.parent.name else FRONT_PAGE


def _headings(template: str) -> Iterator[_Heading]:
    """Those that start with #, and lone lines that are underlined."""
    lines = dict(prose_lines(template))
    for number, line in lines.items():
        underline = _UNDERLINE.fullmatch(lines.get(number + 1, ""))
        if found := _HEADING.match(line):
            yield _Heading(number, len(found[1]), _without_closing_hashes(found[2].strip()))
        elif underline and _PARAGRAPH.fullmatch(line) and not lines.get(number - 1, "").strip():
            yield _Heading(number, 1 if "=" in underline[1] else 2, line.strip())


def _without_closing_hashes(heading: str) -> str:
    bare = heading.rstrip("#")
    return bare.rstrip() if bare.endswith(" ") else heading


def _read_chapter(name: str, path: str, source: Source, game: Game, problems: Problems) -> Chapter:
    match = _FRONT_MATTER.match(source.text)
    head = match[0] if match else ""
    tree = read_mapping(source._replace(text=f"\n{match[1] or ''}"), problems) if match else None
    front = (validate_model(FrontMatter, tree, source.place, problems) if tree else None) or FrontMatter()
    url = game.url if name == FRONT_PAGE else f"{game.url}{name}/"
    chapter = Chapter(name, url, path, source.place, "\n" * head.count("\n") + source.text[len(head) :])

    headings = list(_headings(chapter.template))
    title = front.title or (game.spec.title if name == FRONT_PAGE else label_for(name))
    if headings and headings[0].level == 1:
        title = headings.pop(0).text
    anchors = Anchors()
    chapter.sections = [Section(title, "", chapter, 1)]
    chapter.sections += [Section(one.text, anchors.next(one.text), chapter, one.line) for one in headings]

    by_slug = {slug(section.name): section for section in chapter.sections}
    for heading, aliases in front.aliases.items():
        if section := by_slug.get(slug(heading)):
            section.aliases += aliases
        elif tree:
            advice = suggestion(heading, (section.name for section in chapter.sections))
            place = source.place.at(line_of(tree, "aliases", heading))
            problems.add(place, f'This chapter has no heading "{heading}". {advice}')
    return chapter
