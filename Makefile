PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint

demo: .venv/run ## Take a composite through a rollout, against the real server.
	@$(BIN)/python example/demo.py

test: .venv/dev ## Run the tests.
	$(BIN)/python -m pytest

lint: .venv/dev ## Check style, types and layers.
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

.venv/run: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/dev: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable '.[dev]'
	@touch $@ .venv/run
