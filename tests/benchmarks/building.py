"""Building a site, timed as a whole process."""

import shutil
import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median

from tests.benchmarks.large_book import write_large_book
from tests.benchmarks.measure import PROGRAMS, Row, command, interleaved_medians, time_and_memory
from tests.benchmarks.stock_material import MKDOCS_YML
from tests.support.projects import CHECKOUT, free_address


def run() -> list[Row]:
    with tempfile.TemporaryDirectory() as scratch:
        return [*real_book(Path(scratch, "real")), *large_books(Path(scratch))]


def real_book(root):
    for folder in ("catalogs", "docs"):
        shutil.copytree(CHECKOUT / folder, root / folder)
    shutil.copy(CHECKOUT / "mkdocs.yml", root)
    [build] = interleaved_medians(command(root, "mkdocs", "build"), rounds=5)
    return [
        Row("Build of the four games", build, 2000, "the budget", "ms", 1),
        Row("Rebuild after one edit, under `mkdocs serve`", rebuild_ms(root), 1000, "the budget", "ms", 1),
    ]


def rebuild_ms(root):
    """From when the server notices an edit to Fast's largest catalog until the new site is in place."""
    catalog = max((root / "catalogs/fast").rglob("*.yaml"), key=lambda path: path.stat().st_size)
    serve = [PROGRAMS / "mkdocs", "serve", "--dev-addr", free_address()]
    with subprocess.Popen(serve, cwd=root, stderr=subprocess.PIPE, text=True) as server:

        def moment_of(words):
            next(line for line in server.stderr if words in line)
            return time.perf_counter()

        moment_of("Serving on")
        times = []
        for _ in range(5):
            time.sleep(0.6)
            catalog.write_bytes(catalog.read_bytes() + b"\n")
            noticed = moment_of("Detected file changes")
            times.append((moment_of("Reloading browsers") - noticed) * 1000)
        server.terminate()
    return median(times)


def large_books(scratch):
    large, huge, plain = scratch / "large", scratch / "huge", scratch / "plain"
    write_large_book(large, 7000)
    write_large_book(huge, 70_000)
    plain.mkdir()
    (plain / "mkdocs.yml").write_text(MKDOCS_YML)
    generate = command(CHECKOUT, "python", "-m", "tests.benchmarks.plain_generator", large / "catalogs", plain / "docs")

    def usual_way(builder):
        return lambda: (generate(), command(plain, builder, "build", "--clean")())

    ours, material, zensical = interleaved_medians(
        command(large, "mkdocs", "build"), usual_way("mkdocs"), usual_way("zensical"), rounds=3
    )
    huge_ms, huge_megabytes = time_and_memory(huge, "mkdocs", "build")
    return [
        Row("Build of 7,000 entries", ours, material, "generated Markdown, built by MkDocs Material", "ms", 3),
        Row("Build of 7,000 entries", ours, zensical, "generated Markdown, built by Zensical", "ms", 2),
        Row("Build of 70,000 entries", huge_ms, 12 * ours, "12 times our own 7,000", "ms", 1),
        Row("Memory for 70,000 entries", huge_megabytes, 1000, "the budget", "MB", 1),
    ]
