"""The outline that the hood and the face share, with its two ears. It is in the dial's frame."""

import math

from manifold3d import CrossSection

from wordtray_wiring.printed_parts.case import drive
from wordtray_wiring.printed_parts.case.dimensions import CLEARANCE, DECK_TOP, MIDDLE_X, WALL
from wordtray_wiring.printed_parts.screws import AWAY, M3_SHORT, Screw
from wordtray_wiring.printed_parts.shapes import (
    FAR,
    around,
    circle,
    grown,
    merged,
    polygon,
    rectangle,
    rounded,
)

RADIUS = MIDDLE_X + CLEARANCE + WALL
RISE = 5.5  # of the arch's middle over the shaft: room to look down into the windows
FOOT = DECK_TOP - drive.AXIS_Z  # where it stands on the bottom
EAR_THICKNESS = 3.4  # of the hood's
SPIGOT = ((4.4, drive.HOOD_END - 1.1), (6.6, drive.HOOD_END))  # centres the face on the hood

_EAR_DIAMETER, _EAR_OUT, _EAR_ANGLE = 27.0, RADIUS + 4.0, math.radians(41)
EARS = [
    (side * _EAR_OUT * math.sin(_EAR_ANGLE), RISE + _EAR_OUT * math.cos(_EAR_ANGLE))
    for side in (-1, 1)
]
EAR_SCREWS = tuple(
    Screw(M3_SHORT, drive.point(*at, drive.HOOD_END - EAR_THICKNESS), AWAY, "face") for at in EARS
)


def outline(inward: float = 0.0) -> CrossSection:
    width = 2 * (RADIUS - inward)
    legs = rectangle(around(0, width), (FOOT, RISE))
    return legs + (circle(0, RISE, width) ^ rectangle(around(0, FAR), (RISE - 1, FAR)))


def with_ears() -> CrossSection:
    plain = outline() + merged(circle(*at, _EAR_DIAMETER) for at in EARS)
    return grown(grown(plain, 2), -2) + plain


def window(bottom: float, top: float, half_width: float, spread: float) -> CrossSection:
    """Return a fan between two radii, whose sides `spread` from `half_width` at its bottom."""
    wide = half_width + spread * (top - bottom)
    fan = polygon((-half_width, bottom), (half_width, bottom), (wide, top), (-wide, top))
    return rounded(fan ^ circle(0, 0, 2 * top), 2.5)
