"""Compares two editions of a game, and words what changed."""
