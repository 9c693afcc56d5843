"""Small projects in temporary folders, and building them as an author would."""

import shutil
import socket
import subprocess
import sys
from pathlib import Path
from textwrap import dedent, indent

import pytest

from rollbook.catalog.problems import ProjectError
from rollbook.catalog.sources import Folders
from rollbook.site.book import BookRenderer
from tests.support.forked import run_python

CHECKOUT = Path(__file__).parents[2]
MKDOCS_YML = "site_name: Test Book\ntheme: material\nplugins: [rollbook]\nstrict: true\n"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10"><rect width="20" height="10"/></svg>'
GAME_YAML = """\
title: My Game
version: "1"
kinds:
  weapon:
    title: Weapons
    fields:
      damage: modifier
      notes: text
"""


def write_project(root, files):
    """Writes `files` (path to text or bytes) over a one-game project with no entries."""
    (root / "docs").mkdir(parents=True, exist_ok=True)
    for name, content in {"mkdocs.yml": MKDOCS_YML, "catalogs/mygame/game.yaml": GAME_YAML, **files}.items():
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else dedent(content).encode())
    return root


def copy_shipped(root, *games):
    """A project made of copies of some shipped games, to be edited."""
    for game in games:
        for folder in ("catalogs", "docs"):
            shutil.copytree(CHECKOUT / folder / game, root / folder / game)
    (root / "mkdocs.yml").write_text(MKDOCS_YML)
    return root


def free_address():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return f"127.0.0.1:{probe.getsockname()[1]}"


def run_mkdocs(root, *arguments):
    return run_python(root, "from mkdocs.__main__ import cli; cli()", *arguments)


def build_site(root, site=None):
    site = site or root / "site"
    done = run_mkdocs(root, "build", "--site-dir", str(site))
    assert done.returncode == 0, done.stderr
    return site


def snapshot(root):
    """Every file's bytes, and None for each folder, by path from `root`."""
    return {path.relative_to(root).as_posix(): None if path.is_dir() else path.read_bytes() for path in root.rglob("*")}


def render_book(root, files):
    """The book that these files make, rendered in memory."""
    return BookRenderer(Folders.of(write_project(root, files))).book()


def problems_in(root, files):
    """Each problem with these files, as `rollbook check` prints it."""
    with pytest.raises(ProjectError) as raised:
        render_book(root, files)
    return [str(problem) for problem in raised.value.problems]


def weapons(entries):
    """The files of a project whose one catalog has these entries. The first stands on line 3."""
    return {"catalogs/mygame/weapons.yaml": "kind: weapon\nentries:\n" + indent(dedent(entries), "  ")}


def build_with_zensical(root):
    done = subprocess.run([sys.executable, "-m", "zensical", "build", "--clean"], cwd=root, capture_output=True)
    assert done.returncode == 0, (done.stdout + done.stderr).decode()
    return root / "site"
