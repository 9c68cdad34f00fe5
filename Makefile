PYTHON ?= python3
BIN := .venv/bin
FRONTEND := .ci/frontend
WORKERS = 2
PARALLEL = -n $(WORKERS) --dist worksteal
COMPILE := uv pip compile --quiet --universal --generate-hashes --no-header --python-version 3.11
# Containers often set it, and then each of the hundreds of processes that the tests start compiles anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run kernel test test-quick test-postgres lint format messages bench lock

run: .venv/run.stamp
	@$(BIN)/threecell serve $(ARGS)

# Compiles the solver, which otherwise the first test to need it does while the others wait.
kernel: .venv/dev.stamp
	$(BIN)/python -c 'from game.solver import precompile as p; p.exercise(); p.exercise_later_searches()'

# One more than the cores, since tests of browsers and servers spend part of their time waiting.
test: WORKERS = 3
test: .venv/dev.stamp
	$(BIN)/pytest $(PARALLEL) $(ARGS)

test-quick: .venv/dev.stamp
	$(BIN)/pytest $(PARALLEL) -m 'not (browser or process or thorough)' $(ARGS)

# Every test that uses Django's database, on PostgreSQL. Tests with servers of their own run
# them on both databases under `make test`, and the others use none.
test-postgres: .venv/dev.stamp
	$(BIN)/python -m tests.support.postgres $(BIN)/pytest $(PARALLEL) -m 'not browser and not process' \
		tests/services tests/site tests/views $(ARGS)

lint: .venv/dev.stamp $(FRONTEND)/node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/djlint --check --quiet templates
	$(BIN)/mypy
	$(BIN)/lint-imports
	cd $(FRONTEND) && npm run --silent check

format: .venv/dev.stamp $(FRONTEND)/node_modules
	$(BIN)/ruff format .
	-$(BIN)/djlint --reformat --quiet templates
	cd $(FRONTEND) && npm run --silent biome -- --write

# Needs GNU gettext. The compiled catalogues are committed, so running the site doesn't.
messages: .venv/dev.stamp
	$(BIN)/python manage.py makemessages --all
	cd game && ../$(BIN)/django-admin compilemessages

bench: .venv/dev.stamp
	$(BIN)/python -m tests.benchmarks $(ARGS)

# Needs uv. Only those who change dependencies run this.
lock:
	$(COMPILE) pyproject.toml -o requirements/run.txt
	$(COMPILE) pyproject.toml --all-extras --group dev -c requirements/run.txt -o requirements/dev.txt

$(FRONTEND)/node_modules: $(FRONTEND)/package-lock.json
	cd $(FRONTEND) && npm ci --silent
	@touch $@

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit("ThreeCell needs Python 3.11 or later." if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv .venv

.venv/%.stamp: requirements/%.txt pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --require-hashes -r $<
	$(BIN)/pip install --quiet --no-deps --editable .
	@touch $@
