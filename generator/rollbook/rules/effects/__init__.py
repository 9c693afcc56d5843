"""What an entry's `effects` come to without a sheet: which it has, how they read, and how they change a roll.

`sheets/declared/effects` plays them. docs/manual/effects.md describes them to authors.
"""
