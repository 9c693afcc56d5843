"""`search_by_meaning`: when the book is built, a model links everyday words to the records nearest in meaning.

Readers download those links, and no model. `setting.py` is the way in, and can be imported without the `meaning` extra.
"""
