"""A stock board as it was found, for a Pi that has no board file."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from wordtray_hw.board.loader import load_board
from wordtray_hw.board.model import Board


@dataclass(frozen=True)
class StockBoard:
    """Names a stock board. The kit counts as "reference", whose chips and wires it has."""

    name: Literal["reference", "starter", "keyboards"] = "reference"
    oled_addresses: tuple[Literal[0x3C, 0x3D], Literal[0x3C, 0x3D]] | None = None  # A's and B's

    def load(self) -> Board:
        board = load_board(self.name)
        for tray, address in zip(board.trays, self.oled_addresses or (), strict=False):
            board = with_oled(board, tray, address=address)
        return board


def with_oled(board: Board, tray: str, **changes: Any) -> Board:
    """Return the board with these fields of one tray's OLED changed."""
    spec = board.trays[tray]
    return replace(
        board, trays=board.trays | {tray: replace(spec, oled=replace(spec.oled, **changes))}
    )
