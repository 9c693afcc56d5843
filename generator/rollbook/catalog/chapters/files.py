"""Reads a game's chapter files, as far as is possible before their templates have run."""

import re
from pathlib import PurePosixPath

from rollbook.catalog.chapters.braces import is_template, without_jekyll_marks, without_liquid
from rollbook.catalog.chapters.order import contents
from rollbook.catalog.game_file import label_for
from rollbook.catalog.model import A_TO_Z, CATALOG_FOLDER, FRONT_PAGE, PINNED, PLAY, Chapter, SourceGame
from rollbook.catalog.problems import Problems
from rollbook.catalog.sources import Source, visible_files
from rollbook.catalog.syntax.comments import LOST_LINE, without_comments
from rollbook.catalog.syntax.front_matter import read_front_matter, split_front_matter
from rollbook.catalog.syntax.validation import line_of
from rollbook.rules.text.names import suggestion

MAX_CHAPTER_CHARACTERS = 1_000_000
TOO_LONG = f"This chapter is over the limit of {MAX_CHAPTER_CHARACTERS:,} characters. Split it into several."

_JEKYLLS_OWN = {"_drafts", "_includes", "_layouts", "_site"}
_OPEN_FRONT_MATTER = re.compile(r"--- *\n[a-z_]+:")
_NUMBER = re.compile(r"-?\d{1,15}(?:\.\d+)?")


def read_chapters(game: SourceGame, problems: Problems) -> None:
    folder = game.folders.docs / game.id
    chapters: dict[str, Chapter] = {}
    # MkDocs prefers an index to the README beside it.
    for path in sorted(visible_files(folder, ".md", ".markdown"), key=lambda path: path.stem.lower() == "readme"):
        source = path.relative_to(game.folders.docs).as_posix()
        name = _chapter_id(PurePosixPath(source.partition("/")[2]))
        chapter = Chapter(name, _url(game, name), source, game.folders.place(path), "", [1])
        found = Problems()
        text = game.folders.read(path, found)
        is_published = _read(chapter, text, game, found) if text else True
        other = chapters.get(chapter.url.casefold())
        if not is_published or _is_kept_back(chapter, game) or (other and path.stem.lower() == "readme"):
            game.left_out.append(chapter)
            continue
        problems.extend(found)
        if name in (A_TO_Z, PINNED, PLAY) or name.startswith(f"{CATALOG_FOLDER}/"):
            problems.add(chapter.place, f'The site makes its own page at "{game.url}{name}/". Rename this file.')
        elif other:
            problems.add(chapter.place, f"This chapter has the same address as {other.place.file}. Rename one.")
        else:
            chapters[chapter.url.casefold()] = chapter
    game.contents = contents(list(chapters.values()), game.spec.chapters)
    game.chapters = [chapter for branch in game.contents for chapter in branch.chapters()]
    published = {chapter.place.file for chapter in game.chapters}
    game.notes = Problems(note for note in game.notes if note.place.file in published)
    _check_listed(game, problems)


def default_title(chapter: Chapter, game: SourceGame) -> str:
    return game.spec.title if chapter.id == FRONT_PAGE else label_for(chapter.id.rpartition("/")[2])


def _is_kept_back(chapter: Chapter, game: SourceGame) -> bool:
    if chapter.place.file in game.entry_files or (chapter.is_draft and not game.folders.shows_drafts):
        return True
    return game.folders.leaves_out(chapter.source) or not _JEKYLLS_OWN.isdisjoint(chapter.source.split("/"))


def _check_listed(game: SourceGame, problems: Problems) -> None:
    ids = [chapter.id for chapter in (*game.chapters, *game.left_out)]
    known = {*ids, *(str(folder) for one in ids for folder in PurePosixPath(one).parents)}
    for index, name in enumerate(game.spec.chapters):
        if name not in known:
            folder = game.folders.place(game.folders.docs / game.id).file
            place = game.place_of("chapters", index)
            problems.add(place, f'There is no chapter "{name}" in {folder}. {suggestion(name, ids)}')


def _chapter_id(path: PurePosixPath) -> str:
    if path.stem.lower() not in (FRONT_PAGE, "readme"):
        return str(path.with_suffix(""))
    return str(path.parent) if path.parent.name else FRONT_PAGE


def _url(game: SourceGame, name: str) -> str:
    # These three would end or garble the address.
    return game.url if name == FRONT_PAGE else f"{game.url}{re.sub('[#?%]', '_', name)}/"


def _read(chapter: Chapter, source: Source, game: SourceGame, problems: Problems) -> bool:
    """Fills the chapter in, and says whether its front matter lets it be published."""
    head, body = split_front_matter(source)
    if not head.text and _OPEN_FRONT_MATTER.match(body):
        problems.add(source.place, 'The front matter has no end. Add a line of "---" below its last key.')
    front_matter, tree = read_front_matter(head, problems)
    chapter.title, chapter.parent = front_matter.title, next(iter(front_matter.parent), "")
    chapter.order = float(front_matter.nav_order) if _NUMBER.fullmatch(front_matter.nav_order) else None
    chapter.is_draft = front_matter.draft or game.folders.is_draft(chapter.source)
    chapter.former_addresses = [address for address in (front_matter.permalink, *front_matter.redirect_from) if address]
    aliases = [*front_matter.aliases.items(), ("", front_matter.alias)]
    chapter.aliases = [(heading, line_of(tree, "aliases", heading), words) for heading, words in aliases]
    if len(source.text) > MAX_CHAPTER_CHARACTERS:
        problems.add(source.place, TOO_LONG)
    else:
        _read_body(chapter, body, game, problems)
    return front_matter.publish and front_matter.published


def _read_body(chapter: Chapter, body: str, game: SourceGame, problems: Problems) -> None:
    def note(liquid: str) -> None:
        line = body.partition(liquid.partition("\n")[0])[0].count("\n") + 1
        shown = " ".join(liquid.split())[:80]
        game.notes.add(chapter.place.at(line), f"{shown} is left out, since only Jekyll can run it.")

    uncommented = without_comments(body)
    if uncommented.unclosed:
        problems.add(chapter.place.at(uncommented.last_line + 1), uncommented.fault)
    text = without_jekyll_marks(uncommented.marked)
    chapter.is_template = is_template(text.replace(LOST_LINE, ""), game.spec.numbers)
    if not chapter.is_template:
        titles = {"page.title": chapter.title or default_title(chapter, game), "site.title": game.spec.title}
        text = without_liquid(text, titles, note)
    chapter.template, chapter.lines = text.replace(LOST_LINE, ""), []
    number = 0
    for line in text.split("\n"):
        chapter.lines.append(number + 1 + len(line) - len(line.lstrip(LOST_LINE)))
        number += 1 + line.count(LOST_LINE)
