"""Linux's event devices for keys: /dev/input, its devices, and each opener's queue."""

import errno
import itertools
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from wordtray_sim.models.clock import Clock
from wordtray_sim.models.i2c import os_error

EV_SYN, EV_KEY, EV_MSC = 0x00, 0x01, 0x04
SYN_REPORT, SYN_DROPPED, MSC_SCAN = 0, 3, 4
REPEATED = 2

QUEUE_EVENTS = 64  # the smallest that the kernel gives
REPEAT_DELAY_S, REPEAT_PERIOD_S = 0.250, 0.033
UDEV_S = 0.100  # a new device is root's alone until udev has seen it
WALL_CLOCK_S = 1.7e9  # events are stamped with the time of day, which is not the loop's


@dataclass
class Event:
    seconds: float
    type: int
    code: int
    value: int

    def timestamp(self) -> float:
        return self.seconds


class Label(NamedTuple):
    name: str
    phys: str
    uniq: str = ""
    vendor: int = 0
    product: int = 0


class Client:
    """One open file."""

    def __init__(self, device: "EventDevice") -> None:
        self.device = device
        self.on_change: Callable[[], None] = lambda: None
        self._queue: list[Event] = []

    @property
    def readable(self) -> bool:
        return bool(self._queue) or not self.device.exists

    def deliver(self, packet: list[Event]) -> None:
        for event in packet:
            self._queue.append(event)
            if len(self._queue) == QUEUE_EVENTS:
                self._queue = [Event(event.seconds, EV_SYN, SYN_DROPPED, 0), event]
        self.on_change()

    def read(self) -> list[Event]:
        self._require_device()
        if not self._queue:
            raise os_error(errno.EAGAIN)
        events, self._queue = self._queue, []
        self.on_change()
        return events

    def active_keys(self) -> list[int]:
        """Return the keys that are down.

        EVIOCGKEY also takes the key events out of the queue, as they are in its answer.
        """
        self._require_device()
        self._queue = [event for event in self._queue if event.type != EV_KEY]
        self.on_change()
        return sorted(self.device.down)

    def set_led(self, led: int, lit: bool) -> None:
        self._require_device()
        if self.device.grabber in (None, self) and led in self.device.leds:
            self.device.leds[led] = lit

    def grab(self) -> None:
        self._require_device()
        if self.device.grabber:
            raise os_error(errno.EBUSY)
        self.device.grabber = self

    def ungrab(self) -> None:
        self._require_device()
        if self.device.grabber is not self:
            raise os_error(errno.EINVAL)
        self.device.grabber = None

    def close(self) -> None:
        if self.device.grabber is self:
            self.device.grabber = None
        self.device.clients.remove(self)

    def _require_device(self) -> None:
        if not self.device.exists:
            raise os_error(errno.ENODEV)


class EventDevice:
    def __init__(
        self, folder: "InputFolder", label: Label, codes: Collection[int], leds: Collection[int]
    ) -> None:
        self.label = label
        self.codes = codes
        self.leds = dict.fromkeys(leds, False)
        self.exists = True
        self.born = folder.clock.time()
        self.down: set[int] = set()
        self.clients: list[Client] = []
        self.grabber: Client | None = None
        self._folder = folder
        self._reports = 0

    def open(self) -> Client:
        self.clients.append(Client(self))
        return self.clients[-1]

    def report(self, keys: Mapping[int, bool]) -> None:
        """Send one packet of keys that went down or came up. Only the latest to go down repeats."""
        changes = {code: down for code, down in keys.items() if down != (code in self.down)}
        if not changes:
            return
        self.down ^= changes.keys()
        self._reports += 1
        events = []
        for code, down in changes.items():
            events += [(EV_MSC, MSC_SCAN, code), (EV_KEY, code, int(down))]
            if down and not self.grabber:
                self._folder.console.append(code)
        self._send(events)
        code, down = changes.popitem()
        if down:
            self._repeat_after(REPEAT_DELAY_S, code, self._reports)

    def remove(self) -> None:
        self.exists = False
        for client in self.clients:
            client.on_change()

    def _repeat_after(self, seconds: float, code: int, report: int) -> None:
        def repeat() -> None:
            if self.exists and report == self._reports:
                self._send([(EV_KEY, code, REPEATED)])
                self._repeat_after(REPEAT_PERIOD_S, code, report)

        self._folder.clock.at(self._folder.clock.time() + seconds, repeat)

    def _send(self, events: list[tuple[int, int, int]]) -> None:
        seconds = WALL_CLOCK_S + self._folder.clock.time()
        packet = [Event(seconds, *event) for event in (*events, (EV_SYN, SYN_REPORT, 0))]
        for client in [self.grabber] if self.grabber else self.clients:
            client.deliver(packet)


class InputFolder:
    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.devices: dict[str, EventDevice] = {}
        self.console: list[int] = []  # the keys that nobody had grabbed
        self.forbidden = False  # the user is not in the input group

    def add(self, label: Label, codes: Collection[int], leds: Collection[int] = ()) -> EventDevice:
        """Add a device under the lowest free number, as Linux does."""
        paths = (f"/dev/input/event{number}" for number in itertools.count())
        path = next(path for path in paths if path not in self.devices)
        self.devices[path] = EventDevice(self, label, codes, leds)
        return self.devices[path]

    def remove(self, device: EventDevice) -> None:
        self.devices = {path: other for path, other in self.devices.items() if other is not device}
        device.remove()

    def finish_udev(self) -> None:
        for device in self.devices.values():
            device.born = -float("inf")

    def open(self, path: str) -> Client:
        if (device := self.devices.get(path)) is None:
            raise os_error(errno.ENOENT)
        if self.forbidden or self.clock.time() < device.born + UDEV_S:
            raise os_error(errno.EACCES)
        return device.open()
