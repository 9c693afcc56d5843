"""`rollbook export`: the book as a plain project that needs no plugin."""

import argparse
from pathlib import Path

from mkdocs.config import load_config
from mkdocs.exceptions import MkDocsException

from rollbook.cli.support.root import project_root
from rollbook.publishing.export import exported_files
from rollbook.site.build.docs_folder import docs_folders
from rollbook.site.build.settings import unsupported_settings
from rollbook.writing import WriteError, write_new_folder


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="a new or empty folder")


def run(arguments: argparse.Namespace) -> int:
    try:
        config = load_config(str(project_root() / "mkdocs.yml"))
    except MkDocsException as error:
        raise WriteError(f"Nothing was written. Run this in a project with a sound mkdocs.yml: {error}") from None
    if faults := unsupported_settings(config):
        raise WriteError("\n".join(["Nothing was written. Fix these first:", *faults]))
    folders = docs_folders(config)
    for source in (folders.docs, folders.catalogs):
        if arguments.folder.resolve().is_relative_to(source.resolve()):
            raise WriteError(f"{arguments.folder} would become part of the book. Name a folder outside {source}.")
    files = exported_files(config, folders)
    write_new_folder(arguments.folder, files)
    print(f"Wrote {len(files)} files. In {arguments.folder}, run `zensical build` or `mkdocs build`.")
    print("Then `python offline.py site` makes the site work offline.")
    return 0
