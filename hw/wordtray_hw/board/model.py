"""What a board consists of. Pins on the Pi are BCM numbers."""

from collections.abc import Iterator
from dataclasses import dataclass

from wordtray_hw.keys import DICE, PANEL_KEYS

EXPANDER_PINS = tuple(f"GP{port}{bit}" for port in "AB" for bit in range(8))

# Conductor 1 first. A ground lies beside each bus line, and the motor has its own return.
RIBBON: tuple[str, ...] = (
    *("3V3", "SDA", "GND1", "SCL", "GND2", "INT", "RESET"),
    *("LED", "IN1", "IN2", "IN3", "IN4", "5V", "MGND"),
)
CHANNEL_PULL_UP_OHMS = 4700


@dataclass(frozen=True)
class OledSpec:
    address: int
    chip: str
    upside_down: bool
    shifted: bool = False  # drawn where an SH1106 wants it, whichever chip it is started as


@dataclass(frozen=True)
class DialSpec:
    pins: tuple[int, ...]  # IN1 to IN4
    steps_per_second: int
    sensor_address: int


@dataclass(frozen=True)
class TraySpec:
    name: str
    channel: int | None  # of the multiplexer; None is the Pi's own bus
    oled: OledSpec
    dial: DialSpec | None
    led_pin: int | None
    qwiic: bool = False  # its OLED is a module that plugs into the multiplexer


@dataclass(frozen=True)
class ExpanderSpec:
    tray: str
    address: int
    interrupt_pin: int | None


@dataclass(frozen=True)
class RowSpec:
    pin: int
    panel: str
    keys: tuple[str, ...]  # from the first column on


@dataclass(frozen=True)
class MatrixSpec:
    """A key matrix. With an expander its pins count through EXPANDER_PINS."""

    columns: tuple[int, ...]
    rows: tuple[RowSpec, ...]
    expander: ExpanderSpec | None

    @property
    def panels(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(row.panel for row in self.rows))

    @property
    def name(self) -> str:
        """The matrix's name: "a", "b" or "dice", or "keys" if panels share it."""
        return self.panels[0] if len(self.panels) == 1 else "keys"

    def pin_name(self, pin: int) -> str:
        return EXPANDER_PINS[pin] if self.expander else f"GPIO{pin}"

    def switches(self) -> Iterator[tuple[str, str, int, int]]:
        """Yield each key as (panel, key, row index, column index)."""
        for row_index, row in enumerate(self.rows):
            for column_index, key in enumerate(row.keys):
                yield row.panel, key, row_index, column_index


@dataclass(frozen=True)
class Chip:
    """A chip on a tray's stretch of the bus."""

    part: str
    tray: str
    channel: int | None
    address: int


@dataclass(frozen=True)
class Board:
    name: str
    bus_hertz: int
    reset_pin: int | None
    mux_address: int | None
    trays: dict[str, TraySpec]
    matrices: tuple[MatrixSpec, ...]
    piezo_pin: int | None
    shutdown_pin: int | None
    has_keyboards: bool = False  # on USB, as the keys of both trays and of the dice
    ribbon: tuple[str, ...] = RIBBON
    channel_pull_up_ohms: int = CHANNEL_PULL_UP_OHMS

    @property
    def has_dice(self) -> bool:
        return self.has_keyboards or any(DICE in matrix.panels for matrix in self.matrices)

    @property
    def qwiic(self) -> bool:
        return any(tray.qwiic for tray in self.trays.values())

    @property
    def key_count(self) -> int:
        if self.has_keyboards:
            return sum(map(len, PANEL_KEYS.values()))
        return sum(len(row.keys) for matrix in self.matrices for row in matrix.rows)

    def expander(self, tray: str) -> ExpanderSpec | None:
        expanders = (matrix.expander for matrix in self.matrices if matrix.expander)
        return next((expander for expander in expanders if expander.tray == tray), None)

    def chips(self) -> Iterator[Chip]:
        for name, tray in self.trays.items():
            yield Chip(f"{name}.oled", name, tray.channel, tray.oled.address)
            if expander := self.expander(name):
                yield Chip(f"{name}.keys", name, tray.channel, expander.address)
            if tray.dial:
                yield Chip(f"{name}.sensor", name, tray.channel, tray.dial.sensor_address)


def keys_part(panel: str) -> str:
    """Return the name that `status` gives a panel's keys."""
    return DICE if panel == DICE else f"{panel}.keys"
