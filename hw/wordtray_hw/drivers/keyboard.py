"""One USB keyboard: from the events of its devices to presses."""

import contextlib
from collections.abc import Iterator

from wordtray_hw.board.keymap import DICE_CODES, IGNORED_CODES, LETTER_CODES, TRAY_CODES
from wordtray_hw.drivers.debounce import Debouncer, Switch
from wordtray_hw.drivers.input_device import (
    EV_KEY,
    EV_SYN,
    LED_CAPSL,
    PRESSED,
    RELEASED,
    SYN_DROPPED,
    SYN_REPORT,
    InputDevice,
    InputEvent,
)
from wordtray_hw.drivers.keyboard_trays import Identity
from wordtray_hw.keys import DICE, OTHER_KEY, Press


def port_of(device: InputDevice) -> str:
    return device.phys.rpartition("/")[0]


def identify(device: InputDevice) -> Identity | None:
    """Return the keyboard's identity, or None unless the device has a USB keyboard's letters."""
    codes = device.capabilities(absinfo=False).get(EV_KEY, ())
    if not device.phys.startswith("usb-") or not LETTER_CODES.keys() <= set(codes):
        return None
    model = f"{device.info.vendor & 0xFFFF:04x}:{device.info.product & 0xFFFF:04x}"
    return Identity(model, device.uniq, port_of(device))


def waiting_events(device: InputDevice) -> list[InputEvent]:
    """Read the events that are waiting. Raises OSError once the device is unplugged."""
    events: list[InputEvent] = []
    with contextlib.suppress(BlockingIOError):
        while True:
            events += device.read()
    return events


class Keyboard:
    """Many show as several devices: for letters, for more than six keys at once, for volume."""

    def __init__(self, tray: str, identity: Identity) -> None:
        self.tray = tray
        self.identity = identity
        self.keys = Debouncer()
        self._down: dict[str, set[int]] = {}  # key codes, by the path of each grabbed device
        self._devices: dict[str, InputDevice] = {}

    @property
    def paths(self) -> list[str]:
        return list(self._devices)

    def grab(self, path: str, device: InputDevice, now: float) -> None:
        """Take the keyboard, so that no console hears it. Raises OSError."""
        device.grab()
        self._devices[path], self._down[path] = device, set()
        waiting_events(device)
        self._catch_up(path, now)

    def set_light(self, lit: bool) -> None:
        for device in self._devices.values():
            with contextlib.suppress(OSError):  # unplugged, as the next read will tell
                device.set_led(LED_CAPSL, lit)

    def read(self, path: str, now: float) -> Iterator[Press]:
        """Read and pass on the keys that have come. Raises OSError."""
        events, down = waiting_events(self._devices[path]), self._down[path]
        for event in events:
            if event.type == EV_KEY and event.value == PRESSED:
                down.add(event.code)
            elif event.type == EV_KEY and event.value == RELEASED:
                down.discard(event.code)
            elif (event.type, event.code) == (EV_SYN, SYN_REPORT):
                # Keys that waited in the queue keep the gaps with which they were typed.
                yield from self._sample(now - max(0, events[-1].timestamp() - event.timestamp()))
            elif (event.type, event.code) == (EV_SYN, SYN_DROPPED):
                # The queue overflowed. What is left is the end of something, so it is not played.
                self._catch_up(path, now)
                return

    def _catch_up(self, path: str, now: float) -> None:
        """Bring the keys up to date after lost events. A key that is found down was not pressed."""
        self._down[path] = set(self._devices[path].active_keys())
        self._sample(now)

    def _sample(self, now: float) -> list[Press]:
        codes = set().union(*self._down.values()) - IGNORED_CODES
        presses = self.keys.sample_debounced({self._switch(code) for code in codes}, now)
        return [self._on_its_panel(press) for press in presses]

    def _switch(self, code: int) -> Switch:
        """Return the switch for a key.

        All count as the tray's here, so that a hand laid across any of them is seen.
        """
        return self.tray, TRAY_CODES.get(code) or DICE_CODES.get(code) or f"key {code}"

    def _on_its_panel(self, press: Press) -> Press:
        if press.key in TRAY_CODES.values():
            return press
        if press.key in DICE_CODES.values():
            return Press(DICE, press.key, press.crowded)
        return Press(press.panel, OTHER_KEY, press.crowded)
