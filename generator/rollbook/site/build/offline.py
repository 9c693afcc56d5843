"""Makes a built site work offline, by writing a service worker that lists the files that readers need.

This module imports only the standard library, so that a project without Rollbook can run a copy of it after each build:

    python offline.py site
"""

import html
import json
import posixpath
import re
import sys
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from urllib.parse import unquote

MANIFEST = "manifest.webmanifest"

_SERVICE_WORKER = "sw.js"
_BUNDLED_WORKER = "assets/rollbook/service-worker.js"
_PROGRAM = re.compile(rf"assets/rollbook/|assets/search/|api/[^/]+\.json$|{MANIFEST}$")
_DOWNLOADS = (".epub", ".gz", ".pdf", ".zip")

# A host may rewrite pages, so the worker knows one by the revision written in it, and not by hashing it again.
_REVISION = re.compile(rb"""(<meta name=["']?revision["']? content)(?:=["']?\w*["']?)?""")
_ATTRIBUTE = rb"""(?:"((?:[^"#?]+|(?<=&)#)+)|'((?:[^'#?]+|(?<=&)#)+)|([^\s"'#?>]+))"""
_CSS_ADDRESS = rb"""\s*(?:"([^"#?]+)|'([^'#?]+)|([^"'#?)]+))"""
# A pattern for each opening, since one that starts with plain text is found several times faster.
_IN_STYLES = [re.compile(opening + _CSS_ADDRESS) for opening in (rb"url\(", b"@import ")]
_IN_MARKUP = [re.compile(name + _ATTRIBUTE) for name in (b"src(?:set)?=", b"href=", b"poster=", b" data=")] + _IN_STYLES
_IN_SCRIPTS = [re.compile(rb"""["'`]([^"'`#?\n]{1,200}\.\w{1,5})(?=["'`#?])""")]
_ADDRESSES = {".html": _IN_MARKUP, ".svg": _IN_MARKUP, ".css": _IN_STYLES, ".js": _IN_SCRIPTS, ".mjs": _IN_SCRIPTS}


def write_service_worker(site: Path) -> None:
    """The last step of a build: the hashes must be those of the files as they are published.

    Each file is listed as the book's `program`, a `page`, or `media` that a page uses, with its hash and its size.
    """
    unlisted = {file.relative_to(site).as_posix() for file in site.rglob("*") if file.is_file()}
    unlisted = {path for path in unlisted if "/." not in f"/{path}"} - {_SERVICE_WORKER, _BUNDLED_WORKER}
    listed: dict[str, tuple[str, str, int]] = {}
    waiting = {path for path in unlisted if _PROGRAM.match(path) or path.endswith(".html")}
    unlisted = {path for path in unlisted - waiting if not path.lower().endswith(_DOWNLOADS)}
    while waiting:
        path = waiting.pop()
        content = (site / path).read_bytes()
        if _PROGRAM.match(path):
            listed[path] = ("program", sha256(content).hexdigest(), len(content))
            continue
        revision = _write_revision(site / path, content) if path.endswith(".html") else None
        size = (site / path).stat().st_size
        listed[path] = ("page", revision, size) if revision else ("media", sha256(content).hexdigest(), size)
        used = unlisted.intersection(_files_named(path, content))
        unlisted -= used
        waiting |= used
    listing = f"self.BOOK_FILES = {json.dumps(listed, sort_keys=True)};\n"
    (site / _SERVICE_WORKER).write_bytes(listing.encode() + (site / _BUNDLED_WORKER).read_bytes())


def _write_revision(page: Path, content: bytes) -> str | None:
    """None for a page that the theme did not make."""
    if not (blank := _REVISION.search(content)):
        return None
    before, after = content[: blank.end(1)], content[blank.end() :]
    revision = sha256(before + after).hexdigest()
    page.write_bytes(before + f'="{revision}"'.encode() + after)
    return revision


def _files_named(path: str, content: bytes) -> Iterator[str]:
    """Every file of the site that this one's addresses might mean, pages aside."""
    patterns = _ADDRESSES.get(posixpath.splitext(path)[1].lower(), ())
    for found in {found for pattern in patterns for found in pattern.findall(content)}:
        written = html.unescape((found if isinstance(found, bytes) else b"".join(found)).decode(errors="replace"))
        if written.endswith("/"):
            continue
        # The parts of a `srcset` are addresses too.
        for address in map(unquote, {written.strip(), *re.split(r",? +", written)}):
            yield posixpath.normpath(posixpath.join(posixpath.dirname(path), address))
            if address.startswith("/") or "://" in address:
                # Nothing here says under which path the site is hosted.
                yield from (address[slash.end() :] for slash in re.finditer("/", address))


if __name__ == "__main__":
    if len(sys.argv) != 2 or not Path(sys.argv[1], _BUNDLED_WORKER).is_file():
        sys.exit("Name the folder of a built Rollbook site, as in: python offline.py site")
    write_service_worker(Path(sys.argv[1]))
