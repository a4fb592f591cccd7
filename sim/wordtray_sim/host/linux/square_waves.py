"""Finding the pitch and the duty of a pin that a library's thread switches on and off."""

from collections import deque
from itertools import pairwise
from statistics import median

from wordtray_sim.bench.breadboard import Breadboard
from wordtray_sim.models.harness import Level
from wordtray_sim.models.signals import Led, Piezo

EDGES_AVERAGED = 9
SILENCE_S = 0.05  # 20 Hz, below which it is clicks
SAME_PITCH = 0.05  # a little under a semitone


def meter_leds_and_buzzers(bench: Breadboard) -> None:
    for name, model in bench.parts.items():
        if isinstance(model, Led | Piezo):
            ends = [*bench.harness[f"{name}.IN"].net, *bench.harness[f"{name}.GND"].net]
            for pin, terminal in enumerate(bench.pins.terminals):
                if terminal in ends:
                    _SquareWaveMeter(bench, pin, model)


class _SquareWaveMeter:
    def __init__(self, bench: Breadboard, pin: int, follower: Led | Piezo) -> None:
        self._follower = follower
        self._bench = bench
        self._terminal = bench.pins.terminals[pin]
        self._rises: deque[float] = deque(maxlen=EDGES_AVERAGED)
        self._highs_s: deque[float] = deque(maxlen=EDGES_AVERAGED)
        self._hertz = 0
        bench.pins.watchers[pin].append(self._changed)

    def _changed(self, _pin: int, level: Level) -> None:
        clock = self._bench.clock
        if level != 1:
            if self._rises:
                self._highs_s.append(clock.time() - self._rises[-1])
            return
        if not self._rises:
            clock.at(clock.time() + SILENCE_S, self._check_silence)
        self._rises.append(clock.time())
        if len(self._rises) == EDGES_AVERAGED:
            hertz = 1 / median(later - earlier for earlier, later in pairwise(self._rises))
            if abs(hertz - self._hertz) > SAME_PITCH * hertz:
                self._hertz = round(hertz)
            elif not isinstance(self._follower, Led):  # each call would begin a new tone
                return
            duty = min(median(self._highs_s) * hertz, 1)
            self._follower.follow_wave(self._terminal, self._hertz, duty)

    def _check_silence(self) -> None:
        clock = self._bench.clock
        if clock.time() < self._rises[-1] + SILENCE_S:
            clock.at(self._rises[-1] + SILENCE_S, self._check_silence)
        else:
            self._rises.clear()
            self._highs_s.clear()
            self._hertz = 0
            self._follower.follow_wave(self._terminal, 0, 0)
