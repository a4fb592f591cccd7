"""The one page that this build needs: what to buy, where it plugs in, what to print."""

from wordtray_hw.board import header
from wordtray_hw.board.model import Board
from wordtray_wiring.documents import names
from wordtray_wiring.documents.keyboards.plugs import LEADS
from wordtray_wiring.documents.pages import index
from wordtray_wiring.documents.pages.markdown import page, table
from wordtray_wiring.documents.pages.parts import HEADS, parts, total_dollars


def write(board: Board, sheets: dict[str, str]) -> str:
    return page(
        names.title(board, "Wiring"),
        "Generated from the board's description by `wordtray-wiring`.",
        "## Parts",
        f"About ${total_dollars(board)} in all. The prices are rough estimates, without postage. "
        "For a spreadsheet: [parts.csv](parts.csv).",
        table(HEADS, (part.cells() for part in parts(board))),
        "## Plugs",
        "![What plugs into what](plugs.svg)",
        table(("From", "To"), _plugs(board)),
        "## Keys",
        "![Which key is which](keys.svg)",
        *index.to_print(sheets),
    )


def _plugs(board: Board) -> list[tuple[str, str]]:
    rows = [
        (f"Multiplexer's {lead.colour} wire", f"header pin {lead.position} ({lead.signal})")
        for lead in LEADS
    ]
    extras = {"Piezo, through 330 Ω": board.piezo_pin, "Shutdown button": board.shutdown_pin}
    for name, tray in board.trays.items():
        rows.append((f"OLED {name.upper()}", f"multiplexer socket {tray.channel}"))
        extras[f"LED {name.upper()}, through 470 Ω"] = tray.led_pin
    rows.append(("Both keyboards", "any USB ports"))
    return rows + [
        (part, f"header pin {header.position(pin)} (GPIO {pin}) and ground")
        for part, pin in extras.items()
        if pin is not None
    ]
