"""`search_by_meaning`: when the book is built, a model links everyday words to the records nearest in meaning.

Readers download those links, and no model. Only `setting.py` can be imported without the `meaning` extra.
"""
