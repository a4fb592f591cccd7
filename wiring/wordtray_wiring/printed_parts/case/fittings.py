"""What a tray's bottom and the base's share: posts, a slotted floor, feet, and a ribbon's way."""

from collections.abc import Iterable

from manifold3d import CrossSection, Manifold

from wordtray_wiring.circuit_boards.geometry import SUPPORT_DIAMETER, CircuitBoard, Hole, Plug
from wordtray_wiring.printed_parts.case.dimensions import (
    ABOVE_SMALL_PARTS,
    BELOW_LEGS,
    BOARD_UNDERSIDE,
    CLEARANCE,
    FOOT_DIAMETER,
    FOOT_HEIGHT,
    WALL,
)
from wordtray_wiring.printed_parts.shapes import (
    FAR,
    around,
    circle,
    footprint,
    grown,
    merged,
    prism,
    rectangle,
    rod,
    turned,
    union,
)

Place = tuple[float, float]

RIBBON_ROOM = 2.8  # above and below a plug, for its cable and its strain-relief clip
RIBBON_WIDTH = 20.4
LUG_SLOT = (5.5, 8.5)  # from the board's edge
LUG_HEIGHT = 2.8
SLOT = 3.2  # in a floor
_BAR = 2.5  # between two slots: six lines of the nozzle, which print faster than a filled floor
_SLOT_LENGTH = 30.0
_COLLAR_DIAMETER = 9.6  # round the bore for a screw's head
_SLIMMER = 0.2  # than a clear spot
_FOOT_RECESS = 0.4


def posts_under(board: CircuitBoard, holes: Iterable[Hole], floor: float) -> Manifold:
    posts = [
        rod(at.x, at.y, _COLLAR_DIAMETER, floor, BELOW_LEGS)
        + rod(at.x, at.y, at.clear_diameter - _SLIMMER, floor, BOARD_UNDERSIDE)
        for at in holes
    ]
    props = [rod(*at, SUPPORT_DIAMETER - _SLIMMER, floor, BOARD_UNDERSIDE) for at in board.supports]
    return union(posts + props)


def post_over(hole: Hole, top: float, wider: float = 0.0) -> Manifold:
    """Return a post from a cover down to the board, `wider` above the small parts."""
    slim = hole.clear_diameter - _SLIMMER
    shoulder = [(slim, ABOVE_SMALL_PARTS), (slim + wider, ABOVE_SMALL_PARTS)] if wider else []
    return turned((slim, 0), *shoulder, (slim + wider, top)).translate((hole.x, hole.y, 0))


def floor_slots(floor: CrossSection, solid_at: Iterable[Place]) -> Manifold:
    """Return slots along y all over a floor, but for its edge and the given places."""
    field = grown(floor, -0.8)
    left, near, right, far = field.bounds()
    columns, rows = int((right - left + _BAR) / (SLOT + _BAR)), round((far - near) / _SLOT_LENGTH)
    first, length = (left + right - (columns - 1) * (SLOT + _BAR)) / 2, (far - near + _BAR) / rows
    slots = merged(
        rectangle(around(first + column * (SLOT + _BAR), SLOT), (y, y + length - _BAR))
        for column in range(columns)
        for y in (near + row * length for row in range(rows))
    )
    slots = (slots ^ field) - merged(circle(*at, FOOT_DIAMETER + 4) for at in solid_at)
    whole = (slot for slot in slots.decompose() if slot.area() > 3 * SLOT)
    return prism(merged(whole), -FAR, FAR)


def foot_recesses(places: Iterable[Place], underside: float) -> Manifold:
    return union(rod(*at, FOOT_DIAMETER + 0.6, -FAR, underside + _FOOT_RECESS) for at in places)


def feet(places: Iterable[Place], underside: float) -> Manifold:
    span = underside - FOOT_HEIGHT, underside + _FOOT_RECESS
    return union(rod(*at, FOOT_DIAMETER, *span) for at in places)


def ribbon_notch(ribbon: Plug) -> Manifold:
    """Return a notch that is open at the top, since a roof would be a long bridge to print."""
    return prism(footprint(ribbon.plug, CLEARANCE), ribbon.plug.bottom - RIBBON_ROOM, FAR)


def ribbon_lug(ribbon: Plug, underside: float) -> Manifold:
    """Return the strain relief: a ribbon goes down through its slot and out under its bar.

    A tug then bears on the bar, and not along the plug. The ribbon goes in by a gap in the bar.
    """
    plug, way = ribbon.plug, 1 if ribbon.opens == "right" else -1
    slot = rectangle(LUG_SLOT, around(0, RIBBON_WIDTH + 1.6), 1)
    gap = rectangle((LUG_SLOT[0], FAR), around(0, 2))
    lug = rectangle((-10, LUG_SLOT[1] + 4), around(0, RIBBON_WIDTH + 11), 5)
    lug = (lug ^ rectangle((CLEARANCE + WALL / 2, FAR), around(0, FAR))) - slot - gap
    placed = lug.scale((way, 1)).translate((plug.x - way * plug.width / 2, plug.y))
    return prism(placed, underside, underside + LUG_HEIGHT)
