"""Running a guided job as a command, on the process's own terminal."""

import asyncio
import os
import signal
import sys
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

from wordtray.system.event_loop import run_in_real_time

T = TypeVar("T")

LINE_BYTES = 4096


class ProcessTerminal:
    """Reads stdin and writes to stderr, which leaves stdout to the report."""

    def say(self, line: str) -> None:
        print(line, file=sys.stderr, flush=True)

    def listen(self, on_line: Callable[[str], None], on_end: Callable[[], None]) -> None:
        if not (sys.stdin and sys.stdin.isatty()):
            on_end()
            return
        loop, keyboard = asyncio.get_running_loop(), sys.stdin.fileno()

        def read() -> None:
            try:
                typed = os.read(keyboard, LINE_BYTES)
            except OSError:  # the terminal has gone
                typed = b""
            for line in typed.decode(errors="replace").splitlines():
                on_line(line)
            if not typed:
                loop.remove_reader(keyboard)
                on_end()

        loop.add_reader(keyboard, read)


def run_until_interrupted(work: Coroutine[Any, Any, T]) -> T:
    """Run the job, and end it on SIGTERM or SIGHUP as on Ctrl-C, so that no coil stays on."""

    async def main() -> T:
        loop = asyncio.get_running_loop()
        task = loop.create_task(work)
        for stop_signal in (signal.SIGTERM, signal.SIGHUP):
            loop.add_signal_handler(stop_signal, task.cancel)
        return await task

    try:
        return run_in_real_time(main())
    except asyncio.CancelledError:
        raise KeyboardInterrupt from None
