"""Reading a circuit's file, which has a section for each part."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import cast, get_args

from wordtray_hw.board import header
from wordtray_hw.board.claims import Claims
from wordtray_hw.board.loader import (
    AS5600_ADDRESSES,
    OLED_ADDRESSES,
    OLED_CHIPS,
    TCA9548A_ADDRESSES,
    board_file,
    parse_board,
)
from wordtray_hw.board.model import EXPANDER_PINS
from wordtray_hw.board.wires import COILS, GND, PI_SCL, PI_SDA, V3, V5, Kind, Wire, gpio
from wordtray_hw.errors import FileError
from wordtray_hw.files.text import read_text
from wordtray_hw.files.toml import Section, parse_toml, suggest
from wordtray_sim.bench import netlist as kinds
from wordtray_sim.bench.board_netlist import board_netlist
from wordtray_sim.bench.netlist import Diodes, Netlist, Part
from wordtray_sim.models.display import HEIGHT, ROW_WIRINGS
from wordtray_sim.models.stepper import Mechanism
from wordtray_sim.models.switches import BOUNCE_S

BUS_HERTZ = 100_000  # a Pi's, until config.txt says otherwise
MOST_PARTS = 200
MCP23017_ADDRESSES = range(0x20, 0x28)
CHANNELS = 8

_RAILS = {"ground": GND, "3v3": V3}
_CHIP_TYPES = (*OLED_CHIPS, "as5600", "mcp23017", "tca9548a")
_CHIP_KEYS = ("address", "channel", "multiplexer")


def load_circuit(file: str | Path) -> Netlist:
    """Read a circuit's file. A wordtray board's file, or a stock board's name, is one too."""
    path = board_file(file)
    text = read_text(path)
    root = parse_toml(text, str(path))
    if isinstance(tray := root.value("a"), dict) and "oled" in tray:
        return board_netlist(parse_board(text, str(path)))
    if not 0 < len(list(root)) <= MOST_PARTS:
        problem = f'give from 1 to {MOST_PARTS} parts, each a section with a line as type = "led"'
        raise FileError(path, problem)
    return _Reader(root).read()


class _Reader:
    def __init__(self, root: Section) -> None:
        self._root = root
        self._readers: dict[str, Callable[[str, Section], Part | None]] = {
            "button": self._button,
            "led": self._led,
            "buzzer": self._buzzer,
            "resistor": self._resistor,
            "keypad": self._keypad,
            "stepper": self._stepper,
            "as5600": self._angle_sensor,
            **{chip: partial(self._oled, chip) for chip in OLED_CHIPS},
            "mcp23017": self._expander,
            "tca9548a": self._multiplexer,
        }
        self._types = {
            name: root.section(name).choice("type", self._readers)
            for name in root
            if name != "i2c_hertz"
        }
        self._addresses = Claims()
        self._pin_users: dict[str, str] = {}
        self._wires = [Wire(V3, line, "pull-up", "1.8 kΩ") for line in (PI_SDA, PI_SCL)]

    def read(self) -> Netlist:
        hertz = self._root.number("i2c_hertz", 10_000, 1_000_000, BUS_HERTZ)
        parts = []
        for name, kind in self._types.items():
            if not name or "." in name or ":" in name or not name.isprintable():
                raise self._root.error(name, "a part needs a name, with no dot or colon in it")
            if part := self._readers[kind](name, self._root.section(name)):
                parts.append(part)
        parts.sort(key=lambda part: isinstance(part, kinds.AngleSensorPart))  # after their motors
        return Netlist(parts, self._wires, (), hertz)

    def _button(self, name: str, section: Section) -> Part:
        section.allow("type", "pin", "to", "bounce_ms")
        self._connect(self._pin(section, "pin"), f"{name}.IN")
        self._connect(_rail(section), f"{name}.GND", "power")
        return kinds.ButtonPart(name, _bounce_s(section))

    def _led(self, name: str, section: Section) -> Part:
        section.allow("type", "pin", "to")
        pin, rail = self._pin(section, "pin"), _rail(section)
        self._connect(pin if rail == GND else rail, f"{name}.IN")
        self._connect(rail if rail == GND else pin, f"{name}.GND")
        return kinds.LedPart(name)

    def _buzzer(self, name: str, section: Section) -> Part:
        section.allow("type", "pin")
        self._connect(self._pin(section, "pin"), f"{name}.IN")
        self._connect(GND, f"{name}.GND", "power")
        return kinds.BuzzerPart(name)

    def _resistor(self, _name: str, section: Section) -> None:
        section.allow("type", "pin", "to")
        pin = self._terminal(section, "pin", section.value("pin"))
        self._connect(_rail(section), pin, "pull-up")

    def _keypad(self, name: str, section: Section) -> Part:
        section.allow("type", "rows", "columns", "keys", "diodes", "bounce_ms")
        rows = self._lines(section, "rows", f"{name}.ROW", "row")
        columns = self._lines(section, "columns", f"{name}.COL", "column")
        labels = [line.split() for line in section.items("keys", str)]
        if len(labels) != len(rows) or any(len(row) > len(columns) for row in labels):
            problem = f'give {len(rows)} rows of up to {len(columns)} keys, each as "1 2 3"'
            raise section.error("keys", problem)
        places: dict[tuple[str, str], tuple[int, int]] = {}
        for row, keys in enumerate(labels):
            for column, key in enumerate(keys):
                if places.setdefault((name, key), (row, column)) != (row, column):
                    raise section.error("keys", f'"{key}" is there twice; rename one')
        if not places:
            raise section.error("keys", "name at least one key")
        diodes = cast(Diodes, section.choice("diodes", get_args(Diodes), "none"))
        return kinds.KeypadPart(name, rows, columns, places, diodes, _bounce_s(section))

    def _stepper(self, name: str, section: Section) -> Part:
        section.allow("type", "pins", "fastest_steps_per_second")
        pins = self._pins(section, "pins")
        if len(pins) != len(COILS):
            raise section.error("pins", f"has {len(pins)} pins; give the four for IN1 to IN4")
        for pin, coil in zip(pins, COILS, strict=True):
            self._connect(pin, f"{name}.{coil}", "coil")
        self._connect(V5, f"{name}.VCC", "power")
        self._connect(GND, f"{name}.GND", "power")
        usual = round(Mechanism.fastest_steps_per_second)
        fastest = section.number("fastest_steps_per_second", 50, 2000, usual)
        return kinds.StepperPart(name, Mechanism(fastest_steps_per_second=fastest))

    def _angle_sensor(self, name: str, section: Section) -> Part:
        section.allow("type", *_CHIP_KEYS, "motor")
        self._chip(name, section, AS5600_ADDRESSES)
        self._connect(GND, f"{name}.DIR", "strap")
        if "motor" not in section:
            return kinds.AngleSensorPart(name, None)
        motor = self._other_part(section, "motor", section.get("motor", str), "stepper")
        return kinds.AngleSensorPart(name, motor)

    def _oled(self, chip: str, name: str, section: Section) -> Part:
        section.allow("type", *_CHIP_KEYS, "height", "upside_down")
        address = self._chip(name, section, OLED_ADDRESSES)
        height = section.get("height", int, HEIGHT)
        if height not in ROW_WIRINGS:
            raise section.error("height", f"must be 32 or 64, not {height}")
        return kinds.OledPart(name, chip, address, height, section.get("upside_down", bool, False))

    def _expander(self, name: str, section: Section) -> Part:
        section.allow("type", *_CHIP_KEYS, "reset_pin", "inta_pin", "intb_pin")
        self._strap(name, section, self._chip(name, section, MCP23017_ADDRESSES))
        for key, line in (("inta_pin", "INTA"), ("intb_pin", "INTB")):
            if key in section:
                self._connect(self._pin(section, key), f"{name}.{line}")
        return kinds.ExpanderPart(name)

    def _multiplexer(self, name: str, section: Section) -> Part:
        section.allow("type", "address", "reset_pin")
        self._strap(name, section, self._chip(name, section, TCA9548A_ADDRESSES))
        for channel in range(CHANNELS):
            for line in ("SD", "SC"):
                self._connect(V3, f"{name}.{line}{channel}", "pull-up")
        return kinds.MultiplexerPart(name)

    def _chip(self, name: str, section: Section, addresses: Sequence[int]) -> int:
        """Wire a chip to its power and its stretch of the bus, and return its address."""
        sda, scl, stretch = PI_SDA, PI_SCL, None
        if "channel" in section or "multiplexer" in section:
            channel, muxes = section.number("channel", 0, CHANNELS - 1), self._named("tca9548a")
            if not muxes:
                raise section.error(
                    "channel", 'there is no multiplexer; add a part of type "tca9548a"'
                )
            mux = section.get("multiplexer", str, muxes[0] if len(muxes) == 1 else None)
            self._other_part(section, "multiplexer", mux, "tca9548a")
            sda, scl = f"{mux}.SD{channel}", f"{mux}.SC{channel}"
            stretch = muxes.index(mux) * CHANNELS + channel
        self._connect(V3, f"{name}.VCC", "power")
        self._connect(GND, f"{name}.GND", "power")
        self._connect(sda, f"{name}.SDA", "bus")
        self._connect(scl, f"{name}.SCL", "bus")
        return self._addresses.address(section, stretch, addresses)

    def _strap(self, name: str, section: Section, address: int) -> None:
        for bit in range(3):
            self._connect(V3 if address >> bit & 1 else GND, f"{name}.A{bit}", "strap")
        if "reset_pin" in section:  # which several chips may share
            line = self._terminal(section, "reset_pin", section.get("reset_pin", int))
            if self._pin_users.get(line) != "a reset line":
                self._claim(section, "reset_pin", line, "a reset line")
                self._connect(V3, line, "pull-up")
        self._connect(line if "reset_pin" in section else V3, f"{name}.RESET")

    def _lines(self, section: Section, key: str, prefix: str, kind: Kind) -> list[str]:
        pins = self._pins(section, key)
        for index, pin in enumerate(pins):
            self._connect(pin, f"{prefix}{index}", kind)
        return [f"{prefix}{index}" for index in range(len(pins))]

    def _pin(self, section: Section, key: str) -> str:
        return self._claim(section, key, self._terminal(section, key, section.value(key)))

    def _pins(self, section: Section, key: str) -> list[str]:
        terminals = [self._terminal(section, key, pin) for pin in section.get(key, list)]
        return [self._claim(section, key, terminal) for terminal in terminals]

    def _terminal(self, section: Section, key: str, pin: object) -> str:
        """Return the terminal that a pin names: a BCM number, or an expander's, as "io.GPA0"."""
        if isinstance(pin, str) and "." in pin:
            expander, _, line = pin.rpartition(".")
            self._other_part(section, key, expander, "mcp23017")
            if line.upper() not in EXPANDER_PINS:
                raise section.error(key, f'no pin "{line}"; {suggest(line, EXPANDER_PINS)}')
            return f"{expander}.{line.upper()}"
        if pin is None:
            raise section.error(key, "missing; add it as a BCM number")
        if type(pin) is not int:
            problem = f'{pin!r} is no pin; give a BCM number, or an expander\'s as "NAME.GPA0"'
        elif pin not in header.GPIOS:
            problem = f"there is no GPIO {pin}; give the BCM number (0 to 27), not the position"
        elif pin in (header.SDA, header.SCL) and any(map(self._named, _CHIP_TYPES)):
            problem = f"GPIO {pin} is in use for {header.RESERVED[pin]}; choose another pin"
        else:
            return gpio(pin)
        raise section.error(key, problem)

    def _claim(self, section: Section, key: str, terminal: str, user: str = "") -> str:
        if other := self._pin_users.get(terminal):
            pin = terminal.replace("pi.GPIO", "GPIO ")
            raise section.error(key, f"{pin} is also used by {other}; give one of them another pin")
        self._pin_users[terminal] = user or section.name(key)
        return terminal

    def _other_part(self, section: Section, key: str, name: str, kind: str) -> str:
        if name not in (names := self._named(kind)):
            advice = suggest(name, names) if names else f'add a part of type "{kind}"'
            raise section.error(key, f'there is no {kind} "{name}"; {advice}')
        return name

    def _named(self, kind: str) -> list[str]:
        return [name for name, its_kind in self._types.items() if its_kind == kind]

    def _connect(self, source: str, target: str, kind: Kind = "signal") -> None:
        self._wires.append(Wire(source, target, kind))


def _rail(section: Section) -> str:
    return _RAILS[section.choice("to", _RAILS, "ground")]


def _bounce_s(section: Section) -> float:
    return section.number("bounce_ms", 0, 20, round(BOUNCE_S * 1000)) / 1000
