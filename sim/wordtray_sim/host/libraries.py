"""Pointing a Pi program's libraries at a circuit in this process, and back again."""

import contextlib
import errno
import os
import sys
from collections.abc import Iterator
from ctypes import Structure, addressof, c_ulong, memmove, string_at
from importlib import import_module
from types import ModuleType, SimpleNamespace
from unittest.mock import patch

from gpiozero import Device

from wordtray_hw.board import header
from wordtray_sim.host.i2c import SimulatedI2C
from wordtray_sim.host.linux.i2c_dev import I2cFile
from wordtray_sim.host.pins import CircuitPins
from wordtray_sim.host.virtual_threads import VirtualThreads
from wordtray_sim.host.virtual_time import virtual_time
from wordtray_sim.models.i2c import I2cBus

BUS_FILE = "/dev/i2c-1"


@contextlib.contextmanager
def redirected(pins: CircuitPins, i2c: SimulatedI2C) -> Iterator[None]:
    """Lead gpiozero, Blinka's bus, smbus2, sleeps and clocks to the circuit."""
    with contextlib.ExitStack() as stack:
        threads = pins.threads
        stack.enter_context(patch.object(Device, "pin_factory", pins))
        stack.enter_context(virtual_time(threads, pins.note_input))
        stack.enter_context(_blinka(i2c))
        with contextlib.suppress(ImportError):  # it is an extra, and needs fcntl
            stack.enter_context(_smbus2(pins.bench.bus, threads))
        yield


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
    """Stand in for Blinka's `board`, which cannot be imported on a computer that is no Pi."""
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
    """Lead smbus2's three system calls to the simulated bus."""
    from smbus2 import smbus2

    smbus = import_module("wordtray_sim.host.linux.stand_ins.smbus")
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
    with patch.multiple(smbus2, os=system, ioctl=ioctl), _module("smbus", SMBus=smbus.SMBus):
        yield
