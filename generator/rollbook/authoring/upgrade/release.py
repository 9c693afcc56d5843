"""The files that `rollbook new` copied at each earlier format, which show what an author has changed since.

The archive has a folder for each format: `git archive` of the catalogs, the games' chapters and the starter.
"""

import tarfile
from functools import cache
from pathlib import Path

STARTER = "generator/rollbook/authoring/starter"


def released_files(format_number: int, folder: str) -> dict[str, str]:
    """By path within `folder`, which is named as in Rollbook's repository."""
    prefix = f"{format_number}/{folder}/"
    return {path.removeprefix(prefix): text for path, text in _all().items() if path.startswith(prefix)}


@cache
def _all() -> dict[str, str]:
    with tarfile.open(Path(__file__).with_name("releases.tar.xz")) as archive:
        return {member.name: file.read().decode() for member in archive if (file := archive.extractfile(member))}
