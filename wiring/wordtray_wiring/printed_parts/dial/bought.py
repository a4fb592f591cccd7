"""The room that a dial's motor and magnet take."""

from manifold3d import Manifold

from wordtray_wiring.printed_parts.dial import sizes
from wordtray_wiring.printed_parts.dial.sizes import Wheel
from wordtray_wiring.printed_parts.shapes import (
    around,
    block,
    circle,
    merged,
    prism,
    rectangle,
    rod,
    union,
)

EARS = [(side * sizes.EAR_SPACING / 2, -sizes.SHAFT_OFFSET) for side in (-1, 1)]


def motor(degrees: float = 0.0) -> Manifold:
    """Return the motor with its wires downward, or its body turned by `degrees` from there."""
    middle, length = -sizes.SHAFT_OFFSET, sizes.SHAFT_LENGTH
    ears = merged(circle(*at, 7) for at in EARS).hull() - merged(circle(*at, 4.2) for at in EARS)
    body = [
        rod(0, middle, sizes.MOTOR_DIAMETER, -sizes.MOTOR_DEPTH, 0),
        prism(ears, -sizes.EAR_THICKNESS, 0),
        block(around(0, 14.6), (middle - 18, middle), (-16.5, -0.5)),
        rod(0, 0, sizes.COLLAR_DIAMETER, -1, sizes.COLLAR_HEIGHT),
    ]
    shaft = circle(0, 0, sizes.SHAFT_DIAMETER)
    flats = shaft ^ rectangle(around(0, sizes.SHAFT_FLATS), around(0, 10))
    turned = union(body).rotate((0, 0, degrees))
    return turned + prism(shaft, -1, length - 6) + prism(flats, -1, length)


def magnet(size: Wheel) -> Manifold:
    face = size.magnet_face
    return rod(0, 0, sizes.MAGNET_DIAMETER, face - sizes.MAGNET_HEIGHT, face)
