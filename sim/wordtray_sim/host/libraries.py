"""Pointing a Pi program's libraries at a circuit in this process, and back again."""

import contextlib
import errno
import math
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from ctypes import Structure, addressof, c_ulong, memmove, string_at
from types import ModuleType, SimpleNamespace
from typing import Any
from unittest.mock import patch

from gpiozero import Device

from wordtray_hw.board import header
from wordtray_sim.host.i2c import SimulatedI2C
from wordtray_sim.host.linux.i2c_dev import I2cFile
from wordtray_sim.host.pins import CircuitPins
from wordtray_sim.host.virtual_threads import VirtualThreads
from wordtray_sim.models.i2c import I2cBus

BUS_FILE = "/dev/i2c-1"


@contextlib.contextmanager
def redirected(pins: CircuitPins, i2c: SimulatedI2C) -> Iterator[None]:
    """Lead gpiozero, Blinka's bus, smbus2, `time.sleep` and `signal.pause` to the circuit."""
    with contextlib.ExitStack() as stack:
        threads = pins.threads
        stack.enter_context(patch.object(Device, "pin_factory", pins))
        stack.enter_context(_virtual_wait(time, "sleep", threads, _checked_seconds))
        stack.enter_context(_virtual_wait(signal, "pause", threads, lambda: math.inf))
        stack.enter_context(_blinka(i2c))
        with contextlib.suppress(ImportError):  # it is an extra, and needs fcntl
            stack.enter_context(_smbus2(pins.bench.bus, threads))
        yield


def _checked_seconds(seconds: float) -> float:
    if not seconds >= 0:
        raise ValueError("sleep length must be non-negative")
    return seconds


@contextlib.contextmanager
def _virtual_wait(
    home: ModuleType, name: str, threads: VirtualThreads, seconds_of: Callable[..., float]
) -> Iterator[None]:
    """Replace a function that waits, also where it was imported by name."""
    real: Any = getattr(home, name, None)  # Windows has no pause
    tester = threading.current_thread()

    def wait(*arguments: Any) -> None:
        caller = sys._getframe(1).f_globals.get("__name__", "").partition(".")[0]
        ours = threads.current or (threading.current_thread() is tester and not threads.closed)
        if ours and caller not in sys.stdlib_module_names:  # subprocess waits for real things
            threads.sleep(seconds_of(*arguments))
        else:
            real(*arguments)

    def replace(old: object, new: object) -> None:
        for module in list(sys.modules.values()) if real else ():
            if type(module) is ModuleType and vars(module).get(name) is old:
                setattr(module, name, new)

    with patch.object(home, name, wait, create=True):
        replace(real, wait)
        try:
            yield
        finally:
            replace(wait, real)


@contextlib.contextmanager
def _module(name: str, **contents: object) -> Iterator[None]:
    before = sys.modules.get(name)
    sys.modules[name] = module = ModuleType(name)
    vars(module).update(contents)
    try:
        yield
    finally:
        del sys.modules[name]
        if before:
            sys.modules[name] = before


@contextlib.contextmanager
def _blinka(i2c: SimulatedI2C) -> Iterator[None]:
    """Blinka's own `board` cannot be imported on a computer that is no Pi."""
    import busio

    def open_bus(*_pins: object, **_options: object) -> SimulatedI2C:
        return i2c.open()

    bus_class = type("I2C", (), {"__new__": open_bus})  # drivers name it in their annotations
    board = _module("board", I2C=open_bus, SCL=header.SCL, SDA=header.SDA)
    with board, patch.object(busio, "I2C", bus_class):
        yield


class _OwnMemory:
    def read(self, address: int, size: int) -> bytes:
        return string_at(address, size)

    def write(self, address: int, data: bytes) -> None:
        memmove(address, data, len(data))


@contextlib.contextmanager
def _smbus2(bus: I2cBus, threads: VirtualThreads) -> Iterator[None]:
    """smbus2 runs as it is, down to its three system calls."""
    from smbus2 import smbus2

    from wordtray_sim.host.linux.stand_ins.smbus import SMBus

    files: dict[int, I2cFile] = {}

    def open_file(path: str, flags: int) -> int:
        if path != BUS_FILE:
            raise OSError(errno.ENOENT, os.strerror(errno.ENOENT), path)
        file = I2cFile(bus)
        files[number := os.open(os.devnull, flags)] = file
        return number

    def ioctl(number: int, command: int, argument: int | Structure | c_ulong) -> int:
        threads.take_turns()
        value = argument if isinstance(argument, int) else addressof(argument)
        return files[number].ioctl(_OwnMemory(), command, value)

    system = SimpleNamespace(**vars(os) | {"open": open_file})
    with patch.multiple(smbus2, os=system, ioctl=ioctl), _module("smbus", SMBus=SMBus):
        yield
