"""What sheet.yaml leaves to Python. Each module adds its part to `extensions` as it is imported."""

from . import arms, attacking, billing, format_1, guarding, harming, learning, piracy, training
from .registry import extensions

__all__ = [
    "arms",
    "attacking",
    "billing",
    "extensions",
    "format_1",
    "guarding",
    "harming",
    "learning",
    "piracy",
    "training",
]
