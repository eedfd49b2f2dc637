# Every target first sets up what it needs, in .venv. ARGS goes to the command: make run ARGS="--port 9000"
BIN := .venv/bin

# A worker often waits for its browser or server, so there is one more than there are cores.
WORKERS := $(shell cores=$$(getconf _NPROCESSORS_ONLN); echo $$((cores < 5 ? cores + 1 : 6)))
# The PDF worker lowers its own priority, and would starve beside browsers that ran at the usual one.
PYTEST := nice -n 14 $(BIN)/pytest --numprocesses=$(WORKERS) --dist=loadfile --no-loadscope-reorder

# The tests start Python hundreds of times, and each would compile the whole project again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-full test-postgres quick conformance lint bench screenshots translations

run:
	@scripts/setup run
	@$(BIN)/tableside serve --offline-pack $(ARGS)

test:
	@scripts/setup test
	DATABASE_URL= $(PYTEST) $(ARGS)

test-full:
	@scripts/setup test
	DATABASE_URL= TABLESIDE_FULL_TESTS=1 $(PYTEST) $(ARGS)

test-postgres:
	@scripts/setup hall
	scripts/with-postgres $(PYTEST) $(ARGS)

# These folders have only slow tests, and even collecting them takes seconds.
quick: SLOW := $(addprefix --ignore=tests/,adding_a_game browser commands hall)
quick:
	@scripts/setup dev
	DATABASE_URL= $(BIN)/pytest --numprocesses=auto --maxprocesses=4 -m "not slow" $(SLOW) $(ARGS)

conformance:
	@scripts/setup dev
	TABLESIDE_GAMES=1000 $(BIN)/pytest --timeout=0 --numprocesses=auto tests/engine $(ARGS)

# Loading the settings prepares a data folder, which must not be the one with somebody's games in it.
lint bench screenshots translations: export TABLESIDE_DATA := $(CURDIR)/.venv/scratch-data
lint bench screenshots translations: export DATABASE_URL :=

lint:
	@scripts/setup dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/djlint --lint templates
	$(BIN)/lint-imports
	$(BIN)/python manage.py makemigrations --check --dry-run

bench:
	@scripts/setup hall
	@scripts/install-released
	scripts/with-postgres $(BIN)/python -m benchmarks $(ARGS)

screenshots:
	@scripts/setup test
	$(BIN)/python -m tests.browser.screenshots $(ARGS)

translations:
	@scripts/setup dev
	$(BIN)/python manage.py makemessages $(or $(ARGS),--all)
	cd assistant && ../$(BIN)/python ../manage.py compilemessages
