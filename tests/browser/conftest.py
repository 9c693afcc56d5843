"""Real Chromium, and the real book served under a sub-path."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.chromium import DESKTOP, PHONE, light_launch_options
from tests.support.projects import CHECKOUT, build_site
from tests.support.server import serve

# Generous, since Python has to start in the browser on whatever machine runs the tests.
expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="session")
def browser(playwright):
    with playwright.chromium.launch(**light_launch_options()) as chromium:
        yield chromium


@pytest.fixture(scope="session")
def book_folder(tmp_path_factory):
    return build_site(CHECKOUT, tmp_path_factory.mktemp("book") / "site")


@pytest.fixture(scope="session")
def book(book_folder):
    """The book's URL, ending in a slash."""
    with serve(book_folder, prefix="/some/path/") as server:
        yield server.url


@pytest.fixture
def new_page(browser):
    """Opens a page in a fresh profile. A script error or a request to another host fails the test."""
    contexts, faults = [], []

    def open_page(**options):
        context = browser.new_context(**{"service_workers": "block", **options})
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("request", lambda request: _is_local(request.url) or faults.append(request.url))
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def phone(new_page):
    return new_page(**PHONE)


@pytest.fixture
def desktop(new_page):
    return new_page(**DESKTOP)


def _is_local(url):
    return url.startswith(("http://127.0.0.1:", "http://localhost:", "blob:", "data:"))
