"""A gpiozero pin factory whose pins lead to the bench. It serves one boot."""

import contextlib
from collections.abc import Callable
from functools import partial
from typing import Any

from gpiozero import PinFixedPull, PinInvalidFunction, PinSetInput
from gpiozero.pins.pi import PiFactory, PiPin

from wordtray_hw.board import header
from wordtray_hw.errors import PinTakenError
from wordtray_sim.bench.breadboard import Breadboard
from wordtray_sim.host.sleep_warning import SleepWarning
from wordtray_sim.host.virtual_loop import VirtualLoop
from wordtray_sim.host.virtual_threads import VirtualThreads
from wordtray_sim.models.errors import MisuseError, NotModelledError
from wordtray_sim.models.harness import Level, Terminal
from wordtray_sim.models.pi_pins import Watcher
from wordtray_sim.models.switches import BOUNCE_S

ZERO_2_W_REVISION = 0x902120
READ_S = 5e-6  # less than gpiozero takes on any Pi
_EDGES = {"rising": (1,), "falling": (0,), "both": (0, 1), "none": ()}
_PULLS = {"up": 1, "down": 0, "floating": None}


class SimulatedPin(PiPin):  # type: ignore[misc]
    def __init__(self, factory: "SimulatedPins", info: Any) -> None:
        super().__init__(factory, info)
        if self._number in (header.SDA, header.SCL) and factory.bench.bus.chips:
            raise MisuseError(f"{info.name} belongs to the I2C bus")
        factory.require_free(self._number)
        self._bench = factory.bench
        self._terminal = factory.bench.pins.terminals[self._number]
        self._function, self._pull = "input", "floating"
        self._frequency: float | None = None
        self._duty = 0.0
        self._edges = "both"
        self._bounce: float | None = None
        self._changes = self._reported = 0
        self._watched = False
        if factory.detached:
            self.detach()
        self._apply()

    def detach(self) -> None:
        self._terminal = Terminal(self._terminal.name)

    def close(self) -> None:
        self.when_changed = None
        self._function, self._pull, self._frequency = "input", "floating", None
        self._apply()

    def _get_function(self) -> str:
        return self._function

    def _set_function(self, value: str) -> None:
        if value not in ("input", "output"):
            raise PinInvalidFunction(f"{self} cannot be {value}")
        self._function, self._pull = value, "floating"
        self._apply()

    def _get_state(self) -> float:
        if self._frequency is not None:
            return self._duty
        if self._function == "output" or self.factory.detached:
            return self._terminal.level or 0
        self.factory.note_input()
        return self._bench.pins.read(self._number)

    def _set_state(self, value: float) -> None:
        if self._function != "output":
            raise PinSetInput(f"{self} is an input")
        self._duty = value
        self.factory.note_output()
        self._apply()

    def _get_pull(self) -> str:
        return self._pull

    def _set_pull(self, value: str) -> None:
        if self._function != "input":
            raise PinFixedPull(f"{self} is an output")
        self._pull = value
        self._apply()

    def _get_frequency(self) -> float | None:
        return self._frequency

    def _set_frequency(self, value: float | None) -> None:
        self._frequency = value
        if value is None:
            self._duty = 0
            self._bench.set_wave(self._terminal, 0)
        self._apply()

    def _get_edges(self) -> str:
        return self._edges

    def _set_edges(self, value: str) -> None:
        self._edges = value

    def _get_bounce(self) -> float | None:
        return self._bounce

    def _set_bounce(self, value: float | None) -> None:
        self._bounce = value

    def _enable_event_detect(self) -> None:
        if self.factory.virtual_threads is None:
            raise NotModelledError("gpiozero's edges, outside a Table")
        device = getattr(self.when_changed, "__self__", None)
        self.factory.virtual_threads.adopt_events(device, "_active_event", "_inactive_event")
        self._reported = self._terminal.level or 0
        if not self._watched:
            self._watched = True
            self.factory.watch(self._number, self._changed)

    def _disable_event_detect(self) -> None:
        """Do nothing: edges that nobody wants are dropped as they come."""

    def _changed(self, _pin: int, level: Level) -> None:
        """Report an edge, as lgpio does, once the pin has kept still for its bounce time."""
        self._changes += 1
        loop = self.factory.virtual_threads.loop
        loop.call_later(self._bounce or 0, self._report, level, self._changes)

    def _report(self, level: Level, change: int) -> None:
        if level is None or level == self._reported or (self._bounce and change != self._changes):
            return
        self._reported = level
        if level in _EDGES[self._edges] and self.when_changed:
            self.factory.report_edge(
                self, partial(self._call_when_changed, self.factory.ticks(), level)
            )

    def _apply(self) -> None:
        drive = int(bool(self._duty)) if self._function == "output" else None
        self._terminal.set(drive, _PULLS[self._pull])
        if self._frequency is not None:
            hertz = self._frequency if 0 < self._duty < 1 else 0
            self._bench.set_wave(self._terminal, hertz, self._duty)


class SimulatedPins(PiFactory):  # type: ignore[misc]
    def __init__(self, bench: Breadboard, loop: VirtualLoop | None = None) -> None:
        super().__init__()
        self.bench = bench
        self.detached = False
        self.on_detach = contextlib.ExitStack()
        self.pin_class = SimulatedPin
        self.virtual_threads = VirtualThreads(loop) if loop else None
        self._sleep_warning = SleepWarning()

    def require_free(self, pin: int) -> None:
        if holder := self.bench.pins.holders.get(pin):
            raise PinTakenError(pin, f'"{holder}" holds it')

    def watch(self, pin: int, watcher: Watcher) -> None:
        if not self.detached:
            self.bench.pins.watchers[pin].append(watcher)
            self.on_detach.callback(self.bench.pins.watchers[pin].remove, watcher)

    def report_edge(self, _pin: SimulatedPin, callback: Callable[[], None]) -> None:
        callback()

    def note_input(self) -> None:
        self.bench.clock.spend(READ_S)

    def note_output(self) -> None:
        if self.virtual_threads and not self.virtual_threads.loop.is_running():
            self._sleep_warning.note_output(self.ticks())

    def detach(self) -> None:
        """Make these pins lead nowhere from now on."""
        self.detached = True
        self.on_detach.close()
        for pin in self.pins.values():
            pin.detach()
        if self.virtual_threads:
            self.virtual_threads.close()

    def ticks(self) -> float:
        return self.bench.clock.time()

    @staticmethod
    def ticks_diff(later: float, earlier: float) -> float:
        return later - earlier

    def _get_revision(self) -> int:
        return ZERO_2_W_REVISION


class CircuitPins(SimulatedPins):
    """The pins of a `Circuit`, whose programs and callbacks may sleep, or poll without a pause."""

    def __init__(self, bench: Breadboard, loop: VirtualLoop) -> None:
        super().__init__(bench, loop)
        assert self.virtual_threads
        self.threads = self.virtual_threads
        self._last_edges: dict[SimulatedPin, float] = {}

    def report_edge(self, pin: SimulatedPin, callback: Callable[[], None]) -> None:
        device = getattr(pin.when_changed, "__self__", None)
        calls_back = any(getattr(device, f"when_{on}activated", None) for on in ("", "de"))
        if calls_back and self.ticks() - self._last_edges.get(pin, -1) < BOUNCE_S:
            advice = "so its callbacks ran several times; give it a bounce_time, as 0.01"
            self.bench.warner.warn(f"the contact on {pin.info.name} bounced, {advice}")
        self._last_edges[pin] = self.ticks()
        self.threads.call_back(callback)

    def note_input(self) -> None:
        super().note_input()
        self.threads.take_turns()

    def note_output(self) -> None:
        if self.threads.current:
            self.note_input()  # a write takes as long as a read
