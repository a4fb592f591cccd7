"""An asyncio loop in virtual time, which a bus transfer can advance from inside a callback."""

import asyncio
import contextlib
import heapq
import itertools
from collections.abc import Callable
from contextvars import Context
from typing import Any

from wordtray_sim.host.descriptor import Descriptor
from wordtray_sim.models.clock import VirtualClock

STANDSTILL_CALLBACKS = 100_000
FEWEST_TO_PURGE = 100  # waiting calls


class _Call:
    __slots__ = ("args", "callback", "context")

    def __init__(self, callback: Callable[..., object], args: Any, context: Context | None) -> None:
        self.callback: Callable[..., object] | None = callback
        self.args = args
        self.context = context

    def cancel(self) -> None:
        self.callback = None


class _Reader:
    """Calls back for as long as its descriptor is readable, with one call waiting at most."""

    def __init__(self, loop: "VirtualLoop", descriptor: Descriptor, call: _Call) -> None:
        self._loop, self._descriptor, self._call = loop, descriptor, call
        self._waiting = False
        descriptor.on_readable = self._schedule
        self._schedule()

    def cancel(self) -> None:
        self._call.cancel()

    def _schedule(self) -> None:
        if self._descriptor.readable and self._call.callback and not self._waiting:
            self._waiting = True
            self._loop.call_soon(self._run)

    def _run(self) -> None:
        self._waiting = False
        if self._descriptor.readable and self._call.callback:
            self._call.callback(*self._call.args)
            self._schedule()


class VirtualLoop(asyncio.AbstractEventLoop):
    """Timers, tasks and `Descriptor`s. An error in a callback comes out of `run_until_time`."""

    def __init__(self, clock: VirtualClock) -> None:
        self._clock = clock
        self._calls: list[tuple[float, int, _Call]] = []
        self._purge_at = FEWEST_TO_PURGE
        self._order = itertools.count()
        self._tasks: set[asyncio.Task[Any]] = set()
        self._readers: dict[int, _Reader] = {}
        self._closed = False

    def run_until_time(self, end: float) -> None:
        clock, calls = self._clock, self._calls
        outer = asyncio._get_running_loop()
        asyncio._set_running_loop(self)
        standstill = 0
        try:
            while True:
                # What happens by itself may make a descriptor readable, so it cannot wait.
                if (event := clock.next_event) <= end and not (calls and calls[0][0] < event):
                    clock.now = max(clock.now, event)
                    clock.catch_up()
                    continue
                if not calls or calls[0][0] > end:
                    break
                when, _, call = heapq.heappop(calls)
                if call.callback is None:
                    continue
                if when > clock.now:
                    clock.now, standstill = when, 0
                elif (standstill := standstill + 1) > STANDSTILL_CALLBACKS:
                    raise AssertionError("the loop spins and never waits")
                if call.context is None:
                    call.callback(*call.args)
                else:
                    call.context.run(call.callback, *call.args)
        finally:
            asyncio._set_running_loop(outer)
        clock.now = max(clock.now, end)

    def close(self) -> None:
        """Drop all that was under way."""
        self._closed = True
        for task in self._tasks:
            with contextlib.suppress(Exception):  # a clean-up that finds its hardware gone
                task.get_coro().close()
        self._tasks.clear()
        for number in list(self._readers):
            self.remove_reader(number)
        self._calls.clear()

    def time(self) -> float:
        return self._clock.now

    def call_at(self, when: float, callback: Any, *args: Any, context: Any = None) -> Any:  # type: ignore[override]
        call = _Call(callback, args, context)
        heapq.heappush(self._calls, (max(when, self._clock.now), next(self._order), call))
        if len(self._calls) > self._purge_at:  # as asyncio does, or cancelled timers pile up
            self._calls[:] = sorted(it for it in self._calls if it[2].callback)
            self._purge_at = max(2 * len(self._calls), FEWEST_TO_PURGE)
        return call

    def call_later(self, delay: float, callback: Any, *args: Any, context: Any = None) -> Any:  # type: ignore[override]
        return self.call_at(self._clock.now + delay, callback, *args, context=context)

    def call_soon(self, callback: Any, *args: Any, context: Any = None) -> Any:  # type: ignore[override]
        return self.call_at(self._clock.now, callback, *args, context=context)

    def add_reader(self, fd: Any, callback: Any, *args: Any) -> None:  # type: ignore[override]
        self.remove_reader(fd)
        self._readers[fd] = _Reader(self, Descriptor.by_number[fd], _Call(callback, args, None))

    def remove_reader(self, fd: Any) -> bool:
        if reader := self._readers.pop(fd, None):
            reader.cancel()
        return reader is not None

    def create_future(self) -> asyncio.Future[Any]:
        return asyncio.Future(loop=self)

    def create_task(self, coro: Any, **options: Any) -> asyncio.Task[Any]:
        task = asyncio.Task(coro, loop=self, **options)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def call_exception_handler(self, context: dict[str, Any]) -> None:
        if not self._closed:
            raise context.get("exception") or AssertionError(context["message"])

    def get_debug(self) -> bool:
        return False

    def is_running(self) -> bool:
        return asyncio._get_running_loop() is self

    def is_closed(self) -> bool:
        return self._closed
