"""Every wire of a board, derived from its description.

The wiring documents draw this list, the simulator conducts through it, and the self-test
names its suspects from it. A terminal is "device.PIN", as "pi.GPIO17" or "a.oled.SDA".
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from wordtray_hw.board import header
from wordtray_hw.board.model import RIBBON as RIBBON
from wordtray_hw.board.model import Board, MatrixSpec, TraySpec

Kind = Literal["power", "bus", "strap", "pull-up", "signal", "coil", "row", "column"]

V3, V5, GND = "pi.3V3", "pi.5V", "pi.GND"
PI_SDA, PI_SCL = f"pi.GPIO{header.SDA}", f"pi.GPIO{header.SCL}"

COILS = ("IN1", "IN2", "IN3", "IN4")


@dataclass(frozen=True)
class Wire:
    source: str  # the end nearer to the Pi
    target: str
    kind: Kind
    through: str = ""  # a part in line, as "470 Ω"

    @property
    def name(self) -> str:
        """The wire's name: the terminal that it leads to, or the line that a pull-up holds."""
        return f"{self.target}.pull-up" if self.kind == "pull-up" else self.target


def gpio(pin: int) -> str:
    return f"pi.GPIO{pin}"


def row_terminal(matrix: MatrixSpec, index: int) -> str:
    return f"{matrix.name}.matrix.ROW{index}"


def column_terminal(matrix: MatrixSpec, index: int) -> str:
    return f"{matrix.name}.matrix.COL{index}"


def has_ribbon(tray: TraySpec) -> bool:
    """Return whether the tray hangs on a ribbon: behind the multiplexer, and not by Qwiic."""
    return tray.channel is not None and not tray.qwiic


def wires(board: Board) -> list[Wire]:
    found = list(_base(board))
    for tray in board.trays.values():
        found += _tray(board, tray)
    for matrix in board.matrices:
        found += _matrix(matrix)
    return found


def _base(board: Board) -> Iterator[Wire]:
    if board.reset_pin is not None:
        yield Wire(V3, gpio(board.reset_pin), "pull-up", "10 kΩ")
    if board.mux_address is not None:
        yield from _chip("mux", V3, GND, PI_SDA, PI_SCL)
        if not board.qwiic:
            yield from _multiplexer_straps(board, board.mux_address)
    ohms = "OLED's own" if board.qwiic else f"{board.channel_pull_up_ohms / 1000:g} kΩ"
    for channel in sorted({t.channel for t in board.trays.values() if t.channel is not None}):
        yield Wire(V3, f"mux.SD{channel}", "pull-up", ohms)
        yield Wire(V3, f"mux.SC{channel}", "pull-up", ohms)
    if board.piezo_pin is not None:
        yield Wire(gpio(board.piezo_pin), "piezo.IN", "signal", "330 Ω")
        yield Wire(GND, "piezo.GND", "power")
    if board.shutdown_pin is not None:
        yield Wire(gpio(board.shutdown_pin), "shutdown.IN", "signal")
        yield Wire(GND, "shutdown.GND", "power")


def _multiplexer_straps(board: Board, address: int) -> Iterator[Wire]:
    yield from _address_straps("mux", address, V3, GND)
    yield Wire(_reset_line(board), "mux.RESET", "signal")


def _reset_line(board: Board) -> str:
    return V3 if board.reset_pin is None else gpio(board.reset_pin)


def _feeds(board: Board, tray: TraySpec) -> dict[str, Wire]:
    """Return the wires from the base to this tray, by conductor."""
    direct = tray.channel is None
    sources: dict[str, tuple[str, Kind]] = {
        "3V3": (V3, "power"),
        "SDA": (PI_SDA if direct else f"mux.SD{tray.channel}", "bus"),
        "GND1": (GND, "power"),
        "SCL": (PI_SCL if direct else f"mux.SC{tray.channel}", "bus"),
        "GND2": (GND, "power"),
    }
    if expander := board.expander(tray.name):
        if expander.interrupt_pin is not None:
            sources["INT"] = gpio(expander.interrupt_pin), "signal"
        sources["RESET"] = _reset_line(board), "signal"
    if tray.led_pin is not None:
        sources["LED"] = gpio(tray.led_pin), "signal"
    if tray.dial:
        for coil, pin in zip(COILS, tray.dial.pins, strict=True):
            sources[coil] = gpio(pin), "coil"
        sources |= {"5V": (V5, "power"), "MGND": (GND, "power")}
    return {
        line: Wire(source, f"{tray.name}.ribbon.{line}", kind, "polyfuse" * (line == "5V"))
        for line, (source, kind) in sources.items()
    }


def _tray(board: Board, tray: TraySpec) -> Iterator[Wire]:
    name, feeds, ribbon = tray.name, _feeds(board, tray), has_ribbon(tray)
    if ribbon:
        yield from feeds.values()
    at = {line: feed.target if ribbon else feed.source for line, feed in feeds.items()}
    supply, ground = at["3V3"], at["GND1"]
    oled_power = ("mux.VCC", "mux.GND") if tray.qwiic else (supply, ground)
    yield from _chip(f"{name}.oled", *oled_power, at["SDA"], at["SCL"])
    if expander := board.expander(name):
        yield from _chip(f"{name}.expander", supply, ground, at["SDA"], at["SCL"])
        yield from _address_straps(f"{name}.expander", expander.address, supply, ground)
        yield Wire(at["RESET"], f"{name}.expander.RESET", "signal")
        if "INT" in at:
            yield Wire(at["INT"], f"{name}.expander.INTB", "signal")
    if tray.led_pin is not None:
        yield Wire(at["LED"], f"{name}.led.IN", "signal", "470 Ω")
        yield Wire(ground, f"{name}.led.GND", "power")
    if tray.dial:
        yield from _chip(f"{name}.sensor", supply, ground, at["SDA"], at["SCL"])
        yield Wire(ground, f"{name}.sensor.DIR", "strap")
        for coil in COILS:
            yield Wire(at[coil], f"{name}.motor.{coil}", "coil")
        yield Wire(at["5V"], f"{name}.motor.VCC", "power", "" if ribbon else "polyfuse")
        yield Wire(at["MGND"], f"{name}.motor.GND", "power")


def joints(board: Board) -> list[tuple[str, str]]:
    """Return the pairs of terminals that are one piece of metal, as a ribbon's two grounds are."""
    if board.qwiic and board.mux_address is not None:  # and a Qwiic module has its own straps
        straps = _multiplexer_straps(board, board.mux_address)
        return [(strap.source, strap.target) for strap in straps]
    trays = [name for name, tray in board.trays.items() if has_ribbon(tray)]
    return [(f"{name}.ribbon.GND1", f"{name}.ribbon.GND2") for name in trays]


def _chip(device: str, supply: str, ground: str, sda: str, scl: str) -> Iterator[Wire]:
    yield Wire(supply, f"{device}.VCC", "power")
    yield Wire(ground, f"{device}.GND", "power")
    yield Wire(sda, f"{device}.SDA", "bus")
    yield Wire(scl, f"{device}.SCL", "bus")


def _address_straps(device: str, address: int, supply: str, ground: str) -> Iterator[Wire]:
    for bit in range(3):
        yield Wire(supply if address >> bit & 1 else ground, f"{device}.A{bit}", "strap")


def _matrix(matrix: MatrixSpec) -> Iterator[Wire]:
    device = f"{matrix.expander.tray}.expander" if matrix.expander else "pi"
    for index, pin in enumerate(matrix.columns):
        yield Wire(f"{device}.{matrix.pin_name(pin)}", column_terminal(matrix, index), "column")
    for index, row in enumerate(matrix.rows):
        yield Wire(f"{device}.{matrix.pin_name(row.pin)}", row_terminal(matrix, index), "row")
