"""Every test runs in Firefox and in WebKit. `make test-browsers` runs them, and `make test` leaves them out."""

import pytest

from tests.support import webdrivers
from tests.support.projects import CHECKOUT, build_site
from tests.support.server import serve
from tests.support.visitor import Visitor

FAULT = "/fault/"
# WebKit's driver has no console, and cannot run a script ahead of a page's own. So this is served in front of them.
WATCH = f"""
  delete Navigator.prototype.serviceWorker;
  const reportFault = (fault) => fetch("{FAULT}" + encodeURIComponent(fault));
  addEventListener("error", (event) => reportFault(event.message));
  addEventListener("unhandledrejection", (event) => reportFault(event.reason));
  window.Worker = class extends Worker {{
    constructor(...details) {{
      super(...details);
      this.addEventListener("message", ({{ data }}) => data.type === "ready" && (window.engineStart = data));
    }}
  }};
"""


@pytest.fixture(scope="session", params=[webdrivers.firefox, webdrivers.webkit])
def driver(request):
    with request.param() as opened:
        yield opened


@pytest.fixture(scope="session")
def book_folder(tmp_path_factory):
    return build_site(CHECKOUT, tmp_path_factory.mktemp("book") / "site")


@pytest.fixture
def server(book_folder):
    """Each test has a port of its own, and so starts with nothing stored."""
    with serve(book_folder, prefix="/some/path/") as serving:
        yield serving


@pytest.fixture
def visitor(driver, server):
    """With no service worker. A script error fails the test."""
    server.faults["*/early.js"] = lambda reply: reply._replace(body=WATCH.encode() + reply.body)
    yield Visitor(driver, server)
    faults = [served.path.removeprefix(FAULT) for served in server.log if served.path.startswith(FAULT)]
    driver.get("about:blank")
    assert faults == []
