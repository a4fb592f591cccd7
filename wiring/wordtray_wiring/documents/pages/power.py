"""The power budget."""

from dataclasses import dataclass

from wordtray_hw.board.model import Board
from wordtray_wiring.documents import inventory, names
from wordtray_wiring.documents.pages.markdown import page, table

# From "Power supply" in Raspberry Pi's documentation: typical draw, recommended supply.
PI_MILLIAMPS = {
    "Zero 2 W": (350, 2000),
    "3 B+": (500, 2500),
    "4 B": (600, 3000),
    "5": (800, 5000),
}


@dataclass(frozen=True)
class Load:
    name: str
    rail: str
    count: int
    milliamps: float
    basis: str

    @property
    def total_milliamps(self) -> float:
        return self.count * self.milliamps


def loads(board: Board) -> list[Load]:
    count = inventory.devices(board)
    large = sum(tray.oled.chip == "ssd1309" for tray in board.trays.values())
    everything = [
        Load("Motor", "5 V", min(count["motor"], 1), 320, "two coils on; one motor at a time"),
        Load("OLED", "3.3 V", count["oled"] - large, 25, "every pixel lit"),
        Load("OLED, 2.4-inch", "3.3 V", large, 200, "every pixel lit"),
        Load("AS5600", "3.3 V", count["sensor"], 7, "always measuring"),
        Load("MCP23017", "3.3 V", count["expander"], 1, "while addressed"),
        Load("TCA9548A", "3.3 V", count["mux"], 1, "rounded up"),
        Load("I2C line", "3.3 V", 2, 3, "held low; the most that the bus allows"),
        Load("LED", "GPIO", count["led"], 3, "1.4 V across its resistor"),
        Load("Piezo", "GPIO", count["piezo"], 10, "3.3 V across its resistor, at each edge"),
    ]
    return [load for load in everything if load.count]


def write(board: Board) -> str:
    found = loads(board)
    total = sum(load.total_milliamps for load in found)
    rows = [
        (load.name, load.rail, load.count, load.milliamps, load.total_milliamps, load.basis)
        for load in found
    ]
    supplies = [
        (model, own, f"{own + total:g}", supply, f"{supply - own - total:g}")
        for model, (own, supply) in PI_MILLIAMPS.items()
    ]
    on_gpio = sum(load.total_milliamps for load in found if load.rail == "GPIO")
    return page(
        names.title(board, "Power"),
        f"The board adds up to {total:g} mA to what the Pi draws, all from the header. "
        "These are estimates for the worst moment; none was measured on a board.",
        table(("Load", "Fed from", "Count", "Each (mA)", "Together (mA)", "When"), rows),
        f"The GPIO pins give {on_gpio:g} mA of this; Raspberry Pi allows 16 mA a pin and 50 mA "
        "in all." * bool(on_gpio),
        "## Supply",
        "The Pi's own draw and the recommended supply are from Raspberry Pi's documentation. "
        "The 3.3 V loads are counted one for one on 5 V, which overstates them.",
        table(("Pi", "Typical (mA)", "With the board (mA)", "Supply (mA)", "Spare (mA)"), supplies),
    )
