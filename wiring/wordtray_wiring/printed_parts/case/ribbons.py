"""The way that each ribbon takes over the table, in tray B's coordinates."""

from itertools import pairwise

import numpy as np
from manifold3d import Manifold

from wordtray_wiring.circuit_boards.geometry import BASE, TRAY, Plug
from wordtray_wiring.printed_parts.case import assembly, base_box
from wordtray_wiring.printed_parts.case.dimensions import TABLE_Z, TRAY_UNDERSIDE
from wordtray_wiring.printed_parts.case.fittings import LUG_SLOT, RIBBON_WIDTH
from wordtray_wiring.printed_parts.shapes import around, block, polygon, prism, union

THICKNESS = 0.9
_TURN_OUT, _PASS_FACE = 24.0, 42.0  # how far tray A's ribbon keeps from its side and its face


def ribbon(tray: str, across: tuple[float, float] = (-0.5, 0.5)) -> Manifold:
    """Return a ribbon, or the strip between two shares of its width, folded at each corner."""
    at_tray = _hanging(TRAY.plugs["ribbon"], TRAY_UNDERSIDE, across)
    at_base = assembly.beside(_hanging(BASE.plugs[f"ribbon {tray}"], base_box.UNDERSIDE, across))
    points = np.array(corners(tray))
    ways = np.sign(np.diff(points, axis=0))
    runs = []
    for index, (start, end) in enumerate(pairwise(points)):
        way = ways[index]
        side = np.array([-way[1], way[0]]) * (-1) ** index
        # A fold runs at 45°, along the sum of the two ways.
        before, after = (
            (way + ways[other]) / (ways[other] @ side) if 0 <= other < len(ways) else side
            for other in (index - 1, index + 1)
        )
        low, high = (RIBBON_WIDTH * share for share in across)
        outline = polygon(
            start + low * before, end + low * after, end + high * after, start + high * before
        )
        runs.append(prism(outline, TABLE_Z, TABLE_Z + THICKNESS + 0.4 * (index % 2)))
    return union([assembly.opposite(at_tray) if tray == "a" else at_tray, at_base, *runs])


def corners(tray: str) -> list[tuple[float, float]]:
    """Return the ends of a ribbon's run over the table, and the folds between them."""
    slot, middle = sum(LUG_SLOT) / 2, assembly.TABLE_MIDDLE_Y
    socket_x, y = assembly.BASE_X + BASE.plugs["ribbon a"].plug.y, TRAY.plugs["ribbon"].plug.y
    if tray == "b":
        return [(TRAY.width + slot, y), (socket_x, y), (socket_x, middle - BASE.width / 2 - slot)]
    y, crossing = 2 * middle - y, middle + assembly.TRAY_GAP / 2 - _PASS_FACE
    around_tray = (-slot, y), (-_TURN_OUT, y), (-_TURN_OUT, crossing), (socket_x, crossing)
    return [*around_tray, (socket_x, middle + BASE.width / 2 + slot)]


def _hanging(socket: Plug, underside: float, across: tuple[float, float]) -> Manifold:
    """Return the length from a plug down to the table, through the lug."""
    plug, way = socket.plug, 1 if socket.opens == "right" else -1
    x = plug.x + way * (sum(LUG_SLOT) / 2 - plug.width / 2)
    low, high = sorted(plug.y + way * RIBBON_WIDTH * share for share in across)
    table = underside + TABLE_Z - TRAY_UNDERSIDE
    return block(around(x, THICKNESS), (low, high), (table, plug.bottom))
