"""Gather the files of a release in dist/, under the version in pyproject.toml. `make release`."""

import argparse
import hashlib
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

CLONE = Path(__file__).parent.parent


def gather(version: str, build: Path, dist: Path) -> None:
    """Replace `dist` with the image and the kit's files from `build`, a wheel, and checksums."""
    shutil.rmtree(dist, ignore_errors=True)
    pip = (sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "--no-build-isolation")
    subprocess.run([*pip, "--wheel-dir", dist, CLONE], check=True)
    shutil.copy(build / "wordtray.img.xz", dist / f"wordtray-{version}.img.xz")
    shutil.make_archive(str(dist / f"wordtray-{version}-kit"), "zip", build, "kit")
    sums = [f"{sha256(file)}  {file.name}\n" for file in sorted(dist.iterdir())]
    (dist / "SHA256SUMS").write_text("".join(sums), encoding="utf-8", newline="\n")
    print(*sums, sep="", end="")


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check-tag", metavar="TAG", help="only check that it is v + the version")
    parser.add_argument("--build", type=Path, default=CLONE / "build")
    parser.add_argument("--dist", type=Path, default=CLONE / "dist")
    options = parser.parse_args()
    version = tomllib.loads((CLONE / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    if options.check_tag is None:
        gather(version, options.build, options.dist)
    elif options.check_tag != f"v{version}":
        parser.error(f"the tag is {options.check_tag!r}, but pyproject.toml asks for v{version}")


if __name__ == "__main__":
    main()
