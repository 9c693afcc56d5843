"""`mkdocs build` and `mkdocs serve`, run as an author runs them."""

import json
import subprocess
import sys
import time
from contextlib import suppress
from urllib.request import urlopen

import pytest

from tests.support.projects import MKDOCS_YML, build_site, free_address, run_mkdocs, weapons, write_project

SHOTGUN = weapons("- name: Shotgun\n  text: Compare the [[Rifle]].\n  damage: +1\n- name: Rifle\n")


def files_in(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*")}


def test_two_files_make_a_site_with_its_data_published(tmp_path):
    site = build_site(write_project(tmp_path, SHOTGUN))
    entry = json.loads((site / "api/mygame.json").read_bytes())["entries"][0]
    page, anchor = entry["url"].split("#")
    assert {key: entry[key] for key in ("id", "kind", "name", "text", "fields")} == {
        "id": "shotgun",
        "kind": "weapon",
        "name": "Shotgun",
        "text": "Compare the [[Rifle]].",
        "fields": {"damage": 1},
    }
    assert f'id="{anchor}"' in (site / page / "index.html").read_text()
    assert "My Game" in (site / "index.html").read_text()


@pytest.mark.parametrize(
    "breakage",
    [weapons("- name: Axe\n  damge: 1\n"), {"docs/about.md": "[gone](gone.md)"}],
    ids=["in a catalog", "found late by MkDocs"],
)
def test_a_failed_build_leaves_the_last_good_site(tmp_path, breakage):
    site = build_site(write_project(tmp_path, SHOTGUN))
    before = files_in(site)
    assert run_mkdocs(write_project(tmp_path, breakage), "build").returncode == 1
    assert files_in(site) == before


def test_a_build_drops_stale_pages_and_keeps_hidden_files(tmp_path):
    site = build_site(write_project(tmp_path, {"site/old/index.html": "", "site/.git/HEAD": "kept"}))
    assert not (site / "old").exists()
    assert (site / ".git/HEAD").read_text() == "kept"


def test_the_authors_own_pages_and_menu_follow_the_games(tmp_path):
    files = {"mkdocs.yml": MKDOCS_YML + "nav:\n  - index.md\n  - Who we are: about.md\n", "docs/index.md": "Welcome"}
    files["docs/about.md"] = "# About\n\nTry the [shotgun](mygame/catalog/weapon.md#shotgun)."
    about = (build_site(write_project(tmp_path, SHOTGUN | files)) / "about/index.html").read_text()
    assert about.index("Weapons <small>") < about.index("Who we are</a>")
    assert 'href="../mygame/catalog/weapon/#shotgun"' in about


def test_serve_rebuilds_when_a_catalog_changes_and_survives_a_mistake(tmp_path):
    address = free_address()

    def serves(name):
        for _ in range(600):
            with suppress(OSError), urlopen(f"http://{address}/api/mygame.json") as response:
                if name in response.read().decode():
                    return True
            time.sleep(0.1)
        return False

    command = [sys.executable, "-m", "mkdocs", "serve", "--dev-addr", address]
    with subprocess.Popen(command, cwd=write_project(tmp_path, SHOTGUN), stderr=subprocess.PIPE, text=True) as server:
        try:
            assert serves("Shotgun")
            write_project(tmp_path, weapons("- name: Blunderbuss\n"))
            assert serves("Blunderbuss")
            write_project(tmp_path, weapons("- name: Axe\n  damge: 1\n"))
            assert any("weapons.yaml:4" in line for line in server.stderr)
            write_project(tmp_path, weapons("- name: Axe\n"))
            assert serves("Axe")
        finally:
            server.terminate()
