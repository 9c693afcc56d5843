"""Finds what each link names, and which entries each is mentioned in."""
