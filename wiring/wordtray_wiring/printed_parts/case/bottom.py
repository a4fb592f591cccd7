"""A tray's bottom, and the deck that holds its keys in."""

from manifold3d import Manifold

from wordtray_wiring.circuit_boards.geometry import CORNER_RADIUS, TRAY
from wordtray_wiring.printed_parts.case import drive, face_plate, fittings, keycaps
from wordtray_wiring.printed_parts.case.dimensions import (
    ABOVE_SMALL_PARTS,
    CLEARANCE,
    DECK_END_Y,
    DECK_TOP,
    DECK_UNDERSIDE,
    FLOOR,
    MIDDLE_X,
    PLAY,
    TRAY_UNDERSIDE,
    WALL,
)
from wordtray_wiring.printed_parts.screws import M3_LONG, UP, Screw
from wordtray_wiring.printed_parts.shapes import (
    FAR,
    around,
    block,
    grown,
    prism,
    rectangle,
    union,
)

FAR_Y = drive.MOTOR_Y + drive.FACE_END + PLAY - CLEARANCE
INSIDE = grown(rectangle((0, TRAY.width), (0, FAR_Y), CORNER_RADIUS - 1), CLEARANCE)
OUTSIDE = grown(INSIDE, WALL)
FLOOR_TOP = TRAY_UNDERSIDE + FLOOR
FEET = [(x, y) for x in (15.0, TRAY.width - 15.0) for y in (7.0, FAR_Y - 7.0)]
# Through the board, and the near two through the deck as well.
SCREWS = tuple(Screw(M3_LONG, (at.x, at.y, TRAY_UNDERSIDE), UP, "hood") for at in TRAY.holes)

_UNDER_DECK = rectangle((-FAR, FAR), (-FAR, DECK_END_Y))
_FENCE_Y, _FENCE_WIDTH, _FENCE_TOP = drive.MOTOR_Y + drive.HOOD_END - 1.5, 104.0, 16.0


def bottom() -> Manifold:
    ribbon = TRAY.plugs["ribbon"]
    shell = prism(OUTSIDE, TRAY_UNDERSIDE, DECK_TOP) - prism(INSIDE, FLOOR_TOP, FAR)
    shell -= prism(grown(_UNDER_DECK, PLAY), DECK_UNDERSIDE, FAR) + fittings.ribbon_notch(ribbon)
    shell -= fittings.floor_slots(INSIDE, [*FEET, *TRAY.supports])
    shell += fittings.posts_under(TRAY, TRAY.holes, TRAY_UNDERSIDE) ^ prism(OUTSIDE, -FAR, FAR)
    shell += fittings.ribbon_lug(ribbon, TRAY_UNDERSIDE) + _fence() + _groove()
    holes = [screw.passage() for screw in SCREWS]
    return shell - union(holes) - fittings.foot_recesses(FEET, TRAY_UNDERSIDE)


def deck() -> Manifold:
    plate = prism(OUTSIDE ^ _UNDER_DECK, DECK_UNDERSIDE, DECK_TOP)
    across = 9.0, TRAY.width - 9.0
    beams = [
        block(across, span, (ABOVE_SMALL_PARTS, DECK_TOP))
        for span in ((PLAY - CLEARANCE, PLAY - CLEARANCE + WALL), (DECK_END_Y - WALL, DECK_END_Y))
    ]
    sides = [
        block(span, (DECK_END_Y - 8, DECK_END_Y), (ABOVE_SMALL_PARTS, DECK_TOP))
        for span in (around(0.65, WALL), around(TRAY.width - 0.65, WALL))
    ]
    posts = [fittings.post_over(hole, DECK_TOP) for hole in TRAY.holes if hole.y < DECK_END_Y]
    holes = [keycaps.holes(TRAY.keys.items()), *(screw.passage() for screw in SCREWS)]
    return union([plate, *beams, *sides, *posts]) - union(holes)


def _fence() -> Manifold:
    """Return the wall that keeps spare wire off the wheel."""
    span = _FENCE_Y - WALL, _FENCE_Y
    return block(around(MIDDLE_X, _FENCE_WIDTH), span, (TRAY_UNDERSIDE, _FENCE_TOP))


def _groove() -> Manifold:
    """Return the stops behind the face's tongue."""
    inside = drive.MOTOR_Y + drive.FACE_INSIDE - PLAY
    low = DECK_TOP - face_plate.TONGUE_DEPTH - PLAY
    return union(
        block(around(x, 3.4), (inside - 3.4, FAR_Y + 1), (TRAY_UNDERSIDE, DECK_TOP - PLAY))
        - block(around(x, 9), (inside, FAR_Y + CLEARANCE), (low, FAR))
        for x in (MIDDLE_X - 52, MIDDLE_X, MIDDLE_X + 52)
    )
