"""Runs Python in a process of its own, forked from one that has done the imports, which take longer than most jobs."""

import multiprocessing
import os
import sys
from contextlib import chdir
from pathlib import Path
from subprocess import CompletedProcess
from tempfile import TemporaryDirectory
from threading import Lock

_STARTING = Lock()
_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["tests.support.warm_up"])


def run_python(folder, program, *arguments):
    """As `python -c program arguments` would, in that folder."""
    with TemporaryDirectory() as scratch:
        outputs = [Path(scratch, name) for name in ("stdout", "stderr")]
        words = ["-c", *map(str, arguments)]
        process = _FORKS.Process(target=_run, args=(Path(folder).absolute(), program, words, dict(os.environ), outputs))
        # The first start imports warm_up.py from the current folder.
        with _STARTING, chdir(Path(__file__).parents[2]):
            process.start()
        process.join()
        return CompletedProcess(words, process.exitcode, *(path.read_text("utf-8") for path in outputs))


def _run(folder, program, words, environment, outputs):
    for descriptor, path in enumerate(outputs, start=1):
        os.dup2(os.open(path, os.O_WRONLY | os.O_CREAT), descriptor)
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    sys.argv = words
    exec(program, {"__name__": "__main__"})
