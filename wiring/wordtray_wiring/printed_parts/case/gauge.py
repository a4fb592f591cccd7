"""A small print that tries every fit before the long ones. Its holes are cut as the parts' are."""

from manifold3d import Manifold

from wordtray_wiring.printed_parts.case import console, keycaps
from wordtray_wiring.printed_parts.case.dimensions import COVER, WALL
from wordtray_wiring.printed_parts.case.oleds import Oled
from wordtray_wiring.printed_parts.dial import rotor, sizes
from wordtray_wiring.printed_parts.shapes import (
    FAR,
    around,
    block,
    grown,
    prism,
    stroke,
    union,
)

KEY = "A"
# Where each fit is, along the bar that joins the OLED's two channels.
KEY_AT, COLLAR_AT, SHAFT_AT, MAGNET_AT = (-14.0, -11.5), (2.5, -8.5), (13.6, -6.3), (22.0, -6.7)
SOCKET_DEPTH = 4.0


def gauge(oled: Oled) -> Manifold:
    """Return the gauge as it lies on the bed."""
    rest = console.rest(oled, 5).mirror((0, 0, 1))
    half = max(rest.bounding_box()[3], 26)
    bar = block(around(0, 2 * half), (-3.4, 0.8), (0, console.THICKNESS))
    collar = stroke((0, 0), (0, -3), sizes.COLLAR_SLOT)
    fits = [
        (keycaps.hole(KEY), KEY_AT, COVER),
        (collar, COLLAR_AT, COVER),
        (rotor.shaft_socket(), SHAFT_AT, SOCKET_DEPTH),
        (rotor.magnet_pocket(), MAGNET_AT, sizes.MAGNET_HEIGHT),
    ]
    rings = union(prism(grown(hole, WALL).translate(at), 0, high) for hole, at, high in fits)
    holes = union(prism(hole.translate(at), -1, FAR) for hole, at, _ in fits)
    mouth = prism(collar.translate((COLLAR_AT[0], COLLAR_AT[1] - 4)), -1, FAR)
    return bar + rest.translate((0, 0, -0.1)) + rings - holes - mouth


def with_key(oled: Oled) -> Manifold:
    return gauge(oled) + keycaps.cap(KEY).translate((0, 18, -keycaps.BOTTOM))
