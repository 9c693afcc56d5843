"""Reads a game's chapters."""
