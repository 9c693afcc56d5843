"""Fast with ten times the entries, so that its checks and sheets meet long lists too.

python -m tests.benchmarks.tenfold FOLDER
"""

import sys
from pathlib import Path

import yaml

from tests.benchmarks.large_book import Writer
from tests.support.projects import copy_shipped

# These kinds hold seven tenths of the entries. The rest are tables, whose rows cannot repeat.
LISTS = ("aptitude", "gear", "power", "weapon", "language")
COPIES = 13


def write_tenfold_fast(root):
    """Each copy of an entry has a new name and aliases, and keeps its fields, text and links."""
    writer = Writer(seed=2)
    for path in sorted((copy_shipped(root, "fast") / "catalogs/fast").rglob("*.yaml")):
        catalog = yaml.load(path.read_bytes(), yaml.CBaseLoader)
        if catalog.get("kind") in LISTS:
            catalog["entries"] += [renamed(entry, writer) for _ in range(COPIES) for entry in catalog["entries"]]
            path.write_text(yaml.dump(catalog, Dumper=yaml.CSafeDumper, sort_keys=False), encoding="utf-8")
    return root


def renamed(entry, writer):
    kept = {key: value for key, value in entry.items() if key not in ("id", "formerly")}
    return kept | {"name": f"{writer.name()} {entry['name']}", "aliases": writer.rare_words(3)}


if __name__ == "__main__":
    write_tenfold_fast(Path(sys.argv[1]))
