import os
import re
import shlex
import subprocess
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
import pytest

from wordtray_wiring.printed_parts.case import hardware, printing, scad
from wordtray_wiring.printed_parts.case.__main__ import main
from wordtray_wiring.printed_parts.case.printing import Print
from wordtray_wiring.printed_parts.case.shapes import block, grown, triangles

ROOT = Path(__file__).parents[4]
SLICER_HOST = os.environ.get("SLICER_HOST", f"{ROOT}/tools/trixie prusa-slicer")
SETTINGS = """
    --bed-shape 0x0,220x0,220x220,0x220 --center 110,110 --layer-height 0.2 --first-layer-height 0.2
    --perimeters 3 --top-solid-layers 4 --bottom-solid-layers 4 --fill-density 15% --skirts 0
    --fill-pattern grid --filament-density 1.24 --perimeter-generator classic
    --top-fill-pattern rectilinear --bottom-fill-pattern rectilinear
    --support-material --support-material-threshold 40
"""
LONGEST_BRIDGE_MM = 10


@cache
def prints():
    return {part.name: part for part in printing.prints()}


def test_the_command_writes_every_part_watertight(tmp_path, capsys):
    assert main([str(tmp_path)]) == 0
    assert capsys.readouterr().out.count(".stl: watertight") == len(prints()) == 18
    hood = (tmp_path / "tray-hood.stl").read_bytes()
    corners = np.frombuffer(hood[84:], "(12,)<f4,<u2")["f0"][:, 3:].reshape(-1, 3, 3)
    assert len(corners) == int.from_bytes(hood[80:84], "little")
    volume = np.linalg.det(corners.astype(float)).sum() / 6
    assert volume == pytest.approx(prints()["tray-hood"].solid.volume(), rel=1e-4)


def manuals_rows():
    """Each file's name, copies, size and grams."""
    manual = (ROOT / "docs/kit-case.md").read_text("utf-8")
    return re.findall(r"^\| `([\w.-]+)` \| (\d) \| ([\d ×]+) \| (\d+) \|", manual, re.MULTILINE)


def test_the_manual_lists_every_part_with_its_count_and_size():
    assert [row[:3] for row in manuals_rows()] == [
        (name, str(part.copies), " × ".join(f"{length:.0f}" for length in part.size))
        for name, part in prints().items()
    ]


def test_the_parts_list_has_enough_filament():
    spools = sum(count for count, text, _ in hardware.PARTS if text.startswith("Filament"))
    others = ("0.96-inch", "1.3-inch", "zero")
    rows = [row for row in manuals_rows() if not row[0].endswith(others)]
    assert 0 < sum(int(copies) * int(grams) for _, copies, _, grams in rows) < 1000 * spools


@pytest.mark.parametrize(
    ("solid", "defect"),
    [
        (block((0, 221), (0, 1), (0, 1)), "does not fit a 220 mm bed"),
        (block((0, 1), (0, 1), (0, 1)) + block((2, 3), (0, 1), (0, 1)), "in 2 pieces"),
    ],
)
def test_a_part_that_cannot_be_printed_fails_it(solid, defect, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(printing, "prints", lambda: [Print("bad", 1, solid)])
    (tmp_path / "bad.stl").write_text("from an earlier run")
    assert main([str(tmp_path)]) == 1
    assert defect in capsys.readouterr().out
    assert not list(tmp_path.iterdir())


def test_a_missing_openscad_is_named(tmp_path, no_programs, monkeypatch, capsys):
    monkeypatch.setattr(printing, "prints", lambda: [Print("hub", 1, scad.solid("hub"))])
    assert main([str(tmp_path)]) == 2
    assert "openscad was not found" in capsys.readouterr().err


def long_bridges(solid):
    """The heights of flat ceilings that lie far from any wall. A slicer lets those pass."""
    corners = triangles(solid)
    flat = corners[np.ptp(corners[:, :, 2], axis=1) < 0.001, 0, 2]
    return [
        z
        for z in np.unique(flat[flat > 0.1].round(2))
        if (solid.slice(z + 0.02) - grown(solid.slice(z - 0.02), LONGEST_BRIDGE_MM / 2)).area() > 1
    ]


def upside_down(part):
    return replace(part, solid=part.solid.rotate((180, 0, 0)).translate((0, 0, part.size[2])))


@pytest.mark.kit
def test_no_bridge_is_long():
    assert [name for name, part in prints().items() if long_bridges(part.solid)] == []
    assert long_bridges(upside_down(prints()["tray-bottom"]).solid)


def sliced(part, folder):
    file = part.write(folder)
    command = [*shlex.split(SLICER_HOST), "prusa-slicer", "--export-gcode", *SETTINGS.split()]
    subprocess.run([*command, file.name], cwd=folder, check=True, capture_output=True)
    return file.with_suffix(".gcode").read_text("utf-8")


@pytest.mark.kit
def test_a_slicer_that_may_add_supports_adds_none(tmp_path):
    supported, grams = [], {}
    for name, part in prints().items():
        gcode = sliced(part, tmp_path)
        grams[name] = float(re.search(r"; total filament used \[g\] = (.*)", gcode)[1])
        print(name, grams[name], re.search(r"; estimated printing time.* = (.*)", gcode)[1])
        supported += [name] * (";TYPE:Support material" in gcode)
    assert supported == []
    assert {row[0]: int(row[3]) for row in manuals_rows()} == pytest.approx(grams, rel=0.02, abs=1)


@pytest.mark.kit
def test_it_adds_them_to_a_part_turned_over(tmp_path):
    assert ";TYPE:Support material" in sliced(upside_down(prints()["dial-hub"]), tmp_path)
