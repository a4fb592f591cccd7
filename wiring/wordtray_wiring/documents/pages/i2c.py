"""Who answers where on the I2C bus."""

from wordtray_hw.board import electrical
from wordtray_hw.board.model import Board
from wordtray_wiring.documents import names
from wordtray_wiring.documents.bus_chips import segment_name, segments
from wordtray_wiring.documents.pages.markdown import code, page, table


def write(board: Board) -> str:
    chips = [
        (segment_name(channel), f"0x{chip.address:02X}", chip.model, chip.job)
        for channel, found in segments(board).items()
        for chip in found
    ]
    return page(
        names.title(board, "I2C"),
        "![The bus](i2c.svg)",
        table(("On", "Address", "Chip", "Job"), chips),
        "## Looking for the chips",
        "With the service stopped (`sudo systemctl stop wordtray`), run these (untried):",
        code(*_commands(board)),
        "## Pull-ups",
        "All pull-ups on the open stretch of the bus are in parallel, the Pi's own "
        f"{electrical.PI_PULL_UP_OHMS / 1000:g} kΩ among them. Together they must stay above "
        f"{electrical.MIN_PULL_UP_OHMS / 1000:g} kΩ, or a chip cannot pull a line low. The last "
        f"column assumes {electrical.OLED_PULL_UP_OHMS / 1000:g} kΩ on each OLED and "
        f"{electrical.MODULE_PULL_UP_OHMS / 1000:g} kΩ on each other module, which is an "
        "estimate: read yours.",
        table(("Open", "With the modules' own taken off", "With them left on"), _pull_ups(board)),
    )


def _commands(board: Board) -> list[str]:
    found = segments(board)
    lines = []
    for channel, chips in found.items():
        answering = {chip.address for chip in [*found[None], *chips]}
        if board.mux_address is not None:
            mask = 0 if channel is None else 1 << channel
            action = "close every channel" if channel is None else f"open channel {channel}"
            lines.append(f"sudo i2cset -y 1 0x{board.mux_address:02x} 0x{mask:02x}  # {action}")
        shown = " ".join(f"{address:02x}" for address in sorted(answering))
        lines.append(f"sudo i2cdetect -y 1         # shows {shown}")
    return lines


def _pull_ups(board: Board) -> list[list[str]]:
    rows = []
    for channel in segments(board):
        ohms = (electrical.pull_up_ohms(board, channel, modules=on) for on in (False, True))
        cells = [
            f"{o / 1000:.2f} kΩ" + ", too low" * (o < electrical.MIN_PULL_UP_OHMS) for o in ohms
        ]
        rows.append([segment_name(channel), *cells])
    return rows
