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
      - manual/glossary.md
      - For players:
          - manual/players.md
          - manual/search.md
          - manual/roller.md
          - manual/dice.md
          - manual/sheets.md
          - manual/browsers.md
      - For GMs:
          - manual/gm.md
      - For authors:
          - manual/tutorial.md
          - manual/importing.md
          - manual/documents.md
          - manual/spreadsheets.md
          - manual/catalogs.md
          - manual/fields.md
          - manual/layouts.md
          - manual/chapters.md
          - manual/checks.md
          - manual/cookbook.md
          - manual/charts.md
          - manual/tables.md
          - manual/first-sheet.md
          - manual/declared-sheets.md
          - manual/effects.md
          - manual/packs.md
          - manual/look.md
          - manual/search-tuning.md
          - manual/languages.md
          - manual/hosting.md
          - manual/publishing.md
          - manual/editions.md
          - manual/upgrading.md
      - Reference for authors:
          - manual/catalog-reference.md
          - manual/check-reference.md
          - manual/sheet-reference.md
          - manual/effect-reference.md
          - manual/formulas.md
          - manual/markdown.md
          - manual/limits.md
      - For programmers:
          - manual/python-checks.md
          - manual/python-sheets.md
          - manual/whole-sheets.md
          - manual/python-dice.md
          - manual/requests.md
          - manual/data-formats.md
          - manual/architecture.md
          - manual/field-types.md
          - manual/engine.md
          - manual/phrases.md
          - manual/browser-tests.md
          - manual/speed.md
          - manual/search-quality.md
