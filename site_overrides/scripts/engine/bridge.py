"""The worker's way into the rules core: text in, JSON out. It runs only inside Pyodide."""

import json
import os
import random
import sys
from zipimport import zipimporter
from zlib import adler32, crc32

from rollbook.rules.api import Core
from rollbook.rules.text.language import Language, _, use_language

_games = {}
_core = Core(_games)
# Games outlast a visit in its snapshot, but are used again only once their text is seen to be the same.
_checksums = {}
_games_of_last_visit = {}
_importers = {}
# The shipped games' packages, which packaging/archives.py adds. Any other game's Python comes as source.
_PRECOMPILED = set()


class _ArchiveNeeded(BaseException):
    """Not an Exception, so that no handler on the way out takes it for a failure."""


class _LateArchives:
    """Asked after Python's own finders. It looks in the archives that plain dice do without, fetched on demand."""

    @staticmethod
    def find_spec(name, path=None, target=None):
        package = name.partition(".")[0]
        if package == "rollbook":
            archive = "sheets.zip" if name.startswith("rollbook.rules.sheets") else "games.zip"
        elif package in _PRECOMPILED:
            archive = f"{package}.zip"
        elif package.startswith("game_rules_"):
            return None
        else:
            archive = "extras.zip"
        if not os.access(f"/lib/{archive}", os.R_OK):
            raise _ArchiveNeeded(archive)
        folder = "/".join(["/lib", archive, *name.split(".")[:-1]])
        _importers[folder] = zipimporter(folder)
        return _importers[folder].find_spec(name)


def _entry_point(function):
    def answer(text):
        try:
            reply = function(text) or '{"ok": null}'
        except _ArchiveNeeded as needed:
            reply = json.dumps({"needs_archive": needed.args[0]})
        except Exception as error:
            message = _("The rules could not work that out ({error}).", error=f"{type(error).__name__}: {error}")
            reply = json.dumps({"error": {"message": message, "hint": _("Tell the book's author."), "position": None}})
        return reply.encode(errors="backslashreplace")

    return answer


handle = _entry_point(_core.handle)


@_entry_point
def add_game(text):
    encoded = text.encode()
    checksum = crc32(encoded), adler32(encoded)
    kept = _games_of_last_visit.pop(checksum, None)
    game = kept or _read_game(text)
    _games[game.id], _checksums[game.id] = game, checksum
    return json.dumps({"ok": {"game": game.id, "is_new": not kept}})


def _read_game(text):
    from rollbook.rules.game import Game

    return Game(json.loads(text))


@_entry_point
def set_language(text):
    use_language(Language(json.loads(text)))


@_entry_point
def resume(_text):
    """Forgets what may no longer hold since the snapshot was taken."""
    # The core's dice never use `random`, but an author's module might.
    random.seed()
    _games_of_last_visit.clear()
    _games_of_last_visit.update({_checksums[game.id]: game for game in _games.values()})
    _games.clear()
    # The late archives are gone until they are fetched again.
    for importer in _importers.values():
        importer.invalidate_caches()


sys.meta_path.append(_LateArchives)
