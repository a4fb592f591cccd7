"""Key caps. Each lies loose on its plunger, and a flange keeps it under the lid."""

from collections.abc import Iterable
from functools import cache

from manifold3d import CrossSection, Manifold

from wordtray_wiring.circuit_boards import geometry
from wordtray_wiring.circuit_boards.geometry import Point
from wordtray_wiring.printed_parts.case import lettering
from wordtray_wiring.printed_parts.case.shapes import (
    around,
    grown,
    merged,
    polygon,
    prism,
    rectangle,
)
from wordtray_wiring.printed_parts.case.sizes import CLEARANCE, LID_TOP, LID_UNDERSIDE

WIDTH, FLANGE_WIDTH = 14.8, 17.0
BOTTOM = geometry.PLUNGER_HEIGHT - 1.6
FLANGE_TOP = LID_UNDERSIDE - 0.3
TOP = FLANGE_TOP + 4.4
LEGEND_HEIGHT = 0.6  # raised, so that one change of filament colours every legend


def _square(width: float, radius: float = 0.0) -> CrossSection:
    return rectangle(around(0, width), around(0, width), radius)


def holes(places: Iterable[Point]) -> Manifold:
    hole = grown(_square(WIDTH, 1.5), CLEARANCE - 0.1)
    return prism(merged(hole.translate(at) for at in places), LID_UNDERSIDE - 1, LID_TOP + 1)


def legend(key: str) -> CrossSection:
    if way := {"LEFT": -1, "RIGHT": 1}.get(key):
        return polygon((4.0 * way, 0), (-3.0 * way, 4), (-3.0 * way, -4))
    words = "OFF" if key == "shutdown" else key.upper()
    return lettering.text(words, 8.0 if len(words) == 1 else 4.4, WIDTH - 0.8)


@cache
def cap(key: str) -> Manifold:
    """Over a switch at the origin."""
    socket = prism(_square(geometry.PLUNGER_WIDTH + CLEARANCE), 0, geometry.PLUNGER_HEIGHT)
    return (
        prism(_square(FLANGE_WIDTH, 2.5), BOTTOM, FLANGE_TOP)
        + prism(_square(WIDTH, 1.5), BOTTOM, TOP)
        + prism(legend(key), TOP - 1, TOP + LEGEND_HEIGHT)
        - socket
    )


def caps(keys: dict[str, Point]) -> dict[str, Manifold]:
    return {key: cap(key).translate((*at, 0)) for key, at in keys.items()}
