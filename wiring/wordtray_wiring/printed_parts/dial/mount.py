"""The hand-wired builds' mount: one piece, so that the shaft and the sensor stay in line.

Motor, hub and wheel drop in together from above.
"""

from manifold3d import CrossSection, Manifold

from wordtray_wiring.printed_parts.dial import bought, sizes
from wordtray_wiring.printed_parts.dial.sizes import (
    FOOT_DEPTH,
    HAND_WIRED_WHEEL,
    MOUNT_WALL,
    MOUNT_WIDTH,
    POST_WIDTH,
    RUNNING_GAP,
    STANDOFF,
)
from wordtray_wiring.printed_parts.screws import AWAY, DOWN, M3_SHORT, NEARER, UP, Screw
from wordtray_wiring.printed_parts.shapes import (
    FAR,
    around,
    block,
    circle,
    mirrored,
    polygon,
    prism,
    prism_along_x,
    rectangle,
    stroke,
    turned,
    union,
)

FLOOR_Y = -(MOUNT_WALL + RUNNING_GAP + HAND_WIRED_WHEEL.radius)
POST_START = HAND_WIRED_WHEEL.face + RUNNING_GAP
SENSOR_HOLES = [
    (x, y)
    for x in around(0, sizes.SENSOR_HOLE_SPACING)
    for y in around(0, sizes.SENSOR_HOLE_SPACING)
]
_BOSS = 1.2  # more thread for the motor's screws


def mount() -> Manifold:
    return _foot() + _motor_wall() + _sensor_post()


def _foot() -> Manifold:
    top = FLOOR_Y + MOUNT_WALL
    plate = block(around(0, MOUNT_WIDTH), (FLOOR_Y, top), (-FOOT_DEPTH, POST_START))
    # Clear of the motor and of the wheel's face.
    screws = (
        Screw(M3_SHORT, (sizes.MOTOR_DIAMETER / 2 + 4, top - 0.2, z), NEARER, "tray")
        for z in (6 - FOOT_DEPTH, HAND_WIRED_WHEEL.face - HAND_WIRED_WHEEL.rim / 2)
    )
    return plate - mirrored(union(screw.passage(sunk=1) for screw in screws))


def _motor_wall() -> Manifold:
    boss = turned((6 + 2 * _BOSS, MOUNT_WALL - 0.01), (6, MOUNT_WALL + _BOSS))
    wall = prism(_upright(MOUNT_WIDTH, 4), 0, MOUNT_WALL)
    wall += union(boss.translate((*at, 0)) for at in bought.EARS)
    wall -= union(Screw(M3_SHORT, (*at, -1), UP, "mount").level_hole(AWAY) for at in bought.EARS)
    wall -= _open_slot(sizes.COLLAR_SLOT)
    return wall + _braces(MOUNT_WIDTH, 0, -FOOT_DEPTH, -2 * sizes.SHAFT_OFFSET)


def _sensor_post() -> Manifold:
    start, end = POST_START + MOUNT_WALL, HAND_WIRED_WHEEL.sensor_face
    # Cut away below at 45°, so that it needs no support and still clears a socket under it.
    half = circle(0, 0, 5) ^ rectangle(around(0, 5), (0, 5))
    root = block(around(0, 5), (-STANDOFF, 0), (start - 0.01, start))
    standoff = (prism(half, start - 0.01, end) + root).hull()
    post = prism(_upright(POST_WIDTH, POST_WIDTH / 2), POST_START, start)
    post += union(standoff.translate((*at, 0)) for at in SENSOR_HOLES)
    screws = (Screw(M3_SHORT, (*at, end + 0.1), DOWN, "mount") for at in SENSOR_HOLES)
    post -= union(screw.level_hole(AWAY) for screw in screws)
    post -= _open_slot(sizes.CAP_DIAMETER + 1.4)
    return post + _braces(POST_WIDTH, start, 8, -POST_WIDTH)


def _upright(width: float, top: float) -> CrossSection:
    across = around(0, width)
    return rectangle(across, (FLOOR_Y, top), 3) + rectangle(across, (FLOOR_Y, top - 4))


def _open_slot(width: float) -> Manifold:
    return prism(stroke((0, 0), (0, FAR), width), -FAR, FAR)


def _braces(width: float, z: float, reach: float, top: float) -> Manifold:
    """Return a triangle at each side of an upright, which stands on the floor at `z`."""
    side_view = polygon((FLOOR_Y, z), (FLOOR_Y, z + reach), (top, z))
    return mirrored(prism_along_x(side_view, (width / 2 - 3, width / 2)))
