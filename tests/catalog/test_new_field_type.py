"""The manual's page on adding a type of field, followed in a Python of its own."""

import re
import subprocess
import sys
from textwrap import dedent

from tests.support.manual import page_text
from tests.support.projects import write_project

# The class and its line go into the module before anything else imports it.
PROGRAM = """
import sys
from pathlib import Path
from rollbook.rules.entries import field_types

exec(sys.argv[1] + f"\\nadded = {{{sys.argv[2]}}}", vars(field_types))
field_types.FIELD_TYPES |= field_types.added
field_types.PARSED_TYPES |= field_types.added

from rollbook.catalog.sources import Folders
from rollbook.site.book import BookRenderer

sys.stdout.buffer.write("".join(page.html for page in BookRenderer(Folders.of(Path())).book().pages).encode())
"""


def test_one_class_and_one_line_add_a_type(tmp_path):
    source, line, kinds = re.findall(r"```text\n(.*?)```", page_text("field-types.md"), re.DOTALL)
    weapons = """
        kind: weapon
        entries:
          - {name: Musket, jams: 15%}
          - {name: Cannon, jams: 2.5% (when dry)}
    """
    files = {
        "catalogs/mygame/game.yaml": f"title: My Game\n{kinds}      worn: {{type: percentage, formula: jams * 2}}\n",
        "catalogs/mygame/weapons.yaml": dedent(weapons),
        "docs/mygame/index.md": 'It jams {{ value("Musket", "jams") }}, or {{ value("Musket", "jams") + 1 }} in 100.',
    }
    command = [sys.executable, "-c", PROGRAM, source, line]
    done = subprocess.run(command, cwd=write_project(tmp_path, files), capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    for shown in ("<dd>15%</dd>", "<dd>30%</dd>", "<dd>2.5% (when dry)</dd>", "It jams 15%, or 16 in 100."):
        assert shown in done.stdout
    assert 'name="jams-min"' in done.stdout
