"""The real /dev/input, through python-evdev, which only a board with keyboards needs."""

import contextlib
import errno
import os
from collections.abc import Callable
from functools import cache
from pathlib import Path

from wordtray_hw.drivers.input_device import InputDevice
from wordtray_hw.errors import UserError

FOLDER = Path("/dev/input")


class DevInput:
    def paths(self) -> list[str]:
        """List the event devices, also the forbidden ones, which evdev's own list leaves out."""
        _device_class()  # a missing library is told of at once, and not when a keyboard comes
        return [str(path) for path in FOLDER.glob("event*")]

    def open(self, path: str) -> InputDevice:
        try:
            return _device_class()(path)
        except UnicodeDecodeError:  # the device's name, which a cheap one may garble
            raise OSError(errno.EILSEQ, os.strerror(errno.EILSEQ)) from None


@cache
def _device_class() -> Callable[[str], InputDevice]:
    try:
        import evdev
    except ImportError as error:
        raise UserError(f'{error}; install wordtray with its "pi" extra') from None

    class Device(evdev.InputDevice):  # type: ignore[misc]
        def active_keys(self) -> list[int]:
            try:
                return list(super().active_keys())
            except SystemError:  # evdev 2.0 sets no error when this ioctl fails
                raise OSError(errno.ENODEV, os.strerror(errno.ENODEV)) from None

        def set_led(self, led: int, value: int) -> None:
            with contextlib.suppress(evdev.EvdevError):  # it could be opened only for reading
                super().set_led(led, value)

    return Device
