"""Linux's event devices, as far as wordtray uses them. The names are python-evdev's."""

from collections.abc import Iterable
from typing import Protocol

# From linux/input-event-codes.h.
EV_SYN, EV_KEY = 0x00, 0x01
SYN_REPORT, SYN_DROPPED = 0, 3
RELEASED, PRESSED = 0, 1  # a key event's value; 2 is autorepeat
LED_CAPSL = 0x01


class InputEvent(Protocol):
    type: int
    code: int
    value: int

    def timestamp(self) -> float: ...


class DeviceInfo(Protocol):
    @property
    def vendor(self) -> int: ...

    @property
    def product(self) -> int: ...


class InputDevice(Protocol):
    """An open /dev/input/eventN. Once it is unplugged, its methods raise OSError."""

    name: str
    phys: str  # where it is plugged in, as "usb-0000:01:00.0-1.3/input0"
    uniq: str  # its serial number; most keyboards have none

    @property
    def info(self) -> DeviceInfo: ...

    def fileno(self) -> int: ...

    def capabilities(self, *, absinfo: bool) -> dict[int, list[int]]: ...

    def read(self) -> Iterable[InputEvent]:
        """Return the waiting events. Raises BlockingIOError if there are none."""

    def active_keys(self) -> list[int]: ...

    def set_led(self, led: int, value: int, /) -> None: ...

    def grab(self) -> None: ...

    def ungrab(self) -> None: ...

    def close(self) -> None: ...


class InputDevices(Protocol):
    """Lists and opens the devices in /dev/input."""

    def paths(self) -> Iterable[str]: ...

    def open(self, path: str) -> InputDevice: ...
