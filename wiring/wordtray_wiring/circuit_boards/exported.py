"""Reading what KiCad exported from a routed board. It is committed, so this needs no KiCad."""

import csv
import hashlib
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from wordtray_wiring.circuit_boards.geometry import Point

BOARDS = {"base": 1, "tray": 2}  # how many of each a set has
NETLIST, PLACES, PARTS = "exported/netlist.d356", "exported/places.csv", "exported/parts.csv"
STAMP = "exported/checked.sha256"  # of the files that passed ERC and DRC, and of their exports

_D356_UNIT_MM = 0.00254
_THROUGH_HOLE, _SURFACE, _UNPLATED = "317", "327", "367"


@dataclass(frozen=True)
class Footprint:
    reference: str
    value: str
    package: str
    origin: Point
    degrees: float
    side: str
    through_hole: bool
    nets: dict[str, str]  # by pad number
    pads: tuple[tuple[str, Point], ...]  # a switch has two pads of each number

    @property
    def middle(self) -> Point:
        xs, ys = zip(*(at for number, at in self.pads if number.isdigit()), strict=True)
        return Point((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2)


def footprints(folder: Path) -> dict[str, Footprint]:
    """Return the parts by reference, with the nets of the IPC-D-356 netlist."""
    records = defaultdict(list)
    for line in _records(folder, _THROUGH_HOLE, _SURFACE):
        records[line[20:26].strip()].append((line[27:31].strip(), line))
    return {
        row["Ref"]: Footprint(
            reference=row["Ref"],
            value=row["Val"],
            package=row["Package"],
            origin=Point(float(row["PosX"]), float(row["PosY"])),
            degrees=float(row["Rot"]),
            side=row["Side"],
            through_hole=any(line.startswith(_THROUGH_HOLE) for _, line in records[row["Ref"]]),
            nets={number: line[3:17].strip() for number, line in records[row["Ref"]]},
            pads=tuple((number, _point(line)) for number, line in records[row["Ref"]]),
        )
        for row in rows(folder / PLACES)
    }


def mounting_holes(folder: Path) -> list[tuple[Point, float]]:
    """Return each mounting hole's place and diameter."""
    lines = [line for line in _records(folder, _UNPLATED) if line[20] == "H"]
    return [(_point(line), int(line[33:37]) * _D356_UNIT_MM) for line in lines]


def rows(file: Path) -> list[dict[str, str]]:
    return list(csv.DictReader(file.read_text(encoding="utf-8").splitlines()))


def stamp(folder: Path) -> str:
    """Return the checksums of a project and its exports, in the format of sha256sum."""
    names = [f"{folder.name}.kicad_{kind}" for kind in ("pro", "sch", "pcb")]
    return "".join(
        f"{hashlib.sha256((folder / name).read_text('utf-8').encode()).hexdigest()}  {name}\n"
        for name in (*names, NETLIST, PLACES, PARTS)
    )


def _records(folder: Path, *kinds: str) -> list[str]:
    lines = (folder / NETLIST).read_text(encoding="ascii").splitlines()
    return [line for line in lines if line.startswith(kinds)]


def _point(line: str) -> Point:
    return Point(int(line[42:49]) * _D356_UNIT_MM, int(line[50:57]) * _D356_UNIT_MM)
