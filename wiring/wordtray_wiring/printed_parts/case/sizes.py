"""The sizes that the base's case and a tray's share. A board's top face is at z = 0."""

from wordtray_wiring.circuit_boards import geometry

CLEARANCE = 0.4  # round a board, a plug or a key cap; raise it if your printer prints tight
WALL = 2.4
FLOOR = 2.0

BOARD_UNDERSIDE = -geometry.THICKNESS
BELOW_LEGS = BOARD_UNDERSIDE - geometry.LEG_LENGTH - 0.3
ABOVE_SMALL_PARTS = geometry.SMALL_PART_HEIGHT + 0.4

LID_UNDERSIDE = 9.6  # above the ribbon sockets
LID_TOP = 12.0
BOARD_SCREW_HEAD = -7.0  # the same in both cases, so that one length of screw does
