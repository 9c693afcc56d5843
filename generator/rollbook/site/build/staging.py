"""A build goes into a hidden folder inside the site, and replaces the site's contents only once it has succeeded.

The site itself stays put, since it may be a mount, a server's working folder or a git checkout. Staging inside it makes
every step of the exchange a rename, which needs no free space and can be undone. The staged folder's name says how far
the exchange has got, so the next build can finish one that was killed.
"""

import os
import shutil
import stat
from contextlib import ExitStack, suppress
from pathlib import Path

from filelock import FileLock


class Staging:
    """Builds of one site take turns: a second waits here until the first is discarded."""

    def __init__(self, site: Path) -> None:
        self.site = site
        self._work = site / ".rollbook-build"
        self.folder, self._ready, self._entering, self._retired = (
            self._work / name for name in ("building", "ready", "entering", "retired")
        )
        site.mkdir(parents=True, exist_ok=True)
        with ExitStack() as closing:
            lock = site / ".rollbook-lock"
            closing.enter_context(FileLock(lock))
            closing.callback(_unlink_if_allowed, lock)
            closing.callback(self._clear)
            self._exchange()
            self._clear()
            self.folder.mkdir(parents=True)
            self._retired.mkdir()
            self._closing = closing.pop_all()

    def publish(self) -> None:
        self.folder.rename(self._ready)
        self._exchange()

    def discard(self) -> None:
        self._closing.close()

    def _exchange(self) -> None:
        with ExitStack() as undo:

            def move(path: Path, target: Path) -> None:
                path.rename(target)
                undo.callback(target.rename, path)

            if self._ready.is_dir():
                for old in list(self.site.iterdir()):
                    # MkDocs keeps hidden files such as `.git`.
                    if not old.name.startswith(".") or os.path.lexists(self._ready / old.name):
                        move(old, self._retired / old.name)
                move(self._ready, self._entering)
            if self._entering.is_dir():
                for new in list(self._entering.iterdir()):
                    move(new, self.site / new.name)
            undo.pop_all()

    def _clear(self) -> None:
        if not self._work.exists():
            return
        # Renamed first, so that a kill from here on cannot leave half a site that looks ready.
        for unpublished in (self._ready, self._entering):
            if unpublished.exists():
                unpublished.rename(self.folder)
        _make_writable(self._work)
        shutil.rmtree(self._work)


def _make_writable(folder: Path) -> None:
    """Unix deletes nothing from a read-only folder, and Windows no read-only file."""
    for parent, folders, files in os.walk(folder):
        for path in (Path(parent, name) for name in (*folders, *files)):
            if not (path.is_symlink() or os.access(path, os.W_OK)):
                path.chmod(stat.S_IRWXU)


def _unlink_if_allowed(lock: Path) -> None:
    """Windows keeps a file that is open. A build that waits on a deleted lock takes a new one."""
    with suppress(PermissionError):
        lock.unlink()
