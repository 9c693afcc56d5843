"""An active effect as a sheet saves it. docs/manual/data-formats.md says where."""

from collections.abc import Mapping
from random import SystemRandom
from typing import Any

# No part of a sheet can have this name.
EFFECTS = "@effects"


def saved_effect(
    entry: str,
    name: str,
    *,
    effect: str = "0",
    kind_effect: int | None = None,
    elapsed: int = 0,
    lasts: int | None = None,
    every: int | None = None,
    numbers: Mapping[str, Any] | None = None,
    key: str = "",
) -> dict[str, Any]:
    """`entry` is a key. `effect` is the slug of the effect's name or else its place, as `kind_effect` is in its kind.

    Times are in seconds, and `elapsed` is below zero until it starts.
    """
    return {
        "key": key or SystemRandom().randbytes(6).hex(),
        "entry": entry,
        "effect": effect if kind_effect is None else f"kind:{kind_effect}",
        "name": name,
        "user": "",
        "user_name": "",
        "numbers": dict(numbers or {}),
        "elapsed": elapsed,
        "lasts": lasts,
        "every": every,
        "in_rounds": False,
        "skips_a_round": False,
        "uses": None,
        "state": "active",
        "due": "",
        "needs": [],
        "rows": [],
    }
