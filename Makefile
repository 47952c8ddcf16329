# Every target sets up what it needs, in .venv. `make run ARGS="--host 0.0.0.0"` lets phones in.

PYTHON ?= python3
BIN := .venv/bin
# Playwright carries a Node, so the tests need none installed.
NODE := .venv/lib/*/site-packages/playwright/driver/node

.PHONY: run test test-slow tours lint format messages bench fuzz

run: .venv/has-game
	$(BIN)/minesweeper $(ARGS)

test: .venv/has-test
	sh .ci/need chromium nginx
	$(NODE) --test --test-reporter dot "tests/js/**/*.test.js"
	$(BIN)/pytest --numprocesses 2 --dist worksteal -m "not slow" $(ARGS)

test-slow: .venv/has-test
	sh .ci/need chromium nginx
	$(BIN)/pytest --numprocesses 2 --dist worksteal -m slow $(ARGS)

tours: .venv/has-test .venv/has-tours
	sh .ci/need firefox-esr firefox-115 geckodriver webkit2gtk-driver libnss-wrapper xvfb xdotool
	$(BIN)/pytest --numprocesses 2 --dist loadgroup tests/tours $(ARGS)

lint: .venv/has-lint .venv/has-test .venv/has-bench .ci/node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	npm --prefix .ci run lint

format: .venv/has-lint .ci/node_modules
	$(BIN)/ruff format .
	npm --prefix .ci run format

messages: .venv/has-test
	$(BIN)/python .ci/messages.py

bench: .venv/has-bench .venv/has-test
	sh .ci/need chromium sgt-puzzles
	$(BIN)/python -m benchmarks $(ARGS)

fuzz: .venv/has-test
	$(BIN)/pytest --numprocesses 2 --hypothesis-profile long -k fuzz

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/has-game: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/has-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[$*]'
	touch $@

.ci/node_modules: .ci/package-lock.json
	npm --prefix .ci ci
	touch $@
