"""The trays' USB keyboards, as they come and go. With both there, only a key wakes this."""

import asyncio
import contextlib
import errno
from collections.abc import Callable
from dataclasses import dataclass

from wordtray_hw.board.model import keys_part
from wordtray_hw.drivers.debounce import STUCK_S
from wordtray_hw.drivers.input_device import EV_KEY, InputDevice, InputDevices
from wordtray_hw.drivers.keyboard import Keyboard, identify, port_of, waiting_events
from wordtray_hw.drivers.keyboard_trays import Assignment, Identity, assign
from wordtray_hw.faults import Fault
from wordtray_hw.keys import OTHER_KEY, TRAYS, Press

SEARCH_S = 0.5  # while a keyboard is missing, or another stands in for it
BTN_LEFT = 0x110  # from linux/input-event-codes.h


class Keyboards:
    def __init__(self, inputs: InputDevices, loop: asyncio.AbstractEventLoop) -> None:
        self.remembered: Assignment = {}
        self.on_assigned: Callable[[Assignment], None] = lambda _assignment: None
        self.by_tray: dict[str, Keyboard] = {}
        self._inputs = inputs
        self._loop = loop
        self._on_press: Callable[[Press], None] = lambda _press: None
        self._on_change: Callable[[], None] = lambda: None
        # Others' devices stay open too: closing one blocks for as long as the kernel likes.
        self._devices: dict[str, InputDevice] = {}
        self._identities: dict[str, Identity] = {}  # of those with letters
        self._pointers: set[str] = set()  # the paths of those with a mouse's buttons
        self.absences: dict[str, Fault] = {}
        self._lit = dict.fromkeys(TRAYS, False)
        self._search_timer: asyncio.TimerHandle | None = None
        self._stuck_timers: dict[str, asyncio.TimerHandle] = {}

    def start(self, on_press: Callable[[Press], None], on_change: Callable[[], None]) -> None:
        """Look for keyboards and read them. `on_change` is called when `faults` may differ."""
        self._on_press, self._on_change = on_press, on_change
        self._search()

    def stop(self) -> None:
        for timer in filter(None, (self._search_timer, *self._stuck_timers.values())):
            timer.cancel()
        for tray in list(self.by_tray):
            self._let_go(tray)
        for path in list(self._devices):
            self._close(path)

    def faults(self, now: float) -> dict[str, Fault]:
        stuck = [tray for tray, keyboard in self.by_tray.items() if keyboard.keys.stuck(now)]
        found = dict.fromkeys(stuck, Fault.KEY_STUCK) | self.absences
        return {keys_part(tray): fault for tray, fault in found.items()}

    def is_lit(self, tray: str) -> bool:
        return self._lit[tray]

    def set_light(self, tray: str, lit: bool) -> None:
        if lit != self._lit[tray] and tray in self.by_tray:
            self.by_tray[tray].set_light(lit)
        self._lit[tray] = lit

    def _search(self) -> None:
        self._close_unplugged()
        known = len(self._devices)
        forbidden = self._open_new()
        now = {tray: keyboard.identity for tray, keyboard in self.by_tray.items()}
        by_port = {identity.port: identity for identity in reversed(self._identities.values())}
        assignment = assign(by_port.values(), self.remembered, now, self._pointer_ports())
        for tray in now:
            if assignment.get(tray) != now[tray]:
                self._let_go(tray)
        absence = Fault.FORBIDDEN if forbidden else Fault.SILENT
        absences = {tray: absence for tray in TRAYS if tray not in assignment}
        for tray, identity in assignment.items():
            try:
                self._take(tray, identity)
            except OSError as error:
                self._let_go(tray)
                absences[tray] = Fault.IN_USE if error.errno == errno.EBUSY else Fault.SILENT
        if not absences:  # a lone keyboard's tray may be a guess, which the second one corrects
            self._remember({t: it for t, it in assignment.items() if self._is_trusted(t, it)})
        self._search_timer = None
        standing_in = assignment != self.remembered
        # More devices of a new keyboard may follow.
        if absences or standing_in or len(self._devices) > known:
            self._search_timer = self._loop.call_later(SEARCH_S, self._search)
        if absences != self.absences:
            self.absences = absences
            self._on_change()

    def _is_trusted(self, tray: str, identity: Identity) -> bool:
        """Return whether to remember a device before anyone has typed on it.

        A mouse's receiver also claims to have letters, so a newcomer only stands in until then.
        """
        old = self.remembered.get(tray)
        if old and (old.model, old.serial) == (identity.model, identity.serial):
            return True
        in_its_place = old is None or old.port == identity.port
        return in_its_place and identity.port not in self._pointer_ports()

    def _pointer_ports(self) -> set[str]:
        return {port_of(self._devices[path]) for path in self._pointers}

    def _remember(self, keyboards: Assignment) -> None:
        if (assignment := {**self.remembered, **keyboards}) != self.remembered:
            self.remembered = assignment
            self.on_assigned(assignment)

    def _close_unplugged(self) -> None:
        """Close the devices that are gone. Their paths cannot tell, as a new one gets the same."""
        watched = {path for keyboard in self.by_tray.values() for path in keyboard.paths}
        for path in self._devices.keys() - watched:
            try:
                waiting_events(self._devices[path])
            except OSError:
                self._close(path)

    def _open_new(self) -> bool:
        """Open new devices, and return whether one was forbidden, as each is until udev acts."""
        forbidden = False
        for path in sorted(set(self._inputs.paths()) - self._devices.keys()):
            try:
                self._devices[path] = device = self._inputs.open(path)
            except OSError as error:
                forbidden |= isinstance(error, PermissionError)
            else:
                if identity := identify(device):
                    self._identities[path] = identity
                if BTN_LEFT in device.capabilities(absinfo=False).get(EV_KEY, ()):
                    self._pointers.add(path)
        return forbidden

    def _take(self, tray: str, identity: Identity) -> None:
        keyboard = self.by_tray.setdefault(tray, Keyboard(tray, identity))
        for path, device in self._devices.items():
            if port_of(device) == identity.port and path not in keyboard.paths:
                keyboard.grab(path, device, self._loop.time())
                self._loop.add_reader(device.fileno(), self._read, keyboard, path)
                keyboard.set_light(self._lit[tray])
                self._watch_for_stuck_keys(keyboard)

    def _let_go(self, tray: str) -> None:
        keyboard = self.by_tray.pop(tray)
        keyboard.set_light(False)
        for path in keyboard.paths:
            self._loop.remove_reader(self._devices[path].fileno())
            with contextlib.suppress(OSError):
                self._devices[path].ungrab()

    def _close(self, path: str) -> None:
        self._identities.pop(path, None)
        self._pointers.discard(path)
        with contextlib.suppress(OSError):
            self._devices.pop(path).close()

    def _read(self, keyboard: Keyboard, path: str) -> None:
        now = self._loop.time()
        stuck = keyboard.keys.stuck(now)
        try:
            presses = list(keyboard.read(path, now))
        except OSError:
            self._let_go(keyboard.tray)
            if self._search_timer:
                self._search_timer.cancel()
            self._search()
            return
        if stuck != keyboard.keys.stuck(now):
            self._on_change()
        if presses:
            self._watch_for_stuck_keys(keyboard)
        if not self.absences and any(press.key != OTHER_KEY for press in presses):
            self._remember({keyboard.tray: keyboard.identity})
        for press in presses:
            self._on_press(press)

    def _watch_for_stuck_keys(self, keyboard: Keyboard) -> None:
        if timer := self._stuck_timers.get(keyboard.tray):
            timer.cancel()
        self._stuck_timers[keyboard.tray] = self._loop.call_later(STUCK_S + 0.1, self._on_change)


@dataclass
class CapsLockLight:
    """A tray's turn LED, in the shape of gpiozero's."""

    keyboards: Keyboards
    tray: str

    @property
    def value(self) -> bool:
        return self.keyboards.is_lit(self.tray)

    @value.setter
    def value(self, lit: bool) -> None:
        self.keyboards.set_light(self.tray, lit)

    def off(self) -> None:
        self.keyboards.set_light(self.tray, False)
