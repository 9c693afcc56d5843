import lzma
import shutil
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest

from rollbook.site.engine import files as engine
from rollbook.site.engine.browser_imports import missing_imports
from rollbook.site.engine.files import engine_files

CORE = "assets/rollbook/engine/core.zip.xz"


def published_core():
    content = engine_files()[CORE]
    return ZipFile(BytesIO(lzma.decompress(content.read_bytes() if isinstance(content, Path) else content)))


@pytest.mark.parametrize(
    ("source", "missing"),
    [
        ("import dataclasses, enum, statistics, os.path\nfrom collections.abc import Mapping", []),
        ("from __future__ import annotations\nfrom rollbook.rules.checks import Check\nfrom rollbook import rules", []),
        ("import math\nimport numpy as np", [(2, "numpy")]),
        ("def late():\n    from urllib.request import urlopen", [(2, "urllib.request")]),
        ("import json.tool, socket", [(1, "json.tool"), (1, "socket")]),
        ("from rollbook import catalog", [(1, "rollbook.catalog")]),
        ("from . import helpers\nfrom .tables import LOOT", []),
    ],
)
def test_missing_imports(source, missing):
    assert missing_imports(source) == missing


def test_the_core_is_published_as_bytecode():
    assert "rollbook/rules/api.pyc" in published_core().namelist(), "dist/ is older than the rules: run make"


def test_an_edited_core_is_published_without_rebuilding_dist(tmp_path, monkeypatch):
    rules = shutil.copytree(engine.RULES, tmp_path / "rules")
    (rules / "errors.py").write_text("EDITED = True\n")
    monkeypatch.setattr(engine, "RULES", rules)
    core = published_core()
    assert core.read("rollbook/rules/errors.py") == b"EDITED = True\n"
    assert {"bridge.py", "rollbook/__init__.py", "rollbook/rules/api.py"} < set(core.namelist())
    assert engine_files()[CORE] == engine_files()[CORE]


def test_what_is_bundled_is_credited():
    notices = engine_files()["assets/rollbook/NOTICES.txt"].read_text(encoding="utf-8")
    for name in ("pyodide", "CPython", "lit-html", "swup", "workbox-precaching", "fraunces", "SIL Open Font License"):
        assert name in notices
