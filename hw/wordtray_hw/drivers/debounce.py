"""Turning samples of bouncing switches into presses."""

import math
from collections.abc import Set
from dataclasses import dataclass

from wordtray_hw.keys import Press

RELEASE_S = 0.010  # a key counts at first contact, and as released after this long open
STUCK_S = 10.0
TOGETHER_S = 0.040  # no typist means two keys this close
CROWD_KEYS = 3
PALM_KEYS = 4

Switch = tuple[str, str]  # panel, key


@dataclass
class _Down:
    since: float
    open_since: float | None = None


class Debouncer:
    def __init__(self) -> None:
        self._down: dict[Switch, _Down] = {}

    @property
    def down(self) -> Set[Switch]:
        return self._down.keys()

    @property
    def next_release(self) -> float:
        """The time at which the first key that is now open will count as released."""
        opened = (key.open_since for key in self._down.values() if key.open_since is not None)
        return min(opened, default=math.inf) + RELEASE_S

    def stuck(self, now: float) -> list[Switch]:
        return [switch for switch, key in self._down.items() if now - key.since >= STUCK_S]

    def sample(self, closed: Set[Switch], now: float) -> list[Press]:
        for switch, key in list(self._down.items()):
            if switch in closed:
                key.open_since = None
            elif key.open_since is None:
                key.open_since = now
            elif now >= key.open_since + RELEASE_S:
                del self._down[switch]
        landed = sorted(closed - self._down.keys())
        for switch in landed:
            self._down[switch] = _Down(now)
        return [press for switch in landed if (press := self._press(switch, now))]

    def sample_debounced(self, closed: Set[Switch], now: float) -> list[Press]:
        """Take a sample of switches that do not bounce, so that an open one is released at once."""
        self._down = {switch: key for switch, key in self._down.items() if switch in closed}
        return self.sample(closed, now)

    def _press(self, switch: Switch, now: float) -> Press | None:
        panel, name = switch
        ages = [
            now - key.since
            for other, key in self._down.items()
            if other[0] == panel and other != switch and now - key.since < STUCK_S
        ]
        if len(ages) + 1 >= PALM_KEYS:
            return None
        crowded = len(ages) + 1 >= CROWD_KEYS or any(age < TOGETHER_S for age in ages)
        return Press(panel, name, crowded)
