"""Real Chromium, and the real book served under a sub-path."""

from contextlib import ExitStack

import pytest
from filelock import FileLock
from playwright.sync_api import expect, sync_playwright

from tests.support.chromium import DESKTOP, PHONE, light_launch_options
from tests.support.profiles import shared_profiles
from tests.support.projects import CHECKOUT, build_site
from tests.support.server import serve

MEDIA = ("color_scheme", "forced_colors", "reduced_motion")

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
def book_folder(tmp_path_factory, worker_id):
    """Built by whichever worker needs it first."""
    own = tmp_path_factory.getbasetemp()
    site = (own if worker_id == "master" else own.parent) / "book"
    with FileLock(site.with_suffix(".lock")):
        return site if (site / "index.html").exists() else build_site(CHECKOUT, site)


@pytest.fixture(scope="session")
def book(book_folder):
    """The book's URL, ending in a slash."""
    with serve(book_folder, prefix="/some/path/") as server:
        yield server.url


@pytest.fixture(scope="session")
def profiles(browser):
    with shared_profiles(browser) as profiles:
        yield profiles


@pytest.fixture
def new_page(profiles):
    """Opens a page in a profile that has nothing saved. A script error or a request to another host fails the test.

    Python starts only when it is asked for, unless the page `idles` or may have a service worker.
    """
    faults = []
    listeners = {
        "weberror": lambda error: faults.append(error.error),
        "request": lambda request: _is_local(request.url) or faults.append(request.url),
    }

    def open_page(idles=False, service_workers="block", viewport=None, permissions=(), **options):
        # What a page can set for itself needs no profile of its own.
        media = {name: options.pop(name) for name in MEDIA if name in options}
        options = (PHONE if options.get("is_mobile") else DESKTOP) | options | {"service_workers": service_workers}
        context = stack.enter_context(profiles.borrowed(options))
        for event, listener in listeners.items():
            context.on(event, listener)
            stack.callback(context.remove_listener, event, listener)
        if permissions:
            context.grant_permissions(permissions)
        page = context.new_page()
        page.set_viewport_size(viewport or options["viewport"])
        page.emulate_media(**media)
        if service_workers == "block" and not idles:
            page.add_init_script("window.requestIdleCallback = () => {}")
        return page

    with ExitStack() as stack:
        yield open_page
    assert not faults


@pytest.fixture
def phone(new_page):
    return new_page(**PHONE)


@pytest.fixture
def desktop(new_page):
    return new_page(**DESKTOP)


def _is_local(url):
    return url.startswith(("http://127.0.0.1:", "http://localhost:", "blob:", "data:"))
