"""A loopback server that behaves as GitHub Pages does: gzip, ETags, ten minutes of caching, and a 404 page.

It can also be throttled or made to misbehave. Both happen here rather than in the browser, so that workers and service
workers get the same treatment as pages.
"""

import gzip
import hashlib
import mimetypes
import threading
import time
from contextlib import contextmanager, suppress
from fnmatch import fnmatch
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

PACKET_BYTES = 8192
COMPRESSED_TYPES = ("text/", "application/json", "application/manifest+json", "application/wasm", "image/svg+xml")
TYPES = {".js": "text/javascript", ".mjs": "text/javascript", ".xz": "application/x-xz"}

# The newest server at each origin.
SERVERS = {}


class Throttle(NamedTuple):
    """One link, shared by every request."""

    megabits_per_second: float
    round_trip_ms: float


class Reply(NamedTuple):
    status: int
    body: bytes = b""
    content_type: str = "text/plain"
    location: str | None = None
    stall_after: int | None = None
    """Send this many bytes, then keep the connection open and silent."""


class Served(NamedTuple):
    path: str
    status: int
    size: int
    """Of the body as it was sent, after gzip."""


class Server(ThreadingHTTPServer):
    """A test may change any attribute while the server runs."""

    request_queue_size = 64

    def __init__(self, folder, prefix, throttle):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        SERVERS[self.origin] = self
        self.url = self.origin + prefix
        self.folders = {prefix: Path(folder)}
        self.throttle = throttle
        self.headers = {"Cache-Control": "max-age=600"}
        self.faults = {}
        """By a pattern such as `*.wasm.xz`: a function from the right Reply to a wrong one, or to None to hang up."""
        self.log = []
        self.closing = threading.Event()
        self._link = threading.Lock()
        self._link_free_at = 0.0

    def reply_to(self, path):
        reply = self._find(path)
        for pattern, fault in list(self.faults.items()):
            if fnmatch(path, pattern):
                return fault(reply)
        return reply

    def _find(self, path):
        prefix = max((prefix for prefix in self.folders if f"{path}/".startswith(prefix)), key=len, default=None)
        if prefix is None or ".." in path.split("/"):
            return Reply(404)
        folder = self.folders[prefix]
        file = folder / path[len(prefix) :]
        if file.is_dir():
            if not path.endswith("/"):
                return Reply(301, location=f"{path}/")
            file /= "index.html"
        if file.is_file():
            content_type = TYPES.get(file.suffix) or mimetypes.guess_type(file)[0] or "application/octet-stream"
            return Reply(200, file.read_bytes(), content_type)
        page = folder / "404.html"
        return Reply(404, page.read_bytes(), "text/html") if page.is_file() else Reply(404)

    def wait_for_link(self, size):
        with self._link:
            # A test may lift the throttle while a reply is on its way.
            if not (throttle := self.throttle):
                return
            # A little credit for oversleeping, which would otherwise add up to a slower link.
            start = max(self._link_free_at, time.monotonic() - 0.005)
            self._link_free_at = sent_at = start + size * 8 / (throttle.megabits_per_second * 1e6)
        time.sleep(max(0, sent_at - time.monotonic()))


@lru_cache(maxsize=512)
def _gzipped(body):
    return gzip.compress(body, compresslevel=6)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self):
        server = self.server
        path = unquote(urlsplit(self.path).path)
        if server.throttle:
            time.sleep(server.throttle.round_trip_ms / 1000)
        reply = None if server.closing.is_set() else server.reply_to(path)
        if reply is None:
            self.close_connection = True
            return
        status, headers, body = self._encode(reply)
        server.log.append(Served(path, status, len(body)))
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self._send(body[: reply.stall_after])
        if reply.stall_after is not None:
            server.closing.wait()
            self.close_connection = True

    def _encode(self, reply):
        status, body = reply.status, reply.body
        headers = {**self.server.headers, "Content-Type": reply.content_type}
        if reply.location:
            headers["Location"] = reply.location
        if status != 200:
            headers.pop("Cache-Control", None)
        else:
            headers["ETag"] = f'"{hashlib.sha1(body).hexdigest()}"'
            if self.headers["If-None-Match"] == headers["ETag"]:
                return 304, headers, b""
        if reply.content_type.startswith(COMPRESSED_TYPES) and "gzip" in self.headers.get("Accept-Encoding", ""):
            body = _gzipped(body)
            headers["Content-Encoding"] = "gzip"
        return status, {**headers, "Content-Length": str(len(body))}, body

    def _send(self, body):
        if not self.server.throttle:
            self.wfile.write(body)
            return
        for start in range(0, len(body), PACKET_BYTES):
            packet = body[start : start + PACKET_BYTES]
            self.server.wait_for_link(len(packet))
            self.wfile.write(packet)

    def log_message(self, *_):
        pass


@contextmanager
def serve(folder, prefix="/", throttle=None):
    """Serves the folder at `server.url`, which ends in the prefix."""
    with Server(folder, prefix, throttle) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server
        finally:
            server.closing.set()
            server.shutdown()
