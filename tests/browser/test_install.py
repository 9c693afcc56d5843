"""Installed from a wheel or from git into a clean environment, Rollbook builds a site that searches and rolls.

These tests download from the package registries.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
import tarfile
import tomllib
import venv
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.support.projects import CHECKOUT
from tests.support.roller import Roller
from tests.support.server import serve

BUILD_WITH_NO_NETWORK = """
import sys
from mkdocs.__main__ import cli

def forbid(event, _):
    if event in ("socket.connect", "socket.getaddrinfo"):
        raise SystemExit("The build reached for the network.")

sys.addaudithook(forbid)
cli(["build", "--strict"])
"""


def run(*command, cwd=None, path=None):
    unset = ("PYTHONPATH", "PYTHONDONTWRITEBYTECODE")
    environment = {name: value for name, value in os.environ.items() if name not in unset}
    # Most of what is installed is never imported, and the rest is compiled when it first is.
    environment["PIP_COMPILE"] = "no"
    if path:
        environment["PATH"] = str(path)
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The checkout as it stands, committed in another folder, so that building there disturbs no other test."""
    copy = tmp_path_factory.mktemp("repository")
    for name in run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=CHECKOUT).split("\0"):
        if (CHECKOUT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(CHECKOUT / name, copy / name)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    for command in (["init"], ["add", "--all"], [*author, "commit", "--message", "Copy the checkout"]):
        run("git", *command, cwd=copy)
    return copy


@pytest.fixture(scope="module")
def distributions(repository, tmp_path_factory):
    (repository / "node_modules").symlink_to(CHECKOUT / "node_modules")
    output = tmp_path_factory.mktemp("distributions")
    run(sys.executable, "-m", "build", "--sdist", "--wheel", "--outdir", output, repository)
    return output


def lowest_versions(folder):
    """A constraints file that holds each dependency at the lowest version that the project declares."""
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]
    declared = [*project["dependencies"], *project["optional-dependencies"]["pdf"]]
    lowest = [re.fullmatch(r"([\w-]+)(?:\[.*\])?>=([\d.]+).*", line).expand(r"\1==\2") for line in declared]
    (folder / "lowest.txt").write_text("\n".join(lowest))
    return folder / "lowest.txt"


def install(requirement, folder, path=None, constraints=CHECKOUT / "constraints.txt"):
    """Gives the new environment's folder of programs."""
    venv.create(folder / "environment", symlinks=True)
    programs = folder / "environment/bin"
    run(*pip_for(programs), "install", "--constraint", constraints, requirement, cwd=folder, path=path)
    return programs


def pip_for(programs):
    return sys.executable, "-m", "pip", "--python", programs / "python"


def build_a_copy_of_fast(programs, folder):
    run(programs / "rollbook", "new", "book", "--from", "fast", cwd=folder, path=programs)
    run(programs / "python", "-c", BUILD_WITH_NO_NETWORK, cwd=folder / "book", path=programs)
    return folder / "book/site"


def expect_search_and_roller(page, site):
    with serve(site) as server:
        page.goto(f"{server.url}?q=shotgun")
        expect(page.get_by_role("option").first).to_contain_text("Shotgun")
        (data,) = (site / "api").glob("*.json")
        roller = Roller.at(page, f"{server.url}{data.stem}/?roll=task aptitude=3")
        roller.roll_faces("3, 4")
        expect(roller.result).to_contain_text("Success")
        page.close()


def programs_except_node(folder):
    folder.mkdir()
    for directory in filter(os.path.isdir, os.get_exec_path()):
        for program in os.scandir(directory):
            if program.name not in ("node", "nodejs", "npm", "npx") and not (folder / program.name).is_symlink():
                (folder / program.name).symlink_to(program.path)
    return folder


def test_from_a_wheel_at_the_lowest_versions_with_no_node_and_no_network(distributions, tmp_path, desktop):
    lowest = lowest_versions(tmp_path)
    programs = install(*distributions.glob("*.whl"), tmp_path, constraints=lowest)
    expect_search_and_roller(desktop, build_a_copy_of_fast(programs, tmp_path))

    run(programs / "rollbook", "new", "starter", cwd=tmp_path)
    starter = tmp_path / "starter"
    refusal = subprocess.run([programs / "rollbook", "pdf"], cwd=starter, capture_output=True, text=True).stderr
    pip, *arguments = shlex.split(refusal.splitlines()[-1])
    assert pip == "pip"
    run(*pip_for(programs), *arguments, "--constraint", lowest)
    for command in ("check", "schema", "upgrade", "pdf"):
        run(programs / "rollbook", command, cwd=starter)


def cache_with_packed_wasm(folder):
    """The checkout's, which is slow to pack and the same with any Node. The library and the core are packed anew."""
    [wasm] = (CHECKOUT / "site_overrides/dist/engine").glob("*.wasm.xz")
    for packed in (CHECKOUT / "node_modules/.cache/rollbook").glob(f"*/{wasm.name}"):
        shutil.copytree(packed.parent, folder / packed.parent.name)
    return folder


def test_from_git_on_a_machine_with_no_node(repository, tmp_path, desktop, monkeypatch):
    monkeypatch.setenv("ROLLBOOK_PACKING_CACHE", str(cache_with_packed_wasm(tmp_path / "cache")))
    programs = install(f"git+{repository.as_uri()}", tmp_path, path=programs_except_node(tmp_path / "programs"))
    expect_search_and_roller(desktop, build_a_copy_of_fast(programs, tmp_path))


def test_the_wheel_holds_what_is_built_and_the_sdist_what_builds_it(distributions):
    with ZipFile(*distributions.glob("*.whl")) as wheel, tarfile.open(*distributions.glob("*.tar.gz")) as sdist:
        built, sources = wheel.namelist(), [name.partition("/")[2] for name in sdist.getnames()]
    assert {"rollbook/site_overrides/dist/NOTICES.txt", "rollbook/shipped/catalogs/arc/game.yaml"} < set(built)
    assert not [name for name in built if "/manual/" in name or "/site_overrides/scripts/" in name]
    assert {"package-lock.json", "packaging/hatch_build.py", "site_overrides/scripts/app.js"} < set(sources)
    assert not [name for name in sources if name.startswith(("node_modules", "site_overrides/dist"))]
