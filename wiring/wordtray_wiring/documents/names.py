"""What a builder calls each device and terminal of the wire list, and each wire's colour."""

from wordtray_hw.board import header
from wordtray_hw.board.model import EXPANDER_PINS, Board
from wordtray_hw.board.wires import GND, RIBBON, V3, V5, Wire
from wordtray_hw.keys import DICE, TRAYS

_DEVICES = {
    "pi": "Pi",
    "mux": "TCA9548A",
    "shutdown": "shutdown button",
    "oled": "OLED",
    "expander": "MCP23017",
    "sensor": "AS5600",
    "motor": "ULN2003",
    "led": "LED",
    "matrix": "keys",
}
_PINS = {("led", "IN"): "anode", ("led", "GND"): "cathode"}

# The MCP23017 in its 28-leg DIP package.
_EXPANDER_LEGS = (
    *EXPANDER_PINS[8:],
    *("VCC", "GND", "NC", "SCL", "SDA", "NC", "A0", "A1", "A2", "RESET", "INTB", "INTA"),
    *EXPANDER_PINS[:8],
)

COLOURS = {
    "3.3 V": "#e8710a",
    "5 V": "#d62828",
    "ground": "#1f2933",
    "I2C": "#1c6dd0",
    "motor": "#8a3ffc",
    "key row": "#1b8a4b",
    "key column": "#00838f",
    "signal": "#a06a00",
}
RAILS = {V3: "3.3 V", V5: "5 V", GND: "ground"}
_FAMILIES = {"bus": "I2C", "coil": "motor", "row": "key row", "column": "key column"}


def split(terminal: str) -> tuple[str, str]:
    """Return a terminal's device and pin."""
    device, _, pin = terminal.rpartition(".")
    return device, pin


def kind_of(device: str) -> str:
    return device.rpartition(".")[2]


def tray_of(device: str) -> str | None:
    owner = device.partition(".")[0]
    return owner if owner in TRAYS else None


def panel_name(panel: str) -> str:
    return "dice panel" if panel == DICE else f"tray {panel.upper()}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def device_name(device: str) -> str:
    if device == f"{DICE}.matrix":
        return panel_name(DICE)
    name, tray = _DEVICES.get(kind_of(device), kind_of(device)), tray_of(device)
    return f"{name} {tray.upper()}" if tray else name


def pin_name(terminal: str) -> str:
    device, pin = split(terminal)
    if kind_of(device) == "matrix":
        return pin.replace("ROW", "row ").replace("COL", "column ")
    return _PINS.get((kind_of(device), pin), pin)


def header_terminal(position: int) -> str:
    pin = header.HEADER[position - 1]
    return f"pi.GPIO{pin}" if isinstance(pin, int) else f"pi.{pin}"


POSITIONS = range(1, len(header.HEADER) + 1)


def pin_numbers(terminal: str) -> list[int]:
    """Return where the terminal is on its connector.

    Modules differ by maker, and so have no numbers.
    """
    device, pin = split(terminal)
    match kind_of(device):
        case "pi":
            return [position for position in POSITIONS if header_terminal(position) == terminal]
        case "ribbon":
            return [RIBBON.index(pin) + 1]
        case "expander":
            return [_EXPANDER_LEGS.index(pin) + 1]
    return []


def terminal_name(terminal: str) -> str:
    name = f"{device_name(split(terminal)[0])} {pin_name(terminal)}"
    numbers = pin_numbers(terminal)
    return f"{name} (pin {numbers[0]})" if len(numbers) == 1 else name


def family(wire: Wire, every_wire: list[Wire]) -> str:
    """Return the key of the wire's colour in COLOURS. A rail keeps its colour beyond the ribbon."""
    feeds = (other for other in every_wire if other.kind != "pull-up")
    feed = next((other for other in feeds if other.target == wire.source), wire)
    return RAILS.get(feed.source) or _FAMILIES.get(wire.kind, "signal")


def title(board: Board, subject: str) -> str:
    return f"{subject}: {board.name} board"
