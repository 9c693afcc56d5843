"""Makes the engine's archives. It runs inside Pyodide, so that the bytecode suits the browser's Python.

Each public function takes the folder to write into. The checkout is mounted at /checkout.
"""

import sys

# What the core imports, and what those modules import only when first used.
LIBRARY = """
    __future__ annotationlib bisect collections collections.abc contextlib copy difflib fractions functools graphlib
    importlib importlib.machinery itertools json math operator random re types typing unicodedata warnings zlib _pylong
"""
# For authors' modules: fetched only when an import asks for one of them.
EXTRAS = """
    abc array ast base64 calendar cmath csv dataclasses datetime decimal enum hashlib heapq
    inspect io numbers pprint secrets statistics string string.templatelib struct textwrap time traceback weakref
    _ast_unparse _strptime encodings.ascii encodings.latin_1
"""


def library(output):
    # This function's own imports come last, so that they stay out of the archives.
    basic = _imported_with(LIBRARY)
    everything = _imported_with(EXTRAS)

    import json
    from pathlib import Path
    from zipfile import ZipFile

    first, second = {}, {}
    with ZipFile("/lib/python314.zip") as stock:
        for name, path in everything.items():
            if path in stock.namelist():
                archive = first if name in basic else second
                archive[path] = stock.read(path)
    _write_archive(f"{output}/library.zip.xz", first)
    _write_archive(f"{output}/extras.zip.xz", second)
    Path(output, "modules.json").write_text(json.dumps(sorted(everything.keys() - {"__main__", __name__})))
    return b""


def core(output):
    import json
    from hashlib import sha256
    from pathlib import Path

    generator = Path("/checkout/generator")
    sources = {str(path.relative_to(generator)): path.read_bytes() for path in generator.glob("rollbook/rules/**/*.py")}
    digests = {path: sha256(source).hexdigest() for path, source in sources.items()}
    Path(output, "core.json").write_text(json.dumps(digests, sort_keys=True))
    bridge = Path("/checkout/site_overrides/scripts/engine/bridge.py").read_bytes()
    for_dice = _files_for_plain_dice(generator)
    bridge += f"_PRECOMPILED.update({_write_shipped_games(output)})\n".encode()
    # A snapshot is known by the core's archive, and holds modules of the later ones too.
    bridge += f"RULES_DIGEST = {sha256(Path(output, 'core.json').read_bytes()).hexdigest()!r}\n".encode()
    Path(output, "bridge.py").write_bytes(bridge)

    first = {path: source for path, source in sources.items() if path in for_dice}
    _write_archive(f"{output}/core.zip.xz", {**first, "rollbook/__init__.py": b"", "bridge.py": bridge})
    later = {path: sources[path] for path in sources.keys() - first.keys()}
    sheets = {path: later.pop(path) for path in list(later) if path.startswith("rollbook/rules/sheets/")}
    _write_archive(f"{output}/games.zip.xz", later)
    _write_archive(f"{output}/sheets.zip.xz", sheets)
    return b""


def _write_shipped_games(output):
    """An archive for each game's own Python. Gives their packages' names."""
    from pathlib import Path

    from rollbook.rules.game_code import package_name

    names = []
    for folder in sorted(Path("/checkout/catalogs").glob("*/rules")):
        files = {str(path.relative_to(folder)): path.read_text() for path in folder.rglob("*.py")}
        names.append(package_name(files))
        _write_archive(f"{output}/{names[-1]}.zip.xz", {f"{names[-1]}/{path}": text for path, text in files.items()})
    return names


def wasm(output):
    """Packs the two parts that wasm.mjs has left there."""
    from pathlib import Path

    for part in list(Path(output).glob("*.wasm*")):
        _write_packed(f"{part}.xz", part.read_bytes())
        part.unlink()
    return b""


def _files_for_plain_dice(generator):
    import json

    sys.path.append(str(generator))
    from rollbook.rules.api import Core

    for operation in ("read", "roll", "odds"):
        for text in ("4d6!kh3 + 2", "2d6 plus 3"):
            Core().handle(json.dumps({"op": operation, "text": text}))
    files = (module.__file__ for name, module in sys.modules.items() if name.startswith("rollbook."))
    return {file.removeprefix(f"{generator}/") for file in files}


def _imported_with(names):
    """Imports the modules, and gives every module now loaded with its origin: a stock path, "frozen" or "built-in"."""
    for name in names.split():
        __import__(name)
    origins = {name: getattr(module.__spec__, "origin", None) or "" for name, module in sys.modules.items()}
    return {name: origin.removeprefix("/lib/python314.zip/") for name, origin in origins.items()}


def _write_archive(path, sources):
    """A zip of bytecode without docstrings. It is packed as a whole, which is smaller than file by file."""
    import marshal
    from importlib.util import MAGIC_NUMBER
    from io import BytesIO
    from zipfile import ZipFile, ZipInfo

    header = MAGIC_NUMBER + bytes(12)
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, source in sorted(sources.items()):
            code = compile(source, name, "exec", dont_inherit=True, optimize=2)
            archive.writestr(ZipInfo(f"{name}c"), header + marshal.dumps(code))
    _write_packed(path, buffer.getvalue())


def _write_packed(path, content):
    import lzma
    from pathlib import Path

    # Bytecode and wasm are both unaligned, which pb=0 suits.
    filters = [{"id": lzma.FILTER_LZMA2, "preset": 6 | lzma.PRESET_EXTREME, "pb": 0}]
    Path(path).write_bytes(lzma.compress(content, check=lzma.CHECK_CRC32, filters=filters))
