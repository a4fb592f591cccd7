"""Turning the OpenSCAD sources into STL files."""

from pathlib import Path

from wordtray_wiring.documents import programs
from wordtray_wiring.printed_parts.solids.dimensions import SOURCES
from wordtray_wiring.printed_parts.solids.mesh import Mesh

PARTS = ("hub", "cap", "wheel", "mount")


def build(part: str, folder: Path) -> tuple[Path, Mesh]:
    folder.mkdir(parents=True, exist_ok=True)
    stl, source = folder / f"{part}.stl", SOURCES / f"{part}.scad"
    options = ("--hardwarnings", "--export-format", "asciistl")
    programs.run("openscad", *options, "-o", stl.absolute(), source)
    return stl, Mesh.from_stl(stl.read_text(encoding="ascii"))
