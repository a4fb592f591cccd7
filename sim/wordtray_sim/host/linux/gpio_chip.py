"""/dev/gpiochipN, in version 2 of the kernel's interface: linux/gpio.h and gpiolib-cdev.c."""

import contextlib
import errno
import os
import struct
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from wordtray_sim.host.linux.open_files import OpenFile, OpenFiles
from wordtray_sim.host.linux.seccomp import Call
from wordtray_sim.models.clock import Clock
from wordtray_sim.models.errors import NotModelledError
from wordtray_sim.models.harness import Level, Terminal
from wordtray_sim.models.i2c import os_error
from wordtray_sim.models.pi_pins import PiPins

IOCTL_TYPE = 0xB4
_CHIP_INFO, _LINE_INFO, _GET_LINE = 0x01, 0x05, 0x07
_SET_CONFIG, _GET_VALUES, SET_VALUES = 0x0D, 0x0E, 0x0F
USED, ACTIVE_LOW, INPUT, OUTPUT, RISING, FALLING = (1 << bit for bit in range(6))
OPEN_DRAIN, OPEN_SOURCE, PULL_UP, PULL_DOWN, NO_PULL = (1 << bit for bit in range(6, 11))
_FLAGS, _OUTPUT_VALUES, _DEBOUNCE = 1, 2, 3  # kinds of attribute
_PULLS = {PULL_UP: 1, PULL_DOWN: 0, NO_PULL: None}
_MOST_LINES, _MOST_ATTRIBUTES = 64, 10

_CONFIG = struct.Struct("QI20x240s")
_ATTRIBUTE = struct.Struct("I4xQQ")
_REQUEST = struct.Struct(f"{_MOST_LINES}I32s{_CONFIG.size}sII20xi")
_INFO = struct.Struct("32s32sIIQ176x")
_EVENT = struct.Struct("QIIII24x")


@dataclass
class Line:
    """One GPIO line. It stays as it was set when it is let go, as on Raspberry Pi OS."""

    number: int
    terminal: Terminal
    flags: int = INPUT
    consumer: str | None = None
    high: bool = False  # of an output
    debounce_s: float = 0.0

    def configure(self, flags: int, value: bool, debounce_s: float) -> None:
        self.flags = flags if flags & (INPUT | OUTPUT) else flags | self.flags & (INPUT | OUTPUT)
        self.debounce_s = debounce_s
        pull = _PULLS.get(flags & sum(_PULLS), self.terminal.pull)
        if flags & OUTPUT:
            self.high = value != bool(flags & ACTIVE_LOW)
        self._drive(pull)

    def set(self, value: bool) -> None:
        self.high = value != bool(self.flags & ACTIVE_LOW)
        self._drive(self.terminal.pull)

    def _drive(self, pull: Level) -> None:
        lets_go = self.flags & (INPUT | (OPEN_DRAIN if self.high else OPEN_SOURCE))
        self.terminal.set(None if lets_go else int(self.high), pull)


class GpioChip:
    def __init__(
        self, name: str, label: str, count: int, pins: PiPins | None, clock: Clock, files: OpenFiles
    ) -> None:
        """Make a chip. Without pins, its lines lead nowhere."""
        self.name, self.label, self.pins, self.clock, self.files = name, label, pins, clock, files
        wired = pins.terminals if pins else []
        self.lines = [Line(n, wired[n] if n < len(wired) else Terminal("")) for n in range(count)]

    def open(self) -> OpenFile:
        return _ChipFile(self)

    def consumer(self, line: Line) -> str | None:
        return self.pins.holders.get(line.number, line.consumer) if self.pins else line.consumer

    def wired(self, line: Line) -> PiPins | None:
        return self.pins if line.terminal.name else None

    def value(self, line: Line) -> bool:
        pins = self.wired(line)
        level = pins.read(line.number) if pins else line.terminal.level
        return bool(level) != bool(line.flags & ACTIVE_LOW)


class _ChipFile(OpenFile):
    def __init__(self, chip: GpioChip) -> None:
        self._chip = chip

    def ioctl(self, call: Call, command: int, argument: int) -> int:
        chip = self._chip
        chip.files.release_closed()  # close() has returned, so the line is free
        if command & 0xFF == _CHIP_INFO:
            names = chip.name.encode(), chip.label.encode()
            call.write(argument, struct.pack("32s32sI", *names, len(chip.lines)))
        elif command & 0xFF == _LINE_INFO:
            line = self._line(_INFO.unpack(call.read(argument, _INFO.size))[2])
            consumer = chip.consumer(line)
            names = f"GPIO{line.number}".encode(), (consumer or "").encode()
            flags = line.flags | (0 if consumer is None else USED)
            call.write(argument, _INFO.pack(*names, line.number, 0, flags))
        elif command & 0xFF == _GET_LINE:
            number = chip.files.open(call, self._request(call.read(argument, _REQUEST.size)))
            call.write(argument + _REQUEST.size - 4, struct.pack("i", number))
        else:
            raise NotModelledError(f"GPIO ioctl 0x{command & 0xFF:02X} (line watches, version 1)")
        return 0

    def _line(self, number: int) -> Line:
        if number >= len(self._chip.lines):
            raise os_error(errno.EINVAL)
        return self._chip.lines[number]

    def _request(self, request: bytes) -> "_Request":
        *numbers, consumer, config, count, _buffer_size, _descriptor = _REQUEST.unpack(request)
        if not 0 < count <= _MOST_LINES:
            raise os_error(errno.EINVAL)
        settings = _settings(config, count)
        lines = [self._line(number) for number in numbers[:count]]
        taken = any(self._chip.consumer(line) is not None for line in lines)
        if taken or len(set(numbers[:count])) < count:
            raise os_error(errno.EBUSY)
        for line, setting in zip(lines, settings, strict=True):
            line.consumer = consumer.partition(b"\0")[0].decode(errors="replace") or "?"
            line.configure(*setting)
        return _Request(self._chip, lines)


class _Request(OpenFile):
    def __init__(self, chip: GpioChip, lines: Sequence[Line]) -> None:
        self._chip = chip
        self._lines = {line.number: line for line in lines}
        self._reported = {line.number: chip.value(line) for line in lines}
        self._changes = dict.fromkeys(self._lines, 0)
        self._events = dict.fromkeys(self._lines, 0)
        for line in lines:
            if pins := chip.wired(line):
                pins.watchers[line.number].append(self._changed)

    def ioctl(self, call: Call, command: int, argument: int) -> int:
        lines = list(self._lines.values())
        if command & 0xFF == _SET_CONFIG:
            settings = _settings(call.read(argument, _CONFIG.size), len(lines))
            for line, setting in zip(lines, settings, strict=True):
                if setting[0] & (INPUT | OUTPUT):  # a line with no direction is left alone
                    line.configure(*setting)
            return 0
        bits, mask = struct.unpack("QQ", call.read(argument, 16))
        chosen = [(1 << index, line) for index, line in enumerate(lines) if mask >> index & 1]
        if not chosen or command & 0xFF not in (_GET_VALUES, SET_VALUES):
            raise os_error(errno.EINVAL)
        if command & 0xFF == _GET_VALUES:
            bits = sum(bit for bit, line in chosen if self._chip.value(line))
            call.write(argument, struct.pack("Q", bits))
        elif all(line.flags & OUTPUT for _bit, line in chosen):
            for bit, line in chosen:
                line.set(bool(bits & bit))
        else:
            raise os_error(errno.EPERM)
        return 0

    def release(self) -> None:
        for line in self._lines.values():
            line.consumer = None
            line.flags &= INPUT | OUTPUT
            if pins := self._chip.wired(line):
                pins.watchers[line.number].remove(self._changed)
        self._lines = {}

    def _changed(self, number: int, level: Level) -> None:
        if level is None:
            return
        line, clock = self._lines[number], self._chip.clock
        self._changes[number] += 1
        value = bool(level) != bool(line.flags & ACTIVE_LOW)
        report = partial(self._report, line, value, self._changes[number])
        if line.debounce_s:
            clock.at(clock.time() + line.debounce_s, report)
        else:
            report()

    def _report(self, line: Line, value: bool, change: int) -> None:
        number = line.number
        if not self._lines or change != self._changes[number] or value == self._reported[number]:
            return
        self._reported[number] = value
        if line.flags & (RISING if value else FALLING):
            self._events[number] += 1
            counts = sum(self._events.values()), self._events[number]
            nanoseconds = int(self._chip.clock.time() * 1e9)
            with contextlib.suppress(BlockingIOError, BrokenPipeError):  # nobody reads them
                os.write(self.pipe, _EVENT.pack(nanoseconds, 1 if value else 2, number, *counts))


def _settings(config: bytes, count: int) -> list[tuple[int, bool, float]]:
    """Return each line's flags, value and debounce time. The first attribute of a kind wins."""
    default_flags, attribute_count, packed = _CONFIG.unpack(config)
    if attribute_count > _MOST_ATTRIBUTES:
        raise os_error(errno.EINVAL)
    attributes = list(_ATTRIBUTE.iter_unpack(packed))[:attribute_count]
    settings = []
    for index in range(count):
        own = {kind: value for kind, value, mask in reversed(attributes) if mask >> index & 1}
        flags, debounce_us = own.get(_FLAGS, default_flags), own.get(_DEBOUNCE, 0) & 0xFFFFFFFF
        if not _valid(flags) or (debounce_us and not flags & INPUT):
            raise os_error(errno.EINVAL)
        settings.append((flags, bool(own.get(_OUTPUT_VALUES, 0) >> index & 1), debounce_us / 1e6))
    return settings


def _valid(flags: int) -> bool:
    exclusive = (INPUT | OUTPUT, OPEN_DRAIN | OPEN_SOURCE, sum(_PULLS))
    needs = {RISING | FALLING: INPUT, OPEN_DRAIN | OPEN_SOURCE: OUTPUT, sum(_PULLS): INPUT | OUTPUT}
    return all((flags & group).bit_count() < 2 for group in exclusive) and all(
        flags & needed for wish, needed in needs.items() if flags & wish
    )
