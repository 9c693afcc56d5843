"""Reads the manual's examples, and follows them as a reader would.

| An example in | Is |
|---|---|
| `sh` | Run, a line at a time. |
| `console` | Run, and what each `$` command prints must be what the page shows. |
| `pycon` | Run as a doctest. |
| `text` | No example: it shows a message. |
| Any other language | A file. Its first line, as a comment, or the sentence that leads up to it gives its path. |

A YAML file that is shown again gains the new keys and entries, and any other is replaced.
`<!-- Continues other.md -->` starts a page with that page's catalogs, and `<!-- A new project -->` starts over.
"""

import doctest
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import yaml
from markdown_it import MarkdownIt

from tests.support.commands import rollbook
from tests.support.projects import CHECKOUT

MANUAL = CHECKOUT / "docs/manual"
COMMANDS = {"sh", "console", "pycon"}
_PATH = r"[\w./-][\w ./-]*\.\w+"
_PATH_IN_COMMENT = re.compile(rf"# ({_PATH})\n")
_PATH_IN_SENTENCE = re.compile(rf"`({_PATH})`[^`]*:$")


class Example(NamedTuple):
    place: str
    language: str
    path: str | None
    text: str
    project: int
    """How many times its page has started over."""


def page_text(page):
    return (MANUAL / page).read_text(encoding="utf-8")


def examples(page):
    tokens = MarkdownIt().parse(page_text(page))
    found, project = [], 0
    for index, token in enumerate(tokens):
        project += token.content == "<!-- A new project -->\n"
        if token.type == "fence" and token.info != "text":
            path, text = None, token.content
            if named := _PATH_IN_COMMENT.match(text):
                path, text = named[1], text[named.end() :]
            elif token.info not in COMMANDS and (named := _PATH_IN_SENTENCE.search(tokens[index - 2].content)):
                path = named[1]
            found.append(Example(f"{page}:{token.map[0] + 1}", token.info, path, text, project))
    return found


def inherited_files(page):
    continued = re.search(r"<!-- Continues (\S+) -->", page_text(page))
    files = opening_files(continued[1]) if continued else {}
    return {path: text for path, text in files.items() if path.startswith("catalogs/")}


def opening_files(page):
    """Each file by its path, as the page first shows it."""
    return {one.path: one.text for one in reversed(examples(page)) if one.path}


def shown(page, name, place=0):
    """One of the page's examples for the file of this name, less any title, since `small_game` gives its own."""
    text = [one.text for one in examples(page) if one.path and one.path.endswith(name)][place]
    return re.sub(r"\Atitle: .*\n", "", text)


def follow(example):
    """Saves or runs the example in the current folder."""
    if example.path:
        save(Path(example.path), example.text)
    elif example.language == "sh":
        for line in example.text.splitlines():
            run(line)
    elif example.language == "console":
        for line, expected in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", example.text, re.MULTILINE):
            printed = run(line, may_fail=True)
            assert printed.rstrip() == expected.rstrip(), f"{example.place}: `{line}` prints:\n{printed}"
    else:
        session = doctest.DocTestParser().get_doctest(example.text, {}, example.place, None, 0)
        assert not doctest.DocTestRunner().run(session).failed, example.place


def save(path, text):
    if path.suffix in (".yaml", ".yml") and path.exists():
        text = yaml.serialize(_added(yaml.compose(path.read_text("utf-8")), yaml.compose(text)), allow_unicode=True)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def _added(old, new, under=None):
    """Works on YAML's nodes, so that each value stays as it was typed."""
    if isinstance(old, yaml.MappingNode) and isinstance(new, yaml.MappingNode):
        pairs = {key.value: (key, value) for key, value in old.value}
        for key, value in new.value:
            pairs[key.value] = key, _added(pairs[key.value][1], value, key.value) if key.value in pairs else value
        return yaml.MappingNode(old.tag, list(pairs.values()))
    if under == "entries":
        return yaml.SequenceNode(old.tag, old.value + new.value)
    return new


def run(line, may_fail=False):
    """Gives what the command prints. `rollbook` runs in this process, which is several times quicker."""
    program, *words = shlex.split(line, comments=True)
    if program == "cd":
        os.chdir(*words)
        return ""
    if program == "rollbook":
        code, out, err = rollbook(*(words[: words.index(">")] if ">" in words else words))
    else:
        command = [Path(sys.executable).with_name(program), *words]
        done = subprocess.run(command, capture_output=True, text=True, env=os.environ | {"PYTHONPATH": str(CHECKOUT)})
        code, out, err = done.returncode, done.stdout, done.stderr
    assert may_fail or code == 0, f"{line}\n{out}{err}"
    return out + err
