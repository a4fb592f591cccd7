"""Where JLCPCB puts each polarised part's legs, when it follows the two lists as they are written.

It lays its own drawing of the part at "Mid X" and "Mid Y", turned anticlockwise by "Rotation".
This module holds those drawings and never reads the catalogue's angles, so it checks them.
"""

import cmath
import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from wordtray_wiring.circuit_boards import exported, house_lists
from wordtray_wiring.circuit_boards.exported import Footprint
from wordtray_wiring.circuit_boards.geometry import Point
from wordtray_wiring.svg import FAINT, INK, MUTED, PAPER, Svg

Legs = Mapping[str, Point]

_GOLD, _RED = "#e9c46a", "#d62828"
_CELL_MM, _COLUMNS = 40, 5


def _two_rows(legs: int, pitch: float, span: float) -> Legs:
    """Return the legs of a chip that is drawn lying down, with pin 1 at the bottom left."""
    xs = [(index - (legs / 2 - 1) / 2) * pitch for index in range(legs // 2)]
    around = [Point(x, -span / 2) for x in xs] + [Point(x, span / 2) for x in reversed(xs)]
    return {str(number): at for number, at in enumerate(around, start=1)}


def _legs(*places: tuple[float, float]) -> Legs:
    return {str(number): Point(*at) for number, at in enumerate(places, start=1)}


_SOT_23 = _legs((1, -0.95), (1, 0.95), (-1, 0))

# At 0°, with y upwards, by LCSC number. docs/proof.md says where each is from.
HOUSE_DRAWINGS: dict[str, Legs] = {
    "C130026": _two_rows(24, 0.65, 5.7),
    "C47023": _two_rows(28, 1.27, 10.1),
    "C7512": _two_rows(16, 1.27, 5.5),
    "C51118": _legs((-0.95, -1.3), (0, -1.3), (0.95, -1.3), (0.95, 1.3), (-0.95, 1.3)),
    "C15127": _SOT_23,
    "C20526": _SOT_23,
    "C81598": _legs((-1.73, 0), (1.73, 0)),  # 1 is the cathode, as in KiCad
    "C84256": _legs((-1.05, 0), (1.05, 0)),
    "C160390": _legs((-1.5, -1.26), (-0.5, -1.26), (0.5, -1.26), (1.5, -1.26)),
}


@dataclass(frozen=True)
class Placed:
    board: str
    footprint: Footprint  # as the board has it
    comment: str
    rotation: float
    legs: Legs  # as the house places them


def placed(project: Path, lists: Path) -> Iterator[Placed]:
    """Yield each polarised part of a board, from the lists in the folder `lists`."""
    board, footprints = project.name, exported.footprints(project)
    places = exported.rows(lists / house_lists.PLACEMENT.format(board=board))
    rows = {row["Designator"]: row for row in places}
    for line in exported.rows(lists / house_lists.BOM.format(board=board)):
        drawing = HOUSE_DRAWINGS.get(line["LCSC Part #"])
        if not drawing:
            continue
        for reference in line["Designator"].split(","):
            row = rows[reference]
            middle = complex(*(float(row[f"Mid {axis}"].removesuffix("mm")) for axis in "XY"))
            rotation = float(row["Rotation"])
            turn = cmath.rect(1, math.radians(rotation))
            moved = {number: middle + complex(*at) * turn for number, at in drawing.items()}
            legs = {number: Point(at.real, at.imag) for number, at in moved.items()}
            yield Placed(board, footprints[reference], line["Comment"], rotation, legs)


def draw(projects: Path, lists: Path) -> str:
    """Return an SVG with a close-up of each polarised part; parts that lie alike share one."""
    alike: dict[tuple[str, str, float], list[Placed]] = {}
    for board in exported.BOARDS:
        for part in placed(projects / board, lists):
            alike.setdefault((board, part.comment, part.rotation), []).append(part)
    height = 12 + _CELL_MM * math.ceil(len(alike) / _COLUMNS)
    svg = Svg("Where the board house puts pin 1", _CELL_MM * _COLUMNS, height, "mm")
    svg.box(6, 6, 3, 3, fill=_GOLD)
    svg.text(9, 6, "The board's pad 1", 3.2)
    svg.circle(48, 6, 1.2, fill=_RED)
    svg.text(51, 6, "Pin 1 or the cathode, placed as the house reads the placement file", 3.2)
    for index, group in enumerate(alike.values()):
        row, column = divmod(index, _COLUMNS)
        with svg.at(_CELL_MM * (column + 0.5), 12 + _CELL_MM * (row + 0.5)):
            _close_up(svg, group)
    return str(svg)


def _close_up(svg: Svg, group: list[Placed]) -> None:
    part, last = group[0], group[-1].footprint.reference
    references = part.footprint.reference + {1: "", 2: f", {last}"}.get(len(group), f" to {last}")
    svg.box(0, 0, _CELL_MM - 2, _CELL_MM - 2, fill=PAPER, rx=2)
    svg.label(0, -15.5, f"{part.board} {references}", 3, font_weight="bold")
    svg.label(0, 15.5, f"{part.comment}, {part.rotation:g}°", 2.8, fill=MUTED)
    origin, pads = part.footprint.origin, part.footprint.pads
    scale = min(4.0, 12 / max(math.dist(at, origin) for _, at in pads))
    size = 0.85 * scale * min(math.dist(pads[0][1], pads[1][1]), 1.2)

    def shown(at: Point) -> tuple[float, float]:
        return (at.x - origin.x) * scale, (origin.y - at.y) * scale

    for number, at in pads:
        svg.box(*shown(at), size, size, fill=_GOLD if number == "1" else FAINT)
    for number, at in part.legs.items():
        first = number == "1"
        svg.circle(*shown(at), size * (0.36 if first else 0.2), fill=_RED if first else INK)
