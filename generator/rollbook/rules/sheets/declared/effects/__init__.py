"""Entries' effects on declared sheets.

`reading` resolves an effect's names for one type of sheet, when it is first needed. An `active` effect is that with
what a sheet saves of it. `applying` begins one, `changes` and `rolling` are what it does meanwhile, `passing` and
`ending` end it, and `chips` show it. `play` is all that the rest of a sheet sees.
"""
