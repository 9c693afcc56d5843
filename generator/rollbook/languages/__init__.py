"""The gettext catalogs that Rollbook ships. `python -m rollbook.languages` brings them up to date with the code."""
