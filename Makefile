# Each target sets up .venv and the browser's files by itself.

PYTHON ?= python3
BIN := $(CURDIR)/.venv/bin
export PATH := $(BIN):$(PATH)

INSTALL := .venv/bin/pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable
PYTEST := .venv/bin/pytest --numprocesses 2 --dist loadfile --no-loadscope-reorder
# The file that the bundler writes last.
DIST := site_overrides/dist/NOTICES.txt
DIST_SOURCES := package.json package-lock.json \
	$(shell find packaging site_overrides generator/rollbook/rules catalogs/*/rules \( -name __pycache__ -o -name dist \) -prune -o -type f -print)

.PHONY: serve build test test-quick test-browsers lint bench wasm-profile browser

serve: $(DIST)
	.venv/bin/mkdocs serve --livereload

build: $(DIST)
	.venv/bin/mkdocs build

test: lint browser
	$(PYTEST)

test-quick: .venv/developing $(DIST)
	$(PYTEST) --ignore tests/browser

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

wasm-profile: .venv/installed
	.venv/bin/python packaging/game_data.py | node packaging/profile.mjs

browser: .venv/developing
	.venv/bin/python -m tests.support.chromium

$(DIST): .venv/installed $(DIST_SOURCES)
	.venv/bin/python -m compileall -q generator
	.venv/bin/python packaging/browser_build.py

.venv/installed: pyproject.toml constraints.txt
	test -x .venv/bin/pip || $(PYTHON) -m venv .venv
	$(INSTALL) .
	touch $@

.venv/developing: .venv/installed
	$(INSTALL) '.[dev,meaning,pdf]'
	touch $@
