"""Running slow jobs away from the loop."""

import asyncio
import contextlib
import threading
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

T = TypeVar("T")

GRACE_S = 5.0  # for a job whose result is no longer wanted to end by itself


def offload_to_thread(job: Callable[[], T], /) -> Awaitable[T]:
    """Run a job on a thread of its own. In a pool, a save could wait behind an endless one."""
    loop = asyncio.get_running_loop()
    future: asyncio.Future[T] = loop.create_future()

    def deliver(setter: Callable[[Any], None], value: object) -> None:
        with contextlib.suppress(RuntimeError):  # the loop has closed
            loop.call_soon_threadsafe(lambda: None if future.done() else setter(value))

    def run() -> None:
        try:
            result = job()
        except StopIteration as error:  # a future refuses it, and would wait for ever
            failure = RuntimeError("a job raised StopIteration")
            deliver(future.set_exception, failure.with_traceback(error.__traceback__))
        except BaseException as error:
            deliver(future.set_exception, error)
        else:
            deliver(future.set_result, result)

    threading.Thread(target=run, daemon=True).start()
    return future


def offload_stoppable(
    offload: Callable[[Callable[[], T]], Awaitable[T]], job: Callable[[], T]
) -> Awaitable[T]:
    """Offload a job, and end it if it runs on after the wait for it was cancelled.

    An endless job would otherwise take its share of the interpreter from the loop for good.
    """
    running: list[int] = []

    def tracked() -> T:
        running.append(threading.get_ident())
        try:
            return job()
        finally:
            running.clear()

    def on_done(future: asyncio.Future[T]) -> None:
        if future.cancelled():
            future.get_loop().call_later(GRACE_S, lambda: [*map(_interrupt, running)])

    result = offload(tracked)
    if isinstance(result, asyncio.Future):
        result.add_done_callback(on_done)
    return result


def _interrupt(thread_id: int) -> None:
    import ctypes  # seldom needed, and slow to import

    stop = ctypes.py_object(SystemExit)
    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread_id), stop)
