import re
import subprocess
from pathlib import Path

from tests.systemd.tools import require

SYSTEMD = Path(__file__).parents[2] / "systemd"


def outcome(*command):
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    return done.returncode, done.stdout


def test_systemd_finds_no_fault_in_the_units(tmp_path):
    require("systemd-analyze")
    for unit in [
        path for kind in ("service", "path", "socket") for path in SYSTEMD.glob(f"*.{kind}")
    ]:
        # verify insists that the program exists. tests/boot verifies the units as installed.
        text = re.sub(r"/(opt|usr/local)/\S+", "/bin/true", unit.read_text())
        (tmp_path / unit.name).write_text(text)
    units = sorted(tmp_path.iterdir())
    assert len(units) == 5
    assert outcome("systemd-analyze", "verify", "--recursive-errors=no", *units) == (0, "")


def test_the_service_is_hardened():
    require("systemd-analyze")
    _, report = outcome(
        "systemd-analyze", "security", "--offline=true", SYSTEMD / "wordtray.service"
    )
    assert float(re.search(r"Overall exposure level .*: (\d+\.\d)", report)[1]) <= 2.0


def test_shellcheck_finds_nothing():
    require("shellcheck")
    files = [path for path in SYSTEMD.rglob("*") if path.is_file()]
    scripts = [f for f in files if f.suffix == ".sh" or f.read_bytes().startswith(b"#!/bin/")]
    assert outcome(
        "shellcheck", "--external-sources", *scripts, SYSTEMD.parent / "tools/trixie"
    ) == (0, "")
