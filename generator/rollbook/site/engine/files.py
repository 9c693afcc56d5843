"""The browser's half of a site: the bundled scripts and styles, Pyodide, and the rules core that runs on it.

dist/ holds the core as bytecode, with a digest of each file that it was compiled from. When a rules file has changed
since, the site gets the whole core as source instead, which starts slower but needs no Node to pack.
"""

import json
from collections.abc import Mapping
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from rollbook import rules
from rollbook.catalog.problems import Place, Problem, ProjectError
from rollbook.resources import OVERRIDES
from rollbook.rules.game_code import PACKAGE_PREFIX, package_name

ASSETS = "assets/rollbook"
DIST = OVERRIDES / "dist"
RULES = Path(rules.__file__).parent

_BUILD_RECORDS = {"engine/bridge.py", "engine/core.json", "engine/modules.json"}
_LATE_PARTS_OF_THE_CORE = ("engine/games.zip.xz", "engine/sheets.zip.xz")


def engine_files() -> dict[str, bytes | Path]:
    """Everything under assets/rollbook/ that is the same for every book, by its path in the site."""
    sources = {path: file.read_bytes() for path, file in core_files().items()}
    digests = {path: sha256(source).hexdigest() for path, source in sources.items()}
    is_precompiled = digests == json.loads(build_record("core.json"))

    built = {file.relative_to(DIST).as_posix(): file for file in sorted(DIST.rglob("*")) if file.is_file()}
    files: dict[str, bytes | Path] = {path: file for path, file in built.items() if _is_published(path)}
    if not is_precompiled:
        files["engine/core.zip.xz"] = _pack(
            {**sources, "rollbook/__init__.py": b"", "bridge.py": build_record("bridge.py")}
        )
        files |= dict.fromkeys(_LATE_PARTS_OF_THE_CORE, _pack({}))
    return {f"{ASSETS}/{path}": content for path, content in files.items()}


def precompiled_rules(files: Mapping[str, str]) -> dict[str, bytes]:
    """A game's Python as bytecode, by its path in the site, if it is that of a shipped game to the letter."""
    path = f"engine/{package_name(files)}.zip.xz"
    return {f"{ASSETS}/{path}": (DIST / path).read_bytes()} if (DIST / path).is_file() else {}


def _is_published(path: str) -> bool:
    return path not in _BUILD_RECORDS and not path.startswith(("looks/", "stemmers/", f"engine/{PACKAGE_PREFIX}"))


def core_files() -> dict[str, Path]:
    return {f"rollbook/rules/{file.relative_to(RULES).as_posix()}": file for file in sorted(RULES.rglob("*.py"))}


def build_record(name: str) -> bytes:
    if not DIST.is_dir():
        raise ProjectError(
            [Problem(Place(str(DIST)), "The browser code has not been built. Run `make build` in Rollbook's checkout.")]
        )
    return (DIST / "engine" / name).read_bytes()


def _pack(sources: dict[str, bytes]) -> bytes:
    # Imported late: some Pythons are built without it, and only someone who edits the core gets here.
    import lzma

    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for path, source in sources.items():
            archive.writestr(ZipInfo(path), source)
    return lzma.compress(buffer.getvalue(), check=lzma.CHECK_CRC32, preset=1)
