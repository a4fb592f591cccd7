"""The hood: the wall behind the console, which carries the motor, and the two wings.

The wings hide the keys from a seated opponent. The hood is printed on its wall, so toward the
player nothing may spread by more than 45°.
"""

import math
from itertools import pairwise

from manifold3d import Manifold

from wordtray_wiring.circuit_boards.geometry import TRAY
from wordtray_wiring.printed_parts.case import arch, bottom, console, drive, fittings
from wordtray_wiring.printed_parts.case.dimensions import (
    CLEARANCE,
    DECK_TOP,
    MIDDLE_X,
    PLATE,
    PLAY,
    WALL,
)
from wordtray_wiring.printed_parts.case.drive import HOOD_END
from wordtray_wiring.printed_parts.case.oleds import OLEDS
from wordtray_wiring.printed_parts.dial import sizes
from wordtray_wiring.printed_parts.screws import NEARER
from wordtray_wiring.printed_parts.shapes import (
    FAR,
    around,
    block,
    circle,
    grown,
    merged,
    mirrored,
    polygon,
    prism,
    prism_along_x,
    rectangle,
    stroke,
    turned,
    union,
)

WINDOW = arch.window(28.5, 72.2, 6.6, 0.27)
WALL_Y = drive.MOTOR_Y + HOOD_END

_TIP_TOP = 16.2  # over the near screws
_EDGE_Z = 5.0  # where the plane of the wings' edges meets y = 0
_BROW = 4.0
_BOSS_ROOM = 10.2  # the radius that the wheel's boss and its screw turn in
_SIDE = -CLEARANCE  # the left wing's inner face
_RAIL = 3.0


def hood() -> Manifold:
    solid = _wings() - _ribbon_notch()
    solid += drive.in_tray(_wall() + _ears()) + _oled_stop()
    solid += mirrored(_posts() + _rails(), MIDDLE_X)
    solid ^= prism(bottom.OUTSIDE, -FAR, FAR)
    holes = [screw.level_hole(NEARER) for screw in bottom.SCREWS]
    holes += [screw.pilot() for screw in drive.MOTOR_SCREWS]
    holes += [screw.passage() for screw in arch.EAR_SCREWS]
    return solid - union(holes)


def _wings() -> Manifold:
    """Return the arch, drawn out to the plane that rises at 45° from the nearest keys."""
    spring = drive.AXIS_Z + arch.RISE  # where the curve begins
    tip = (_SIDE - WALL, DECK_TOP), (_SIDE - WALL, _TIP_TOP), (_TIP_TOP - _EDGE_Z, _TIP_TOP)
    side_view = polygon(*tip, (spring - _EDGE_Z, spring), (WALL_Y, spring), (WALL_Y, DECK_TOP))
    sides = mirrored(prism_along_x(side_view, (_SIDE - WALL, _SIDE)), MIDDLE_X)

    def piece_end(degrees: float) -> Manifold:
        # Each is square to the arch, as a cut by the plane itself would leave a sharp edge.
        edge = spring + arch.RADIUS * math.sin(math.radians(degrees)) - _EDGE_Z
        length = min(edge, WALL_Y - _BROW), WALL_Y
        end = block((arch.RADIUS - WALL, arch.RADIUS), length, around(0, 0.01))
        return end.rotate((0, -degrees, 0)).translate((MIDDLE_X, 0, spring))

    ends = map(piece_end, range(0, 181, 3))
    return sides + union((one + other).hull() for one, other in pairwise(ends))


def _wall() -> Manifold:
    """Return the wall above the console, with a tongue that carries the motor."""
    shelf = console.SHELF_Z[0] - drive.AXIS_Z
    opening = rectangle(around(0, 2 * arch.RADIUS - 14), (-FAR, shelf - 3), 8)
    ears = merged(circle(*at, 8.4) for at in drive.MOTOR_EARS)
    tongue = (grown(ears, 3) + rectangle((-28, 28), (shelf - 4, shelf))).hull()
    tongue += rectangle((0, 28), (-26, shelf), 4)
    wall = arch.outline() - (opening - tongue) - WINDOW
    width = 2 * (_BOSS_ROOM + WALL)
    seat = circle(0, 0, width) ^ rectangle(around(0, width), (0, FAR))
    seat = (seat + rectangle(around(0, width), (-4, 0.1))).rotate(drive.MOTOR_DEGREES)
    solid = prism(wall, HOOD_END - PLATE, HOOD_END) + prism(seat + ears, 0, HOOD_END)
    solid += prism(tongue ^ rectangle(around(0, FAR), (-FAR, shelf - PLAY)), HOOD_END - 2, HOOD_END)
    return solid - _motor_slot().rotate((0, 0, drive.MOTOR_DEGREES))


def _motor_slot() -> Manifold:
    """Return the slot along which the collar slides in, and beyond it the wheel's boss."""
    room = 2 * _BOSS_ROOM
    cone = turned((sizes.COLLAR_SLOT, 0.6), (room, 5.6), (room, HOOD_END + 1))
    collar = prism(stroke((0, 0), (0, -60), sizes.COLLAR_SLOT), -1, 1)
    return (cone + cone.translate((0, -60, 0))).hull() + collar


def _ears() -> Manifold:
    ears = prism(arch.with_ears() - arch.outline(WALL), HOOD_END - arch.EAR_THICKNESS, HOOD_END)
    socket = turned((3.3, HOOD_END - 1.7), (arch.SPIGOT[1][0] + 2.1, HOOD_END + 1))
    return ears - union(socket.translate((*at, 0)) for at in arch.EARS)


def _oled_stop() -> Manifold:
    """Return the arm over the OLED's upper edge, which keeps it down in its rest."""
    highest = max(console.oled_back(oled) for oled in OLEDS.values()) + 1.2
    _, _, z = console.point(0, console.OLED_TOP + PLAY, highest)
    _, y, _ = console.point(0, console.OLED_TOP + WALL + PLAY, -console.THICKNESS - 2 * PLAY)
    x = MIDDLE_X - 12.4
    arm = block((x - 12, x), (y, WALL_Y), (z, z + WALL))
    return arm + block((x - 12, x - 12 + WALL), (y + 4, WALL_Y), (z, z + 5))


def _posts() -> Manifold:
    """Return the left wing's two posts: one on the deck, and one on the board's far corner."""
    near, far = sorted((hole for hole in TRAY.holes if hole.x < MIDDLE_X), key=lambda at: at.y)
    root = rectangle((_SIDE - WALL, _SIDE), (_SIDE - WALL, near.y + 12))
    tip = prism((circle(near.x, near.y, 7.2) + root).hull(), DECK_TOP, _TIP_TOP)
    post = block((_SIDE - 1, far.x + 3.1), around(far.y, 6.2), (0, _TIP_TOP))
    post += block((_SIDE - 1, _SIDE - 0.5), around(far.y + 17, 1), (DECK_TOP + 1, _TIP_TOP))
    return tip + (post.hull() - block((-FAR, _SIDE + PLAY), (0, FAR), (-FAR, DECK_TOP)))


def _rails() -> Manifold:
    """Return the left wing's groove for the console's shelf, and a stop behind its panel."""
    across, (low, high) = (_SIDE - 1, _SIDE + _RAIL), console.SHELF_Z
    _, front, _ = console.point(0, (high - console.FOOT_Z) / 0.92, 0)
    rails = block(across, (front + 2, WALL_Y), (low - PLAY - WALL, low - PLAY))
    rails += block(across, (front + 2, WALL_Y), (high + PLAY, high + PLAY + WALL))
    x, back = _SIDE - MIDDLE_X, -console.THICKNESS - PLAY
    wedge = block((x - 1, x + _RAIL), (14, 24), (back - 1, back))
    wedge += block((x - 1, x - 0.5), (12, 26), (back - 7, back))
    return rails + console.in_tray(wedge.hull())


def _ribbon_notch() -> Manifold:
    plug = TRAY.plugs["ribbon"].plug
    (near, far), top = around(plug.y, plug.depth + 2 * CLEARANCE), plug.top + fittings.RIBBON_ROOM
    side_view = polygon((near - 3.2, DECK_TOP), (near, top), (far, top), (far, 0), (near - 3.2, 0))
    return prism_along_x(side_view, (MIDDLE_X, FAR))
