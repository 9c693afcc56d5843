"""Follows the tutorial as it is written, with a folder standing in for GitHub.

Its first step, installing, needs a package index, so the Rollbook under test takes its place.
"""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path
from urllib.request import urlopen

import yaml

from tests.support.manual import examples
from tests.support.projects import free_address

PAGES = "https://you.example/night-post"


class Newcomer:
    def __init__(self, home):
        self.folder = home
        self.remote = home / "remote/night-post.git"
        settings = home / "gitconfig"
        settings.write_text(
            f'[user]\nname = Author\nemail = author@example.com\n[url "{home}/remote/"]\ninsteadOf = https://github.com/YOU/\n'
        )
        self.environment = os.environ | {
            "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
            "GIT_CONFIG_GLOBAL": str(settings),
            "GIT_ALLOW_PROTOCOL": "file",
        }
        self.run(f"git init --bare --initial-branch main {shlex.quote(str(self.remote))}")

    def follow(self, path, language, body):
        if language == "sh":
            for line in body.splitlines():
                self.run(line)
        elif language == "diff":
            old, new = ("".join(line[1:] for line in body.splitlines(True) if line[0] != sign) for sign in "+-")
            text = (self.folder / path).read_text()
            assert text.count(old) == 1
            (self.folder / path).write_text(text.replace(old, new))
        else:
            (self.folder / path).parent.mkdir(exist_ok=True)
            (self.folder / path).write_text(body)

    def run(self, line, **variables):
        words = shlex.split(line)
        if words[0] == "cd":
            self.folder /= words[1]
        elif words[:2] == ["mkdocs", "serve"]:
            self._preview(words)
        else:
            done = subprocess.run(
                words, cwd=self.folder, env=self.environment | variables, capture_output=True, text=True
            )
            assert done.returncode == 0, f"{line}\n{done.stderr}"

    def _preview(self, words):
        address = free_address()
        command = [*words, "--dev-addr", address]
        with subprocess.Popen(
            command, cwd=self.folder, env=self.environment, stderr=subprocess.PIPE, text=True
        ) as server:
            try:
                assert any("Serving on" in line for line in server.stderr)
                with urlopen(f"http://{address}/night-post/") as page:
                    assert b"How to play" in page.read()
            finally:
                server.terminate()


def test_the_tutorial_ends_in_a_published_second_edition(tmp_path):
    newcomer = Newcomer(tmp_path)
    install, *steps = examples("tutorial.md")
    assert "pip install" in install.text
    for step in steps:
        newcomer.follow(step.path, step.language, step.text)

    newcomer.run(f"git clone {shlex.quote(str(newcomer.remote))} ../runner")
    newcomer.run("cd ../runner")
    workflow = yaml.safe_load((newcomer.folder / ".github/workflows/pages.yml").read_text())
    build = next(step for step in workflow["jobs"]["build"]["steps"] if "env" in step)
    variables = {
        name: value.replace("${{ steps.pages.outputs.base_url }}", PAGES) for name, value in build["env"].items()
    }
    newcomer.run(build["run"], **variables)

    site = newcomer.folder / "site"
    data = json.loads((site / "api/night-post.json").read_text())
    egg = next(entry for entry in data["entries"] if entry["id"] == "wrens-egg")
    assert egg["fields"] == {"postage": 5, "weight": {"amount": 1.5, "unit": "g"}, "fragile": True}
    assert "dare" in data["checks"]
    assert "one of 4 parcels" in (site / "night-post/deliveries/index.html").read_text()
    assert "Love Letter is now" in (site / "night-post/whats-new/index.html").read_text()
    assert f"{PAGES}/night-post/deliveries/" in (site / "sitemap.xml").read_text()
