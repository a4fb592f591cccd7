"""Passing our signals on to the program, unless they have reached it already."""

import contextlib
import os
import re
import signal
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

PASSED_SIGNALS = {signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT}
SPREAD_S = 0.020  # for a signal to reach every process of a group


def relay_signals(pid: int, has_ended: Callable[[], bool]) -> NoReturn:
    """Run in a thread, with the signals blocked in every thread.

    A signal does not say whether it went to us or, like Ctrl-C, to our whole process group. So an
    idle process stands in the group, with the signals blocked too, and shows which it was sent.
    """
    witness = _start_witness()
    while True:
        number = signal.sigwait(PASSED_SIGNALS)
        time.sleep(SPREAD_S)
        if to_group := _is_pending(witness.pid, number):
            with witness:  # closes its input, and waits for it
                witness = _start_witness()
        with contextlib.suppress(ProcessLookupError):
            if not has_ended() and not (to_group and os.getpgid(pid) == os.getpgrp()):
                os.kill(pid, number)


def _start_witness() -> subprocess.Popen[bytes]:
    nowhere = subprocess.DEVNULL
    return subprocess.Popen(
        ["cat"], stdin=subprocess.PIPE, stdout=nowhere, stderr=nowhere, env={"PATH": os.defpath}
    )


def _is_pending(pid: int, number: int) -> bool:
    (mask,) = re.findall(r"ShdPnd:\t(\w+)", Path(f"/proc/{pid}/status").read_text())
    return bool(int(mask, 16) >> number - 1 & 1)
