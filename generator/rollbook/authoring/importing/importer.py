"""Plans an import. A new project is an import into an empty game.

It is drafted twice: with every value, to have the catalog check and read them all, and then with only the values that
change something, so that a value keeps its spelling until its meaning changes.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from rollbook.authoring.editing.catalog_file import CatalogFile, Within
from rollbook.authoring.editing.yaml_text import Value
from rollbook.authoring.editions.edition import Change
from rollbook.authoring.importing.book import Book, Note
from rollbook.authoring.importing.chapter_files import DocsPlan, chapter_id, chapter_texts
from rollbook.authoring.importing.coins import new_units
from rollbook.authoring.importing.columns import settle_columns
from rollbook.authoring.importing.dead_links import WikilinkFixer
from rollbook.authoring.importing.destination import find_destination
from rollbook.authoring.importing.differences import Differences
from rollbook.authoring.importing.draft import Draft
from rollbook.authoring.importing.fitting import Fitter, mark_in_use
from rollbook.authoring.importing.kinds import KindPlan
from rollbook.authoring.importing.listing import Listing
from rollbook.authoring.importing.matching import Update
from rollbook.authoring.importing.mechanics import Recognised, recognise
from rollbook.authoring.importing.memory import MEMORY_FILE, KindMemory, Memory, WrittenValues
from rollbook.authoring.importing.references import References
from rollbook.authoring.importing.updating import Updater
from rollbook.authoring.schemas import has_schemas, schema_files
from rollbook.catalog.entries.units import read_units
from rollbook.catalog.model import FRONT_PAGE, SourceGame
from rollbook.catalog.problems import Problem, Problems, ProjectError
from rollbook.catalog.project import YAML_SUFFIXES
from rollbook.catalog.sources import Source, visible_files
from rollbook.catalog.syntax.yaml_file import read_file, read_mapping
from rollbook.catalog.syntax.yaml_tree import Map
from rollbook.rules.errors import RuleError
from rollbook.rules.units.quantities import Units
from rollbook.writing import Content


class Options(NamedTuple):
    into: Path | None = None
    decimal: str | None = None
    # Whether the source's values replace the author's edits.
    overwrite: bool = False
    progress: Callable[[str], None] = lambda _: None
    # Whether a mistake in a chapter is only listed. A new project can be fixed only once it exists.
    allows_faulty_chapters: bool = False


@dataclass
class Plan:
    files: dict[Path, Content] = field(default_factory=dict)
    kinds: list[KindPlan] = field(default_factory=list)
    added: list[str] = field(default_factory=list)
    updated: list[tuple[str, list[Change]]] = field(default_factory=list)
    unchanged: int = 0
    chapters_added: list[str] = field(default_factory=list)
    chapters_updated: list[str] = field(default_factory=list)
    random_tables: int = 0
    recognised: Recognised = field(default_factory=lambda: Recognised([], None))
    notices: Problems = field(default_factory=Problems)
    faults: list[Problem] = field(default_factory=list)


class Importer:
    def __init__(self, game: SourceGame, book: Book, listings: list[Listing], options: Options) -> None:
        self._game, self._book, self._listings, self._options = game, book, listings, options
        self._folder = game.folders.catalogs / game.id
        self._memory = Memory.of(game)
        self._plan = Plan(recognised=recognise(book))
        self._problems = Problems()
        self._game_edit: dict[str, Value] = {}
        self._updaters: list[Updater] = []

    def plan(self, old_problems: Problems) -> Plan:
        """Raises ProjectError with every row's problems.

        `old_problems`, such as links to entries that are yet to be imported, do not stop an import.
        """
        self._check_readable(old_problems)
        if self._options.into and len(self._listings) > 1:
            raise RuleError("--into takes the entries of one list.", hint="Choose it with --kind or --sheet.")
        for listing in self._listings:
            settle_columns(listing, self._book, self._problems)
        references = References(self._game, self._listings)
        for listing in self._listings:
            references.resolve(listing, self._book)
        updates = self._updates(references)
        chapters = chapter_texts(self._book, self._listings, self._game, self._memory)

        self._options.progress("Checking the result")
        for may_fix in (True, False):
            memory, found = self._memory.model_copy(deep=bool(chapters)), Problems()
            others = self._other_files(chapters, memory)
            draft = Draft(self._game, updates, others)
            with draft.read_back(old_problems, found) as after:
                if found and after and may_fix and self._fix_links(after, references, updates, chapters):
                    continue
                if self._options.allows_faulty_chapters:
                    self._plan.faults = [problem for problem in found if problem.place.file.endswith(".md")]
                if len(found) > len(self._plan.faults) or self._problems or not after:
                    raise ProjectError([*self._problems, *draft.at_rows(found)])
                draft = self._only_changes(updates, draft, after, others, old_problems)
                self._plan.random_tables = len(after.chapter_tables) - len(self._game.chapter_tables)
                if "kinds" in self._game_edit and has_schemas(self._folder):
                    draft.files |= {self._folder / name: text for name, text in schema_files(after.spec).items()}
                break
        for updater in self._updaters:
            updater.remember()
        memory.kinds = self._memory.kinds
        draft.files[self._folder / MEMORY_FILE] = memory.text()
        self._plan.files = {path: content for path, content in draft.files.items() if not _holds(path, content)}
        return self._plan

    def _check_readable(self, old_problems: Problems) -> None:
        """The entries of a file that cannot be read would be added a second time."""
        problems = Problems(old_problems if self._game.unread_text else [])
        for path in visible_files(self._folder, *YAML_SUFFIXES) if old_problems else ():
            read_file(path, self._game.folders, problems)
        problems.raise_any()

    def _updates(self, references: References) -> list[Update]:
        game, options, kinds = self._game, self._options, Within()
        units, catalog = self._units(), WrittenValues(game.folders)
        names = {row.name.casefold() for listing in self._listings for row in listing.rows}
        names |= {entry.name.casefold() for entry in game.entries()}
        planned: dict[str, KindPlan] = {}
        updates: list[Update] = []
        ids: dict[tuple[str, str], Update] = {}
        for listing in self._listings:
            options.progress(f"Working out {listing.title}")
            memory = self._memory.kinds.setdefault(listing.kind_id, KindMemory(is_inferred=not listing.kind))
            memory.origins = list(dict.fromkeys([*memory.origins, listing.origin]))
            texts = (cell for row in listing.rows for cell in row.values.values() if isinstance(cell, str))
            mark = options.decimal or mark_in_use(texts, listing.sheet.delimiter if listing.sheet else "")
            plan = KindPlan(listing, Fitter(units, references, mark), memory, planned.get(listing.kind_id))
            memory.keys |= {heading: key for key, heading in listing.headings.items()}
            plan.declare(game, self._book, self._plan.recognised.attack_die, catalog)
            if plan.declared or not listing.kind:
                kinds[listing.kind_id] = plan.changes
            planned[listing.kind_id] = plan
            self._plan.kinds.append(plan)
            destination = find_destination(game, listing, options.into, {update.into for update in updates})
            updater = Updater(plan, destination, memory, catalog, self._problems, self._plan.notices)
            updates += updater.updates(names, ids, options.decimal, overwrite=options.overwrite)
            self._updaters.append(updater)
        if kinds:
            self._game_edit["kinds"] = kinds
        return updates

    def _units(self) -> Units:
        """The game's units, with any new coins."""
        if not (units := new_units(self._listings, self._game.units)):
            return self._game.units
        self._game_edit["units"] = Within(units)
        rates = [f"1 {coin} = {worth}" for coin, worth in units.items() if worth and isinstance(worth, str)]
        guess = f"Coins have the usual rates: {', '.join(rates)}." if rates else f"Prices are in {', '.join(units)}."
        self._book.guesses.append(Note("game.yaml", guess))
        tree = read_mapping(Source(self._game.place, self._game_text()), Problems()) or Map()
        return read_units(tree, self._game.place, self._problems)

    def _game_text(self) -> str:
        text = (self._game.folders.root / self._game.place.file).read_bytes().decode()
        return CatalogFile(text).with_keys(self._game_edit) if self._game_edit else text

    def _other_files(self, chapters: dict[str, str], memory: Memory) -> dict[Path, Content]:
        game, docs = self._game, DocsPlan(self._game, memory, self._options.overwrite)
        for name, text in chapters.items():
            docs.add_chapter(name, text)
        for name, content in self._book.files.items():
            docs.add_file(name, content)
        self._plan.chapters_added, self._plan.chapters_updated = docs.added, docs.updated
        self._plan.notices += [notice for notice in docs.notices if notice not in self._plan.notices]
        order = [chapter.id for chapter in game.chapters if chapter.id != FRONT_PAGE]
        in_source = [chapter_id(name) for name in chapters]
        for name in map(chapter_id, docs.added):
            before = next((one for one in reversed(in_source[: in_source.index(name)]) if one in order), None)
            if name != FRONT_PAGE:
                order.insert(order.index(before) + 1 if before else len(order), name)
        if docs.added and len(order) > 1:
            self._game_edit["chapters"] = [*dict.fromkeys([*order, *game.spec.chapters])]
        return docs.files | {game.folders.root / game.place.file: self._game_text()}

    def _fix_links(
        self, after: SourceGame, references: References, updates: list[Update], chapters: dict[str, str]
    ) -> bool:
        """Whether any needed it. In a kind that the author declared, a dead link is a mistake to report."""
        fixer, changed = WikilinkFixer(after, references, self._book), False
        for update in updates:
            for key, value in update.values.items() if update.may_fix_links else ():
                if value and key not in ("name", "aliases", "group"):
                    update.values[key] = fixer.fixed(value, str(update.place))
                    changed |= update.values[key] != value
        for plan in self._plan.kinds:
            if text := plan.changes.get("text"):
                plan.changes["text"] = fixer.fixed(text, plan.listing.source)
                changed |= plan.changes["text"] != text
        read = {chapter.source.partition("/")[2]: chapter for chapter in after.chapters}
        for name, text in chapters.items():
            chapters[name] = str(fixer.fixed(text, name, read.get(name)))
            changed |= chapters[name] != text
        return changed

    def _only_changes(
        self,
        updates: list[Update],
        whole: Draft,
        after: SourceGame,
        others: dict[Path, Content],
        old_problems: Problems,
    ) -> Draft:
        plan = self._plan
        plan.added = [update.name for update in updates if not update.entry]
        if not any(update.entry and update.values for update in updates):
            plan.unchanged = len(updates) - len(plan.added)
            return whole
        differences = Differences(self._game, after)
        differences.refuse_shared(updates, whole.anchored)
        for update in updates:
            if update.entry and (changes := differences.keep_changes(update)):
                plan.updated.append((str(update.values.get("name") or update.entry.name), changes))
        plan.unchanged = len(updates) - len(plan.added) - len(plan.updated)
        draft = Draft(self._game, updates, others)
        if draft.anchored:
            with draft.read_back(old_problems, Problems()) as again:
                differences.refuse_other_than(again)
        return draft


def _holds(path: Path, content: Content) -> bool:
    return isinstance(content, str) and path.is_file() and path.read_bytes() == content.encode()
