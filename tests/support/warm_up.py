"""What the process that others are forked from does beforehand: the imports, and building the catalog's validators."""

from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.projects import render_book, weapons

for name in ("mkdocs.__main__", "mkdocs.commands.build", "rollbook.cli.import_", "rollbook.site.plugin"):
    import_module(name)
with TemporaryDirectory() as folder:
    render_book(Path(folder), weapons("- name: Club\n"))
