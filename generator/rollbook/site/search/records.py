"""The shapes in search's files. scripts/search/records.js describes each key."""

from typing import Any, TypeAlias

Record: TypeAlias = dict[str, Any]
Shelf: TypeAlias = dict[str, Any]


def search_record(name: str, anchor: str, **rest: Any) -> Record:
    """Leaves out what is empty, and an anchor that the browser can tell from the name."""
    record = {"name": name, **{key: value for key, value in rest.items() if value}}
    if not name.isascii() or anchor != name.lower().replace(" ", "-"):
        record["anchor"] = anchor
    return record
