"""What the plugin and `rollbook export` both take from MkDocs: its settings, and the author's plain pages."""

import logging
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File

from rollbook.catalog.language.choice import chosen_language
from rollbook.catalog.problems import Place, Problem, ProjectError
from rollbook.catalog.sources import Folders
from rollbook.catalog.syntax.comments import without_comments
from rollbook.site.pictures.foreign import markdown_without_foreign_pictures


def docs_folders(config: MkDocsConfig) -> Folders:
    """Raises ProjectError."""
    folders = Folders.of(Path(config.config_file_path).parent, Path(config.docs_dir))
    return folders._replace(
        language=chosen_language(folders, config.theme),
        search_by_meaning=plugin.config["search_by_meaning"] if (plugin := config.plugins.get("rollbook")) else False,
        excluded=config.exclude_docs,
        drafts=config.draft_docs,
        allows_dead_links=config.validation.links.not_found < logging.WARNING,
    )


def plain_page(markdown: str, file: File) -> str:
    """The Markdown of a page that is no chapter, less its comments and any picture from another site.

    Raises ProjectError.
    """
    page = without_comments(markdown)
    if page.unclosed:
        lines_above = max(0, file.content_string.count("\n") - markdown.count("\n"))
        raise ProjectError([Problem(Place(file.src_uri, lines_above + page.last_line + 1), page.fault)])
    return markdown_without_foreign_pictures(page.text)
