"""The two ways to reach a key matrix: the Pi's own pins, or an MCP23017.

At rest every column is low, so that any key pulls its row down. A column is never driven high,
only let go: with a diode the wrong way round, two keys would short it to a low one. Rows and
columns are bit masks, in the order of board.toml, with 1 for low.
"""

import errno
from collections.abc import Callable
from typing import Protocol

from adafruit_mcp230xx.mcp23017 import MCP23017

from wordtray_hw.board.model import MatrixSpec
from wordtray_hw.drivers.i2c_bus import I2C
from wordtray_hw.drivers.line_groups import Inputs, Lines

_MIRROR_INTERRUPTS, _OPEN_DRAIN = 0x40, 0x04  # IOCON bits
_ALL_PINS = 0xFFFF
LINE_STRIKES = 2  # a key that lands during the test of the line can fail it once
ROW_RISE_S = 20e-6  # the Pi's 50 kΩ pull-up needs about 4 µs for each 100 pF


class Port(Protocol):
    present: bool
    strikes: int  # how many tests running the hint has failed

    @property
    def hint(self) -> Inputs | None:
        """The lines that are low while a key may be down, which are read without the bus."""

    def probe(self, columns: int) -> int:
        """Pull only these columns low, and return the rows that follow."""

    def rest(self) -> None:
        """Bring every column low again."""

    def verify(self) -> bool:
        """Set the port up if it needs that, and return whether it already was."""

    def test_line(self) -> None:
        """Find out whether `hint` can be trusted. No key may be down."""


class GpioPort:
    def __init__(self, spec: MatrixSpec, lines: Lines) -> None:
        self.present = True
        self.strikes = 0
        self.hint = self._rows = lines.inputs([row.pin for row in spec.rows])
        self._columns = lines.open_drains(spec.columns)
        self._low = self._all_columns = (1 << len(spec.columns)) - 1
        self._pause = lines.pause

    def probe(self, columns: int) -> int:
        self._pull_low(columns)
        return self._rows.low()

    def rest(self) -> None:
        self._pull_low(self._all_columns)

    def verify(self) -> bool:
        return True

    def test_line(self) -> None:
        """Do nothing, as the rows themselves are the hint."""

    def _pull_low(self, columns: int) -> None:
        if columns != self._low:
            self._columns.pull_low(columns)
            self._low = columns
            self._pause(ROW_RISE_S)


class ExpanderPort:
    """A key matrix on an MCP23017, where a column is let go by making it an input.

    GPA7 and GPB7 can upset the bus if they change as inputs while their port is read. The stock
    boards have their columns on port A, which is never read.
    """

    def __init__(
        self, spec: MatrixSpec, i2c: I2C, line: Inputs | None, on_reset: Callable[[], None]
    ) -> None:
        assert spec.expander
        self.present = True
        self.strikes = 0
        self.hint = line
        self._i2c = i2c
        self._address = spec.expander.address
        self._on_reset = on_reset
        self._chip: MCP23017 | None = None
        self._column_bits = [1 << pin for pin in spec.columns]
        self._row_bits = [1 << row.pin for row in spec.rows]
        self._inputs = sum(self._row_bits)
        self._all_columns = (1 << len(spec.columns)) - 1
        self._low: int | None = None  # unknown, after a write that failed
        self._set_up = False

    def probe(self, columns: int) -> int:
        self._pull_low(columns)
        chip = self._mcp()
        if self._inputs & 0xFF == 0:
            levels = chip.gpiob << 8
        else:
            levels = chip.gpioa if self._inputs >> 8 == 0 else chip.gpio
        if levels & self._inputs == self._inputs:
            return 0
        return sum([1 << index for index, bit in enumerate(self._row_bits) if not levels & bit])

    def rest(self) -> None:
        self._pull_low(self._all_columns)

    def verify(self) -> bool:
        chip = self._mcp()
        if self._set_up:
            if chip.gppu == self._inputs:
                return True
            self._on_reset()
        self._set_up = False
        # The library means to make INT open-drain, but sets no register.
        chip.io_control = _MIRROR_INTERRUPTS | _OPEN_DRAIN
        chip.gpio = chip.ipol = 0
        chip.gppu = self._inputs
        chip.default_value = _ALL_PINS
        chip.interrupt_configuration = chip.interrupt_enable = self._inputs
        chip.iodir = self._inputs  # spare pins are outputs, so that none floats
        if chip.gppu != self._inputs:  # with SDA held low, all is acknowledged and reads as zero
            raise OSError(errno.EIO, "the expander does not keep its set-up")
        self._set_up, self._low = True, self._all_columns
        return False

    def test_line(self) -> None:
        if self.hint is None:
            return
        chip = self._mcp()
        rests_high = not self.hint.low()
        self._set_up = False
        chip.default_value = 0  # now an idle row is a reason to interrupt
        follows = self.hint.low()
        chip.default_value = _ALL_PINS
        self._set_up = True
        self.probe(self._all_columns)  # lets go of the line
        self.strikes = 0 if rests_high and follows else self.strikes + 1

    def _pull_low(self, columns: int) -> None:
        if columns == self._low:
            return
        let_go = [bit for index, bit in enumerate(self._column_bits) if not columns >> index & 1]
        directions, self._low = self._inputs | sum(let_go), None
        if max(self._column_bits) >> 8:
            self._mcp().iodir = directions
        else:
            self._mcp().iodira = directions & 0xFF
        self._low = columns

    def _mcp(self) -> MCP23017:
        if self._chip is None:
            try:
                self._chip = MCP23017(self._i2c, self._address, reset=False)
            except ValueError as error:  # its way to say that nothing answered
                raise OSError(str(error)) from error
        return self._chip
