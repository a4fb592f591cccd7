"""The event loop in real time."""

import asyncio
import logging
import selectors
import signal
import sys
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

T = TypeVar("T")

THREAD_TURN_S = 0.001  # Python's usual 5 ms would let a thinking thread delay a dial's step


def on_stop_signal(stop: Callable[[], object]) -> None:
    """Have the running loop call `stop` at Ctrl-C or SIGTERM."""
    loop = asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        if sys.platform == "win32":  # whose loops take no signal handlers
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop))
        else:
            loop.add_signal_handler(number, stop)


def run_in_real_time(main: Coroutine[Any, Any, T]) -> T:
    """Run a coroutine on a loop that waits in `select`.

    epoll rounds each wait up to a whole millisecond, too coarse for steps of 2.5 ms.
    """
    sys.setswitchinterval(THREAD_TURN_S)
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    with asyncio.Runner(
        loop_factory=lambda: asyncio.SelectorEventLoop(selectors.SelectSelector())
    ) as runner:
        return runner.run(main)
