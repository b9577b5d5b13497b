PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.lock
PYTEST := $(BIN)/pytest --numprocesses auto --dist worksteal
# Tests start hundreds of processes, and each would compile the whole package again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-slow test-postgres test-browser test-operations lint format lock

run: .venv/runtime
	$(BIN)/schedviz serve $(ARGS)

test: .venv/development
	$(PYTEST) -m "not slow" --ignore tests/system $(ARGS)

test-slow: .venv/development
	$(PYTEST) -m "slow and not browser" $(ARGS)

test-postgres: .venv/development
	@test -n "$$TEST_POSTGRES_URL" || { echo "Set TEST_POSTGRES_URL to a PostgreSQL server."; exit 2; }
	TEST_ON_POSTGRES=1 $(PYTEST) -m "database and not any_database" $(ARGS)

test-browser: .venv/development
	$(PYTEST) -m browser tests/system $(ARGS)

test-operations: .venv/development
	$(BIN)/pytest tests/operations --numprocesses 2 --dist loadgroup $(ARGS)

lint: .venv/development
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	SCHEDVIZ_DATA_DIR=.venv/data $(BIN)/mypy
	$(BIN)/lint-imports

format: .venv/development
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

lock: .venv/development
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --extra dev --no-strip-markers \
		--no-header --no-annotate --output-file constraints.lock pyproject.toml $(ARGS)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("schedviz needs Python 3.11 or later. Try: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/runtime: pyproject.toml constraints.lock | $(BIN)/pip
	@echo "Installing schedviz into .venv"
	@$(INSTALL) --editable .
	@touch $@

.venv/development: pyproject.toml constraints.lock | $(BIN)/pip
	@echo "Installing schedviz and its tools into .venv"
	@# Most of these packages' modules are never imported, so compiling them all is a waste.
	@$(INSTALL) --no-compile --editable '.[dev]'
	@touch $@ .venv/runtime
