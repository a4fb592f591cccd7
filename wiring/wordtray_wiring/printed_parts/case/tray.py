"""A tray's bottom, the key plate over its keys, and the bezel over its OLED."""

from manifold3d import CrossSection, Manifold

from wordtray_wiring.circuit_boards.geometry import CORNER_RADIUS, TRAY, Oled
from wordtray_wiring.printed_parts.case import dial, electronics, keycaps, posts
from wordtray_wiring.printed_parts.case.screws import M3, UP, Screw
from wordtray_wiring.printed_parts.case.shapes import (
    FAR,
    around,
    block,
    flared,
    footprint,
    grown,
    prism,
    rectangle,
    rod,
    union,
)
from wordtray_wiring.printed_parts.case.sizes import (
    ABOVE_SMALL_PARTS,
    BOARD_SCREW_HEAD,
    CLEARANCE,
    FLOOR,
    LID_TOP,
    LID_UNDERSIDE,
    WALL,
)

UNDERSIDE = BOARD_SCREW_HEAD
FLOOR_TOP = UNDERSIDE + FLOOR
FAR_Y = dial.FACE_Y + 16.0  # beyond the sensor and the braces of its post
INSIDE = grown(rectangle((0, TRAY.width), (0, FAR_Y), CORNER_RADIUS), CLEARANCE)
OUTSIDE = grown(INSIDE, WALL)

LEDGE = 1.2  # of the wall, under the key plate's edge
PLAY = 0.2  # between two printed parts
KEY_PLATE_END_Y = max(at.y for at in TRAY.keys.values()) + 10.8
HOOD_TAB_Y = (10.0, 30.0)
BEZEL_Y = (KEY_PLATE_END_Y - 1.6, TRAY.depth + 1.0)
BEZEL_UNDERSIDE = TRAY.plugs["motor"].plug.top + CLEARANCE
BEZEL_TOP = BEZEL_UNDERSIDE + 1.6
PICTURE_MARGIN = 1.2  # makers' modules differ
LOW_EYE_MARGIN = 2.4  # more on the near side, where a child looks over the window's edge
SENSOR_CABLE_X = TRAY.plugs["sensor"].socket.x

_NEAR_HOLES = [hole for hole in TRAY.holes if hole.y < KEY_PLATE_END_Y]
_FAR_HOLES = [hole for hole in TRAY.holes if hole not in _NEAR_HOLES]
BOARD_SCREWS = (
    *(posts.board_screw(hole, "plate") for hole in _NEAR_HOLES),
    *(posts.board_screw(hole, "bezel") for hole in _FAR_HOLES),
)
HOOD_SCREWS = tuple(
    Screw(M3, (x, y, UNDERSIDE), UP, "hood")
    for x in (3.6, TRAY.width - 3.6)
    for y in (TRAY.depth + 7, FAR_Y - 3.6)
)


def _up_to(y: float) -> CrossSection:
    return rectangle((-FAR, FAR), (-FAR, y))


def bottom() -> Manifold:
    shell = prism(OUTSIDE, UNDERSIDE, LID_TOP) - prism(INSIDE, FLOOR_TOP, FAR)
    shell -= prism(grown(INSIDE, LEDGE) ^ _up_to(KEY_PLATE_END_Y + PLAY), LID_UNDERSIDE, FAR)
    shell -= posts.ribbon_notch(TRAY.plugs["ribbon"])
    dial_posts = (rod(*screw.at[:2], 10, UNDERSIDE, dial.FOOT_Z) for screw in dial.FOOT_SCREWS)
    shell += union([posts.under(TRAY, TRAY.holes, UNDERSIDE), *dial_posts, _cable_tunnel()])
    holes = [screw.passage() for screw in (*BOARD_SCREWS, *HOOD_SCREWS)]
    blind = (screw.pilot().trim_by_plane((0, 0, 1), UNDERSIDE + 0.4) for screw in dial.FOOT_SCREWS)
    return shell - union([*holes, *blind])


def _cable_tunnel() -> Manifold:
    """Keeps the sensor's cable down where it passes the wheel. Its plug fits through."""
    length = dial.RIM_Y - 12, dial.FACE_Y + 4
    return block(around(SENSOR_CABLE_X, 12), length, (UNDERSIDE, FLOOR_TOP + 6.6)) - block(
        around(SENSOR_CABLE_X, 8.8), (0, FAR), (FLOOR_TOP, FLOOR_TOP + 5)
    )


def key_plate() -> Manifold:
    """Screwed at the near corners. Its far edge is held under the bezel, between its posts."""
    end = KEY_PLATE_END_Y
    outline = grown(INSIDE, LEDGE - PLAY) ^ _up_to(end)
    outline -= rectangle((-FAR, FAR), (HOOD_TAB_Y[0] - 1, HOOD_TAB_Y[1] + 1)) - INSIDE
    corners = rectangle((-FAR, FAR), (end - 2.4, FAR)) - rectangle(
        (7.6, TRAY.width - 7.6), (0, FAR)
    )
    beam = block((9, TRAY.width - 9), (end - 1.6, end), (ABOVE_SMALL_PARTS, LID_TOP))
    plate = prism(outline - corners, LID_UNDERSIDE, LID_TOP) + beam
    plate += union(posts.over(hole, LID_TOP) for hole in _NEAR_HOLES)
    return plate - keycaps.holes(TRAY.keys.values()) - union(s.pilot() for s in BOARD_SCREWS)


def bezel(oled: Oled) -> Manifold:
    across = -CLEARANCE + PLAY, TRAY.width + CLEARANCE - PLAY
    window = footprint(oled.picture, PICTURE_MARGIN)
    window += window.translate((0, -LOW_EYE_MARGIN))
    glass = oled.glass.top + 0.3
    led = TRAY.parts["led"]
    solid = union(
        [
            block(across, BEZEL_Y, (BEZEL_UNDERSIDE, BEZEL_TOP)),
            block(across, (BEZEL_Y[0], KEY_PLATE_END_Y + PLAY), (LID_TOP, BEZEL_TOP)),
            flared(grown(window, 1.2), glass + 0.1, BEZEL_TOP - 0.4),
            _oled_rests(oled),
            rod(led.x, led.y, 8, electronics.LED_RAISED + 3, BEZEL_TOP),
            *(posts.over(hole, BEZEL_TOP) for hole in _FAR_HOLES),
        ]
    )
    solid -= flared(window, glass, BEZEL_TOP) + rod(led.x, led.y, 5 + CLEARANCE, 0, FAR)
    return solid - union(screw.pilot() for screw in BOARD_SCREWS)


def _oled_rests(oled: Oled) -> Manifold:
    """A pocket for each near corner. Its floor slopes at 45°, to be printed upside down."""
    board, reach = oled.board, electronics.OLED_CLEAR_CORNER
    x, y = board.x - board.width / 2 - CLEARANCE, board.y - board.depth / 2 - CLEARANCE
    outer_x, outer_y = x - 1.6, max(y - 1.6, KEY_PLATE_END_Y + PLAY)
    corner = rectangle((outer_x, x + reach), (outer_y, y + reach))
    slope_top, ledge = board.bottom + CLEARANCE, 2.0
    mouth = block((x, FAR), (y, FAR), (slope_top, BEZEL_UNDERSIDE))
    beyond = rectangle((x + ledge, FAR), (y + ledge, FAR))
    pocket = prism(corner, slope_top - ledge - 0.4, BEZEL_TOP) - prism(beyond, 0, slope_top)
    pocket -= (mouth + prism(beyond, slope_top - ledge, slope_top)).hull()
    return pocket + pocket.translate((-board.x, 0, 0)).mirror((1, 0, 0)).translate((board.x, 0, 0))
