"""The ways around a book: its menu, contents and index."""
