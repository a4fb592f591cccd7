# The kit's printed case.
.PHONY: kit kit-case case-pictures

kit: kit-case

kit-case: $(VENV)/has-case  ## only the case's STL files, in build/kit/case
	$(BIN)/python -m wordtray_wiring.printed_parts.case build/kit/case

case-pictures: $(VENV)/has-dev  ## redraw the pictures of the case in docs/images
	$(BIN)/python tools/case_pictures.py
