"""What to buy. Nothing a user wrote goes into a cell, so none can be a formula."""

import csv
import io
from collections import Counter
from dataclasses import dataclass

from wordtray_hw.board.model import Board
from wordtray_wiring.documents import inventory, names
from wordtray_wiring.documents.pages.markdown import page, table

HEADS = ("Quantity", "Part", "Each (USD)", "Together (USD)", "Note")


@dataclass(frozen=True)
class Part:
    quantity: int
    name: str
    cents: int  # for one; a rough guess at a marketplace's price
    note: str = ""

    def cells(self) -> tuple[object, ...]:
        each, together = self.cents / 100, self.quantity * self.cents / 100
        return self.quantity, self.name, f"{each:.2f}", f"{together:.2f}", self.note


_QWIIC_PARTS = (
    Part(2, "SSD1306 OLED, 1.3-inch, STEMMA QT", 1995, "Adafruit 938"),
    Part(1, "PCA9548 multiplexer, STEMMA QT", 695, "Adafruit 5626"),
    Part(1, "STEMMA QT cable to four sockets, 150 mm", 95, "Adafruit 4397"),
    Part(2, "STEMMA QT cable, 400 mm", 150, "Adafruit 5385"),
    Part(2, "Blank die, 16 mm", 25, "or fold the printed ones"),
)


def parts(board: Board) -> list[Part]:
    count, in_line = inventory.devices(board), inventory.in_line_parts(board)
    keys, dials, ribbons = inventory.key_count(board), count["motor"], count["ribbon"]
    oleds = Counter(tray.oled.chip.upper() for tray in board.trays.values())
    jumper = any(tray.oled.address & 1 for tray in board.trays.values())
    oled_note = "four pins" + "; with an address jumper, for 0x3D" * jumper
    fuses = in_line.pop("polyfuse", 0)
    keyboards = Part(2 * board.has_keyboards, "USB keyboard", 1200, "QWERTY or Spanish")
    computer = [
        Part(1, "Raspberry Pi 4", 4000, "or a Pi 3 B or 5; a Zero 2 WH needs a USB hub")
        if board.has_keyboards
        else Part(1, "Raspberry Pi Zero 2 W with header", 1800, "or a Pi 3, 4 or 5"),
        Part(1, "5 V supply", 800, "2.5 A, or what your Pi asks for"),
        Part(1, "microSD card", 600, "16 GB or more"),
        keyboards,
    ]
    signals = [
        Part(count["led"], "LED, 5 mm", 10, "red, yellow or green: blue and white need more volts"),
        Part(count["piezo"], "Piezo sounder, passive", 50, "not a buzzer with its own tone"),
        Part(count["shutdown"], "Push button, normally open", 50, "shutdown"),
        *(Part(n, f"Resistor, {value}", 2) for value, n in in_line.items() if "Ω" in value),
    ]
    if board.qwiic:
        return [part for part in (*computer, *_QWIIC_PARTS, *signals) if part.quantity]
    everything = [
        *computer,
        *(
            Part(n, f"{chip} OLED, 128×64, I2C", 1100 if chip == "SSD1309" else 300, oled_note)
            for chip, n in oleds.items()
        ),
        Part(count["mux"], "TCA9548A module", 200),
        Part(count["expander"], "MCP23017, DIP-28, with socket", 250, "not the SPI MCP23S17"),
        Part(count["expander"], "Capacitor, 100 nF ceramic", 5, "at each MCP23017"),
        Part(keys, "Tactile switch, 12 mm, with clear cap", 20, "or 6 mm, for a breadboard"),
        Part(keys, "Diode, 1N4148", 2, "one for each key"),
        Part(dials, "28BYJ-48 stepper with ULN2003 board", 300, "the 5 V kind"),
        Part(dials, "AS5600 module", 250, "square, with four holes; set for 3.3 V"),
        Part(dials, "Magnet, 6 × 2.5 mm, diametric", 50, "an ordinary axial one will not work"),
        Part(dials, "Capacitor, 100 µF, 10 V or more", 15, "at each ULN2003 board"),
        Part(fuses, "Polyfuse, 0.5 A hold", 30, "in each motor's 5 V line"),
        Part(dials, "Printed hub, cap, wheel and mount", 150, "from make parts"),
        Part(6 * dials, "Screw, M3 × 6, pan head", 5, "motor and sensor"),
        Part(dials, "Screw, M2 × 6, pan head", 8, "holds the wheel; brass or stainless"),
        Part(4 * dials, "Screw, 3 mm, countersunk", 5, "the mount's foot; length to suit"),
        *signals,
        Part(ribbons, "Ribbon cable, 14-way, with two IDC plugs", 150, "under 50 cm"),
        Part(2 * ribbons, "Box header, 2×7", 30),
        Part(ribbons + bool(ribbons), "Perfboard, 2.54 mm pitch", 200, "big enough for the keys"),
        Part(0 if ribbons else -(-keys // 16), "Breadboard, 830 points", 250, "16 keys on each"),
        Part(1, "Hook-up wire and header sockets" if ribbons else "Jumper wires", 500),
        Part(2 * board.has_dice, "Blank die, 16 mm", 25, "or fold the printed ones"),
    ]
    return [part for part in everything if part.quantity]


def total_dollars(board: Board) -> int:
    return round(sum(part.quantity * part.cents for part in parts(board)) / 100)


def write(board: Board) -> str:
    return page(
        names.title(board, "Parts"),
        f"About ${total_dollars(board)} in all. The prices are rough estimates, without postage "
        "or the case. For a spreadsheet: [parts.csv](parts.csv).",
        table(HEADS, (part.cells() for part in parts(board))),
    )


def write_csv(board: Board) -> str:
    text = io.StringIO()
    text.write("\N{BYTE ORDER MARK}")  # without it Excel garbles Ω and µ
    rows = [HEADS, *(part.cells() for part in parts(board))]
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()
