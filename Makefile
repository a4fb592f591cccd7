# Each target sets up what it needs, in .venv. `make help` lists them.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
PYTEST := $(BIN)/pytest -n auto --dist worksteal

.PHONY: help play demo test test-exec test-long test-firefox test-boot test-windows soak
.PHONY: lint lint-workflows bench bench-levels wiring parts screens pictures reference translations

help:
	@sed -n 's/^\([a-z-]*\):.*## /make \1\t/p' $(MAKEFILE_LIST) | expand -t 20

play: $(VENV)/has-sim  ## play in a browser (options: make play ARGS=--no-open)
	$(BIN)/wordtray-sim web $(ARGS)

demo: $(VENV)/has-sim  ## watch a game in the terminal
	$(BIN)/wordtray-sim demo $(ARGS)

test: $(VENV)/has-dev $(VENV)/has-wiring  ## the tests
	$(PYTEST) $(ARGS)

test-exec: $(VENV)/has-test  ## only the tests of `wordtray-sim exec`, as on another PYTHON
	$(PYTEST) tests/hw/runtime/test_pi.py tests/sim/host/linux $(ARGS)

test-long: $(VENV)/has-dev $(VENV)/has-wiring  ## the full counts, of which `test` takes samples
	$(PYTEST) -m long $(ARGS)

test-firefox: $(VENV)/has-dev  ## a game on the page in Firefox (Debian's firefox-esr)
	$(BIN)/pytest -m firefox tests/sim/web $(ARGS)

test-boot: $(VENV)/has-dev  ## install into a Debian image and boot it in QEMU
	$(BIN)/pytest -m boot tests/boot $(ARGS)

test-windows: $(VENV)/has-dev  ## the tests that need no Linux, on Windows' Python under Wine
	tools/wine-python -V </dev/null | cat
	$(BIN)/pytest -m windows tests/windows
	tools/wine-python -m pytest -n auto --ignore tests/wiring $(ARGS) </dev/null

soak: $(VENV)/has-dev  ## a million random key presses, with faults and power cuts
	$(BIN)/python -m tests.soak $(ARGS)

lint: $(VENV)/has-dev  ## ruff, mypy and the import contracts
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-workflows:  ## actionlint, from the PATH or else from conda-forge through micromamba
	$$(tools/conda-program actionlint actionlint) .github/workflows/*.yml

bench: $(VENV)/has-dev $(VENV)/has-bench  ## speed and memory, beside the peers
	$(BIN)/python -m benchmarks $(ARGS)

bench-levels: $(VENV)/has-dev  ## how often each level of the computer wins
	$(BIN)/python -m benchmarks.hangman_levels $(ARGS)

wiring: $(VENV)/has-wiring  ## regenerate wiring/ for the stock boards
	$(BIN)/wordtray-wiring --stock wiring

parts: $(VENV)/has-case  ## STL files of the printed parts, in build/parts
	$(BIN)/wordtray-wiring --parts build/parts

screens: $(VENV)/has-dev  ## redraw the golden images; look at them before you commit
	$(BIN)/python -m tests.firmware.gallery

pictures: $(VENV)/has-dev  ## retake the pictures in docs/images
	$(BIN)/python -m tests.manual.screen_strips
	$(BIN)/python -m tests.sim.web.photograph
	$(BIN)/wordtray-sim demo --gif docs/images/demo.gif

reference: $(VENV)/has-sim  ## write docs/plugin-reference.md from the source
	$(BIN)/python tools/plugin_reference.py

translations: $(VENV)/has-dev  ## bring the catalogues up to date with the source
	$(BIN)/python tools/catalogues.py

$(BIN)/pip:
	$(PYTHON) -m venv $(VENV)

$(VENV)/has-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable ".[sim,dev]"
	touch $@ $(VENV)/has-sim

$(VENV)/has-test: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable ".[sim]" pytest pytest-xdist
	touch $@

$(VENV)/has-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable ".[$*]"
	touch $@

-include systemd/image.mk wiring/kit.mk
