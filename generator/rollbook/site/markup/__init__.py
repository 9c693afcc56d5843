"""Markdown, values and templates as HTML, for chapters and cards alike."""
