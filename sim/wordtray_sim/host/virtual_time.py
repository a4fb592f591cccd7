"""Making a program's sleeps and clocks keep a circuit's time."""

import contextlib
import math
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from functools import partial
from types import ModuleType
from typing import Any
from unittest.mock import patch

from wordtray_sim.host.virtual_threads import VirtualThreads

CLOCKS = ("time", "monotonic", "perf_counter")
# Their waits and deadlines are about real things, such as a subprocess or a slow test.
REAL_TIME_PACKAGES = sys.stdlib_module_names | {"_pytest", "pytest_timeout", "xdist", "hypothesis"}


@contextlib.contextmanager
def virtual_time(threads: VirtualThreads, on_reading: Callable[[], None]) -> Iterator[None]:
    """Replace `time.sleep`, `signal.pause` and the clocks of `time`, for the test and its programs.

    `on_reading` lets a moment pass, so that a loop which only watches a clock comes to an end.
    """

    def sleep(seconds: float) -> None:
        if not seconds >= 0:
            raise ValueError("sleep length must be non-negative")
        threads.sleep(seconds)

    def read_clock(offset_s: float) -> float:
        on_reading()
        return offset_s + threads.loop.time()

    with contextlib.ExitStack() as stack:
        for name in CLOCKS:
            clock = partial(read_clock, getattr(time, name)() - threads.loop.time())
            stack.enter_context(_replaced(time, name, clock, threads))
        stack.enter_context(_replaced(time, "sleep", sleep, threads))
        stack.enter_context(_replaced(signal, "pause", partial(sleep, math.inf), threads))
        yield


class _Replacement:
    """Calls the virtual function or the real one. Like a built-in, it never becomes a method."""

    def __init__(self, real: Any, virtual: Callable[..., Any], threads: VirtualThreads) -> None:
        self._real, self._virtual, self._threads = real, virtual, threads
        self._tester = threading.get_ident()

    def __call__(self, *arguments: Any) -> Any:
        package = sys._getframe(1).f_globals.get("__name__", "").partition(".")[0]
        testing = threading.get_ident() == self._tester and not self._threads.closed
        if (testing or self._threads.current) and package not in REAL_TIME_PACKAGES:
            return self._virtual(*arguments)
        return self._real(*arguments)


@contextlib.contextmanager
def _replaced(
    home: ModuleType, name: str, virtual: Callable[..., Any], threads: VirtualThreads
) -> Iterator[None]:
    """Replace a module's function, also where it was imported by name."""
    real = getattr(home, name, None)  # Windows has no pause
    replacement = _Replacement(real, virtual, threads)

    def replace(old: object, new: object) -> None:
        for module in list(sys.modules.values()) if real else ():
            if type(module) is ModuleType and vars(module).get(name) is old:
                setattr(module, name, new)

    with patch.object(home, name, replacement, create=True):
        replace(real, replacement)
        try:
            yield
        finally:
            replace(replacement, real)
