"""The header as a table."""

from wordtray_hw.board.model import Board
from wordtray_wiring.documents import names
from wordtray_wiring.documents.header_pins import header_pins
from wordtray_wiring.documents.pages.markdown import code, page, table


def write(board: Board) -> str:
    rows = [(pin.position, pin.name, pin.use) for pin in header_pins(board)]
    settings = [f"dtparam=i2c_arm=on,i2c_arm_baudrate={board.bus_hertz}"]
    if board.shutdown_pin is not None:
        settings.append(f"dtoverlay=gpio-shutdown,gpio_pin={board.shutdown_pin}")
    return page(
        names.title(board, "Header"),
        "![The header](pinout.svg)",
        table(("Pin", "Name", "Goes to"), rows),
        "The Pi's `config.txt` needs these settings, and SPI and 1-Wire off:",
        code(*settings),
    )
