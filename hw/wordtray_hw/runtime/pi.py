"""The connections of a real Raspberry Pi."""

import contextlib
import errno
import logging
import os
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING
from weakref import WeakSet

from gpiozero import Device, Factory, Pin

from wordtray_hw.drivers.i2c_bus import I2C
from wordtray_hw.drivers.line_groups import PolledLines
from wordtray_hw.errors import PinError, PinTakenError, UserError
from wordtray_hw.runtime.dev_input import DevInput

if TYPE_CHECKING:
    from wordtray_hw.runtime.devices import Connections

DEVICES = Path("/dev")
HEADER_CHIP_LABELS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")
OPTIONAL_LIBRARIES = {"lgpio": "lgpio", "rpigpio": "RPi"}  # and the package that each imports

I2C_TIMEOUT_IOCTL = 0x0702  # linux/i2c-dev.h; it counts in units of 10 ms
# Linux times the whole transfer. Our longest, the self-test's 259 bytes, takes 23 ms at 100 kHz,
# and 58 ms while an idle Pi 4 slows its core clock, and with it the bus, from 500 to 200 MHz.
I2C_TIMEOUT_MS = 100


class _Pins(Factory):  # type: ignore[misc]
    """Mixed into a library's pin factory, to name a pin that is taken and to close devices."""

    def __init__(self, *arguments: object) -> None:
        self._devices: WeakSet[Device] = WeakSet()
        super().__init__(*arguments)

    def pin(self, name: int) -> Pin:
        try:
            return super().pin(name)
        except Exception as error:  # the libraries say "busy", and not which
            raise PinTakenError(name, error) from None

    def reserve_pins(self, requester: Device, *names: int) -> None:
        super().reserve_pins(requester, *names)
        self._devices.add(requester)

    def close(self) -> None:
        """Close the devices first: one that is collected later would call a closed library."""
        for device in list(self._devices):
            device.close()
        super().close()


def connect(library: str) -> "Connections":
    # Not above: where a chip's library is broken, the pins must still be there to say so.
    from wordtray_hw.runtime.devices import Connections

    pins = open_pins(library)
    if not hasattr(pins, "chip"):  # RPi.GPIO, which goes to the registers and not to a device
        return Connections(pins, PolledLines(pins), open_i2c, DevInput())
    from wordtray_hw.runtime.gpiod_lines import GpiodLines

    return Connections(pins, GpiodLines(f"{DEVICES}/gpiochip{pins.chip}"), open_i2c, DevInput())


def open_pins(library: str) -> Factory:
    """Return the pin factory of that library, or gpiod's if the library is not installed.

    lgpio makes files in the working directory as it is imported, so that must be writable.
    """
    if library in OPTIONAL_LIBRARIES and not find_spec(OPTIONAL_LIBRARIES[library]):
        notice = 'using gpiod, as wordtray was installed without its "%s" extra'
        logging.getLogger("wordtray").warning(notice, library)
        library = "gpiod"
    try:
        factory, arguments = _pin_factory(library)
        pins: Factory = type("Pins", (_Pins, factory), {})(*arguments)
    except ImportError as error:
        raise UserError(f'{error}; install wordtray with its "pi" extra') from None
    except Exception as error:  # each library has errors of its own
        raise PinError(
            f"{library} cannot open the GPIO pins ({error}); is this user in the gpio group?"
        ) from None
    return pins


def _pin_factory(library: str) -> tuple[type, list[int]]:
    """Return the factory's class, and the arguments to make it with."""
    if library == "rpigpio":
        from gpiozero.pins.rpigpio import RPiGPIOFactory

        return RPiGPIOFactory, []
    if library == "lgpio":
        from gpiozero.pins.lgpio import LGPIOFactory

        return LGPIOFactory, [_header_chip()]
    from wordtray_hw.runtime.gpiod_pins import GpiodFactory

    return GpiodFactory, [_header_chip()]


def require_pi() -> None:
    if sys.platform != "linux":
        raise UserError(
            "this needs Linux on a Raspberry Pi; to play on this computer: wordtray-sim"
        )
    from adafruit_platformdetect import Detector

    found = Detector().board  # by name, which Blinka's own override sets, or by revision code
    if not (found.any_raspberry_pi_40_pin or found.any_raspberry_pi):
        raise UserError("this is not a Raspberry Pi; to play on a simulated board: wordtray-sim")


def _header_chip() -> int:
    """Find the header's GPIO chip by its label, as its number changes from kernel to kernel."""
    import gpiod

    for device in DEVICES.glob("gpiochip*"):
        with contextlib.suppress(OSError), gpiod.Chip(str(device)) as chip:
            if chip.get_info().label in HEADER_CHIP_LABELS:
                return int(device.name.removeprefix("gpiochip"))
    return 0


def open_i2c() -> I2C:
    import board
    import busio

    try:
        i2c: I2C = busio.I2C(board.SCL, board.SDA)
    except (ValueError, RuntimeError) as error:  # Blinka's ways to say that /dev/i2c-1 is absent
        raise OSError(errno.ENOENT, os.strerror(errno.ENOENT)) from error
    _limit_transfer_time()
    return i2c


def _limit_transfer_time() -> None:
    """Shorten the adapter's timeout, which outlasts this descriptor.

    Raspberry Pi's kernel gives up on a held clock after 35 ms. Debian's switches that timer off,
    and would block each transfer, and with it the daemon's loop, for the default of a second.
    """
    import fcntl

    with (DEVICES / "i2c-1").open("rb", buffering=0) as adapter:
        fcntl.ioctl(adapter, I2C_TIMEOUT_IOCTL, I2C_TIMEOUT_MS // 10)
