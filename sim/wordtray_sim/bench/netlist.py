"""What a circuit consists of: its parts, and the wires between their terminals."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from wordtray_hw.board.wires import Wire
from wordtray_sim.models.stepper import Mechanism
from wordtray_sim.models.switches import BOUNCE_S, Switch

Diodes = Literal["none", "row_to_column", "column_to_row"]


@dataclass(frozen=True)
class Part:
    name: str  # its terminals are "NAME.PIN"
    seed_name: str = field(default="", kw_only=True)  # for its random numbers, if not its name


@dataclass(frozen=True)
class ButtonPart(Part):
    bounce_s: float = BOUNCE_S


@dataclass(frozen=True)
class KeypadPart(Part):
    rows: Sequence[str]  # terminals
    columns: Sequence[str]
    places: Mapping[Switch, tuple[int, int]]  # each key's row and column
    diodes: Diodes
    bounce_s: float = BOUNCE_S


class LedPart(Part):
    pass


class BuzzerPart(Part):
    pass


@dataclass(frozen=True)
class StepperPart(Part):
    mechanism: Mechanism


@dataclass(frozen=True)
class AngleSensorPart(Part):
    motor: str | None  # on whose shaft its magnet is


@dataclass(frozen=True)
class OledPart(Part):
    chip: str
    address: int
    height: int
    upside_down: bool


class ExpanderPart(Part):
    pass


class MultiplexerPart(Part):
    pass


@dataclass(frozen=True)
class Netlist:
    parts: Sequence[Part]
    wires: Sequence[Wire]
    joints: Sequence[tuple[str, str]]  # terminals that are one piece of metal
    bus_hertz: int
