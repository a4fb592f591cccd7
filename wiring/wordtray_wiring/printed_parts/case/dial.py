"""The dial in a tray: its printed parts, what is bought for it, and its paper.

Its own frame is that of solids/: z along the shaft from the motor's face, and y up.
"""

from functools import cache

from manifold3d import CrossSection, Manifold

from wordtray_hw import dial_face
from wordtray_wiring.circuit_boards import geometry
from wordtray_wiring.documents.sheets import dial as sheet
from wordtray_wiring.printed_parts.case import lettering, scad
from wordtray_wiring.printed_parts.case.screws import AWAY, DOWN, M2, M3, NEARER, Screw
from wordtray_wiring.printed_parts.case.shapes import (
    Vector,
    around,
    block,
    circle,
    merged,
    prism,
    rectangle,
    rod,
    union,
)
from wordtray_wiring.printed_parts.solids.dimensions import size_mm

RADIUS = sheet.RADIUS_MM
FOOT_Z = 1.6  # on posts deep enough for the screws
X = geometry.TRAY.width / 2
MOTOR_Y = geometry.TRAY.depth + 1.5 + size_mm("foot_depth")
AXIS_Z = FOOT_Z + size_mm("wall") + size_mm("running_gap") + RADIUS
FACE_Y = MOTOR_Y + size_mm("wheel_face")
RIM_Y = FACE_Y - sheet.RIM_MM / 2

_WHEEL_FACE = size_mm("wheel_face")
_SENSOR_FACE = sum(map(size_mm, ("wheel_face", "running_gap", "wall", "standoff")))
_MAGNET_FACE = _SENSOR_FACE - size_mm("chip_height") - size_mm("air_gap")
_EAR_THICKNESS = 0.8
_INK = 0.1
_ACROSS, _RISE = geometry.SENSOR_HOLE_SPACING
_SENSOR_HOLES = [(x * _ACROSS / 2, y * _RISE / 2) for x in (-1, 1) for y in (-1, 1)]
_EARS = [(side * size_mm("ear_spacing") / 2, -size_mm("shaft_offset")) for side in (-1, 1)]


def in_tray(solid: Manifold) -> Manifold:
    return solid.rotate((90, 0, 180)).translate((X, MOTOR_Y, AXIS_Z))


def _point(x: float, y: float, z: float) -> Vector:
    return X - x, MOTOR_Y + z, AXIS_Z + y


FOOT_SCREWS = tuple(
    Screw(M3, _point(side * (size_mm("motor_diameter") / 2 + 4), height, z), DOWN, "bottom")
    for height in [-size_mm("running_gap") - RADIUS]
    for side in (-1, 1)
    for z in (6 - size_mm("foot_depth"), _WHEEL_FACE - sheet.RIM_MM / 2)
)
# A countersunk head sinks into the ear's hole until it is as wide as that.
MOTOR_SCREWS = tuple(Screw(M3, _point(*at, -_EAR_THICKNESS - 0.9), AWAY, "mount") for at in _EARS)
SENSOR_SCREWS = tuple(
    Screw(M2, _point(*at, _SENSOR_FACE + geometry.THICKNESS), NEARER, "mount")
    for at in _SENSOR_HOLES
)


@cache
def printed(part: str) -> Manifold:
    holes = {"sensor_hole_spacing": _ACROSS, "sensor_hole_rise": _RISE, "sensor_pilot": M2.pilot}
    return in_tray(scad.solid(part, **holes))


def magnet() -> Manifold:
    back = _MAGNET_FACE - size_mm("magnet_height")
    return in_tray(rod(0, 0, size_mm("magnet_diameter"), back, _MAGNET_FACE))


def motor() -> Manifold:
    middle, length = -size_mm("shaft_offset"), size_mm("shaft_length")
    ears = merged(circle(*at, 7) for at in _EARS).hull() - merged(circle(*at, 4.2) for at in _EARS)
    shaft = circle(0, 0, size_mm("shaft_diameter"))
    flats = shaft ^ rectangle(around(0, size_mm("shaft_flats")), around(0, 10))
    return in_tray(
        rod(0, middle, size_mm("motor_diameter"), -size_mm("motor_depth"), 0)
        + prism(ears, -_EAR_THICKNESS, 0)
        + block(around(0, 14.6), (middle - 18, middle), (-16.5, -0.5))
        + rod(0, 0, size_mm("collar_diameter"), -1, 1.5)
        + prism(shaft, -1, length - 6)
        + prism(flats, -1, length)
    )


def sensor() -> Manifold:
    """With a plug in each socket, since either will do."""
    (width, height), face = geometry.SENSOR_BOARD, _SENSOR_FACE
    inwards, along, high = geometry.SENSOR_SOCKET
    holes = merged(circle(*at, geometry.SENSOR_HOLE_DIAMETER) for at in _SENSOR_HOLES)
    board = rectangle(around(0, width), around(0, height)) - holes
    reach = width / 2 - inwards, width / 2 + geometry.SENSOR_PLUG_LENGTH
    socket = block(reach, around(0, along), (face - high, face))
    chip = block(around(0, 5), around(0, 4), (face - geometry.SENSOR_CHIP_HEIGHT, face))
    parts = prism(board, face, face + geometry.THICKNESS), chip, socket, socket.mirror((1, 0, 0))
    return in_tray(union(parts))


def drawing(stage: int, degrees: float, motif: str = "gallows") -> Manifold:
    """A stage's ink on the disc, once the wheel has turned that far forward of the blank stage."""
    strokes = merged(map(_stroke, dial_face.strokes(stage, motif)))
    return _inked(prism(strokes, _WHEEL_FACE, _WHEEL_FACE + _INK), stage, degrees)


def numbers(stage: int, degrees: float) -> tuple[Manifold, Manifold]:
    """Its number on the disc and on the rim, as large as the sheet prints them."""
    small = lettering.text(str(stage), 3.3, 6).translate((0, sheet.NUMBER_MM))
    large = lettering.text(str(stage), 6.5, 10).translate((0, sheet.RIM_MM / 2 - _WHEEL_FACE))
    on_disc = prism(small, _WHEEL_FACE, _WHEEL_FACE + _INK)
    on_rim = prism(large, RADIUS, RADIUS + _INK).rotate((-90, 0, 0))
    return _inked(on_disc, stage, degrees), _inked(on_rim, stage, degrees)


def _inked(ink: Manifold, stage: int, degrees: float) -> Manifold:
    return in_tray(ink.rotate((0, 0, dial_face.stage_degrees(stage) - degrees)))


def _stroke(stroke: dial_face.Stroke) -> CrossSection:
    def dot(x: int, y: int, diameter: float) -> CrossSection:
        across = sheet.SCALE * (x - (dial_face.WIDTH - 1) / 2)
        return circle(across, sheet.DRAWING_TOP_MM - sheet.SCALE * y, diameter)

    pen = sheet.PEN_MM
    if isinstance(stroke, dial_face.Circle):
        size = 2 * sheet.SCALE * stroke.radius
        return dot(stroke.x, stroke.y, size + pen) - dot(stroke.x, stroke.y, size - pen)
    return (dot(stroke.x1, stroke.y1, pen) + dot(stroke.x2, stroke.y2, pen)).hull()
