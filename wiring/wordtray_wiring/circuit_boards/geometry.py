"""Where things are on the kit's two circuit boards. The boards and the case are both made from it.

All sizes are in millimetres. A board is seen from above, with the origin at its near left corner:
x runs right, y away from the player, z up from the board's top face. The modules' sizes are
sellers' drawings or estimates, and none was measured.
"""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from wordtray_hw.keys import DICE_KEYS, TRAY_KEYS

THICKNESS = 1.6
CORNER_RADIUS = 3.0
LEG_LENGTH = 2.5  # the most that a soldered leg stands out of the far face
SMALL_PART_HEIGHT = 3.0  # surface-mounted parts that are not listed here; all are on top


class Point(NamedTuple):
    x: float
    y: float


@dataclass(frozen=True)
class Box:
    """The room that a part takes: its middle, its size along x and y, and its span in z."""

    x: float
    y: float
    width: float
    depth: float
    top: float
    bottom: float = 0.0

    @property
    def middle(self) -> Point:
        return Point(self.x, self.y)


@dataclass(frozen=True)
class Hole:
    x: float
    y: float
    diameter: float = 3.2  # for M3
    clear_diameter: float = 6.4  # free of parts and tracks on both faces, for a head or a post


@dataclass(frozen=True)
class Plug:
    """A socket on a board, and the room that its cable's plug needs to go in and stay."""

    socket: Box
    plug: Box
    opens: Literal["left", "right", "up"]


@dataclass(frozen=True)
class CircuitBoard:
    name: str
    width: float
    depth: float
    holes: tuple[Hole, ...]
    supports: tuple[Point, ...]  # a post of SUPPORT_DIAMETER may press on the underside here
    keys: dict[str, Point]  # the middle of each switch
    plugs: dict[str, Plug]
    parts: dict[str, Box]  # whatever else is taller than SMALL_PART_HEIGHT, or hangs below


SUPPORT_DIAMETER = 5.0

# Every key is a 12 mm tactile switch with a square plunger, as Omron's B3F-4050.
KEY_PITCH = 18.0
SWITCH_WIDTH, SWITCH_HEIGHT = 12.0, 3.5
SWITCH_LEG_SPAN = 14.0  # along x; the legs are lower than the body
SWITCH_BUTTON_DIAMETER, SWITCH_BUTTON_HEIGHT = 7.1, 4.3  # the round foot of the plunger
PLUNGER_WIDTH, PLUNGER_HEIGHT, KEY_TRAVEL = 3.8, 7.3, 0.3


def _keypad(keys: tuple[str, ...], columns: int, first: Point) -> dict[str, Point]:
    return {
        key: Point(first.x + index % columns * KEY_PITCH, first.y - index // columns * KEY_PITCH)
        for index, key in enumerate(keys)
    }


def _ribbon(edge_x: float, y: float, opens: Literal["left", "right"]) -> Plug:
    """Return a right-angle 2 × 8 box header with its mouth on the board's edge."""
    out = 1 if opens == "right" else -1
    return Plug(
        Box(edge_x - out * 7.5, y, 15.0, 28.0, 9.2),
        Box(edge_x + out * 5.0, y, 10.0, 26.0, 9.2),
        opens,
    )


def _qwiic(x: float, y: float) -> Plug:
    """Return an upright JST SH socket, for a ready-made Qwiic or STEMMA QT cable."""
    return Plug(Box(x, y, 6.2, 4.4, 4.4), Box(x, y, 7.0, 4.4, 12.0), "up")


TRAY = CircuitBoard(
    name="tray",
    width=156.0,
    depth=120.0,
    holes=tuple(Hole(x, y) for y in (4.0, 116.0) for x in (4.0, 152.0)),
    supports=(
        *(Point(42.0, 41.0), Point(78.0, 41.0), Point(114.0, 41.0)),
        *(Point(78.0, 5.0), Point(42.0, 112.0), Point(112.0, 112.0)),
    ),
    keys=_keypad(TRAY_KEYS, 8, Point(15.0, 68.0)),
    plugs={
        "ribbon": _ribbon(156.0, 97.5, "right"),
        # JST XH, for the plug that the motor comes with.
        "motor": Plug(Box(123.0, 114.5, 15.0, 6.0, 7.0), Box(123.0, 114.5, 15.0, 6.0, 16.0), "up"),
        "sensor": _qwiic(30.0, 114.5),
        "oled": _qwiic(78.0, 114.5),
    },
    parts={"led": Box(20.0, 88.2, 5.8, 5.8, 8.7)},  # 5 mm, round; its legs let it stand 10 higher
)

BASE = CircuitBoard(
    name="base",
    width=65.0,
    depth=156.0,
    holes=(
        *(Hole(x, y, 2.7, 5.4) for y in (3.5, 26.5) for x in (3.5, 61.5)),  # M2.5, as a Pi Zero's
        *(Hole(x, y) for y in (76.0, 152.0) for x in (4.0, 61.0)),
    ),
    supports=(Point(23.5, 114.0), Point(41.5, 114.0)),
    keys=_keypad(DICE_KEYS, 3, Point(14.5, 141.0)),
    plugs={"ribbon a": _ribbon(0.0, 56.0, "left"), "ribbon b": _ribbon(65.0, 56.0, "right")},
    parts={
        "pi socket": Box(32.5, 26.5, 51.4, 5.1, -THICKNESS, -THICKNESS - 8.5),
        "piezo": Box(18.0, 11.0, 12.2, 12.2, 6.5),  # round, with its sound hole on top
        "shutdown": Box(46.0, 11.0, SWITCH_WIDTH, SWITCH_WIDTH, PLUNGER_HEIGHT),  # as any key
    },
)


@dataclass(frozen=True)
class Oled:
    """A four-pin I2C module, face up in the tray's socket, in the tray's coordinates.

    Only the socket holds it: the case gives it a rest under its near corners and a window.
    """

    chip: str
    board: Box
    glass: Box
    picture: Box  # the lit area; makers differ by about a millimetre


OLED_UNDERSIDE = 11.0  # the socket, and the plastic of the module's pin header


def _oled(
    chip: str,
    board: tuple[float, float, float],
    glass: tuple[float, float, float],
    picture: tuple[float, float, float],
    glass_height: float,
) -> Oled:
    """Return an OLED module's sizes.

    Each triple is a width, a depth, and how far its far edge lies beyond the pins.
    """
    pins = TRAY.plugs["oled"].socket
    face, top = OLED_UNDERSIDE + 1.2, OLED_UNDERSIDE + 1.2 + glass_height

    def box(size: tuple[float, float, float], top: float, bottom: float) -> Box:
        width, depth, beyond = size
        return Box(pins.x, pins.y + beyond - depth / 2, width, depth, top, bottom)

    return Oled(
        chip, box(board, face, OLED_UNDERSIDE), box(glass, top, face), box(picture, top, top)
    )


OLEDS = {
    "0.96": _oled("ssd1306", (27.5, 28.0, 1.5), (26.7, 19.3, -2.8), (21.8, 10.9, -4.9), 1.7),
    "1.3": _oled("sh1106", (35.5, 33.5, 1.5), (34.5, 23.0, -3.7), (29.5, 14.7, -5.8), 1.7),
    # The board marked "2.42OLED-IIC". Its glass has a metal frame.
    "2.4": _oled("ssd1309", (70.1, 48.1, 2.0), (63.0, 40.0, -2.2), (55.4, 27.8, -4.9), 3.1),
}
OLED_PIN_STUBS = 2.1  # how far the header's pins stand out of the module's face
OLED_BACK_PARTS = 2.0  # how far its parts hang below it, away from its corners


@dataclass(frozen=True)
class Pi:
    """A Pi, face up below the base and plugged into it, in the base's coordinates."""

    board: Box
    holes: tuple[Point, ...]  # 2.7 mm
    ports: dict[str, Box]  # the sockets and the card, without their plugs


PI_GAP = 11.0  # between the boards: the length of the M2.5 spacers
_PI_TOP = -THICKNESS - PI_GAP
_PI_BOTTOM = _PI_TOP - 1.5


def _on_pi(x: float, y: float, width: float, depth: float, height: float) -> Box:
    return Box(x, y, width, depth, _PI_TOP + height, _PI_TOP)


PIS = {
    "zero": Pi(
        Box(32.5, 15.0, 65.0, 30.0, _PI_TOP, _PI_BOTTOM),
        tuple(Point(x, y) for y in (3.5, 26.5) for x in (3.5, 61.5)),
        {
            "card": _on_pi(5.5, 16.9, 16.0, 12.0, 1.5),
            "hdmi": _on_pi(12.4, 3.3, 11.3, 7.6, 3.4),
            "usb": _on_pi(41.4, 1.8, 8.0, 5.6, 3.0),
            "power": _on_pi(54.0, 1.8, 8.0, 5.6, 3.0),
        },
    ),
    # A Pi 3, 4 or 5. Its USB and network sockets rise past the base's right edge.
    "model b": Pi(
        Box(42.5, 2.0, 85.0, 56.0, _PI_TOP, _PI_BOTTOM),
        tuple(Point(x, y) for y in (-22.5, 26.5) for x in (3.5, 61.5)),
        {
            "card": Box(5.0, 2.0, 15.0, 12.0, _PI_BOTTOM, _PI_BOTTOM - 1.5),
            "power": _on_pi(11.0, -23.5, 9.6, 7.5, 3.3),
            "hdmi and audio": _on_pi(39.0, -21.5, 36.0, 14.0, 6.5),
            "usb and network": _on_pi(76.8, 2.0, 21.6, 53.0, 16.0),
        },
    ),
}

# The dial is not on a board. Its motor comes with about 230 mm of wire. Its sensor is Adafruit's
# AS5600 module (6357): the chip in the middle, and on the same face a socket at each short edge.
MOTOR_CABLE_LENGTH = 230.0
SENSOR_CABLE_LENGTH = 300.0
OLED_CABLE_LENGTH = 150.0
SENSOR_BOARD = (25.4, 17.8)
SENSOR_HOLE_SPACING, SENSOR_HOLE_DIAMETER = (20.32, 12.7), 2.5
SENSOR_CHIP_HEIGHT = 1.75
SENSOR_SOCKET = (5.0, 6.2, 3.0)  # from the short edge inwards, along that edge, and high
SENSOR_PLUG_LENGTH = 8.0  # beyond the short edge, with the bend of its wires
RIBBON_LENGTH = 500.0  # at most
