"""The GPIO lines of a key matrix, which are read and set in groups.

A group's state is a bit mask, in the order of its pins, with 1 for a line that is low.
"""

import time
from collections.abc import Sequence
from typing import Protocol

from gpiozero import Factory, InputDevice


class Inputs(Protocol):
    """A group of inputs with pull-ups."""

    def low(self) -> int: ...

    def fileno(self) -> int | None:
        """Return a descriptor that a falling line makes readable, or None if polling is needed."""

    def forget_edges(self) -> None: ...


class OpenDrains(Protocol):
    """A group of outputs that are low or floating, and never high. They start low."""

    def pull_low(self, mask: int) -> None: ...


class Lines(Protocol):
    """Claims groups of pins. A pin that something else holds raises PinError."""

    def inputs(self, pins: Sequence[int]) -> Inputs: ...

    def open_drains(self, pins: Sequence[int]) -> OpenDrains: ...

    def pause(self, seconds: float) -> None:
        """Wait for some microseconds, without sleeping."""


def busy_wait(seconds: float) -> None:
    until = time.perf_counter() + seconds
    while time.perf_counter() < until:
        pass


class PolledLines:
    """Polls lines through gpiozero, for RPi.GPIO, whose edge detection fails from kernel 6.6."""

    pause = staticmethod(busy_wait)

    def __init__(self, pins: Factory) -> None:
        self._pins = pins

    def inputs(self, pins: Sequence[int]) -> Inputs:
        return _PolledGroup([InputDevice(n, pull_up=True, pin_factory=self._pins) for n in pins])

    def open_drains(self, pins: Sequence[int]) -> OpenDrains:
        floating = {"pull_up": None, "active_state": False, "pin_factory": self._pins}
        group = _PolledGroup([InputDevice(pin, **floating) for pin in pins])
        group.pull_low((1 << len(pins)) - 1)
        return group


class _PolledGroup:
    def __init__(self, devices: list[InputDevice]) -> None:
        self._devices = devices  # they hold the pins; the pins themselves are five times as fast
        self._pins = [(1 << index, device.pin) for index, device in enumerate(devices)]
        self._pulled = 0

    def low(self) -> int:
        return sum([bit for bit, pin in self._pins if not pin.state])

    def fileno(self) -> None:
        return None

    def forget_edges(self) -> None:
        """Do nothing, as no edges are kept."""

    def pull_low(self, mask: int) -> None:
        for bit, pin in self._pins:
            if bit & mask & ~self._pulled:
                pin.output_with_state(False)
            elif bit & self._pulled & ~mask:
                pin.function = "input"
        self._pulled = mask
