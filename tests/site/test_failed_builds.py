"""Whatever stops a build, `site/` is the old book or the new one, whole, and the author gets a message."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.forked import run_python
from tests.support.projects import MKDOCS_YML, build_site, run_mkdocs, snapshot, weapons, write_project

# Tests run as root too, whom no permission stops, so the failures are made at Python's audit events.
BUILD = """
import errno, os, sys
from mkdocs.__main__ import cli

event_name, turn, fate = sys.argv[1], int(sys.argv[2]), sys.argv[3]

def strike(event, arguments):
    global turn
    if event == event_name and "/site/" in str(arguments) and (turn := turn - 1) == 0:
        if fate == "killed":
            os._exit(9)
        raise OSError(getattr(errno, fate), os.strerror(getattr(errno, fate)), arguments[0])

sys.addaudithook(strike)
cli(["build"])
"""


def build_struck(root, event, turn, fate):
    return run_python(root, BUILD, event, turn, fate)


@pytest.fixture
def project(tmp_path):
    """Built with a Club, and since changed to an Axe."""
    build_site(write_project(tmp_path, weapons("- name: Club\n") | {"site/.git/HEAD": "kept"}))
    return write_project(tmp_path, weapons("- name: Axe\n"))


@pytest.mark.parametrize(
    ("event", "turn", "fate", "advice"),
    [
        ("shutil.copyfile", 9, "ENOSPC", "Free some space"),
        ("os.rename", 4, "EACCES", "permissions"),
        ("os.rename", 16, "EACCES", "permissions"),
    ],
    ids=["a full disk", "a read-only folder in the old site", "a refusal half-way through the new site"],
)
def test_a_failure_of_the_disk_leaves_the_old_site(project, event, turn, fate, advice):
    before = snapshot(project)
    done = build_struck(project, event, turn, fate)
    assert done.returncode == 1
    assert advice in done.stderr
    assert "Traceback" not in done.stderr
    assert snapshot(project) == before


@pytest.mark.parametrize(("event", "turn"), [("shutil.copyfile", 9), ("os.rename", 4), ("os.rename", 16)])
def test_the_next_build_clears_up_after_a_killed_one_even_if_it_fails(project, event, turn):
    before = snapshot(project / "site")
    assert build_struck(project, event, turn, "killed").returncode == 9
    assert run_mkdocs(write_project(project, {"docs/about.md": "[gone](gone.md)"}), "build").returncode == 1
    after = snapshot(project / "site")
    assert after.keys() == before.keys()
    assert (b"Axe" in after["api/mygame.json"]) == (b"Axe" in after["mygame/catalog/weapon/index.html"])


def test_builds_at_once_each_leave_a_whole_site(project):
    before = snapshot(project / "site")
    with ThreadPoolExecutor(3) as threads:
        builds = [threads.submit(run_mkdocs, project, "build") for _ in range(3)]
    assert [build.result().returncode for build in builds] == [0, 0, 0]
    assert snapshot(project / "site").keys() == before.keys()


@pytest.mark.parametrize("name", ["site", "docs/map.png", "docs/about.md"])
def test_a_dangling_link_is_named(tmp_path, name):
    (write_project(tmp_path, {}) / name).symlink_to(tmp_path / "gone")
    done = run_mkdocs(tmp_path, "build")
    assert done.returncode == 1
    assert name in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize(
    ("setting", "name"),
    [
        (("[rollbook]", "[rollbook, offline]"), "`offline` plugin"),
        (("[rollbook]", "[offline, rollbook]"), "`offline` plugin"),
        (("strict: true", "use_directory_urls: false"), "`use_directory_urls`"),
        (("theme: material", "theme: {name: material, palette: {primary: red}}"), "`theme.palette`"),
        (("strict: true", "extra: {consent: {title: Cookies}}"), "`extra.consent`"),
        (("strict: true", "extra: {analytics: {provider: google, property: G-1}}"), "`extra.analytics`"),
    ],
)
def test_a_setting_that_would_break_the_book_is_refused_by_name(tmp_path, setting, name):
    done = run_mkdocs(write_project(tmp_path, {"mkdocs.yml": MKDOCS_YML.replace(*setting)}), "build")
    assert done.returncode == 1
    assert name in done.stderr
    assert not (tmp_path / "site").exists()
