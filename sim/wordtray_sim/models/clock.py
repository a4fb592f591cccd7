"""The time that the models live in: virtual for tests, real for a headless run."""

import asyncio
import heapq
import itertools
import math
import time
from abc import ABC, abstractmethod
from collections.abc import Callable

SHORTEST_SLEEP_S = 0.0005  # the system oversleeps anything shorter
TIMER_SLACK_S = 1e-6  # asyncio may call a hair early


class Clock(ABC):
    """Tells the time, and keeps what happens by itself, such as a bounce, until someone looks."""

    def __init__(self) -> None:
        self._events: list[tuple[float, int, Callable[[], None]]] = []
        self._order = itertools.count()

    @abstractmethod
    def time(self) -> float: ...

    @abstractmethod
    def spend(self, seconds: float) -> None:
        """Let time pass while the caller blocks, as in a bus transfer."""

    def at(self, when: float, event: Callable[[], None]) -> None:
        heapq.heappush(self._events, (when, next(self._order), event))

    @property
    def next_event(self) -> float:
        return self._events[0][0] if self._events else math.inf

    def catch_up(self) -> None:
        while self._events and self._events[0][0] <= self.time():
            heapq.heappop(self._events)[2]()


class VirtualClock(Clock):
    def __init__(self) -> None:
        super().__init__()
        self.now = 0.0

    def time(self) -> float:
        return self.now

    def spend(self, seconds: float) -> None:
        self.now += seconds


class RealClock(Clock):
    def __init__(self) -> None:
        super().__init__()
        self._owed_s = 0.0

    def time(self) -> float:
        return time.monotonic()

    def at(self, when: float, event: Callable[[], None]) -> None:
        """Schedule an event, and wake any loop that is asleep until then."""
        super().at(when, event)
        if loop := asyncio._get_running_loop():
            loop.call_at(when + TIMER_SLACK_S, self.catch_up)

    def spend(self, seconds: float) -> None:
        self._owed_s += seconds
        if self._owed_s >= SHORTEST_SLEEP_S:
            began = time.monotonic()
            time.sleep(self._owed_s)
            overslept = time.monotonic() - began - self._owed_s
            self._owed_s = -min(overslept, SHORTEST_SLEEP_S)
