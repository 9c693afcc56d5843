"""Each command as a whole process, on a copy of Fast and on a made-up game ten times its size."""

import csv
import shutil
import tempfile
from pathlib import Path

from tests.benchmarks.large_book import GAME, write_large_book
from tests.benchmarks.measure import Row, command, interleaved_medians, time_and_memory
from tests.support.projects import CHECKOUT, build_site, copy_shipped

TIMES = 10
ROWS_IMPORTED = 100


def run() -> list[Row]:
    with tempfile.TemporaryDirectory() as scratch:
        real, large = copy_shipped(Path(scratch, "real"), "fast"), Path(scratch, "large")
        write_large_book(large, 1000 * TIMES)
        small = commands_of(real, "fast", "language", ROWS_IMPORTED)
        big = commands_of(large, GAME, "feat", ROWS_IMPORTED * TIMES)
        rows = []
        for name in small:
            ours, larger = interleaved_medians(small[name], big[name], rounds=3)
            rows.append(Row(f"`rollbook {name}`, 10,000 entries", larger, TIMES * ours, "10 times Fast's", "ms", 1))
        booklets = (time_and_memory(root, "rollbook", "pdf") for root in (real, large))
        for unit, ours, larger in zip(("ms", "MB"), *booklets, strict=True):
            rows.append(Row("`rollbook pdf`, 10,000 entries", larger, TIMES * ours, "10 times Fast's", unit, 1))
        return [*rolling(), *rows]


def commands_of(root, game, kind, rows):
    shutil.copy(build_site(root) / f"api/{game}.json", root / "before.json")
    with (root / "new.csv").open("w", newline="") as sheet:
        csv.writer(sheet).writerows([["Name", "Text"], *([f"Novelty {n}", "Freshly made."] for n in range(rows))])

    def export():
        command(root, "rollbook", "export", root.parent / "plain")()
        shutil.rmtree(root.parent / "plain")

    return {
        "check": command(root, "rollbook", "check"),
        "schema": command(root, "rollbook", "schema"),
        "import": command(root, "rollbook", "import", "new.csv", "--kind", kind, "--dry-run"),
        "changes": command(root, "rollbook", "changes", "before.json"),
        "export": export,
    }


def rolling():
    bare, dice, check = interleaved_medians(
        command(CHECKOUT, "python", "-c", "pass"),
        command(CHECKOUT, "rollbook", "roll", "2d6"),
        command(CHECKOUT, "rollbook", "odds", "fast.task", "aptitude=3"),
        rounds=11,
    )
    return [
        Row("`rollbook roll 2d6`", dice, bare + 150, "bare Python and 150 ms", "ms", 1),
        Row("`rollbook odds fast.task`, reading the whole game", check, bare, "bare Python", "ms"),
    ]
