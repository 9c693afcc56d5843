"""Writes YAML as an author would, and edits their files without touching the rest."""
