PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
# Two processes with one thread each: most tests keep one core busy, and torch's threads spin while they wait for one.
PYTEST := OMP_NUM_THREADS=1 $(BIN)/pytest -q -n 2 --dist worksteal
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt

export RAGAS_DO_NOT_TRACK := true
export HAYSTACK_TELEMETRY_ENABLED := False
export ORT_DISABLE_TELEMETRY := 1

.PHONY: demo test quick lint golden

demo: $(VENV)/.installed
	$(BIN)/craig demo

test: $(VENV)/.installed-dev
	$(PYTEST)

quick: $(VENV)/.installed-dev
	$(PYTEST) -m 'not models and not slow'

golden: $(VENV)/.installed-dev
	$(BIN)/python -m tests.golden.measure

lint: $(VENV)/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(0 if (3, 11) <= sys.version_info < (3, 14) else "Python 3.11, 3.12 or 3.13 is needed: make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)
	@# The pip that comes with Python 3.11 takes twice as long over these libraries.
	$(INSTALL) --upgrade pip

$(VENV)/.installed: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing into $(VENV). This takes a few minutes, once."
	$(INSTALL) --editable .
	@touch $@

$(VENV)/.installed-dev: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing into $(VENV), with the test tools. This takes a few minutes, once."
	$(INSTALL) --editable '.[dev]'
	@touch $@ $(VENV)/.installed
