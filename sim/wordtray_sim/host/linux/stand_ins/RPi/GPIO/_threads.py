"""What RPi.GPIO does in the background: watching for edges, and PWM."""

import math
import signal
import threading
import time
import traceback
from collections.abc import Callable, Collection

from gpiod import EdgeEvent

from ._channel import Channel

STOP_CHECK_S = 0.05

_one_callback_at_a_time = threading.Lock()


class _Worker:
    _thread: threading.Thread | None = None

    def start(self) -> None:
        if self._thread is None:
            self._thread = threading.Thread(target=self._run, daemon=True)
            self._thread.start()

    def stop(self) -> None:
        thread, self._thread = self._thread, None
        if thread and thread is not threading.current_thread():
            thread.join(2 * STOP_CHECK_S)

    def _run(self) -> None:
        # A Ctrl-C that this thread took would leave the program asleep.
        signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals())
        while self._thread is threading.current_thread():
            self._work()

    def _work(self) -> None:
        raise NotImplementedError


class EdgeWatcher(_Worker):
    def __init__(self, channel: Channel, levels: Collection[bool], bounce_s: float) -> None:
        self.callbacks: list[Callable[[], object]] = []
        self.seen = threading.Event()
        self._request, self._levels, self._bounce_s = channel.request, levels, bounce_s
        self._last_s = -math.inf
        while self._request.wait_edge_events(0):  # from before anyone asked
            self._request.read_edge_events()
        self.start()

    def take(self) -> bool:
        seen = self.seen.is_set()
        if seen:
            self.seen.clear()
        return seen

    def _work(self) -> None:
        if not self._request.wait_edge_events(STOP_CHECK_S):
            return
        for event in self._request.read_edge_events():
            rose, seconds = event.event_type is EdgeEvent.Type.RISING_EDGE, event.timestamp_ns / 1e9
            if rose in self._levels and seconds - self._last_s > self._bounce_s:
                self._last_s = seconds
                self.seen.set()
                self._call_back()

    def _call_back(self) -> None:
        for callback in self.callbacks:
            try:
                with _one_callback_at_a_time:
                    callback()
            except Exception:
                traceback.print_exc()


class Oscillator(_Worker):
    def __init__(self, channel: Channel) -> None:
        self.period_s, self.duty = 1.0, 0.0
        self._channel = channel
        self._edge_due = 0.0

    def stop(self) -> None:
        running = self._thread is not None
        super().stop()
        if running:
            self._channel.write(False)

    def _work(self) -> None:
        self._edge_due = max(self._edge_due, time.monotonic() - self.period_s)
        for level, share in ((True, self.duty), (False, 1 - self.duty)):
            if share and self._thread:
                self._channel.write(level)
                self._edge_due += share * self.period_s
                time.sleep(max(self._edge_due - time.monotonic(), 0))
