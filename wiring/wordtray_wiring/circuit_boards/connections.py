"""The kit plugged together: what its boards' netlists and its cables join to what.

It goes by pad numbers and parts, never by a net's name, and takes nothing from board.toml. The
result is in the terms of `wordtray_hw.board.wires`, so that the simulator can conduct through it.
"""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from wordtray_hw.board import header
from wordtray_hw.board.wires import COILS, V3, Wire, gpio
from wordtray_hw.keys import DICE, TRAYS
from wordtray_wiring.circuit_boards import geometry
from wordtray_wiring.circuit_boards.exported import Footprint

Parts = Mapping[str, Footprint]

RIBBON_PINS = range(1, 17)

# From the datasheets, and on purpose not from KiCad's symbols: each is the other's check.
TCA9548A = {1: "A0", 2: "A1", 3: "RESET", 12: "GND", 21: "A2", 22: "SCL", 23: "SDA", 24: "VCC"}
for _channel, _pin in enumerate((4, 6, 8, 10, 13, 15, 17, 19)):
    TCA9548A |= {_pin: f"SD{_channel}", _pin + 1: f"SC{_channel}"}
MCP23017 = {
    **{1 + bit: f"GPB{bit}" for bit in range(8)},
    9: "VCC",
    10: "GND",
    12: "SCL",
    13: "SDA",
    15: "A0",
    16: "A1",
    17: "A2",
    18: "RESET",
    19: "INTB",
    20: "INTA",
    **{21 + bit: f"GPA{bit}" for bit in range(8)},
}
QWIIC = {1: "GND", 2: "VCC", 3: "SDA", 4: "SCL"}
MOTOR_PLUG = dict(enumerate((*COILS, "VCC"), start=1))  # blue, pink, yellow, orange, red
CATHODE, ANODE = "1", "2"
SOURCE, DRAIN = "2", "3"  # of the AO3401A

_PULL_UP = "10k"  # any other resistor is in series, and conducts


@dataclass(frozen=True)
class Key:
    """A switch in series with a diode, between two nets."""

    anode: str
    cathode: str


@dataclass
class Assembly:
    """The kit's connections. A net is "BOARD.net.NAME", where BOARD is "base", "a" or "b"."""

    wires: list[Wire] = field(default_factory=list)  # from a net to a device's pin, and pull-ups
    joints: list[tuple[str, str]] = field(default_factory=list)
    keys: dict[tuple[str, str], Key] = field(default_factory=dict)  # by panel and key


def assemble(base: Parts, tray: Parts) -> Assembly:
    """Return all that is joined once both trays and their modules are plugged in."""
    whole = Assembly()
    at_base = _Board(whole, "base", base)
    _base(at_base)
    for name in TRAYS:
        at_tray = _Board(whole, name, tray)
        _tray(at_tray)
        near = at_base.part_at(geometry.BASE.plugs[f"ribbon {name}"].socket.middle)
        far = at_tray.only("ribbon")
        whole.joints += [(at_base.net(near, pin), at_tray.net(far, pin)) for pin in RIBBON_PINS]
    return whole


@dataclass
class _Board:
    whole: Assembly
    name: str
    parts: Parts

    def net(self, part: Footprint, pad: int | str) -> str:
        return f"{self.name}.net.{part.nets[str(pad)]}"

    def only(self, value: str) -> Footprint:
        (part,) = (part for part in self.parts.values() if part.value == value)
        return part

    def of_kind(self, package: str) -> Iterator[Footprint]:
        return (part for part in self.parts.values() if part.package.startswith(package))

    def part_at(self, place: geometry.Point) -> Footprint:
        """Return the nearest part: keys and ribbons are known by their place, as to a player."""
        return min(self.parts.values(), key=lambda part: math.dist(part.middle, place))

    def attach(self, part: Footprint, device: str, pins: Mapping[int, str]) -> None:
        for pad, pin in pins.items():
            self.whole.wires.append(Wire(self.net(part, pad), f"{device}.{pin}", "signal"))

    def join(self, part: Footprint, one: int | str, other: int | str) -> None:
        self.whole.joints.append((self.net(part, one), self.net(part, other)))

    def keypad(self, panel: str, places: Mapping[str, geometry.Point]) -> None:
        for key, place in places.items():
            legs = {self.net(self.part_at(place), pad) for pad in (1, 2)}
            for diode in self.of_kind("D_SOD-123"):
                anode, cathode = self.net(diode, ANODE), self.net(diode, CATHODE)
                if anode in legs and len(legs) == 2:
                    self.whole.keys[panel, key] = Key((legs - {anode}).pop(), cathode)


def _base(board: _Board) -> None:
    whole, socket = board.whole, board.only("Pi")
    pi = {}
    for pad, pin in enumerate(header.HEADER, start=1):
        pi[pin] = board.net(socket, pad)
        whole.joints.append((gpio(pin) if isinstance(pin, int) else f"pi.{pin}", pi[pin]))
    board.attach(board.only("TCA9548A"), "mux", TCA9548A)
    board.attach(board.only("piezo"), "piezo", {1: "IN", 2: "GND"})
    board.attach(board.only("shutdown"), "shutdown", {1: "IN", 2: "GND"})
    board.keypad(DICE, geometry.BASE.keys)
    for part in (*board.of_kind("R_"), *board.of_kind("Fuse")):
        if part.value == _PULL_UP:
            rail, line = sorted((board.net(part, 1), board.net(part, 2)), key=pi["3V3"].__ne__)
            whole.wires.append(Wire(rail, line, "pull-up", "10 kΩ"))
        else:
            board.join(part, 1, 2)
    for regulator in board.of_kind("SOT-23-5"):  # AP2112K: VIN, GND, EN, unused, VOUT
        if [board.net(regulator, pad) for pad in (1, 2, 3)] == [pi["5V"], pi["GND"], pi["3V3"]]:
            whole.joints.append((V3, board.net(regulator, 5)))


def _tray(board: _Board) -> None:
    name = board.name
    board.attach(board.only("MCP23017"), f"{name}.expander", MCP23017)
    board.keypad(name, geometry.TRAY.keys)
    board.attach(board.only("LED"), f"{name}.led", {int(ANODE): "IN", int(CATHODE): "GND"})

    # The guard is on while the modules are wired rightly. ngspice checks that, and the rest.
    board.join(board.only("AO3401A"), SOURCE, DRAIN)
    board.attach(board.only("OLED"), f"{name}.oled", QWIIC)
    board.attach(board.only("AS5600"), f"{name}.sensor", QWIIC)
    board.attach(board.only("AS5600"), f"{name}.sensor", {1: "DIR"})  # the module holds it low

    # The simulator's motor includes its driver, so each Darlington is a way from input to output.
    driver = board.only("ULN2003")
    for pad in range(1, 8):
        board.join(driver, pad, 17 - pad)
    board.attach(driver, f"{name}.motor", {8: "GND"})
    board.attach(board.only("motor"), f"{name}.motor", MOTOR_PLUG)
