"""Does a little of everything that the rules and a game's own Python do, to show which parts of the wasm they run.

It runs inside Pyodide. Whatever it leaves out still works in the browser, after one more download.
"""

import bisect
import builtins
import functools
import itertools
import json
import marshal
import math
import operator
import random
import re
import unicodedata
import zlib
from collections import Counter, OrderedDict, defaultdict, deque
from contextlib import suppress
from copy import deepcopy
from fractions import Fraction
from importlib.util import MAGIC_NUMBER, module_from_spec
from zipfile import ZipFile
from zipimport import zipimporter

# These would print, wait, or end Python.
UNSAFE = {"breakpoint", "input", "open", "print", "exit", "quit", "help", "__import__", "__setstate__"}
TEXTS = ["", "a", "2d6 + 3 {} %s", "café {x}", "−½ ‘É’", "🎲", "12", "1.5", "NFKD", "utf-8", "+,", ".1f", "15g"]
PATTERNS = [r"(?i)(?P<a>[^\W\d]+?)\s*(?=\d)|(?<![é−])\b\w{1,3}$|(.)\2", r"\d+", "ca", "[a-z−]*"]


def samples():
    numbers = [0, 3, -2, True, 2.5, Fraction(1, 3)]
    collections = [
        [3, 1, 2],
        ["b", "é", "−"],
        [(2, 1.5), (1, "a")],
        [1.5, 0.5],
        (1, 2),
        {1, 2},
        frozenset("a"),
        range(5),
    ]
    mappings = [{"a": 1, 2: None}, Counter("aab"), defaultdict(list), OrderedDict(a=1), {1: 2}.keys(), {1: 2}.items()]
    return [*numbers, *TEXTS, *collections, *mappings, deque([1]), b"ab", bytearray(b"a"), slice(1, 3), None, str, len]


def run(_):
    for subject in range(len(samples())):
        for name in set(dir(samples()[subject])) - UNSAFE:
            _try_out(lambda: getattr(samples()[subject], name), pairs=subject % 4 == 0)  # noqa: B023
    for module in (builtins, operator, math, itertools, functools, bisect, unicodedata):
        for name in set(dir(module)) - UNSAFE:
            _try_out(lambda: getattr(module, name), pairs=True)  # noqa: B023
    _large_numbers()
    _text()
    _imports()
    return b""


def _try_out(find, pairs):
    """Most of these calls fail, which tries out the errors too."""
    values = samples()
    for arguments in [(), *zip(values), *(itertools.product(values, values[::3]) if pairs else [])]:
        with suppress(BaseException):
            result = find()(*arguments)
            repr(list(itertools.islice(result, 3)) if hasattr(result, "__next__") else result)


def _large_numbers():
    large = random.SystemRandom().getrandbits(6000) | 1 << 6000
    for other in (3, 7**40, large // 7**900, -large):
        for name in ("add", "sub", "mul", "floordiv", "mod", "and_", "or_", "lt"):
            f"{getattr(operator, name)(large, other):,}"
        math.gcd(large, other), other / large, math.log2(abs(other)), other**3 >> 9, hash(other)
    int.from_bytes(large.to_bytes(2000)), math.comb(900, 400), math.factorial(300)
    random.seed()
    sorted(random.choices(range(900), k=900))


def _text():
    for pattern, text in itertools.product(map(re.compile, PATTERNS), TEXTS):
        pattern.split(text), pattern.findall(text), pattern.sub(r"<\g<0>>", text), pattern.fullmatch(text)
        for match in pattern.finditer(text):
            match.groupdict(), match.groups(), match.span(), match[0], match.lastgroup
    plain = [value for value in samples() if isinstance(value, int | float | str | list | tuple | dict | None)]
    json.loads(json.dumps(deepcopy(plain))), json.loads(json.dumps(plain, ensure_ascii=False))
    zlib.crc32(bytes(9000)), zlib.adler32(bytes(9000))


def _imports():
    """A game's own Python may come as source, and the core comes as bytecode in a zip."""
    with ZipFile("/lib/python314.zip") as library, ZipFile("/lib/core.zip", "w") as archive:
        for name in ("dataclasses", "statistics", "difflib", "typing", "traceback"):
            code = compile(library.read(f"{name}.py"), name, "exec")
            archive.writestr(f"compiled_{name}.pyc", MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
    for name in ("statistics", "difflib"):
        spec = zipimporter("/lib/core.zip").find_spec(f"compiled_{name}")
        spec.loader.exec_module(module_from_spec(spec))
