"""The build's two shortcuts, which docs/manual/engine.md measures. A new MkDocs or Python could undo either."""

import gc

import pytest
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.structure.files import Files

from rollbook.site.build.collector import collector_paused
from tests.support.projects import write_project


def test_mkdocs_does_not_list_materials_icons(tmp_path, monkeypatch):
    listed = []
    add_files = Files.add_files_from_theme

    def note_templates(files, environment, config):
        listed.extend(environment.list_templates())
        add_files(files, environment, config)

    monkeypatch.setattr(Files, "add_files_from_theme", note_templates)
    build(load_config(str(write_project(tmp_path, {}) / "mkdocs.yml")))
    assert "base.html" in listed
    icons = [name for name in listed if name.startswith(".icons")]
    assert not icons, "MkDocs no longer asks `theme.get_env`: fix or delete its patch in site/theme/overrides.py"


def test_the_collector_is_left_as_it_was_found():
    with pytest.raises(ZeroDivisionError), collector_paused():
        assert not gc.isenabled()
        raise ZeroDivisionError
    assert gc.isenabled()
    assert gc.get_freeze_count() == 0
