"""What holds a circuit board: posts that keep within its clear spots, and a notch for a ribbon."""

from collections.abc import Iterable

from manifold3d import Manifold

from wordtray_wiring.circuit_boards.geometry import SUPPORT_DIAMETER, CircuitBoard, Hole, Plug
from wordtray_wiring.printed_parts.case.screws import M3, UP, Screw
from wordtray_wiring.printed_parts.case.shapes import FAR, footprint, prism, rod, turned, union
from wordtray_wiring.printed_parts.case.sizes import (
    ABOVE_SMALL_PARTS,
    BELOW_LEGS,
    BOARD_SCREW_HEAD,
    BOARD_UNDERSIDE,
    CLEARANCE,
)

RIBBON_ROOM = 2.8  # above and below a plug: its cable leaves it either way, by maker
_FOOT_DIAMETER = 9.6  # round the bore for a screw's head
_SLIMMER = 0.2  # than a clear spot


def board_screw(hole: Hole, into: str) -> Screw:
    """From below, through the bottom and the board."""
    return Screw(M3, (hole.x, hole.y, BOARD_SCREW_HEAD), UP, into)


def under(board: CircuitBoard, holes: Iterable[Hole], floor: float) -> Manifold:
    posts = [
        rod(at.x, at.y, _FOOT_DIAMETER, floor, BELOW_LEGS)
        + rod(at.x, at.y, at.clear_diameter - _SLIMMER, floor, BOARD_UNDERSIDE)
        for at in holes
    ]
    props = [rod(*at, SUPPORT_DIAMETER - _SLIMMER, floor, BOARD_UNDERSIDE) for at in board.supports]
    return union(posts + props)


def over(hole: Hole, top: float, wider: float = 0.0) -> Manifold:
    """From a lid down to the board; `wider` once it is above the small parts."""
    slim = hole.clear_diameter - _SLIMMER
    shoulder = [(slim, ABOVE_SMALL_PARTS), (slim + wider, ABOVE_SMALL_PARTS)] if wider else []
    return turned((slim, 0), *shoulder, (slim + wider, top)).translate((hole.x, hole.y, 0))


def ribbon_notch(ribbon: Plug) -> Manifold:
    """Open at the top, since a roof would be a long bridge to print."""
    return prism(footprint(ribbon.plug, CLEARANCE), ribbon.plug.bottom - RIBBON_ROOM, FAR)
