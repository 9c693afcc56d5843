"""Runs the command with caps that a runaway would hit."""

from tests.support.forked import run_python

MEMORY_BYTES = 1_000_000_000
PROCESSOR_SECONDS = 30
_SET_CAPS = f"""
import resource
resource.setrlimit(resource.RLIMIT_DATA, ({MEMORY_BYTES}, {MEMORY_BYTES}))
resource.setrlimit(resource.RLIMIT_CPU, ({PROCESSOR_SECONDS}, {PROCESSOR_SECONDS}))
"""


def run_capped(folder, *arguments):
    return run_python_capped(folder, "from rollbook.cli.main import main; raise SystemExit(main())", *arguments)


def run_python_capped(folder, program, *arguments):
    return run_python(folder, _SET_CAPS + program, *arguments)
