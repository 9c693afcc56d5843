"""What every benchmark shares: a row of results, and a fair way to time rivals."""

import gc
import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import NamedTuple

PROGRAMS = Path(sys.executable).parent


class Row(NamedTuple):
    """One comparison, in a unit of which less is better. `target` is the least `ratio` that is good enough."""

    measure: str
    ours: float
    baseline: float
    baseline_name: str
    unit: str
    target: float | None = None

    @property
    def ratio(self) -> float:
        return self.baseline / self.ours


def command(folder: Path, program: str, *arguments: object) -> Callable[[], object]:
    """Runs one of this environment's programs as a whole process."""
    words = [PROGRAMS / program, *map(str, arguments)]
    return lambda: subprocess.run(words, cwd=folder, check=True, capture_output=True)


def time_and_memory(folder: Path, program: str, *arguments: str) -> tuple[float, float]:
    """The milliseconds that one run takes, and its peak in megabytes."""
    start = perf_counter()
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    _, status, usage = os.wait4(subprocess.Popen([PROGRAMS / program, *arguments], cwd=folder, **quiet).pid, 0)
    assert status == 0
    bytes_per_unit = 1 if sys.platform == "darwin" else 1024
    return (perf_counter() - start) * 1000, usage.ru_maxrss * bytes_per_unit / 1e6


def interleaved_medians(
    *rivals: Callable[[], object], rounds: int = 7, before: Callable[[], object] = lambda: None
) -> list[float]:
    """Each rival's median time in milliseconds. They take turns, so that a busy moment slows all of them alike.

    `before` runs ahead of every call and is not timed: it is the place to empty caches.
    """
    times: list[list[float]] = [[] for _ in rivals]
    for _ in range(rounds):
        for rival, taken in zip(rivals, times, strict=True):
            gc.collect()
            before()
            start = perf_counter()
            rival()
            taken.append((perf_counter() - start) * 1000)
    return [median(taken) for taken in times]
