import json
import shutil
import subprocess
import sys

import pytest

from rollbook.site.build import offline
from rollbook.site.build.offline import write_service_worker

PAGE = '<meta name="revision" content="">'
USED = {
    "index.html": PAGE
    + """<img src="art/orc&#39;s.png" srcset="art/a%20b.png 2x, art/c.png 3x"><a href='art/map(1).png#top'>
    <audio src=/books/mine/art/horn.wav></audio><link href="extra.css?v=2"><script src="js/extra.js"></script>
    <a href="book.pdf"></a><p style="background: url(art/logo@2x.png)">""",
    "火 球/index.html": PAGE + '<a href="../art/%E7%81%AB.svg">',
    "extra.css": '@import "more.css"; body { background: url("art/paper.jpg") }',
    "js/extra.js": 'import "./helper.js";',
    "art/火.svg": '<image href="inner.png"/>',
}
USED |= dict.fromkeys(["api/game.json", "more.css", "js/helper.js", "art/orc's.png", "art/a b.png", "art/c.png"], "")
USED |= dict.fromkeys(["art/map(1).png", "art/horn.wav", "art/logo@2x.png", "art/paper.jpg", "art/inner.png"], "")
UNUSED = ["CNAME", ".git/index.html", "book.pdf", "sitemap.xml", "web.config", "netlify.toml", "art/sketch.png"]


@pytest.fixture
def site(tmp_path):
    for name, text in (USED | dict.fromkeys([*UNUSED, "assets/rollbook/service-worker.js"], "abc")).items():
        file = tmp_path / "site" / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(text.encode())
    return tmp_path / "site"


def listed(site):
    return json.loads((site / "sw.js").read_text().removeprefix("self.BOOK_FILES = ").removesuffix(";\nabc"))


def test_lists_what_pages_use_and_nothing_else(site):
    write_service_worker(site)
    assert listed(site).keys() == USED.keys()


@pytest.mark.parametrize("name", ["api/game.json", "index.html", "art/c.png"])
def test_only_a_changed_file_changes_the_list(site, name):
    write_service_worker(site)
    before = listed(site)
    (site / name).write_bytes((site / name).read_bytes() + b"changed")
    write_service_worker(site)
    assert [path for path, file in listed(site).items() if file != before[path]] == [name]


def test_a_copy_runs_without_rollbook(site):
    command = [sys.executable, "-S", shutil.copy(offline.__file__, site.parent)]
    assert "python offline.py site" in subprocess.run([*command, "nowhere"], capture_output=True, text=True).stderr
    subprocess.run([*command, site], check=True)
    assert "index.html" in listed(site)
