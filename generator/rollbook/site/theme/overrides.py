"""Lays the book's templates over Material's."""

import os
from pathlib import Path

from jinja2 import Environment, FileSystemLoader
from mkdocs.theme import Theme

from rollbook.resources import OVERRIDES
from rollbook.site.markup.templates import compiled_templates


class _Loader(FileSystemLoader):
    def list_templates(self) -> list[str]:
        """Passes over hidden folders, which MkDocs would not publish: Material keeps 14,000 icons in one."""
        found = set()
        for root in self.searchpath:
            for folder, subfolders, names in os.walk(root):
                subfolders[:] = [name for name in subfolders if not name.startswith(".")]
                found |= {Path(folder, name).relative_to(root).as_posix() for name in names}
        return sorted(found)


def apply_overrides(theme: Theme) -> None:
    """The author's own `custom_dir` stays on top."""
    theme.dirs.insert(1 if theme.custom_dir else 0, str(OVERRIDES / "theme"))
    stock_environment = theme.get_env

    def environment() -> Environment:
        made = stock_environment()
        made.loader = _Loader(theme.dirs)
        made.bytecode_cache = compiled_templates("theme")
        return made

    # MkDocs lists the templates before any plugin's hook could reach them.
    theme.get_env = environment  # type: ignore[method-assign]
