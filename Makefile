# Each target sets up what it needs in .venv. Only Python 3.11 or later and make are required.
PYTHON ?= python3
BIN := .venv/bin

.PHONY: run demo test test-processes test-long test-postgres lint format picture differential rankings simulate explore kills bench bench-processes bench-opponents train adopt

run: .venv/has-bot
	@$(BIN)/stud-dealer

demo: .venv/has-demo
	@$(BIN)/stud-dealer demo

test: .venv/has-dev
	$(BIN)/pytest -q -n 3 --dist worksteal --ignore tests/wire --ignore tests/demo

# These mostly wait, on real processes, outages and a browser.
test-processes: .venv/has-dev
	$(BIN)/pytest -q -n 4 --dist worksteal tests/wire tests/demo

test-long: .venv/has-dev
	$(BIN)/pytest -q -n 2 -m long

# Starts a server of its own, so PostgreSQL must be installed but need not be running.
test-postgres: .venv/has-dev
	$(BIN)/pytest -q -n 2 --postgres tests/wire/test_several_processes.py tests/postgres tests/storage \
		tests/sessions tests/cogs/league/test_leaderboard.py tests/cogs/records/test_privacy.py \
		tests/cogs/records/test_history_and_stats.py tests/cogs/table/test_calls.py

lint: .venv/has-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

format: .venv/has-dev
	$(BIN)/ruff check --fix
	$(BIN)/ruff format

picture: .venv/has-dev
	$(BIN)/python -m tests.readme_animation

differential: .venv/has-dev
	$(BIN)/python -m tests.poker.differential --hands 100000

rankings: .venv/has-dev
	$(BIN)/python -m tests.poker.slow_evaluator --hands 100000

simulate: .venv/has-dev
	$(BIN)/python -m tests.simulation --seeds 10000

explore: .venv/has-dev
	$(BIN)/python -m tests.exploration --seeds 40

kills: .venv/has-dev
	$(BIN)/python -m tests.wire.kills --kills 200

bench: .venv/has-dev
	$(BIN)/python -m benchmarks.engine
	$(BIN)/python -m benchmarks.picture
	$(BIN)/python -m benchmarks.records
	$(BIN)/python -m benchmarks.memory
	$(BIN)/python -m benchmarks.capacity
	$(BIN)/python -m benchmarks.tournaments
	$(BIN)/python -m benchmarks.tournament_start
	$(BIN)/python -m benchmarks.getting_a_game

bench-processes: .venv/has-dev
	$(BIN)/python -m benchmarks.processes

bench-opponents: .venv/has-dev
	$(BIN)/python -m benchmarks.opponents
	$(BIN)/python -m benchmarks.shoves
	$(BIN)/python -m benchmarks.made_games

train: .venv/has-train
	$(BIN)/python -m training --jobs 2

adopt: .venv/has-train
	$(BIN)/python -m training.adopt --jobs 2

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "stud-dealer needs Python 3.11 or later. Name one with: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/has-bot: pyproject.toml requirements.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e .
	@touch $@

.venv/has-%: pyproject.toml requirements.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e ".[$*]"
	@touch $@
