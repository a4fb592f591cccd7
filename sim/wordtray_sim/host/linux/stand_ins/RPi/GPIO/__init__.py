"""RPi.GPIO 0.7.1, with its errors, over the simulated GPIO chip.

The real one writes to the processor's registers, where no system call can be caught.
"""

import sys
import warnings
from collections.abc import Callable, Sequence
from pathlib import Path

from wordtray_hw.board.header import GPIOS, HEADER, SCL, SDA

from ._channel import Channel, header_chip
from ._threads import EdgeWatcher, Oscillator

VERSION = "0.7.1"
LOW, HIGH = OUT, IN = 0, 1
UNKNOWN, BOARD, BCM = -1, 10, 11
PUD_OFF, PUD_DOWN, PUD_UP = 20, 21, 22
RISING, FALLING, BOTH = 31, 32, 33
SERIAL, SPI, I2C, HARD_PWM = 40, 41, 42, 43

_revision = int.from_bytes(Path("/proc/device-tree/system/linux,revision").read_bytes())
_TYPES = {0x11: ("Pi 4 Model B", "BCM2711", "4G"), 0x12: ("Zero 2 W", "BCM2837", "512M")}
_type, _processor, _ram = _TYPES.get(_revision >> 4 & 0xFF, ("Unknown", "Unknown", "4G"))
RPI_REVISION = 3
RPI_INFO = {"P1_REVISION": RPI_REVISION, "REVISION": f"{_revision:x}", "TYPE": _type}
RPI_INFO |= {"MANUFACTURER": "Sony UK", "PROCESSOR": _processor, "RAM": _ram}

_PULLS = {PUD_OFF: None, PUD_DOWN: False, PUD_UP: True}
_EDGES = {RISING: {True}, FALLING: {False}, BOTH: {True, False}}

_mode: int | None = None
_warns = True
_channels: dict[int, Channel] = {}
_watchers: dict[int, EdgeWatcher] = {}
_oscillating: set[int] = set()

Channels = int | Sequence[int]


def setmode(mode: int) -> None:
    global _mode
    if _mode not in (None, mode):
        raise ValueError("A different mode has already been set!")
    if mode not in (BOARD, BCM):
        raise ValueError("An invalid mode was passed to setmode()")
    _mode = mode


def getmode() -> int | None:
    return _mode


def setwarnings(state: bool) -> None:
    global _warns
    _warns = bool(state)


def setup(
    channel: Channels, direction: int, pull_up_down: int = PUD_OFF, initial: int = -1
) -> None:
    if _processor == "Unknown":  # a Pi 5
        raise RuntimeError("Cannot determine SOC peripheral base address")
    if direction not in (IN, OUT):
        raise ValueError("An invalid direction was passed to setup()")
    if direction == OUT and pull_up_down != PUD_OFF:
        raise ValueError("pull_up_down parameter is not valid for outputs")
    if direction == IN and initial != -1:
        raise ValueError("initial parameter is not valid for inputs")
    if pull_up_down not in _PULLS:
        raise ValueError(
            "Invalid value for pull_up_down - should be either PUD_OFF, PUD_UP or PUD_DOWN"
        )
    for pin in map(_pin, _listed(channel)):
        if pin not in _channels:
            if _function(pin) != IN:
                _warn(
                    "This channel is already in use, continuing anyway.  "
                    "Use GPIO.setwarnings(False) to disable warnings."
                )
            _channels[pin] = Channel(pin)
        if pin in (SDA, SCL) and pull_up_down != PUD_OFF:
            _warn("A physical pull up resistor is fitted on this channel!")
        if direction == OUT:
            _channels[pin].make_output(bool(initial) if initial in (LOW, HIGH) else None)
        else:
            _channels[pin].make_input(_PULLS[pull_up_down])


def output(channel: Channels, value: int | Sequence[int]) -> None:
    numbers = _listed(channel)
    values = [value] * len(numbers) if isinstance(value, int) else value
    if not isinstance(values, list | tuple):
        raise ValueError("Value must be an integer/boolean or a list/tuple of integers/booleans")
    if len(values) != len(numbers):
        raise RuntimeError("Number of channels != number of values")
    for pin, level in zip(map(_pin, numbers), values, strict=True):
        if pin not in _channels or not _channels[pin].is_output:
            raise RuntimeError("The GPIO channel has not been set up as an OUTPUT")
        _channels[pin].write(bool(level))


def input(channel: int) -> int:
    if (pin := _pin(channel)) not in _channels:
        raise RuntimeError("You must setup() the GPIO channel first")
    return _channels[pin].read()


def gpio_function(channel: int) -> int:
    return _function(_pin(channel))


def cleanup(channel: Channels | None = None) -> None:
    global _mode
    wanted = _channels if channel is None else map(_pin, _listed(channel))
    pins = [pin for pin in wanted if pin in _channels]
    if not pins:
        _warn(
            "No channels have been set up yet - nothing to clean up!  "
            "Try cleaning up at the end of your program instead!"
        )
    for pin in pins:
        if watcher := _watchers.pop(pin, None):
            watcher.stop()
        _channels.pop(pin).close()
    if channel is None:
        _mode = None


def add_event_detect(
    channel: int,
    edge: int,
    callback: Callable[[int], object] | None = None,
    bouncetime: int | None = None,
) -> None:
    if callback is not None and not callable(callback):
        raise TypeError("Parameter must be callable")
    pin = _pin(channel)
    if pin not in _channels or _channels[pin].is_output:
        raise RuntimeError("You must setup() the GPIO channel as an input first")
    if edge not in _EDGES:
        raise ValueError("The edge must be set to RISING, FALLING or BOTH")
    if bouncetime == -666:  # the real one's "none", which gpiozero passes
        bouncetime = None
    if bouncetime is not None and bouncetime <= 0:
        raise ValueError("Bouncetime must be greater than 0")
    if pin in _watchers:
        raise RuntimeError("Conflicting edge detection already enabled for this GPIO channel")
    _watchers[pin] = EdgeWatcher(_channels[pin], _EDGES[edge], (bouncetime or 0) / 1000)
    if callback:
        add_event_callback(channel, callback)


def add_event_callback(channel: int, callback: Callable[[int], object]) -> None:
    if (pin := _pin(channel)) not in _watchers:
        raise RuntimeError(
            "Add event detection using add_event_detect first before adding a callback"
        )
    _watchers[pin].callbacks.append(lambda: callback(channel))


def remove_event_detect(channel: int) -> None:
    if watcher := _watchers.pop(_pin(channel), None):
        watcher.stop()


def event_detected(channel: int) -> bool:
    watcher = _watchers.get(_pin(channel))
    return watcher is not None and watcher.take()


def wait_for_edge(
    channel: int, edge: int, bouncetime: int | None = None, timeout: int = -1
) -> int | None:
    if timeout <= 0 and timeout != -1:
        raise ValueError("Timeout must be greater than 0")
    add_event_detect(channel, edge, bouncetime=bouncetime)
    try:
        seen = _watchers[_pin(channel)].seen.wait(None if timeout == -1 else timeout / 1000)
        return channel if seen else None
    finally:
        remove_event_detect(channel)


class PWM:
    def __init__(self, channel: int, frequency: float) -> None:
        self._pin = -1
        pin = _pin(channel)
        if pin in _oscillating:
            raise RuntimeError("A PWM object already exists for this GPIO channel")
        if pin not in _channels or not _channels[pin].is_output:
            raise RuntimeError("You must setup() the GPIO channel as an output first")
        self._oscillator = Oscillator(_channels[pin])
        self.ChangeFrequency(frequency)
        self._pin = pin
        _oscillating.add(pin)

    def __del__(self) -> None:
        # At exit its thread is frozen, perhaps with the channel's lock in hand.
        if self._pin >= 0 and not sys.is_finalizing():
            self.stop()

    def start(self, dutycycle: float) -> None:
        self.ChangeDutyCycle(dutycycle)
        self._oscillator.start()

    def stop(self) -> None:
        self._oscillator.stop()
        _oscillating.discard(self._pin)

    def ChangeDutyCycle(self, dutycycle: float) -> None:  # noqa: N802
        if not 0 <= dutycycle <= 100:
            raise ValueError("dutycycle must have a value from 0.0 to 100.0")
        self._oscillator.duty = dutycycle / 100

    def ChangeFrequency(self, frequency: float) -> None:  # noqa: N802
        if frequency <= 0:
            raise ValueError("frequency must be greater than 0.0")
        self._oscillator.period_s = 1 / frequency


def _listed(channel: Channels) -> Sequence[int]:
    if not isinstance(channel, int | list | tuple):
        raise ValueError("Channel must be an integer or list/tuple of integers")
    return [channel] if isinstance(channel, int) else channel


def _pin(channel: int) -> int:
    if _mode is None:
        raise RuntimeError(
            "Please set pin numbering mode using GPIO.setmode(GPIO.BOARD) or GPIO.setmode(GPIO.BCM)"
        )
    if _mode == BCM and channel in range(54):
        return channel
    pin = HEADER[channel - 1] if _mode == BOARD and channel in range(1, len(HEADER) + 1) else None
    if not isinstance(pin, int) or pin not in GPIOS[SDA:]:
        raise ValueError("The channel sent is invalid on a Raspberry Pi")
    return pin


def _function(pin: int) -> int:
    if pin in _channels:
        return OUT if _channels[pin].is_output else IN
    if pin in (SDA, SCL):
        return I2C
    return OUT if header_chip().get_line_info(pin).direction.name == "OUTPUT" else IN


def _warn(message: str) -> None:
    if _warns:
        warnings.warn(message, RuntimeWarning, stacklevel=3)
