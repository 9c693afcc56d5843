"""Reads a game's entries and their values."""
