"""A game's chapters, from their templates to HTML."""
