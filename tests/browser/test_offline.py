"""The book with no signal, beside other books, and under an author's own server."""

import json
import socket
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.support.offline import SAVE_DATA, cut_off, open_until_ready, sign
from tests.support.projects import build_site, write_project
from tests.support.server import Reply, serve

UNUSED = ("sitemap", "sw.js", "assets/images/favicon.png")


def small_book(root, words):
    return write_project(root, {"docs/index.md": f"# Home\n\n{words}\n", "docs/notes.md": f"# Notes\n\n{words}\n"})


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return build_site(small_book(tmp_path_factory.mktemp("offline"), "First book."))


@pytest.fixture
def page(new_page):
    return new_page(service_workers="allow")


def test_after_one_visit_every_file_is_there_with_no_signal(page, book_folder):
    with serve(book_folder, "/some/path/") as server:
        server.headers["Cache-Control"] = "no-store"
        open_until_ready(page, server.url)
        cut_off(server)

        files = [file.relative_to(book_folder).as_posix() for file in book_folder.rglob("*.*") if file.is_file()]
        needed = [file.removesuffix("index.html") for file in files if not file.startswith(UNUSED)]
        missing = page.evaluate(
            "(urls) => Promise.all(urls.map((url) => fetch(`./${url}`).then(() => '', () => url)))", needed
        )
        assert [url for url in missing if url] == ["assets/rollbook/service-worker.js"]

        page.goto(f"{server.url}fast")
        assert page.url == f"{server.url}fast/"
        page.goto(f"{server.url}no/such/page/")
        expect(page.get_by_role("heading", name="No such page")).to_be_visible()


def test_the_book_can_be_installed(page, site):
    with serve(site, "/some/path/") as server:
        open_until_ready(page, f"{server.url}notes/")
        manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
        assert manifest["errors"] == []
        assert manifest["manifest"]["scope"] == manifest["manifest"]["startUrl"] == server.url
    declared = json.loads(manifest["data"])
    assert declared["name"] == "Test Book"
    for icon in declared["icons"]:
        png = (site / icon["src"]).read_bytes()
        assert icon["sizes"] == f"{int.from_bytes(png[16:20])}x{int.from_bytes(png[20:24])}"


def test_saving_waits_for_the_engine_and_does_not_download_it_twice(page, site):
    with serve(site) as server:
        open_until_ready(page, server.url)
    sent = [served.path for served in server.log if served.status == 200]
    (wasm,) = (place for place, path in enumerate(sent) if path.endswith(".wasm.xz"))
    assert wasm < sent.index("/sw.js")


def test_save_data_asks_first(page, site):
    page.add_init_script(SAVE_DATA)
    with serve(site) as server:
        page.goto(server.url)
        page.get_by_role("button", name="Not now").click()
        page.reload()
        expect(sign(page, "Save for offline")).to_have_attribute("aria-expanded", "false")
        assert not [served for served in server.log if served.path.endswith(("sw.js", ".xz"))]

        sign(page, "Save for offline").click()
        page.get_by_role("button", name="Save", exact=True).click()
        expect(sign(page, "Ready offline")).to_be_visible()


def test_a_first_download_that_breaks_off_says_so_and_can_be_retried(page, site):
    with serve(site) as server:
        server.faults["/notes/*"] = lambda _: Reply(503)
        page.goto(server.url)
        expect(sign(page, "Not saved offline")).to_be_visible()
        expect(page.get_by_text("The download broke off.")).to_be_visible()
        server.faults.clear()
        page.get_by_role("button", name="Try again").click()
        expect(sign(page, "Ready offline")).to_be_visible()


def test_the_sign_outlasts_a_change_of_page(page, site):
    with serve(site) as server:
        open_until_ready(page, server.url)
        cut_off(server)
        page.get_by_role("link", name="Notes").first.click()
        expect(page.get_by_role("heading", name="Notes")).to_be_visible()
        expect(sign(page, "Ready offline")).to_be_visible()


def test_two_books_share_an_origin_even_when_one_lies_inside_the_other(page, site, tmp_path):
    with serve(site) as server:
        server.folders["/inner/"] = build_site(small_book(tmp_path, "Second book."))
        open_until_ready(page, server.url)
        open_until_ready(page, f"{server.url}inner/")
        cut_off(server)
        for path, words in {"notes/": "First book.", "inner/notes/": "Second book."}.items():
            open_until_ready(page, server.url + path)
            expect(page.get_by_text(words)).to_be_visible()


@contextmanager
def mkdocs_serve(root, port):
    command = [sys.executable, "-m", "mkdocs", "serve", "--quiet", "--dev-addr", f"127.0.0.1:{port}"]
    with subprocess.Popen(command, cwd=root) as process:
        try:
            while process.poll() is None and not is_listening(port):
                time.sleep(0.1)
            yield
        finally:
            process.terminate()


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def test_mkdocs_serve_is_never_stale_even_where_a_built_site_was(page, site, tmp_path):
    with serve(site) as server:
        server.headers["Cache-Control"] = "no-cache"
        open_until_ready(page, server.url)
    with mkdocs_serve(small_book(tmp_path, "A fresh draft."), server.server_port):
        assert "A fresh draft." in page.goto(f"{server.url}notes/").text()
        assert page.evaluate("navigator.serviceWorker.controller") is None
        assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
        expect(page.locator("link[rel=manifest]")).to_have_count(0)
        page.close()
