"""Every size of the dials, in millimetres, for the paper as well as the plastic."""

from dataclasses import dataclass

from wordtray_hw import dial_face

FIT = 0.15  # added to each hole that grips; raise it if your printer prints tight

# 28BYJ-48, as the splitflap project's model gives it.
MOTOR_DIAMETER, MOTOR_DEPTH = 28.0, 19.0
SHAFT_OFFSET = 8.0  # from the middle of the body and of the two ears
EAR_SPACING, EAR_THICKNESS = 35.0, 0.8
COLLAR_DIAMETER, COLLAR_HEIGHT = 9.4, 1.5
SHAFT_DIAMETER, SHAFT_FLATS, SHAFT_LENGTH = 5.0, 3.0, 10.0
COLLAR_SLOT = COLLAR_DIAMETER + 0.1 + 2 * FIT

MAGNET_DIAMETER, MAGNET_HEIGHT = 6.0, 2.5
CHIP_HEIGHT = 1.75
AIR_GAP = 1.5  # the AS5600's datasheet: 0.5 to 3, by the magnet's strength

CAP_DIAMETER = 7.8  # round the magnet
CAP_SKIN = 0.6  # over the magnet, within the air gap
HEXAGON_FLATS = 8.6  # by which the hub drives the wheel, and the wheel the cap

# The hand-wired builds' mount, for the common square AS5600 module. Measure yours.
SENSOR_SIZE, SENSOR_HOLE_SPACING = 23.0, 16.0
MOUNT_WALL, MOUNT_WIDTH, POST_WIDTH, FOOT_DEPTH = 4.0, 52.0, 26.0, 24.0
RUNNING_GAP = 3.0  # between the wheel and all that stands still
STANDOFF = 3.5  # room for sockets on the chip's side of the module


@dataclass(frozen=True)
class Wheel:
    """A wheel with its hub and cap. Lengths along the shaft count from the motor's face."""

    radius: float
    face: float  # where the drawings are
    sensor_face: float  # the chip's side of the module
    web: float  # the thickness of the disc
    rim: float  # its width, with the web
    rib_radius: float  # how far the ribs on its back reach
    hub_start: float
    cap_foot: float  # how deep the cap sits in the wheel

    @property
    def magnet_face(self) -> float:
        return self.sensor_face - CHIP_HEIGHT - AIR_GAP


@dataclass(frozen=True)
class Disc:
    """Where the drawings and their numbers are on a paper disc, counted from its middle."""

    top: float
    height: float
    pen: float
    number_radius: float
    number_size: float  # of the font
    turning: int = 1  # -1 on the back of a wheel, which is seen to turn the other way

    @property
    def scale(self) -> float:
        return self.height / (dial_face.HEIGHT - 1)

    @property
    def width(self) -> float:
        return self.scale * (dial_face.WIDTH - 1)


HAND_WIRED_WHEEL = Wheel(
    radius=55.0,
    face=19.0,
    sensor_face=19.0 + RUNNING_GAP + MOUNT_WALL + STANDOFF,
    web=1.6,
    rim=12.0,
    rib_radius=54.2,
    hub_start=MOUNT_WALL + 1,
    cap_foot=4.0,
)
# With drawings any larger, their neighbours reach into the window.
HAND_WIRED_DISC = Disc(top=52.0, height=20.35, pen=0.8, number_radius=18.15, number_size=4.5)

KIT_WHEEL = Wheel(
    radius=75.5,
    face=12.9,
    sensor_face=17.9,
    web=1.6,
    rim=2.4,
    rib_radius=14.0,
    hub_start=4.0,
    cap_foot=2.2,
)
KIT_FRONT = Disc(top=72.3, height=28.8, pen=1.1, number_radius=35.0, number_size=9.0)
KIT_BACK = Disc(top=65.5, height=24.0, pen=0.9, number_radius=33.5, number_size=8.0, turning=-1)
KIT_BACK_RADII = (15.0, 72.5)  # of the paper ring, between the ribs and the rim
PIN_HOLE_RADIUS = 19.0  # a pin through the wheel and both its papers lines them up
