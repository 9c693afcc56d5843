"""Fails if any of the package's modules import each other in a circle. import-linter keeps only the layers in order."""

import sys
from graphlib import CycleError, TopologicalSorter

import grimp

if __name__ == "__main__":
    graph = grimp.build_graph("rollbook", cache_dir=None)
    try:
        TopologicalSorter({name: graph.find_modules_directly_imported_by(name) for name in graph.modules}).prepare()
    except CycleError as circle:
        sys.exit(f"A circle of imports: {' imports '.join(reversed(circle.args[1]))}")
