"""Threads that keep virtual time: gpiozero's (blink, hold, source), and a circuit's programs.

Such a thread runs only while its caller stands still, and stops again at its next wait.
"""

import math
import threading
from collections import deque
from collections.abc import Callable
from typing import Any

from gpiozero.mixins import GPIOQueue
from gpiozero.threads import GPIOThread

from wordtray_hw.errors import UserError
from wordtray_sim.host.virtual_loop import VirtualLoop

STEP_S = 0.001
LONGEST_WAIT_S = 60.0  # of a wait that names no timeout
MOST_ENDINGS = 100  # a thread that catches so many is left standing
USE_EXEC = "run the program in real time, with: wordtray-sim exec -- python PROGRAM"

_current = threading.local()
_open: set["VirtualThreads"] = set()
_start_really = GPIOThread.start


class VirtualThreads:
    """Threads in virtual time. While it is open, gpiozero's threads on simulated pins are these."""

    def __init__(self, loop: VirtualLoop) -> None:
        self.loop = loop
        self.closed = False
        self.running: list[VirtualThread] = []
        self._callbacks: deque[Callable[[], object]] = deque()
        _open.add(self)
        GPIOThread.start = _start  # gpiozero has no hook for its threads

    @property
    def current(self) -> "VirtualThread | None":
        """The virtual thread of the caller, if it has one."""
        thread = getattr(_current, "thread", None)
        return thread if thread in self.running else None

    def adopt_events(self, owner: Any, *names: str) -> None:
        for name in names:
            event = getattr(owner, name, None)
            if type(event) is threading.Event:
                setattr(owner, name, _VirtualEvent(self, event.is_set()))

    def sleep(self, seconds: float) -> None:
        """Let virtual time pass for the caller, whether it is a virtual thread or the test."""
        if thread := self.current:
            thread.pause(seconds)
        elif seconds == math.inf:
            raise UserError("this would wait for ever; give the program to circuit.start()")
        else:
            self.loop.run_until_time(self.loop.time() + seconds)

    def take_turns(self) -> None:
        """Let the others run, if the caller is a thread that has been busy for a while."""
        if (thread := self.current) and self.loop.time() - thread.resumed_at > STEP_S:
            thread.pause(0)

    def call_back(self, callback: Callable[[], object]) -> None:
        """Run callbacks one after another in a thread, as lgpio does, so that they may wait."""
        self._callbacks.append(callback)
        if len(self._callbacks) == 1:
            VirtualThread(self._run_callbacks, self).resume()

    def pass_time(self, until: Callable[[], bool], timeout: float | None) -> None:
        if self.loop.is_running():
            raise UserError(f"a callback cannot wait under Table; {USE_EXEC}")
        end = self.loop.time() + (LONGEST_WAIT_S if timeout is None else timeout)
        while not until() and self.loop.time() < end:
            self.loop.run_until_time(min(self.loop.time() + STEP_S, end))
        if timeout is None and not until():
            raise UserError(f"this has waited {LONGEST_WAIT_S:.0f} s of virtual time; {USE_EXEC}")

    def close(self) -> None:
        """End every thread, and give gpiozero its own threads back."""
        self.closed = True
        for thread in self.running[::-1]:
            if not thread.done.is_set():
                thread.resume()
        _open.discard(self)
        if not _open:
            GPIOThread.start = _start_really

    def _run_callbacks(self) -> None:
        try:
            while self._callbacks:
                self._callbacks[0]()
                self._callbacks.popleft()
        finally:
            self._callbacks.clear()


class _VirtualEvent(threading.Event):
    def __init__(self, threads: VirtualThreads, is_set: bool = False) -> None:
        super().__init__()
        self._threads = threads
        self._waiters: list[Callable[[], None]] = []
        if is_set:
            self.set()

    def set(self) -> None:
        super().set()
        for wake in self._waiters:
            self._threads.loop.call_soon(wake)

    def wait(self, timeout: float | None = None) -> bool:
        if self.is_set():
            return True
        if thread := self._threads.current:
            self._waiters.append(wake := thread.waker())
            thread.pause(math.inf if timeout is None else timeout)
            self._waiters.remove(wake)
        elif not self._threads.closed:
            self._threads.pass_time(self.is_set, timeout)
        return self.is_set()


class VirtualThread:
    """Runs a function from one wait to the next. Its error comes out of `resume`."""

    def __init__(self, work: Callable[[], object], threads: VirtualThreads) -> None:
        self.done = _VirtualEvent(threads)
        self.resumed_at = 0.0
        self._work = work
        self._threads = threads
        self._go, self._stopped = threading.Semaphore(0), threading.Semaphore(0)
        self._pauses = self._endings = 0
        self._error: BaseException | None = None
        threads.running.append(self)
        threading.Thread(target=self._run, daemon=True).start()

    def resume(self) -> None:
        self._pauses += 1
        self.resumed_at = self._threads.loop.time()
        self._go.release()
        self._stopped.acquire()
        error, self._error = self._error, None
        if error and not self._threads.closed:
            raise error

    def waker(self) -> Callable[[], None]:
        """Return a function that ends the next pause, unless something else has ended it."""
        pause = self._pauses
        return lambda: self.resume() if pause == self._pauses else None

    def pause(self, seconds: float) -> None:
        """Stand still for so long. Once the simulation has ended, raise SystemExit instead."""
        if not self._threads.closed or self._endings > MOST_ENDINGS:
            if seconds < math.inf:
                self._threads.loop.call_later(seconds, self.waker())
            self._stopped.release()
            self._go.acquire()
        if self._threads.closed:
            self._endings += 1
            raise SystemExit

    def _run(self) -> None:
        _current.thread = self
        self._go.acquire()
        try:
            self._work()
        except SystemExit as ending:
            if ending.code:
                self._error = AssertionError(f"the program exited with {ending.code!r}")
        except BaseException as error:
            self._error = error
        self._threads.running.remove(self)
        self.done.set()
        self._stopped.release()


def _start(thread: Any) -> None:
    """Start a gpiozero thread: as a virtual one, if its device is on a simulation's pins."""
    candidates = (getattr(thread._target, "__self__", None), *thread._args)
    devices = (getattr(owner, "parent", owner) for owner in candidates)
    device = next((device for device in devices if hasattr(device, "pin_factory")), None)
    threads = getattr(getattr(device, "pin_factory", None), "virtual_threads", None)
    if threads not in _open:
        _start_really(thread)
        return
    if isinstance(thread, GPIOQueue):
        thread.join = lambda _timeout=None: None
        raise UserError(f"a sensor that samples in a thread cannot keep virtual time; {USE_EXEC}")
    threads.adopt_events(thread, "stopping", "holding")
    threads.adopt_events(device, "_active_event", "_inactive_event")
    virtual = VirtualThread(thread.run, threads)

    def join(timeout: float | None = None) -> None:
        if threads.current is virtual:
            raise RuntimeError("cannot join current thread")
        while thread.stopping.is_set() and not virtual.done.is_set():
            virtual.resume()
        virtual.done.wait(timeout)

    thread.join = join
    virtual.resume()
