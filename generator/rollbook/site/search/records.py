"""The shapes in search's files. scripts/search/records.js describes each key."""

import re
from typing import Any, TypeAlias

from rollbook.rules.text.language import cached_for_language
from rollbook.rules.units.quantities import Quantity

Record: TypeAlias = dict[str, Any]
Collection: TypeAlias = dict[str, Any]


def search_record(name: str, anchor: str, **rest: Any) -> Record:
    """Leaves out what is empty, and an anchor that the browser can tell from the name."""
    record = {"name": name, **{key: value for key, value in rest.items() if value}}
    if not name.isascii() or anchor != name.lower().replace(" ", "-"):
        record["anchor"] = anchor
    return record


@cached_for_language(1024)
def in_both_systems(quantity: Quantity) -> str:
    """Between private-use characters, so that the browser can show the system that the reader chose."""
    imperial, metric = quantity.in_system("imperial"), quantity.in_system("metric")
    return str(quantity) if imperial == metric else f"\ue000{imperial}\ue001{metric}\ue002"


def in_one_system(text: str) -> str:
    return re.sub("\ue000|\ue001.*?\ue002", "", text)
