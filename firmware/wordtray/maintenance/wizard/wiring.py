"""The board's wire list, as the self-test reasons about it and speaks of it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from wordtray.maintenance.phrases import _
from wordtray.ui.language import Text, translate
from wordtray_hw.board import header
from wordtray_hw.board.model import Board
from wordtray_hw.board.wires import RIBBON, Wire, wires
from wordtray_hw.keys import DICE, TRAYS

_DEVICES: dict[str, Text] = {
    "pi": "Pi",
    "mux": "TCA9548A",
    "oled": "OLED",
    "expander": "MCP23017",
    "sensor": "AS5600",
    "motor": "ULN2003",
    "led": "LED",
    "ribbon": _("ribbon"),
}


@dataclass(frozen=True)
class Suspect:
    name: str  # a `Wire.name`, or a diode's
    device: Text  # with `pin`, all that an OLED has room for
    pin: Text
    english: str


class Wiring:
    def __init__(self, board: Board) -> None:
        self._wires = {wire.name: wire for wire in wires(board)}

    def pins(self, device: str, names: Iterable[str]) -> list[str]:
        """Return those of the device's terminals that a wire leads to."""
        return [terminal for name in names if (terminal := f"{device}.{name}") in self._wires]

    def feed(self, terminal: str) -> list[Wire]:
        """Return every wire that the terminal depends on, from there back to the Pi."""
        wire = self._wires.get(terminal)
        if wire is None:
            return []
        pull_up = self._wires.get(f"{wire.source}.pull-up") if wire.kind == "bus" else None
        return [wire, *self.feed(wire.source), *filter(None, [pull_up])]

    def origin(self, terminal: str) -> str:
        wire = self._wires.get(terminal)
        return self.origin(wire.source) if wire else terminal


def suspect_wire(wire: Wire, ribbon: Sequence[str] = RIBBON) -> Suspect:
    in_matrix = wire.kind in ("row", "column")
    device, pin = _split(wire.source if in_matrix else wire.target)
    source, target = (terminal_name(end, ribbon) for end in (wire.source, wire.target))
    if in_matrix:
        number = _split(wire.target)[1].removeprefix("ROW").removeprefix("COL")
        english = f"{wire.kind} {number}, {translate(device, 'en')} pin {pin}{_place(wire.source)}"
    elif wire.kind == "pull-up":
        english = f"the {wire.through} pull-up on {target}"
    else:
        through = f" through the {wire.through}" if wire.through else ""
        english = f"{source} to {target}{through}"
    return Suspect(wire.name, device, pin, english)


def diode_name(panel: str, key: str) -> str:
    return f"{panel}.diode.{key}"


def terminal_label(terminal: str) -> Text:
    """Return a terminal's name for an OLED, such as "MCP23017 A RESET"."""
    device, pin = _split(terminal)
    tray = terminal.partition(".")[0]
    pin = f"{tray.upper()} {pin}" if tray in TRAYS else pin
    return f"{device} {pin}" if isinstance(device, str) else _("ribbon {pin}").format(pin=pin)


def terminal_name(terminal: str, ribbon: Sequence[str] = RIBBON) -> str:
    return translate(terminal_label(terminal), "en") + _place(terminal, ribbon)


def panel_name(panel: str) -> str:
    return "Dice panel" if panel == DICE else f"Tray {panel.upper()}"


def listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def _split(terminal: str) -> tuple[Text, str]:
    kind, pin = terminal.split(".")[-2:]
    return _DEVICES.get(kind, kind), pin


def _place(terminal: str, ribbon: Sequence[str] = RIBBON) -> str:
    kind, pin = terminal.split(".")[-2:]
    if kind == "ribbon":
        return f" (pin {ribbon.index(pin) + 1})"
    if pin.startswith("GPIO"):
        return f" (header pin {header.position(int(pin.removeprefix('GPIO')))})"
    return ""
