PYTHON ?= python3
BIN := .venv/bin
PAIRS := pair(Hyponym, Hypernym, Score), Score >= 0.5

.PHONY: setup demo test lint

setup: .venv/installed
	$(BIN)/subo doctor --fetch

.venv/installed: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: make PYTHON=python3.11")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	touch $@

demo: setup
	@mkdir -p build && rm -f build/demo-*.db*
	$(BIN)/subo extract examples/animals.de.txt --kb build/demo-de.db --lang de
	$(BIN)/subo query build/demo-de.db "$(PAIRS)"
	$(BIN)/subo extract examples/instruments.en.txt --kb build/demo-en.db --lang en
	$(BIN)/subo query build/demo-en.db "$(PAIRS)"
	$(BIN)/subo why build/demo-en.db cello "string instrument"

test: setup
	$(BIN)/pytest

lint: .venv/installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
