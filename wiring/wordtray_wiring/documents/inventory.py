"""How many of each thing a board has, counted from its wire list."""

from collections import Counter

from wordtray_hw.board.model import Board
from wordtray_hw.board.wires import wires
from wordtray_wiring.documents import names


def devices(board: Board) -> Counter[str]:
    """Return the devices by kind, as "oled" or "motor"."""
    found = dict.fromkeys(names.split(wire.target)[0] for wire in wires(board))
    return Counter(map(names.kind_of, found))


def in_line_parts(board: Board) -> Counter[str]:
    """Return the resistors by their value, and "polyfuse"."""
    return Counter(wire.through for wire in wires(board) if wire.through)


def key_count(board: Board) -> int:
    return sum(len(row.keys) for matrix in board.matrices for row in matrix.rows)
