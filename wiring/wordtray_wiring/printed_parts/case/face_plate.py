"""The face, which the opponent sees: it covers the wheel, frames one drawing, and holds the sensor.

It is printed face down, and drawn in the dial's frame.
"""

from functools import cache
from itertools import pairwise

from manifold3d import CrossSection, Manifold

from wordtray_hw import dial_face
from wordtray_wiring.printed_parts.case import arch, drive
from wordtray_wiring.printed_parts.case.dimensions import RIB, WALL
from wordtray_wiring.printed_parts.case.drive import FACE_END, FACE_INSIDE, HOOD_END
from wordtray_wiring.printed_parts.dial.sizes import KIT_WHEEL
from wordtray_wiring.printed_parts.shapes import (
    FAR,
    around,
    circle,
    grown,
    merged,
    mirrored,
    polygon,
    prism,
    prism_along_y,
    rectangle,
    rod,
    stroke,
    turned,
    union,
)

WINDOW = arch.window(29.0, KIT_WHEEL.radius - 0.8, 6.3, 0.3)
TONGUE_DEPTH, TONGUE_WIDTH = 5.0, 148.0  # in the bottom's groove
ENGRAVING_DEPTH = 0.4
CABLE_DEGREES = -30.0  # the way of the sensor's cable, between two ribs
RIB_START = FACE_INSIDE - 3.0

_WINDOW_START = KIT_WHEEL.face + drive.WHEEL_GAP
_MOUTH = (grown(WINDOW, 3.2) + grown(WINDOW, 3.2).translate((0, 3.6))).hull()
_HUB_RADIUS, _RING_RADIUS, _LINE = 23.0, 74.0, 1.4
_BEVEL_STEPS = (0.0, 0.2, 0.4, 0.6, 0.8)
_SECTOR_EDGES = [dial_face.STAGE_DEGREES * (n + 0.5) for n in range(1, len(dial_face.STAGES) - 1)]


def face() -> Manifold:
    # Steeper than 45°, as it leans further at the corners.
    outlines = ((grown(arch.with_ears(), -0.6 * step), step) for step in _BEVEL_STEPS)
    shell = union(prism(outline, HOOD_END, FACE_INSIDE + step) for outline, step in outlines)
    shell -= prism(arch.outline(WALL), 0, FACE_INSIDE)
    tongue = rectangle(around(0, TONGUE_WIDTH), (arch.FOOT - TONGUE_DEPTH, 0), 3)
    ribs = merged(_radius(degrees, RIB) for degrees in _SECTOR_EDGES)
    frame = _funnel(grown(WINDOW, WALL), grown(_MOUTH, WALL), FACE_END)
    solid = union(
        [
            shell,
            prism(tongue, FACE_INSIDE, FACE_END),
            prism(ribs ^ arch.outline(), RIB_START, FACE_INSIDE + 0.1),
            prism(grown(engraving(), 0.55), FACE_INSIDE - ENGRAVING_DEPTH, FACE_END),
            frame ^ prism(arch.outline(), 0, FAR),
            _sensor_posts(),
            _cable_clips(),
            *(turned(*arch.SPIGOT, (6.6, HOOD_END + 1)).translate((*at, 0)) for at in arch.EARS),
        ]
    )
    solid -= _funnel(WINDOW, _MOUTH, FACE_END + 0.01) + prism(WINDOW, 0, FAR)
    solid -= prism(engraving(), FACE_END - ENGRAVING_DEPTH, FAR)
    pilots = [s.pilot() for s in arch.EAR_SCREWS] + [s.pilot(0.2) for s in drive.SENSOR_SCREWS]
    return drive.in_tray(solid) - union(pilots)


@cache
def engraving() -> CrossSection:
    """Return the lines on the face: a dial with a smile in its middle, and the ears' insides."""
    dial = _ring(0, 0, _RING_RADIUS) + merged(_radius(edge, _LINE) for edge in _SECTOR_EDGES)
    corners = [(x, 0.055 * x**2 - 14.5) for x in range(-10, 11, 2)]
    smile = merged(stroke(*ends, _LINE) for ends in pairwise(corners))
    eyes = merged(stroke((x, 2), (x, 8), 3.4) for x in (-6.5, 6.5))
    ears = merged(_ring(*at, 8.5) for at in arch.EARS) - grown(arch.outline(), 0.5)
    dial = (dial + _ring(0, 0, _HUB_RADIUS) - grown(_MOUTH, 2.6)) ^ grown(arch.outline(), -2.5)
    return dial + smile + eyes + ears


def _ring(x: float, y: float, radius: float) -> CrossSection:
    return circle(x, y, 2 * radius + _LINE) - circle(x, y, 2 * radius - _LINE)


def _radius(degrees: float, width: float) -> CrossSection:
    return rectangle(around(0, width), (_HUB_RADIUS, _RING_RADIUS)).rotate(degrees)


def _funnel(throat: CrossSection, mouth: CrossSection, end: float) -> Manifold:
    start = _WINDOW_START
    return (prism(throat, start, start + 0.01) + prism(mouth, end - 0.01, end)).hull()


def _sensor_posts() -> Manifold:
    places = *drive.SENSOR_SCREW_HOLES, *drive.SENSOR_PEG_HOLES
    posts = [rod(*at, 5.1, drive.SENSOR_BACK, FACE_END - ENGRAVING_DEPTH) for at in places]
    pegs = [rod(*at, 2.3, KIT_WHEEL.sensor_face, FACE_INSIDE) for at in drive.SENSOR_PEG_HOLES]
    return union(posts + pegs)


def _cable_clips() -> Manifold:
    """Return pairs of hooks that keep the sensor's cable off the wheel. Its wires go in singly."""
    foot = FACE_INSIDE + 0.1
    inner = (2.8, foot), (2.8, foot - 3.4), (0.7, foot - 5.5)
    hook = polygon(*inner, (0.7, foot - 6.3), (2.3, foot - 6.3), (4.5, foot - 4), (4.5, foot))
    clip = mirrored(prism_along_y(hook, (0, 4)))
    clips = union(clip.translate((0, radius, 0)) for radius in (36, 70))
    return clips.rotate((0, 0, CABLE_DEGREES - 90))
