"""An LED and a buzzer, which follow a pin's level or its square wave."""

from collections import deque

from wordtray_sim.models.clock import Clock
from wordtray_sim.models.harness import Harness, Terminal

TONES_KEPT = 10_000


class Led:
    def __init__(self, name: str, harness: Harness) -> None:
        self._anode, self._cathode = harness[f"{name}.IN"], harness[f"{name}.GND"]
        self._wave: tuple[Terminal, float] | None = None  # its source, and its share spent high

    @property
    def lit(self) -> bool:
        return self.brightness > 0

    @property
    def brightness(self) -> float:
        """The share of the time for which it is lit."""
        anode, cathode = self._anode, self._cathode
        if not (anode.driven and cathode.driven):
            return 0.0
        return self._share_high(anode) * (1 - self._share_high(cathode))

    def follow_wave(self, source: Terminal, hertz: float, duty: float) -> None:
        """Note that a pin began a square wave, or with 0 Hz ended it."""
        if hertz and (source.net is self._anode.net or source.net is self._cathode.net):
            self._wave = source, duty
        elif self._wave and self._wave[0] is source:
            self._wave = None

    def _share_high(self, terminal: Terminal) -> float:
        if self._wave and self._wave[0].net is terminal.net:
            return self._wave[1]
        return float(terminal.level or 0)


class Piezo:
    def __init__(self, name: str, harness: Harness, clock: Clock) -> None:
        self.hertz = 0.0  # of the tone that sounds now
        self.tones: deque[tuple[float, float]] = deque(maxlen=TONES_KEPT)  # hertz, seconds
        self._input, self._ground = harness[f"{name}.IN"], harness[f"{name}.GND"]
        self._clock = clock
        self._since = 0.0

    @property
    def powered(self) -> bool:
        """Whether a steady current flows, which is all that an active buzzer needs."""
        return self._input.level == 1 and self._input.driven and self._ground.level == 0

    def follow_wave(self, source: Terminal, hertz: float, _duty: float) -> None:
        """Note that a pin began a square wave, or with 0 Hz ended it."""
        if source.net is not self._input.net:
            return
        now = self._clock.time()
        if self.hertz and now > self._since:
            # To 10 ms: nobody hears that a transfer held the loop up for a moment.
            self.tones.append((self.hertz, round(now - self._since, 2)))
        self.hertz, self._since = hertz if self._ground.level == 0 else 0.0, now
