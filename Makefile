# Each target sets up .venv and the browser's files by itself.

PYTHON ?= python3
BIN := $(CURDIR)/.venv/bin
export PATH := $(BIN):$(PATH)
# Most of what is installed is never imported, so a module is compiled when it first is, and kept.
unexport PYTHONDONTWRITEBYTECODE

INSTALL := .venv/bin/pip install --quiet --no-compile --disable-pip-version-check --constraint constraints.txt --editable
PYTEST := .venv/bin/pytest --dist loadfile --no-loadscope-reorder
# The file that the bundler writes last.
DIST := site_overrides/dist/NOTICES.txt
DIST_SOURCES := package.json package-lock.json \
	$(shell find packaging site_overrides generator/rollbook/rules catalogs/*/rules \( -name __pycache__ -o -name dist \) -prune -o -type f -print)

.PHONY: serve build test pytest test-quick test-browsers lint bench pictures wasm-profile browser

serve: $(DIST)
	.venv/bin/mkdocs serve --livereload

build: $(DIST)
	.venv/bin/mkdocs build

test: browser $(DIST)
	$(MAKE) --jobs 2 --no-print-directory lint pytest

# One worker more than two cores, since a test in the browser spends some of its time waiting.
pytest: browser $(DIST)
	$(PYTEST) --numprocesses 3

test-quick: .venv/developing $(DIST)
	$(PYTEST) --numprocesses 2 --ignore tests/browser -m "not slow"

test-browsers: .venv/developing $(DIST)
	.venv/bin/python -m tests.support.webdrivers
	.venv/bin/pytest tests/other_browsers

lint: .venv/developing $(DIST)
	.venv/bin/ruff check
	.venv/bin/ruff format --check
	.venv/bin/mypy
	for rules in catalogs/*/rules; do .venv/bin/mypy $$rules || exit; done
	.venv/bin/lint-imports
	.venv/bin/python packaging/import_circles.py
	env npm run --silent lint

bench: browser $(DIST)
	.venv/bin/python -m tests.benchmarks

pictures: browser $(DIST)
	.venv/bin/python -m tests.manual_pictures

wasm-profile: .venv/installed
	.venv/bin/python packaging/game_data.py | node packaging/profile.mjs

browser: .venv/developing
	.venv/bin/python -m tests.support.chromium

$(DIST): .venv/installed $(DIST_SOURCES)
	.venv/bin/python -m compileall -q generator
	.venv/bin/python packaging/browser_build.py

.venv/installed: pyproject.toml constraints.txt | .venv/bin/pip
	$(INSTALL) .
	touch $@

.venv/developing: pyproject.toml constraints.txt | .venv/bin/pip
	$(INSTALL) '.[dev,meaning,pdf]'
	touch .venv/installed $@

.venv/bin/pip:
	$(PYTHON) -m venv .venv
