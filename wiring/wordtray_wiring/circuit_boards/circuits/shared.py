"""What both boards have: a key matrix, a ribbon's header and mounting holes."""

from collections.abc import Callable

from wordtray_hw.board.model import Board, MatrixSpec
from wordtray_wiring.circuit_boards import catalog
from wordtray_wiring.circuit_boards.circuits.design import (
    BACK,
    FRONT,
    GND,
    Design,
    Legend,
    Place,
    Rail,
    Track,
)
from wordtray_wiring.circuit_boards.geometry import Plug, Point

RIBBON_PADS_INSET = 12.5  # from the board's edge to between the two rows
RIBBON_PITCH = 2.54

# From the middle of a switch. Its far pair of legs is pad 1, and its near pair pad 2.
_LEG = Point(6.25, 2.5)
_DIODE = Point(4.6, -9.0)
_COLUMN_VIA = Point(3.0, -7.5)


def key_matrix(design: Design, matrix: MatrixSpec) -> None:
    """Add the keys: rows run through the switches' legs on the front, columns down the back."""
    rails = design.blocks[-1].rails
    rails += [Rail(f"ROW{row}", "x", 9 + 8 * row) for row in range(len(matrix.rows))]
    rails += [Rail(f"COL{column}", "y", 16 + 11 * column) for column in range(len(matrix.columns))]
    previous: dict[str, Point] = {}

    def lay(pad: tuple[str, str], side: int, *points: Point, line: str = "") -> None:
        """Lay a track, which continues the row or column named."""
        start = (previous[line],) if line in previous else ()
        if len(start + points) > 1:
            design.tracks.append(Track(pad, side, start + points))
        if line:
            previous[line] = points[-1]

    for _panel, key, row, column in matrix.switches():
        x, y = design.shape.keys[key]
        left, top = 11 * column, 8 * row
        switch = design.add(
            catalog.SWITCH,
            Place(left + 10, top + 12),
            Place(x, y),
            {"1": f"ROW{row}", "2": f".{key}"},
            key,
        )
        diode = design.add(
            catalog.DIODE,
            Place(left + 14, top + 14.5, 180),
            Place(x + _DIODE.x, y + _DIODE.y),
            {"A": f".{key}", "K": f"COL{column}"},
        )
        diode.labelled = False
        design.write(key, x - 2.2, y - 7.7, 1.6 if len(key) == 1 else 1.2)

        far_legs, near_legs = (
            [Point(x + side * _LEG.x, y + way * _LEG.y) for side in (-1, 1)] for way in (1, -1)
        )
        via, cathode = Point(x + _COLUMN_VIA.x, y + _COLUMN_VIA.y), (diode.reference, "1")
        lay((switch.reference, "1"), FRONT, *far_legs, line=f"ROW{row}")
        lay((switch.reference, "2"), FRONT, *near_legs, Point(x + _LEG.x, y + _DIODE.y))
        lay(cathode, FRONT, Point(via.x, y + _DIODE.y), via)
        lay(cathode, BACK, via, line=f"COL{column}")
        design.tracks.append(Track(cathode, FRONT, (via,)))


def ribbon_header(
    design: Design, board: Board, plug: Plug, drawn: Place, name: str, net: Callable[[str], str]
) -> None:
    """Add a header and name its pins. `net` gives the net of each conductor but the grounds."""
    nets = {
        str(pin): GND if "GND" in conductor else net(conductor)
        for pin, conductor in enumerate(board.ribbon, start=1)
    }
    right = plug.opens == "right"
    x = design.shape.width - RIBBON_PADS_INSET if right else RIBBON_PADS_INSET
    design.add(
        catalog.RIBBON_HEADER, drawn, Place(x, plug.socket.y, 0 if right else 180), nets, name
    )
    # On the back, where a meter reaches each pin. Seen from there, left and right change places.
    outwards = 1 if right else -1
    for index, conductor in enumerate(board.ribbon):
        pair, outer = divmod(index, 2)
        side = outwards if outer else -outwards
        at = Place(x + side * 2.6, plug.socket.y + outwards * (3.5 - pair) * RIBBON_PITCH)
        design.legends.append(Legend(conductor, at, 1.0, "right" if side > 0 else "left", BACK))


def esd_diode(design: Design, net: str, drawn: Place, placed: Place) -> None:
    """Guard a line that leaves the case, and that has no series resistor to shield its chips."""
    design.add(catalog.ESD_DIODE, drawn, placed, {"1": net, "2": GND}).labelled = False


def mounting_holes(design: Design, frame: tuple[float, float, float, float]) -> None:
    design.block("Mounting holes", frame)
    for index, hole in enumerate(design.shape.holes):
        drawn = Place(4 + 4 * index, 6.5)
        design.add(catalog.HOLES[hole.diameter], drawn, Place(hole.x, hole.y), {})
