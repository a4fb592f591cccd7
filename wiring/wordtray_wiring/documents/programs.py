"""The outside programs. WireViz is under the GPL, so it is only ever run, never imported."""

import shutil
import subprocess
import sys
from pathlib import Path

from wordtray_hw.errors import UserError

_HOW_TO_GET = {
    "wireviz": 'run pip install ".[wiring]" in the wordtray folder',
    "dot": "install Graphviz (sudo apt install graphviz)",
}


def _find(program: str) -> str | None:
    # pip puts WireViz beside this Python, which is not on PATH unless the venv is activated.
    return shutil.which(program, path=Path(sys.executable).parent) or shutil.which(program)


def missing(*names: str) -> str | None:
    """Return what is absent and how to get it, or None when all are there."""
    absent = [f"{name} was not found: {_HOW_TO_GET[name]}" for name in names if not _find(name)]
    return "; ".join(absent) or None


def run(program: str, *arguments: str | Path) -> None:
    path = _find(program)
    if path is None:
        raise UserError(missing(program))
    result = subprocess.run([path, *arguments], capture_output=True, text=True, errors="replace")
    if result.returncode:
        last_lines = result.stderr.strip().splitlines()[-3:]
        raise UserError(f"{program} failed: {' '.join(last_lines)}")
