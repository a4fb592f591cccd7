"""Switches that bounce: what buttons and key matrices share, and those without diodes."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import partial
from random import Random

from wordtray_sim.models.clock import Clock
from wordtray_sim.models.harness import Harness

BOUNCE_S = 0.005
MOST_BOUNCES = 3

Switch = tuple[str, str]  # panel, key


class Switches(ABC):
    def __init__(
        self, row_of: Mapping[Switch, int], bounce_s: float, clock: Clock, rng: Random
    ) -> None:
        self.row_of = row_of  # every switch, and the row that it is shown in
        self.switches = tuple(row_of)
        self.held: set[Switch] = set()
        self._bounce_s = bounce_s
        self._clock = clock
        self._rng = rng
        self._closed: set[Switch] = set()
        self._welded: set[Switch] = set()
        self._strokes = dict.fromkeys(self.switches, 0)

    def set_key(self, switch: Switch, down: bool) -> None:
        if down == (switch in self.held):
            return
        self._clock.catch_up()
        self.held ^= {switch}
        self._strokes[switch] += 1
        touch = partial(self._touch, switch, self._strokes[switch])
        touch(down)
        count = 2 * self._rng.randint(0, MOST_BOUNCES) if self._bounce_s else 0
        delays = sorted(self._rng.uniform(0, self._bounce_s) for _ in range(count))
        for index, delay in enumerate(delays):
            self._clock.at(self._clock.time() + delay, partial(touch, down == bool(index % 2)))

    def weld(self, switch: Switch, closed: bool) -> None:
        """Keep a switch closed whatever a finger does, or free it."""
        (self._welded.add if closed else self._welded.discard)(switch)
        self._connect(self._closed | self._welded)

    def _touch(self, switch: Switch, stroke: int, closed: bool) -> None:
        if stroke == self._strokes[switch]:  # a later stroke ends an earlier one's bounce
            (self._closed.add if closed else self._closed.discard)(switch)
            self._connect(self._closed | self._welded)

    @abstractmethod
    def _connect(self, closed: set[Switch]) -> None:
        """Conduct through these switches, and no others."""


class PlainSwitches(Switches):
    """A button, or a keypad without diodes: each closed switch makes one net of two."""

    def __init__(
        self,
        places: Mapping[Switch, tuple[int, int]],
        rows: Sequence[str],
        columns: Sequence[str],
        harness: Harness,
        bounce_s: float,
        clock: Clock,
        rng: Random,
    ) -> None:
        super().__init__({key: row for key, (row, _) in places.items()}, bounce_s, clock, rng)
        self._ends = {key: (rows[row], columns[column]) for key, (row, column) in places.items()}
        self._harness = harness

    def _connect(self, closed: set[Switch]) -> None:
        self._harness.set_contacts(self, [self._ends[switch] for switch in sorted(closed)])
