"""Where the dial stands in a tray, with its motor, its sensor and their screws."""

import math

from manifold3d import Manifold

from wordtray_wiring.circuit_boards import geometry
from wordtray_wiring.printed_parts.case.dimensions import (
    FLOOR,
    MIDDLE_X,
    PLATE,
    TRAY_UNDERSIDE,
    WALL,
)
from wordtray_wiring.printed_parts.dial import bought, rotor, sizes
from wordtray_wiring.printed_parts.dial.sizes import KIT_WHEEL
from wordtray_wiring.printed_parts.screws import AWAY, M2, M3_SHORT, RIGHT, Screw
from wordtray_wiring.printed_parts.shapes import (
    FAR,
    Vector,
    around,
    block,
    circle,
    merged,
    prism,
    rectangle,
    union,
)

WHEEL_GAP = 2.0  # any more, and the next drawing shows from the side
MOTOR_Y = 131.9  # its face; its other end just clears the console
AXIS_Z = TRAY_UNDERSIDE + FLOOR + WHEEL_GAP + KIT_WHEEL.radius
MOTOR_DEGREES = -40.0  # its wires leave to the right of the OLED's plug
PAPER = 0.1
_RINGS = 9

# Along the shaft, from the motor's face.
HOOD_END = KIT_WHEEL.face - KIT_WHEEL.rim - WHEEL_GAP
SENSOR_BACK = KIT_WHEEL.sensor_face + geometry.THICKNESS
FACE_END = KIT_WHEEL.sensor_face + M2.length + 0.6
FACE_INSIDE = FACE_END - PLATE

_ACROSS, _RISE = (spacing / 2 for spacing in geometry.SENSOR_HOLE_SPACING)
SENSOR_SCREW_HOLES = [(-_ACROSS, _RISE), (_ACROSS, -_RISE)]
SENSOR_PEG_HOLES = [(_ACROSS, _RISE), (-_ACROSS, -_RISE)]
_COS, _SIN = math.cos(math.radians(MOTOR_DEGREES)), math.sin(math.radians(MOTOR_DEGREES))
MOTOR_EARS = [(x * _COS - y * _SIN, x * _SIN + y * _COS) for x, y in bought.EARS]


def in_tray(solid: Manifold) -> Manifold:
    """Move a solid from the dial's frame to the tray's."""
    return solid.rotate((90, 0, 180)).translate((MIDDLE_X, MOTOR_Y, AXIS_Z))


def point(x: float, y: float, z: float) -> Vector:
    """Move a point from the dial's frame to the tray's."""
    return MIDDLE_X - x, MOTOR_Y + z, AXIS_Z + y


WHEEL_SCREW = Screw(M2, point(*rotor.SCREW.at), RIGHT, "wheel")
# A countersunk head sinks into the ear's hole until it is as wide as that.
MOTOR_SCREWS = tuple(
    Screw(M3_SHORT, point(*at, -sizes.EAR_THICKNESS - 0.9), AWAY, "hood") for at in MOTOR_EARS
)
SENSOR_SCREWS = tuple(
    Screw(M2, point(*at, KIT_WHEEL.sensor_face), AWAY, "face") for at in SENSOR_SCREW_HOLES
)


def wheel() -> Manifold:
    """Return the wheel as rings and spokes, which print in a third of a filled disc's time."""
    inner, outer = KIT_WHEEL.rib_radius + WALL, KIT_WHEEL.radius - rotor.RIM_WALL
    pitch = (outer + WALL - inner) / _RINGS
    starts = (inner + ring * pitch for ring in range(_RINGS))
    slots = merged(circle(0, 0, 2 * (r + pitch - WALL)) - circle(0, 0, 2 * r) for r in starts)
    spoke = rectangle(around(0, 2.5), around(0, FAR))
    slots -= merged(spoke.rotate(degrees) for degrees in range(0, 180, 30))
    return in_tray(
        rotor.wheel(KIT_WHEEL) - prism(slots + circle(0, sizes.PIN_HOLE_RADIUS, 1.2), 0, FACE_END)
    )


def papers() -> Manifold:
    """Return the disc on the wheel's face and the ring on its back."""
    face, back = KIT_WHEEL.face, KIT_WHEEL.face - KIT_WHEEL.web
    inner, outer = sizes.KIT_BACK_RADII
    disc = circle(0, 0, 2 * KIT_WHEEL.radius) - circle(0, 0, sizes.CAP_DIAMETER + 1)
    ring = circle(0, 0, 2 * outer) - circle(0, 0, 2 * inner)
    return in_tray(prism(disc, face, face + PAPER) + prism(ring, back - PAPER, back))


def sensor() -> Manifold:
    """Return the sensor's module with a plug in each socket, since either will do."""
    (width, height), face = geometry.SENSOR_BOARD, KIT_WHEEL.sensor_face
    inwards, along, high = geometry.SENSOR_SOCKET
    places = *SENSOR_SCREW_HOLES, *SENSOR_PEG_HOLES
    holes = merged(circle(*at, geometry.SENSOR_HOLE_DIAMETER) for at in places)
    board = rectangle(around(0, width), around(0, height)) - holes
    reach = width / 2 - inwards, width / 2 + geometry.SENSOR_PLUG_LENGTH
    socket = block(reach, around(0, along), (face - high, face))
    chip = block(around(0, 5), around(0, 4), (face - geometry.SENSOR_CHIP_HEIGHT, face))
    return in_tray(union([prism(board, face, SENSOR_BACK), chip, socket, socket.mirror((1, 0, 0))]))
