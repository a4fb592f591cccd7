"""The chips on the I2C bus, by the stretch of it that they hang on."""

from dataclasses import dataclass

from wordtray_hw.board.model import Board
from wordtray_wiring.documents import names


@dataclass(frozen=True)
class BusChip:
    address: int
    model: str
    job: str


def segments(board: Board) -> dict[int | None, list[BusChip]]:
    """Return the chips by multiplexer channel; None, the Pi's own bus, comes first."""
    found: dict[int | None, list[BusChip]] = {None: []}
    if board.mux_address is not None:
        found[None].append(BusChip(board.mux_address, "TCA9548A", "multiplexer"))
    for chip in board.chips():
        model, job = {
            "oled": (board.trays[chip.tray].oled.chip.upper(), "display"),
            "keys": ("MCP23017", "keys"),
            "sensor": ("AS5600", "dial"),
        }[names.kind_of(chip.part)]
        job = f"{names.panel_name(chip.tray)}'s {job}"
        found.setdefault(chip.channel, []).append(BusChip(chip.address, model, job))
    return found


def segment_name(channel: int | None) -> str:
    return "the Pi's own bus" if channel is None else f"channel {channel}"
