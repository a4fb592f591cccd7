"""KiCad's own checks: that they pass, and that they can fail."""

import os
import re
import shutil
import subprocess

import pytest

from tests.wiring.circuit_boards.support import PROJECTS, ROOT
from wordtray_wiring.circuit_boards import exported

pytestmark = pytest.mark.kit


def kicad(projects, *arguments):
    """`make test-kit` says where KiCad runs."""
    host = os.environ.get("KICAD_HOST", "").split()
    command = [
        "env",
        "PYTHONPATH=hw:wiring",
        "python3",
        "-m",
        "wordtray_wiring.circuit_boards.kicad",
    ]
    arguments = (projects, projects / "output", *arguments)
    return subprocess.run([*host, *command, *arguments], cwd=ROOT, capture_output=True, text=True)


@pytest.fixture
def projects(tmp_path):
    return shutil.copytree(PROJECTS, tmp_path / "kit")


def test_the_committed_boards_pass_and_export_what_is_committed(projects):
    done = kicad(projects)
    assert done.returncode == 0, done.stderr
    for board in exported.BOARDS:
        assert exported.stamp(projects / board) == exported.stamp(PROJECTS / board)


def test_drawn_afresh_they_pass_and_are_the_same_circuits(tmp_path):
    done = kicad(tmp_path, "--draw")
    assert done.returncode == 0, done.stderr
    for board in exported.BOARDS:
        assert exported.footprints(tmp_path / board) == exported.footprints(PROJECTS / board)


@pytest.mark.parametrize(
    ("kind", "pattern", "replacement", "complaint"),
    [
        ("pcb", r"\t\(segment\n(.*\n){4}\t\t\(net 4\)\n.*\n\t\)\n", "", "unconnected_items"),
        ("pcb", r"\(width 0.25\)", "(width 0.1)", "track_width"),
        ("sch", r'label "A_IN1"', 'label "A_IN2"', "label_dangling|net_conflict"),
        ("sch", r"  \(no_connect .*\n", "", "pin_not_connected"),
        ("sch", r'"Value" "470"', '"Value" "47"', "footprint_symbol_mismatch"),
    ],
)
def test_a_spoilt_board_is_refused(projects, kind, pattern, replacement, complaint):
    file = projects / f"base/base.kicad_{kind}"
    file.write_text(re.sub(pattern, replacement, file.read_text("utf-8")), "utf-8")
    done = kicad(projects, "--only", "base")
    assert done.returncode == 2
    assert re.search(complaint, done.stderr), done.stderr
    assert not (projects / "output/base-gerbers.zip").exists()
