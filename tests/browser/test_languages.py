"""A walk through a book in a made-up language, which finds any English that a reader would meet."""

import re
from contextlib import chdir

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.support.commands import succeeds
from tests.support.languages import settings
from tests.support.projects import build_site
from tests.support.pseudo_language import READ_TEXTS, English, accented, pseudo_catalog
from tests.support.server import serve


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """The starter game in Austrian German, which Material lacks, with every phrase changed."""
    root = tmp_path_factory.mktemp("language") / "mice"
    succeeds("new", root)
    (root / "mkdocs.yml").write_text(settings("de-AT")["mkdocs.yml"])
    (root / "languages").mkdir()
    (root / "languages/de.po").write_text(pseudo_catalog("de"), "utf-8")
    return root


def test_no_english_is_left_on_the_site(project, desktop):
    site, texts = build_site(project), set()
    assert all((site / "mice" / name).is_dir() for name in ("a-z", "pinned", "play"))

    def tap(name):
        desktop.get_by_role("button", name=name, exact=True).filter(visible=True).last.click()

    def read(shown):
        expect(desktop.get_by_text(shown).filter(visible=True).first).to_be_visible()
        texts.update(desktop.evaluate(READ_TEXTS))

    with serve(site) as server:
        for page in site.rglob("*.html"):
            desktop.goto(server.url + page.relative_to(site).as_posix().removesuffix("index.html"))
            texts.update(desktop.evaluate(READ_TEXTS))
        expect(desktop.locator("html")).to_have_attribute("lang", "de-AT")

        desktop.goto(f"{server.url}mice/catalog/weapon/?weight-min=5,5")
        read(accented("Show all"))
        expect(desktop.locator(".listing .entry__name:visible")).to_have_text(["Thimble Mace"])
        tap(accented("Settings"))
        read(accented("Metric"))
        expect(desktop.get_by_label(accented("Metric"))).to_be_checked()

        desktop.goto(f"{server.url}mice/?q=hatpin")
        read("pommel")
        desktop.goto(f"{server.url}mice/?roll=2w6")
        read(accented("6-sided dice"))
        tap(accented("Roll"))
        expect(desktop.get_by_role("status", name=accented("Result"))).to_contain_text("2W6")
        line = desktop.get_by_label(accented("Dice or check"), exact=True)
        for typed, shown in ("W6r1", "W6rr1"), ("dare", "41,7"), ("draw twists", accented("How many")):
            line.fill(typed)
            read(shown)

        desktop.goto(f"{server.url}mice/play/")
        read(accented("Import"))
        desktop.get_by_role("button", name=re.compile("courier", re.IGNORECASE)).first.click()
        read("Scurry")
        tap(accented("Play"))
        read("Pluck")
    assert English(project).among(texts) == []


def test_no_english_is_left_in_the_booklet(project):
    with chdir(project):
        succeeds("pdf")
    pages = [page.extract_text() for page in PdfReader(project / "mice.pdf").pages]
    # A word may be broken at the end of a line, and spaced capitals come out with gaps anywhere.
    lines = re.sub(r"[-\xad]\n", "", "\n".join(pages)).split("\n")
    whole = [line.replace("  ", "\t").replace(" ", "") if re.match(r"[\d ]*(\w ){3}", line) else line for line in lines]
    assert English(project).among(whole) == []


def test_an_english_book_downloads_no_language(book_folder):
    assert not list(book_folder.rglob("language.js"))
    assert "globalThis.rollbookLanguage=" not in (book_folder / "assets/rollbook/worker.js").read_text("utf-8")
