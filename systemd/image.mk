# The SD card image, and the release that it is part of. Included by the Makefile.
.PHONY: image test-pi release publish
IMAGE := build/wordtray.img.xz

image: | $(BIN)/pip  ## the SD card image, as build/wordtray.img.xz (needs root)
	PIP=$(BIN)/pip systemd/image/build.sh $(IMAGE)

test-pi: image $(VENV)/has-dev  ## boot that image on an emulated Pi (other power cuts: CUTS=40)
	WORDTRAY_CUTS=$(CUTS) $(BIN)/pytest -m pi tests/pi $(ARGS)

# The image comes first, as it installs the tools that KiCad's folder needs too.
release: $(VENV)/has-dev  ## the image, the wheel, the kit's files and checksums, in dist/ (needs root)
	test -z "$$TAG" || $(BIN)/python tools/release.py --check-tag "$$TAG"
	rm -rf build/kit
	$(MAKE) image
	$(MAKE) kit
	$(BIN)/python tools/release.py

publish:  ## attach dist/ to a new release on GitHub: make publish TAG=v1.2.3
	$(BIN)/python tools/release.py --check-tag "$$TAG"
	cd dist && sha256sum --check SHA256SUMS
	gh release create "$$TAG" --verify-tag --generate-notes dist/*
