"""The hood: it encloses the dial, and its roof and sides hide the keys and the OLED.

It is printed on its roof, so on the way down no face may spread by more than 45°.
"""

from manifold3d import Manifold

from wordtray_wiring.circuit_boards.geometry import TRAY
from wordtray_wiring.documents.sheets import dial as sheet
from wordtray_wiring.printed_parts.case import dial, tray
from wordtray_wiring.printed_parts.case.shapes import (
    FAR,
    around,
    block,
    flared,
    grown,
    polygon,
    prism,
    prism_along_x,
    rectangle,
    rod,
    union,
)
from wordtray_wiring.printed_parts.case.sizes import CLEARANCE, LID_TOP, LID_UNDERSIDE, WALL

THIN_WALL = 1.6
WHEEL_GAP = 2.0  # any more, and the next drawing shows from the side
ROOF_UNDERSIDE = dial.AXIS_Z + dial.RADIUS + WHEEL_GAP
TOP = ROOF_UNDERSIDE + THIN_WALL
ROOF_EDGE_Y = 82.0  # nearer hides more, but also from a player who leans in
WINDOW_WALL_Y = dial.FACE_Y + WHEEL_GAP

# From the axis. There is room above the drawing, because it is looked down on. Below, the window
# ends in a point: printed upside down, a level sill would need support.
_POINT = sheet.DRAWING_TOP_MM - sheet.DRAWING_MM - 8.1
_ABOVE_POINT = polygon((0, _POINT), (FAR, _POINT + FAR), (-FAR, _POINT + FAR))
DRAWING_WINDOW = rectangle(around(0, 15.6), (0, sheet.DRAWING_TOP_MM + 2.2), 1) ^ _ABOVE_POINT
NUMBER_WINDOW = rectangle(around(dial.X, 15), around(dial.RIM_Y, 9), 1)

_SHOULDER_Z = dial.AXIS_Z + 22.4  # below it the wall steps out, over the sensor
_SIDE_TIP_Y = 4.0


def hood() -> Manifold:
    bevelled = prism(tray.OUTSIDE, LID_TOP, TOP - 1.4) + prism(grown(tray.OUTSIDE, -1.2), 20, TOP)
    outside = bevelled.hull() ^ _side_view(THIN_WALL, TOP, _SIDE_TIP_Y)
    inside = prism(tray.INSIDE, 0, ROOF_UNDERSIDE) ^ _side_view(0, FAR, -FAR)
    partition_y = tray.BEZEL_Y[1] - THIN_WALL, tray.BEZEL_Y[1]
    inside -= block((-FAR, FAR), partition_y, (tray.BEZEL_TOP + tray.PLAY, FAR))
    drawing = flared(DRAWING_WINDOW, 0, THIN_WALL) ^ prism(_ABOVE_POINT, -FAR, FAR)
    windows = drawing.rotate((90, 0, 180)).translate((dial.X, WINDOW_WALL_Y, dial.AXIS_Z))
    windows += flared(NUMBER_WINDOW, ROOF_UNDERSIDE, TOP)
    shell = outside - inside - windows + _tabs() + _posts()
    return shell - union(screw.pilot() for screw in tray.HOOD_SCREWS)


def _side_view(outward: float, top: float, tip_y: float) -> Manifold:
    """What lies behind the wall that faces the opponent, once that is moved `outward`."""
    wall, shoulder, spread = WINDOW_WALL_Y + outward, _SHOULDER_Z + outward / 2, 40
    far = (wall, top), (wall, shoulder), (wall + spread, shoulder - 1.1 * spread), (FAR, 0)
    near = (tip_y, 0), (tip_y, LID_TOP + 3), (ROOF_EDGE_Y if tip_y > 0 else tip_y, top)
    return prism_along_x(polygon(*near, *far), (-FAR, FAR))


def _tabs() -> Manifold:
    """Between the bottom's wall and the key plate, so that the sides' tips cannot be bent."""
    strip = grown(tray.INSIDE, tray.LEDGE - tray.PLAY) - grown(tray.INSIDE, 0.1)
    strip ^= rectangle((-FAR, FAR), tray.HOOD_TAB_Y)
    return prism(strip, LID_UNDERSIDE + tray.PLAY, LID_TOP + 1)


def _posts() -> Manifold:
    """Down to the floor, each growing out of the side at 45°."""
    posts = []
    for screw in tray.HOOD_SCREWS:
        x, y, _ = screw.at
        wall = -CLEARANCE - WALL / 2 if x < dial.X else TRAY.width + CLEARANCE + WALL / 2
        root = block(around(wall, WALL / 2), around(y, 7), (LID_TOP + tray.PLAY, LID_TOP + 14))
        posts += [rod(x, y, 7.4, tray.FLOOR_TOP, LID_TOP + 1)]
        posts += [(rod(x, y, 7.4, LID_TOP + tray.PLAY, LID_TOP + 4) + root).hull()]
    return union(posts) ^ prism(tray.OUTSIDE, -FAR, FAR)
