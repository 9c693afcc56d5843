"""Sheets: plain versioned data that only these functions change. See docs/manual/whole-sheets.md.

A game's `sheets(game)` declares each `draft.SheetType`: the `shapes` of its data, its actions, and a `view` made of
blocks that the browser can draw for any game. `playing` runs one action, and `scene` is the GM's table.
"""
