"""The room that the boards and modules take, for the case to be checked against."""

from manifold3d import CrossSection, Manifold

from wordtray_wiring.circuit_boards import geometry
from wordtray_wiring.circuit_boards.geometry import CircuitBoard, Pi, Point
from wordtray_wiring.printed_parts.case.dimensions import BOARD_UNDERSIDE
from wordtray_wiring.printed_parts.shapes import (
    around,
    block,
    circle,
    footprint,
    merged,
    prism,
    rectangle,
    rod,
    room,
    union,
)

LED_RAISED = 10.0
PI_HOLE, PI_CLEAR = 2.7, 6.0  # diameters
SPACER_DIAMETER = 5.4  # across the corners of its hexagon, where they do not face a socket
CLEAR_CORNER = 8.0  # of a tray's far corners, where the hood stands


def outline(board: CircuitBoard) -> CrossSection:
    return rectangle((0, board.width), (0, board.depth), geometry.CORNER_RADIUS)


def keys(board: CircuitBoard) -> dict[str, Point]:
    """Return where each key is, the shutdown button among them."""
    shutdown = board.parts.get("shutdown")
    return board.keys | ({"shutdown": shutdown.middle} if shutdown else {})


def bare_board(board: CircuitBoard) -> Manifold:
    holes = merged(circle(hole.x, hole.y, hole.diameter) for hole in board.holes)
    return prism(outline(board) - holes, BOARD_UNDERSIDE, 0)


def circuit(board: CircuitBoard) -> Manifold:
    """Return the board, and wherever a small part or a leg could be."""
    above = outline(board) - merged(circle(at.x, at.y, at.clear_diameter) for at in board.holes)
    below = above - merged(circle(*at, geometry.SUPPORT_DIAMETER) for at in board.supports)
    if board is geometry.TRAY:
        far = board.depth - CLEAR_CORNER, board.depth
        above -= merged(rectangle(around(x, 2 * CLEAR_CORNER), far) for x in (0, board.width))
    return (
        bare_board(board)
        + prism(above, 0, geometry.SMALL_PART_HEIGHT)
        + prism(below, BOARD_UNDERSIDE - geometry.LEG_LENGTH, BOARD_UNDERSIDE)
    )


def tall_parts(board: CircuitBoard) -> Manifold:
    return union(room(box) for name, box in board.parts.items() if name not in ("led", "shutdown"))


def switch_bodies(board: CircuitBoard) -> Manifold:
    side = around(0, geometry.SWITCH_WIDTH)
    body = block(side, side, (0, geometry.SWITCH_HEIGHT))
    return union(body.translate((*at, 0)) for at in keys(board).values())


def plungers(board: CircuitBoard) -> Manifold:
    side, foot = around(0, geometry.PLUNGER_WIDTH), geometry.SWITCH_HEIGHT
    plunger = block(side, side, (foot, geometry.PLUNGER_HEIGHT))
    plunger += rod(0, 0, geometry.SWITCH_BUTTON_DIAMETER, foot, geometry.SWITCH_BUTTON_HEIGHT)
    return union(plunger.translate((*at, 0)) for at in keys(board).values())


def led() -> Manifold:
    box = geometry.TRAY.parts["led"]
    rim = rod(box.x, box.y, box.width, LED_RAISED, LED_RAISED + 1)
    return rim + rod(box.x, box.y, 5.0, LED_RAISED, LED_RAISED + box.top)


def pi_board(pi: Pi) -> Manifold:
    holes = merged(circle(*at, PI_HOLE) for at in pi.holes)
    return prism(pi_outline(pi) - holes, pi.board.bottom, pi.board.top)


def pi_circuit(pi: Pi) -> Manifold:
    """Return the Pi's board and the legs under it."""
    clear = merged(circle(*at, PI_CLEAR) for at in pi.holes) + footprint(pi.ports["card"])
    legs = prism(pi_outline(pi) - clear, pi.board.bottom - geometry.LEG_LENGTH, pi.board.bottom)
    return pi_board(pi) + legs


def pi_outline(pi: Pi) -> CrossSection:
    box = pi.board
    return rectangle(around(box.x, box.width), around(box.y, box.depth), geometry.CORNER_RADIUS)


def spacer_places(pi: Pi) -> list[Point]:
    """Return the Pi's two holes beside its header."""
    return [at for at in pi.holes if at.y == geometry.BASE.parts["pi socket"].y]


def spacers(pi: Pi) -> Manifold:
    rings = (circle(*at, SPACER_DIAMETER) - circle(*at, 2.05) for at in spacer_places(pi))
    return prism(merged(rings), pi.board.top, BOARD_UNDERSIDE)
