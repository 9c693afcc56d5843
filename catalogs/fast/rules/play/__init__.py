"""The parts of sheets.yaml that are written in Python. Importing a module adds its parts to `extensions`."""

from . import aiming, benchmarks, fight, format_2, helm, leveling, npcs, pushing, recovery, wounds
from .pools import extensions

__all__ = [
    "aiming",
    "benchmarks",
    "extensions",
    "fight",
    "format_2",
    "helm",
    "leveling",
    "npcs",
    "pushing",
    "recovery",
    "wounds",
]
