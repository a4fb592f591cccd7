# For a tag such as v1.2.3, builds the files of a release and attaches them. It has never run.
name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    container:
      image: debian:bookworm
      options: --privileged # the image's build mounts file systems and runs arm64 programs
    env:
      TAG: ${{ github.ref_name }}
    steps:
      - name: Install make and what it starts from
        run: apt-get update && apt-get install --yes --no-install-recommends ca-certificates gh git graphviz make python3-venv
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: make release
      - run: make publish
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
