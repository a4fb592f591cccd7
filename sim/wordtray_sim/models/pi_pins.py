"""The Pi's end of the wires: its GPIO pins, and who watches them."""

from collections.abc import Callable
from functools import partial
from random import Random

from wordtray_hw.board import header
from wordtray_hw.board.wires import gpio
from wordtray_sim.models.clock import Clock
from wordtray_sim.models.harness import Harness, Level

RISE_S = 4e-6  # for a pull-up of 50 kΩ to raise 100 pF; an estimate

Watcher = Callable[[int, Level], None]  # a pin, and its new level


class PiPins:
    def __init__(self, harness: Harness, clock: Clock, rng: Random) -> None:
        self.terminals = [harness[gpio(pin)] for pin in header.GPIOS]
        self.holders: dict[int, str] = {}  # the pins that the kernel's drivers hold, and for what
        self.watchers: list[list[Watcher]] = [[] for _pin in header.GPIOS]
        self._clock = clock
        self._rng = rng
        self._high_from = [0.0] * len(self.terminals)
        for pin, terminal in enumerate(self.terminals):
            terminal.on_change = partial(self._changed, pin)

    def read(self, pin: int) -> int:
        self._clock.catch_up()
        if pin in (header.SDA, header.SCL) and not self.terminals[pin].driven:
            return 1  # the Pi has pull-up resistors on these two
        level = self.terminals[pin].level
        if level is None:
            return self._rng.getrandbits(1)
        return level if self._clock.time() >= self._high_from[pin] else 0

    def _changed(self, pin: int) -> None:
        terminal = self.terminals[pin]
        slow = terminal.level == 1 and not terminal.driven
        self._high_from[pin] = self._clock.time() + RISE_S if slow else 0.0
        for watcher in tuple(self.watchers[pin]):
            watcher(pin, terminal.level)
