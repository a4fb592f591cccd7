"""What turns: the hub on the shaft, the wheel on the hub, and the cap over the magnet.

One screw goes through wheel and hub onto a flat of the shaft. It clamps all three, and so
shuts the magnet in.
"""

import math

from manifold3d import CrossSection, Manifold

from wordtray_wiring.printed_parts.dial import sizes
from wordtray_wiring.printed_parts.dial.sizes import CAP_DIAMETER, FIT, HEXAGON_FLATS, Wheel
from wordtray_wiring.printed_parts.screws import DOWN, LEFT, M2, UP, Screw
from wordtray_wiring.printed_parts.shapes import (
    FAR,
    around,
    circle,
    merged,
    prism,
    rectangle,
    rod,
)

SCREW = Screw(M2, (sizes.SHAFT_FLATS / 2 + M2.length, 0, 7.6), LEFT, "wheel")
BOSS_START = 5.0
BOSS_DIAMETER = 2 * (SCREW.at[0] - 0.2)  # the screw's tip stops before its head does
RIM_WALL = 1.7
_PILOT = 1.6  # narrow, to make up for the thread that its pointed roof loses
_LIP = 0.6  # of the wheel, in front of the cap's tapered foot


def shaft_socket() -> CrossSection:
    flats = rectangle(around(0, sizes.SHAFT_FLATS + FIT), around(0, FAR))
    return circle(0, 0, sizes.SHAFT_DIAMETER + FIT) ^ flats


def magnet_pocket() -> CrossSection:
    return circle(0, 0, sizes.MAGNET_DIAMETER + FIT)


def hub(size: Wheel) -> Manifold:
    """Return the hub. The shaft's tip bottoms in its socket, and that sets the air gap."""
    stem_end = size.magnet_face - sizes.MAGNET_HEIGHT
    solid = prism(_hexagon(HEXAGON_FLATS), size.hub_start, size.face - size.cap_foot)
    solid += rod(0, 0, sizes.MAGNET_DIAMETER, size.hub_start, stem_end)
    return solid - prism(shaft_socket(), 0, sizes.SHAFT_LENGTH) - SCREW.level_hole(UP, 2.3)


def cap(size: Wheel) -> Manifold:
    """Return the cap, which is too wide at its foot to pass through the wheel."""
    return _cap_outside(size) - prism(magnet_pocket(), 0, size.magnet_face)


def wheel(size: Wheel) -> Manifold:
    back, diameter = size.face - size.web, 2 * size.radius
    solid = rod(0, 0, diameter, size.face - size.rim, size.face)
    solid -= rod(0, 0, diameter - 2 * RIM_WALL, 0, back)
    rib = rectangle(around(0, RIM_WALL), around(0, 2 * size.rib_radius))
    ribs = merged(rib.rotate(degrees) for degrees in (0, 60, 120))
    solid += prism(ribs, size.face - min(size.rim, 6), size.face)
    solid += rod(0, 0, BOSS_DIAMETER, BOSS_START, size.face)
    return solid - _cap_outside(size, FIT, size.face) - SCREW.level_hole(DOWN, _PILOT)


def _hexagon(flats: float) -> CrossSection:
    return CrossSection.circle(flats / 2 / math.cos(math.radians(30)), 6).rotate(30)


def _cap_outside(size: Wheel, wider: float = 0.0, longer: float = 0.0) -> Manifold:
    """Return the cap's shape. Made `wider` and with a `longer` hexagon, it is the wheel's hole."""
    start = size.face - size.cap_foot
    foot = prism(_hexagon(HEXAGON_FLATS + wider), start - longer, start + _LIP)
    taper = rod(0, 0, CAP_DIAMETER + wider, start, min(start + 2, size.face - _LIP / 2))
    end = size.magnet_face + sizes.CAP_SKIN
    return (foot + taper).hull() + rod(0, 0, CAP_DIAMETER + wider, start, end)
