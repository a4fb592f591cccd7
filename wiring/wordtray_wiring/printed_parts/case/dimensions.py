"""The sizes that several parts of the case share. A board's top face is at z = 0."""

from wordtray_wiring.circuit_boards import geometry

CLEARANCE = 0.4  # round a board, a plug or a key cap; raise it if your printer prints tight
PLAY = 0.2  # between two printed parts

# A wall is a whole number of lines of a 0.4 mm nozzle: filling a gap between them is slow.
WALL, RIB = 1.7, 0.86
FLOOR, COVER, PLATE = 1.2, 1.4, 0.8
FOOT_DIAMETER, FOOT_HEIGHT = 8.0, 1.8  # stuck on, and as far as it stands out of its recess

BOARD_UNDERSIDE = -geometry.THICKNESS
BELOW_LEGS = BOARD_UNDERSIDE - geometry.LEG_LENGTH - 0.3
ABOVE_SMALL_PARTS = geometry.SMALL_PART_HEIGHT + 0.4

TRAY_UNDERSIDE = -6.0
TABLE_Z = TRAY_UNDERSIDE - FOOT_HEIGHT
DECK_UNDERSIDE = 7.4  # of the plate round a tray's keys
DECK_TOP = DECK_UNDERSIDE + COVER
DECK_END_Y = max(at.y for at in geometry.TRAY.keys.values()) + 10.8
MIDDLE_X = geometry.TRAY.width / 2

LID_UNDERSIDE = 9.6  # of the base, above the ribbon sockets
LID_TOP = LID_UNDERSIDE + 1.2
