"""Quantities, and the units that they are shown in."""
