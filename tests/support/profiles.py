"""Browser profiles that tests take turns with, since starting Python afresh is most of a short test's work.

Between tests a profile forgets everything but the engine's snapshot, so a test is a return visit with nothing saved.
One that allows service workers forgets that too. Add init scripts to a page, since a context would keep them.
"""

import json
import lzma
from collections import defaultdict
from contextlib import contextmanager
from urllib.parse import urlsplit

from tests.support.projects import CHECKOUT
from tests.support.server import SERVERS, Reply, serve

ENGINE = CHECKOUT / "site_overrides/dist/engine"


class Profile:
    """Its first page stays open, so that the others share a process in which the wasm is compiled already."""

    def __init__(self, context, wasm_url):
        self.context, self._servers = context, {}
        self._holder = context.new_page()
        self._holder.goto(wasm_url)
        self._holder.evaluate("async () => { window.wasm = await WebAssembly.compileStreaming(fetch('engine.wasm')); }")
        self._devtools = context.new_cdp_session(self._holder)
        context.on("request", self._note_server)

    def _note_server(self, request):
        origin = "{}://{}".format(*urlsplit(request.url))
        if origin in SERVERS:
            self._servers[origin] = SERVERS[origin]

    def has_real_clock(self):
        """Playwright cannot take away a clock that a test has installed."""
        return self._holder.evaluate("String(setTimeout).includes('[native code]') && Date.name === 'Date'")

    def close_pages(self):
        for page in self.context.pages:
            if page is not self._holder:
                # A page that is only closed runs on for a moment, and what it saved then would reach the next test.
                page.goto("about:blank")
                page.close()

    def forget(self, everything):
        for origin, server in list(self._servers.items()):
            # Another site may come to be served where one has closed.
            types = "all" if everything or server.closing.is_set() else "local_storage,indexeddb,cookies"
            self._devtools.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": types})
            if types == "all":
                del self._servers[origin]
        self._devtools.send("Network.clearBrowserCache")
        self.context.clear_permissions()
        self.context.unroute_all()
        self.context.set_offline(False)


class Profiles:
    def __init__(self, browser, wasm_url):
        self._browser, self._wasm_url = browser, wasm_url
        self._idle = defaultdict(list)

    @contextmanager
    def borrowed(self, options):
        """A context with these options of Playwright's, which no other page is using."""
        idle = self._idle[json.dumps(options, sort_keys=True)]
        profile = idle.pop() if idle else Profile(self._browser.new_context(**options), self._wasm_url)
        profile.forget(everything=options["service_workers"] == "allow")
        yield profile.context
        if profile.has_real_clock():
            profile.close_pages()
            idle.append(profile)
        else:
            profile.context.close()


@contextmanager
def shared_profiles(browser):
    [packed] = ENGINE.glob("*.wasm.xz")
    wasm = Reply(200, lzma.decompress(packed.read_bytes()), "application/wasm")
    with serve(ENGINE) as server:
        server.faults = {"/engine.wasm": lambda _: wasm, "/": lambda _: Reply(200, b"<title></title>", "text/html")}
        yield Profiles(browser, server.url)
