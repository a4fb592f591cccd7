"""The last steps of a release. `make release` builds what stands in build/ here."""

import hashlib
import subprocess
import sys
import zipfile
from importlib.metadata import version
from pathlib import Path

import pytest

TOOL = (sys.executable, Path(__file__).parents[2] / "tools/release.py")
VERSION = version("wordtray")


@pytest.mark.long
def test_every_file_has_the_one_version_and_its_checksum(tmp_path):
    build, dist = tmp_path / "build", tmp_path / "dist"
    for file in (build / "kit/boards/base.zip", build / "wordtray.img.xz", dist / "stale.whl"):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(file.name)
    subprocess.run([*TOOL, "--build", build, "--dist", dist], check=True)
    sums = dict(line.split()[::-1] for line in (dist / "SHA256SUMS").read_text().splitlines())
    endings = ("-kit.zip", "-py3-none-any.whl", ".img.xz")
    assert list(sums) == [f"wordtray-{VERSION}{ending}" for ending in endings]
    assert {file.name for file in dist.iterdir()} == {*sums, "SHA256SUMS"}
    for name, checksum in sums.items():
        assert hashlib.sha256((dist / name).read_bytes()).hexdigest() == checksum
    with zipfile.ZipFile(dist / f"wordtray-{VERSION}-kit.zip") as kit:
        assert kit.read("kit/boards/base.zip") == b"base.zip"


@pytest.mark.parametrize(("tag", "status"), [(f"v{VERSION}", 0), ("v0.0.0", 2), ("", 2)])
def test_only_the_versions_own_tag_is_taken(tag, status):
    assert subprocess.run([*TOOL, "--check-tag", tag]).returncode == status
