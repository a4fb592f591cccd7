import shutil
import subprocess

import pytest

from wordtray_wiring.cli import main
from wordtray_wiring.printed_parts.solids import stl
from wordtray_wiring.printed_parts.solids.dimensions import SOURCES, size_mm
from wordtray_wiring.printed_parts.solids.mesh import Mesh

ORIGIN, X, Y, Z = (0, 0, 0), (6, 0, 0), (0, 6, 0), (0, 0, 6)
TETRAHEDRON = ((ORIGIN, Y, X), (ORIGIN, X, Z), (ORIGIN, Z, Y), (X, Y, Z))
ANOTHER = tuple(tuple((x + 9, y, z) for x, y, z in face) for face in TETRAHEDRON)


def test_a_closed_solid_passes():
    mesh = Mesh(ANOTHER)
    assert (mesh.defect(), mesh.volume_mm3, mesh.size_mm) == (None, 36, (6, 6, 6))


@pytest.mark.parametrize(
    ("triangles", "defect"),
    [
        ((), "empty"),
        (TETRAHEDRON[:3], "3 edges"),
        ((*TETRAHEDRON[:3], (Z, Y, X)), "edges do not join"),
        (TETRAHEDRON * 2, "edges do not join"),
        (TETRAHEDRON + ANOTHER, "separate pieces"),
        (tuple(face[::-1] for face in TETRAHEDRON), "inside out"),
    ],
)
def test_a_broken_one_does_not(triangles, defect):
    assert defect in Mesh(triangles).defect()


def test_the_hub_holds_the_magnet_at_the_air_gap(tmp_path, need):
    need("openscad")
    _, hub = stl.build("hub", tmp_path)
    assert hub.defect() is None
    heights = sorted({point[2] for face in hub.triangles for point in face})
    socket_floor, stem_end = heights[1], heights[-1]
    magnet = size_mm("shaft_length") + stem_end - socket_floor + size_mm("magnet_height")
    board = sum(map(size_mm, ("wheel_face", "running_gap", "wall", "standoff")))
    assert board - size_mm("chip_height") - magnet == pytest.approx(size_mm("air_gap"))


def test_a_part_that_cannot_be_printed_fails_the_command(tmp_path, need, monkeypatch, capsys):
    need("openscad")
    for part in stl.PARTS:
        (tmp_path / f"{part}.scad").write_text("cube(1);")
    (tmp_path / "wheel.scad").write_text("cube(1); translate([2, 0, 0]) cube(1);")
    monkeypatch.setattr(stl, "SOURCES", tmp_path)
    assert main(["--parts", str(tmp_path)]) == 1
    assert "wheel.stl: cannot be printed: it falls into separate" in capsys.readouterr().out


@pytest.mark.long
def test_every_part_is_watertight(tmp_path, need, capsys):
    need("openscad")
    assert main(["--parts", str(tmp_path)]) == 0
    assert capsys.readouterr().out.count(".stl: watertight") == 4


@pytest.mark.long
@pytest.mark.parametrize(("change", "clear"), [("", True), ("air_gap = -1;", False)])
def test_no_two_parts_collide(change, clear, tmp_path, need):
    need("openscad")
    sources = shutil.copytree(SOURCES, tmp_path / "sources")
    with (sources / "dimensions.scad").open("a") as dimensions:
        dimensions.write(change)
    command = ["openscad", "-D", 'show="collisions"', "-o", "shared.stl", "assembly.scad"]
    log = subprocess.run(command, cwd=sources, capture_output=True, text=True).stderr
    assert ("top level object is empty" in log) == clear
    assert (sources / "shared.stl").exists() != clear
