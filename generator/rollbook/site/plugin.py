"""The MkDocs plugin: a thin adapter that hands the rendered book to MkDocs."""

import logging
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from mkdocs.config.config_options import Type
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority, get_plugin_logger
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page as MkDocsPage
from mkdocs.utils import CountHandler

from rollbook.site.build.collector import collector_paused

# Importing makes classes by the thousand and frees none, so collecting meanwhile is wasted.
with collector_paused():
    from rollbook.catalog.language.choice import untranslated_note
    from rollbook.catalog.problems import ProjectError
    from rollbook.site.book import Book, BookRenderer
    from rollbook.site.build.docs_folder import docs_folders, plain_page
    from rollbook.site.build.offline import write_service_worker
    from rollbook.site.build.settings import book_settings, unsupported_settings
    from rollbook.site.build.staging import Staging
    from rollbook.site.engine.files import engine_files
    from rollbook.site.language.scripts import in_book_language
    from rollbook.site.language.theme import theme_extras
    from rollbook.site.navigation.menu import site_menu
    from rollbook.site.pages import Page
    from rollbook.site.theme.overrides import apply_overrides
    from rollbook.writing import explain

_log = get_plugin_logger(__name__)
_ANCHOR = re.compile(r' id="([^"]+)"')
# Material's scripts give way to the book's own.
_UNUSED_THEME_FILES = re.compile(r"assets/javascripts/|assets/stylesheets/(?:palette|.*\.map$)")


class RenderedPage(MkDocsPage):
    """A page that is HTML already, so MkDocs has no Markdown to convert."""

    def __init__(self, page: Page, file: File, config: MkDocsConfig) -> None:
        super().__init__(page.title, file, config)
        self._page = page

    def read_source(self, config: MkDocsConfig) -> None:
        self.markdown = ""
        self.meta = dict(self._page.meta)

    def render(self, config: MkDocsConfig, files: Files) -> None:
        self.content = self._page.html
        self.present_anchor_ids = set(_ANCHOR.findall(self.content))


class RollbookPlugin(BasePlugin):  # type: ignore[type-arg, no-untyped-call]
    config_scheme = (("search_by_meaning", Type((bool, str), default=False)),)

    _renderer: BookRenderer | None = None
    _staging: Staging | None = None
    _serving = False
    _book: Book

    def on_startup(self, *, command: str, dirty: bool) -> None:
        """Having this hook keeps the plugin, and so its renderer, alive between the rebuilds of `mkdocs serve`."""
        self._serving = command == "serve"

    def on_config(self, config: MkDocsConfig) -> None:
        if config.theme.name != "material":
            raise PluginError("Rollbook needs the Material theme. Add `theme: material` to mkdocs.yml.")
        apply_overrides(config.theme)

        try:
            folders = docs_folders(config)._replace(shows_drafts=self._serving)
            if not self._renderer or self._renderer.folders != folders:
                self._renderer = BookRenderer(folders)
            self._book = self._renderer.book(book_settings(config))
        except ProjectError as error:
            raise PluginError(f"Nothing was built. Fix these first:\n{error}") from None
        for note in self._book.notes:
            _log.info(note)
        if untranslated := untranslated_note(folders.language):
            _log.info(untranslated)
        config.extra["rollbook"] = self._book.theme_data | {"serving": self._serving}
        config.extra.update(theme_extras())

    def on_pre_build(self, config: MkDocsConfig) -> None:
        if faults := unsupported_settings(config):
            raise PluginError("\n".join(["Nothing was built. Fix these first:", *faults]))
        self._staging = Staging(Path(config.site_dir))
        config.site_dir = str(self._staging.folder)
        self._warnings = CountHandler()
        self._warnings.setLevel(logging.WARNING)
        logging.getLogger("mkdocs").addHandler(self._warnings)

    def on_files(self, files: Files, config: MkDocsConfig) -> None:
        chapters = self._book.chapter_sources
        for file in list(files):
            if file.src_uri in chapters or (
                file.src_dir != config.docs_dir and _UNUSED_THEME_FILES.match(file.src_uri)
            ):
                files.remove(file)
        others = [file.src_uri for file in files.documentation_pages()]

        for page in self._book.pages:
            # The book has applied exclude_docs and draft_docs already. MkDocs marks a draft as one.
            inclusion = InclusionLevel.DRAFT if page.meta.get("draft") else InclusionLevel.INCLUDED
            file = File.generated(config, page.source, content="", inclusion=inclusion)
            RenderedPage(page, file, config)
            _replace(files, file)
        for path, content in (
            self._book.files | in_book_language(engine_files()) | self._originals(files, config)
        ).items():
            source: dict[str, Any] = (
                {"abs_src_path": str(content)} if isinstance(content, Path) else {"content": content}
            )
            _replace(files, File.generated(config, path, inclusion=InclusionLevel.INCLUDED, **source))
        config.nav = site_menu(self._book, others, config.nav)

    def on_page_markdown(self, markdown: str, /, *, page: MkDocsPage, config: MkDocsConfig, files: Files) -> str:
        try:
            return plain_page(markdown, page.file)
        except ProjectError as error:
            raise PluginError(f"Nothing was built. Fix these first:\n{error}") from None

    def _originals(self, files: Files, config: MkDocsConfig) -> dict[str, Path | bytes]:
        """Takes out the pictures that are not to be copied as they are, and gives the copies that replace some."""
        own = [file for file in files if file.src_dir == config.docs_dir and not file.inclusion.is_excluded()]  # type: ignore[no-untyped-call]
        published = {file.src_uri: Path(str(file.abs_src_path)) for file in own}
        assert self._renderer
        try:
            changed = self._book.changed_originals(self._renderer.folders, published, Path(config.config_file_path))
        except ProjectError as error:
            raise PluginError(f"Nothing was built. Fix these first:\n{error}") from None
        for file in own:
            if file.src_uri in changed:
                files.remove(file)
        return {path: copy for path, copy in changed.items() if copy}

    @event_priority(-100)
    def on_post_build(self, config: MkDocsConfig) -> None:
        if self._staging:
            config.site_dir = str(self._staging.site)
            # MkDocs fails a strict build only after this hook.
            if not (config.strict and self._warnings.get_counts()):
                if not self._serving:
                    write_service_worker(self._staging.folder)
                self._staging.publish()
                _log.info(f"The book is in {config.site_dir}")
        self._end_build()

    def on_build_error(self, error: Exception) -> None:
        self._end_build()
        if isinstance(error, OSError):
            raise PluginError(f"Nothing was built, and the last site is unchanged. {explain(error)}") from None

    def on_shutdown(self) -> None:
        self._end_build()

    def on_serve(self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Callable[..., Any]) -> None:
        if self._renderer:
            catalogs = self._renderer.folders.catalogs
            # A watch does not follow links, such as a pack's.
            for folder in (catalogs, *(path.resolve() for path in catalogs.rglob("*") if path.is_symlink())):
                server.watch(str(folder))
            if self._renderer.folders.languages.is_dir():
                server.watch(str(self._renderer.folders.languages))

    def _end_build(self) -> None:
        if self._staging:
            self._staging.discard()
            self._staging = None
            logging.getLogger("mkdocs").removeHandler(self._warnings)


def _replace(files: Files, file: File) -> None:
    """A file that is left out may have the name of one that the book makes."""
    if file.src_uri in files.src_uris:
        files.remove(file)
    files.append(file)
