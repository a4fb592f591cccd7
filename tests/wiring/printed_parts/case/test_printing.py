import os
import re
import shlex
import subprocess
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
import pytest

from wordtray_wiring.printed_parts.case import hardware, print_list
from wordtray_wiring.printed_parts.case.__main__ import main
from wordtray_wiring.printed_parts.dial import hand_wired
from wordtray_wiring.printed_parts.shapes import grown, triangles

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
SECONDS = {"d": 86400, "h": 3600, "m": 60, "s": 1}


@cache
def prints():
    return {part.name: part for part in print_list.prints()}


@pytest.mark.kit
def test_the_command_writes_every_part_watertight(tmp_path, no_programs, capsys):
    assert main([str(tmp_path)]) == 0
    assert capsys.readouterr().out.count(".stl: watertight") == len(prints()) == 21


def test_a_folder_that_cannot_be_made_is_one_message(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert main([str(tmp_path / "file/below")]) == 2
    assert capsys.readouterr().err.endswith("below: Not a directory\n")


def manuals_rows():
    """Return each file's copies, grams and hours, by its name."""
    manual = (ROOT / "docs/kit-case.md").read_text("utf-8")
    rows = re.findall(r"^\| `([\w.-]+)` \| (\d) \| (\d+) \| ([\d.]+) \|", manual, re.MULTILINE)
    return {name: tuple(map(float, figures)) for name, *figures in rows}


def test_the_manual_lists_every_part_with_its_count():
    copies = {name: row[0] for name, row in manuals_rows().items()}
    assert copies == {name: part.copies for name, part in prints().items()}


def totals(rows, other_pi):
    """Return the grams and hours of a set with 2.4-inch OLEDs, without the test piece."""
    left_out = re.compile(f"test-piece|0.96-inch|1.3-inch|{other_pi}")
    return sum(
        row[0] * np.array(row[1:]) for name, row in rows.items() if not left_out.search(name)
    )


def test_the_parts_list_has_enough_filament():
    spools = sum(count for count, text, _ in hardware.PARTS if text.startswith("Filament"))
    assert 0 < totals(manuals_rows(), "zero")[0] < 1000 * spools


def long_bridges(solid):
    """Return the heights of flat ceilings that lie far from any wall. A slicer lets those pass."""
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
    parts = *prints().values(), *hand_wired.prints()
    assert [part.name for part in parts if long_bridges(part.solid)] == []
    assert long_bridges(upside_down(prints()["tray-bottom"]).solid)


def sliced(part, folder):
    file = part.write(folder)
    command = [*shlex.split(SLICER_HOST), "prusa-slicer", "--export-gcode", *SETTINGS.split()]
    subprocess.run([*command, file.name], cwd=folder, check=True, capture_output=True)
    return file.with_suffix(".gcode").read_text("utf-8")


def grams_and_hours(gcode):
    time = re.search(r"; estimated printing time \(normal mode\) = (.*)", gcode)[1]
    seconds = sum(int(count) * SECONDS[unit] for count, unit in re.findall(r"(\d+)(\w)", time))
    return float(re.search(r"; total filament used \[g\] = (.*)", gcode)[1]), seconds / 3600


@pytest.mark.kit
def test_a_slicer_adds_no_support_and_gives_the_manuals_grams_and_hours(tmp_path):
    supported, rows = [], {}
    for part in (*prints().values(), *hand_wired.prints()):
        gcode = sliced(part, tmp_path)
        rows[part.name] = part.copies, *grams_and_hours(gcode)
        print(part.name, "{} × {:.1f} g, {:.2f} h".format(*rows[part.name]))
        supported += [part.name] * (";TYPE:Support material" in gcode)
    rows = {name: rows[name] for name in prints()}
    grams, hours = totals(rows, "model-b")
    print(f"A set with a Zero: {grams:.0f} g, {hours:.1f} h")
    assert supported == []
    for name, (_, listed_grams, listed_hours) in manuals_rows().items():
        assert listed_grams == pytest.approx(rows[name][1], rel=0.02, abs=1), name
        assert listed_hours == pytest.approx(rows[name][2], rel=0.02, abs=0.06), name
    assert grams <= 600
    assert hours <= 56  # the aim of 55 is missed
    assert max(row[2] for name, row in rows.items() if "test-piece" in name) <= 0.5


@pytest.mark.kit
def test_it_adds_them_to_a_part_turned_over(tmp_path):
    assert ";TYPE:Support material" in sliced(upside_down(prints()["dial-hub"]), tmp_path)
