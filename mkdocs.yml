site_name: Rollbook
site_description: Four tabletop games to read, search and roll. Nothing to install, and no signal needed.
strict: true

theme:
  name: material
  font: false

plugins:
  - rollbook

markdown_extensions:
  - admonition

validation:
  anchors: warn

extra:
  credits: This book restates each game’s rules in its own words.

# The games come first, in the order that their folders give.
nav:
  - Manual:
      - manual/index.md
      - For players:
          - manual/players.md
          - manual/search.md
          - manual/roller.md
          - manual/dice.md
          - manual/sheets.md
          - manual/gm.md
          - manual/browsers.md
      - For authors:
          - manual/tutorial.md
          - manual/importing.md
          - manual/documents.md
          - manual/catalogs.md
          - manual/layouts.md
          - manual/look.md
          - manual/fields.md
          - manual/chapters.md
          - manual/markdown.md
          - manual/checks.md
          - manual/cookbook.md
          - manual/formulas.md
          - manual/tables.md
          - manual/charts.md
          - manual/first-sheet.md
          - manual/declared-sheets.md
          - manual/effects.md
          - manual/spreadsheets.md
          - manual/packs.md
          - manual/search-tuning.md
          - manual/languages.md
          - manual/editions.md
          - manual/upgrading.md
          - manual/publishing.md
          - manual/hosting.md
          - manual/limits.md
      - For programmers:
          - manual/architecture.md
          - manual/python-sheets.md
          - manual/engine.md
          - manual/speed.md
