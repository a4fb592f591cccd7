"""The Pi's pins and its I2C bus as a VCD file, for PulseView or GTKWave."""

from collections.abc import Iterator
from pathlib import Path

from wordtray_hw.board import header
from wordtray_hw.errors import UserError
from wordtray_sim.bench.breadboard import Breadboard
from wordtray_sim.models.harness import Level
from wordtray_sim.models.i2c import Transfer

LIMIT_BYTES = 100_000_000
TICK_S = 100e-9
_VALUES = {0: "0", 1: "1", None: "z"}
_NAMES = {header.SDA: "sda", header.SCL: "scl"}

Lines = tuple[int, int]  # SCL and SDA


class Trace:
    def __init__(self, bench: Breadboard, path: Path, limit_bytes: int = LIMIT_BYTES) -> None:
        try:
            self._file = path.open("w", encoding="ascii", newline="\n")
        except OSError as error:
            raise UserError(f"cannot write the trace {path}: {error.strerror}") from None
        self._bench = bench
        self._room_bytes = limit_bytes - 200  # for the closing comment
        self._began = bench.clock.time()
        self._tick = 0
        self._levels: dict[int, Level] = {}
        pins = [pin for pin in header.GPIOS if pin not in _NAMES]
        self._write("$timescale 100 ns $end\n$scope module pi $end\n")
        for pin in (header.SCL, header.SDA, *pins):
            self._write(f"$var wire 1 {_code(pin)} {_NAMES.get(pin, f'gpio{pin}')} $end\n")
        self._write("$upscope $end\n$enddefinitions $end\n#0\n")
        self._set_bus(0, (1, 1))
        for pin in pins:
            self._set(0, pin, bench.pins.terminals[pin].level)
            bench.pins.watchers[pin].append(self._pin_changed)
        for pin in () if bench.bus.chips else _NAMES:  # then they are pins like the others
            bench.pins.watchers[pin].append(self._pin_changed)
        bench.bus.on_transfer = self._transferred

    def close(self) -> None:
        if not self._file.closed:
            self._file.write(f"#{max(self._ticks(self._bench.clock.time()), self._tick + 1)}\n")
            self._file.close()

    def _pin_changed(self, pin: int, level: Level) -> None:
        self._set(self._ticks(self._bench.clock.time()), pin, level)

    def _transferred(self, transfer: Transfer) -> None:
        """Draw a transfer after the fact, so behind any pin that it changed itself."""
        if self._file.closed:
            return
        if transfer.held_low:
            steps = [(0, 1) if transfer.held_low == "scl" else (1, 0), (1, 1)]
            bus = self._bench.bus
            step_s = bus.held_clock_s if transfer.held_low == "scl" else 18 / bus.hertz
        else:
            steps, step_s = list(_waveform(transfer)), 1 / self._bench.bus.hertz / 4
        first = max(self._ticks(transfer.ended - len(steps) * step_s), self._tick + 1)
        for index, lines in enumerate(steps):
            self._set_bus(first + round(index * step_s / TICK_S), lines)

    def _ticks(self, seconds: float) -> int:
        return round((seconds - self._began) / TICK_S)

    def _set_bus(self, tick: int, lines: Lines) -> None:
        self._set(tick, header.SCL, lines[0])
        self._set(tick, header.SDA, lines[1])

    def _set(self, tick: int, pin: int, level: Level) -> None:
        if self._levels.get(pin, -1) != level:
            self._levels[pin] = level
            stamp = f"#{tick}\n" if tick > self._tick else ""
            self._tick = max(tick, self._tick)
            self._write(f"{stamp}{_VALUES[level]}{_code(pin)}\n")

    def _write(self, text: str) -> None:
        if self._file.closed:
            return
        self._room_bytes -= len(text)
        if self._room_bytes >= 0:
            self._file.write(text)
        else:
            self._file.write("$comment The trace has reached its size limit, and ends here. $end\n")
            self._file.close()


def _code(pin: int) -> str:
    return chr(ord("A") + pin)


def _waveform(transfer: Transfer) -> Iterator[Lines]:
    """Yield the levels of a transfer's two lines, four to a bit."""
    messages = []
    if transfer.written or not transfer.read:
        messages.append(bytes([transfer.address << 1]) + transfer.written)
    if transfer.read:
        messages.append(bytes([transfer.address << 1 | 1]) + transfer.read)
    for message in messages:
        yield from (() if message is messages[0] else ((0, 1), (1, 1)))
        yield from ((1, 0), (0, 0))  # start
        for index, byte in enumerate(message, start=1):
            refused = index == len(message) and bool(transfer.errno or message[0] & 1)
            for bit in (*(byte >> shift & 1 for shift in range(7, -1, -1)), int(refused)):
                yield from ((0, bit), (1, bit), (1, bit), (0, bit))
    yield from ((0, 0), (1, 0), (1, 1))  # stop
