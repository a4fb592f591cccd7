"""Key caps. Each lies loose on its plunger, and a flange keeps it under its cover."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from manifold3d import CrossSection, Manifold

from wordtray_hw.keys import COLOUR_KEYS, DICE_KEYS
from wordtray_wiring.circuit_boards import geometry
from wordtray_wiring.circuit_boards.geometry import Point
from wordtray_wiring.printed_parts import lettering
from wordtray_wiring.printed_parts.case import dimensions
from wordtray_wiring.printed_parts.case.dimensions import CLEARANCE, RIB
from wordtray_wiring.printed_parts.shapes import (
    FAR,
    around,
    circle,
    grown,
    merged,
    polygon,
    prism,
    rectangle,
    stroke,
)

OFF = "shutdown"
WIDTH, FLANGE_WIDTH = 14.8, 17.0
BOTTOM = geometry.PLUNGER_HEIGHT - 1.4
LIFT = 0.7  # over the flange: plungers differ by 0.4 either way
LEGEND_HEIGHT = 0.6  # raised, so that one change of filament colours every legend
_ROOF = 0.8
_THREE_LINES = 1.3
_OFF_WIDTH = 11.0
_PEN = 1.4


@dataclass(frozen=True)
class Height:
    cover: float  # the underside of what holds the cap in
    top: float


def height(key: str) -> Height:
    """Return a cap's heights. OFF ends below the base's lid, so that no sleeve can press it."""
    if key == OFF:
        return Height(dimensions.DECK_UNDERSIDE, dimensions.LID_TOP - 2.0)
    if key in DICE_KEYS:
        return Height(dimensions.LID_UNDERSIDE, dimensions.LID_TOP + 1.3)
    return Height(dimensions.DECK_UNDERSIDE, dimensions.DECK_TOP + 1.3)


def hole(key: str) -> CrossSection:
    return grown(_outline(key), CLEARANCE - 0.1)


def holes(keys: Iterable[tuple[str, Point]]) -> Manifold:
    return prism(merged(hole(key).translate(at) for key, at in keys), 0, FAR)


def legend(key: str) -> CrossSection:
    if way := {"LEFT": -1, "RIGHT": 1}.get(key):
        return polygon((4.0 * way, 0), (-3.0 * way, 4), (-3.0 * way, -4))
    if key == "ENTER":
        hook = stroke((4, 3.5), (4, -1), _PEN) + stroke((4, -1), (-2, -1), _PEN)
        return hook + polygon((-5.2, -1), (-1.2, 2), (-1.2, -4))
    if key == "choice":
        corners = ((2.2 if n % 2 else 5.2, math.radians(36 * n)) for n in range(10))
        return polygon(*((r * math.sin(angle), r * math.cos(angle) - 0.4) for r, angle in corners))
    if key == OFF:
        ring = circle(0, 0, 7.4) - circle(0, 0, 5.2) - rectangle(around(0, 2.8), (0, 5))
        return ring + stroke((0, 0.4), (0, 3.6), 1.1)
    words = key[0].upper() if key in COLOUR_KEYS else key
    return lettering.text(words, 8.0 if len(words) == 1 else 4.4, WIDTH - 0.8)


@cache
def cap(key: str) -> Manifold:
    """Return a hollow cap, over a switch at the origin."""
    outline, size = _outline(key), height(key)
    flange_top = size.cover - LIFT
    flange = grown(outline, (FLANGE_WIDTH - WIDTH) / 2)
    solid = prism(outline, BOTTOM, size.top) + prism(flange, BOTTOM, flange_top)
    socket = _square(geometry.PLUNGER_WIDTH + CLEARANCE)
    # The outer lines of the socket's roof, and of the cap's, lie on a wall and need no support.
    stem = prism(grown(socket, _THREE_LINES), 0, FAR)
    inside, roof = grown(outline, -RIB), size.top - _ROOF
    hollow = (prism(inside, 0, roof - 1.0) + prism(grown(inside, -0.8), 0, roof)).hull()
    solid -= (hollow - stem) + prism(socket, 0, geometry.PLUNGER_HEIGHT)
    return solid + prism(legend(key), size.top - _ROOF / 2, size.top + LEGEND_HEIGHT)


def _outline(key: str) -> CrossSection:
    return circle(0, 0, _OFF_WIDTH) if key == OFF else _square(WIDTH, 2.5)


def _square(width: float, radius: float = 0.0) -> CrossSection:
    return rectangle(around(0, width), around(0, width), radius)
