# The kit. KiCad 9 runs in a Debian trixie folder; to use your own, add KICAD_HOST= to the command.
KICAD_HOST ?= tools/trixie kicad,kicad-footprints,kicad-symbols,kicad-templates
KICAD := $(KICAD_HOST) env PYTHONPATH=hw:wiring python3 -m wordtray_wiring.circuit_boards.kicad

.PHONY: kit kit-boards kit-pictures kit-redraw test-kit

kit: kit-boards  ## all that is needed to order and print the kit, in build/kit
	$(BIN)/wordtray-wiring --board kit build/kit/paper

kit-boards: $(VENV)/has-sim  ## check the circuit boards, and write only their files
	$(KICAD) wiring/kit build/kit/boards
	$(BIN)/python -m wordtray_wiring.documents.order_lists wiring/kit build/kit

kit-pictures: $(VENV)/has-sim  ## retake the manual's pictures of the circuit boards
	$(KICAD) wiring/kit build/kit/boards --pictures docs/images $(ARGS)
	$(BIN)/python -m wordtray_wiring.circuit_boards.manual_figures wiring/kit docs/images

kit-redraw:  ## draw and route the KiCad projects afresh, replacing edits made in KiCad
	$(MAKE) kit-pictures ARGS="--draw $(ARGS)"

test-kit: $(VENV)/has-dev  ## the tests that need KiCad or a slicer
	KICAD_HOST="$(KICAD_HOST)" $(BIN)/pytest -m kit $(ARGS)

-include wiring/case.mk
