"""The console: the tilted panel that holds the OLED, with a shelf that roofs the motor.

It is printed face down. In its own frame x runs from its middle, y up its slope from the deck,
and z out of its face.
"""

import math

from manifold3d import CrossSection, Manifold

from wordtray_wiring.circuit_boards.geometry import TRAY
from wordtray_wiring.printed_parts import lettering
from wordtray_wiring.printed_parts.case import arch, drive, electronics, oleds
from wordtray_wiring.printed_parts.case.dimensions import (
    CLEARANCE,
    DECK_END_Y,
    DECK_TOP,
    MIDDLE_X,
    PLAY,
    WALL,
)
from wordtray_wiring.printed_parts.case.oleds import Oled
from wordtray_wiring.printed_parts.shapes import (
    FAR,
    Vector,
    around,
    block,
    flared,
    grown,
    mirrored,
    polygon,
    prism,
    prism_along_y,
    rectangle,
    rounded,
    stroke,
)

TILT_DEGREES = 67.0  # from the table
THICKNESS = 1.0
FOOT_Y, FOOT_Z = DECK_END_Y + PLAY, DECK_TOP - 3.0  # behind the deck's edge, which holds it in
SHELF_Z = (drive.AXIS_Z + 12.1, drive.AXIS_Z + 12.1 + WALL)
OLED_TOP = 51.1  # up the slope
ENGRAVING_DEPTH = 0.4

_SIN, _COS = math.sin(math.radians(TILT_DEGREES)), math.cos(math.radians(TILT_DEGREES))
_WIDTH = TRAY.width + 2 * (CLEARANCE - PLAY)
_PICTURE_MARGIN = 1.2  # makers' modules differ
_HIGH_EYE_MARGIN = 1.6  # more at the top, where an adult looks past the window's edge
_RIB_X = 48.0
_LAMP_SLOT = 3.6  # too narrow for a finger
_CHANNEL_LENGTH, _LIP = 24.0, 2.2
_LAMP_UP = (electronics.LED_RAISED + TRAY.parts["led"].top + 1.0 - FOOT_Z) / _SIN


def in_tray(solid: Manifold) -> Manifold:
    """Move a solid from the console's frame to the tray's."""
    return solid.rotate((TILT_DEGREES, 0, 0)).translate((MIDDLE_X, FOOT_Y, FOOT_Z))


def point(x: float, y: float, z: float) -> Vector:
    """Move a point from the console's frame to the tray's."""
    return MIDDLE_X + x, FOOT_Y + y * _COS - z * _SIN, FOOT_Z + y * _SIN + z * _COS


def oled_back(oled: Oled) -> float:
    """Return the z on which a module's back rests. A thinner module rests there too."""
    return -THICKNESS - PLAY - oled.thickness


def holding(oled: Oled, solid: Manifold) -> Manifold:
    """Move a solid from a module's frame to the tray's."""
    return in_tray(solid.translate((0, OLED_TOP, oled_back(oled))))


def console(oled: Oled) -> Manifold:
    panel = block(around(0, _WIDTH), (0, FAR), (-THICKNESS, 0))
    panel += rest(oled, _CHANNEL_LENGTH).translate((0, OLED_TOP - oled.height, 0))
    panel += mirrored(block(around(_RIB_X, WALL), (3, FAR), (-THICKNESS - 4, -0.5)))
    panel -= flared(_window(oled), -THICKNESS + 0.1, 0) + prism(_window(oled), -THICKNESS - 0.1, 0)
    lamp_x = TRAY.parts["led"].x - MIDDLE_X  # a slot, since an adult looks down at it
    panel -= prism(stroke((lamp_x, _LAMP_UP), (lamp_x, _LAMP_UP + 4), _LAMP_SLOT), -FAR, FAR)
    panel -= prism(engraving(oled), -ENGRAVING_DEPTH, FAR)
    behind = in_tray(block(around(0, _WIDTH), (0, FAR), (-FAR, 0)))
    shelf = behind ^ block((-FAR, FAR), (0, drive.MOTOR_Y + drive.HOOD_END - 1 - PLAY), SHELF_Z)
    solid = in_tray(panel).trim_by_plane((0, 0, -1), -SHELF_Z[1]) + shelf
    inside = arch.outline(WALL + PLAY) + rectangle(around(0, _WIDTH), (-FAR, arch.RISE))
    return solid ^ drive.in_tray(prism(inside, -FAR, FAR))


def rest(oled: Oled, length: float) -> Manifold:
    """Return the two channels down which a module slides, until its lower edge is at y = 0."""
    edge, back = oled.width / 2 + CLEARANCE - 0.1, oled_back(oled)
    # The lip slopes at 45°, and meets the corner of the module.
    shoulder, end = back + CLEARANCE - 0.1, back - _LIP + CLEARANCE - 0.1
    outer = (edge - _LIP, end - 0.4), (edge + WALL, end - 0.4), (edge + WALL, -0.1)
    lip = polygon(*outer, (edge, -0.1), (edge, shoulder), (edge - _LIP, end))
    stop = block((edge - _LIP, edge + WALL), (-WALL, 0), (end - 0.4, -0.1))
    return mirrored(prism_along_y(lip, (-WALL, length)) + stop)


def engraving(oled: Oled) -> CrossSection:
    """Return the game's name, as a row of tiles over the OLED."""
    tile = rectangle(around(0, 13.6), around(0, 13.6), 2.6)
    name = CrossSection()
    for index, letter in enumerate("WORDTRAY"):
        framed = tile - grown(tile, -0.9) + lettering.text(letter, 7.0, 9.0)
        name += framed.translate((15.4 * (index - 3.5), OLED_TOP + 16))
    frame = grown(_window(oled), 5.0)
    return name + frame - grown(frame, -0.9)


def _window(oled: Oled) -> CrossSection:
    window = oleds.area(oled.picture).offset(_PICTURE_MARGIN).hull()
    window = (window + window.translate((0, _HIGH_EYE_MARGIN))).hull()
    return rounded(window, 1.0).translate((0, OLED_TOP))
