"""Key lines through gpiod, which gives the loop a file descriptor to sleep on."""

import contextlib
import os
from collections.abc import Sequence

import gpiod
from gpiod.line import Bias, Direction, Drive, Edge, Value

from wordtray_hw.drivers.line_groups import busy_wait
from wordtray_hw.errors import PinTakenError

EDGES_BYTES = 4096  # more than the kernel keeps for a group


class GpiodLines:
    pause = staticmethod(busy_wait)

    def __init__(self, chip_path: str) -> None:
        self._path = chip_path

    def inputs(self, pins: Sequence[int]) -> "_Group":
        settings = gpiod.LineSettings(Direction.INPUT, Edge.FALLING, Bias.PULL_UP)
        return self._request(pins, settings)

    def open_drains(self, pins: Sequence[int]) -> "_Group":
        settings = gpiod.LineSettings(Direction.OUTPUT, bias=Bias.DISABLED, drive=Drive.OPEN_DRAIN)
        return self._request(pins, settings)

    def _request(self, pins: Sequence[int], settings: gpiod.LineSettings) -> "_Group":
        with gpiod.Chip(self._path) as chip:
            for pin in pins:  # the kernel's refusal would not say which
                if (line := chip.get_line_info(pin)).used:
                    raise PinTakenError(pin, f'"{line.consumer}" holds it')
            return _Group(chip.request_lines({tuple(pins): settings}, "wordtray"), pins)


class _Group:
    def __init__(self, request: gpiod.LineRequest, pins: Sequence[int]) -> None:
        self._request = request
        self._pins = list(pins)
        self._descriptor = request.fd
        os.set_blocking(self._descriptor, False)

    def low(self) -> int:
        values = self._request.get_values(self._pins)
        return sum([1 << index for index, value in enumerate(values) if value is Value.INACTIVE])

    def fileno(self) -> int:
        return self._descriptor

    def forget_edges(self) -> None:
        with contextlib.suppress(BlockingIOError):
            os.read(self._descriptor, EDGES_BYTES)

    def pull_low(self, mask: int) -> None:
        self._request.set_values(
            {pin: Value(~mask >> index & 1) for index, pin in enumerate(self._pins)}
        )
