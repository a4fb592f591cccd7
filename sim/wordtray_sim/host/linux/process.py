"""A program whose system calls come to us, from its start to the end of its last child."""

import asyncio
import contextlib
import ctypes
import os
import shutil
import signal
import socket
import struct
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from pathlib import Path
from typing import Any, NoReturn

from wordtray_hw.errors import UserError
from wordtray_sim.host.linux import seccomp
from wordtray_sim.host.linux.kernel import IOCTL_TYPES, Kernel
from wordtray_sim.host.linux.signal_relay import PASSED_SIGNALS, relay_signals
from wordtray_sim.host.linux.tracer import Tracer

STAND_INS = Path(__file__).with_name("stand_ins")
SIGNAL_STATUS = 128  # and the signal's number, as in a shell
CHILDREN_GRACE_S = 1.0  # for which they are still served when the program has ended
_DIE_WITH_PARENT = 1


class Process:
    """A program that waits to be run. Make it before any thread, since it forks."""

    def __init__(self, command: Sequence[str], warn: Callable[[str], None]) -> None:
        seccomp.architecture()
        if shutil.which(command[0]) is None:
            raise UserError(f'there is no program "{command[0]}" to run')
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, PASSED_SIGNALS)
        self._warn = warn
        self._channel, theirs = socket.socketpair()
        pid = os.fork()
        if pid == 0:
            self._channel.close()
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)
            _become(command, theirs)
        theirs.close()
        complaint, listeners, _flags, _address = socket.recv_fds(self._channel, 4096, 1)
        if not listeners:
            os.waitpid(pid, 0)
            raise UserError(f"exec needs Linux 5.19 with seccomp ({complaint.decode()})")
        self._listener = listeners[0]
        self._tracer = Tracer(pid, IOCTL_TYPES)
        if refusal := self._tracer.refusal:
            warn(f"no ptrace ({refusal}), so a signal may fail a call, and children are not ended")
        threading.Thread(target=relay_signals, args=(pid, self.has_ended), daemon=True).start()

    def has_ended(self) -> bool:
        return self._tracer.status.done()

    async def run(self, kernel: Kernel) -> int:
        """Serve the program until it ends, and return its exit status."""
        loop, tracer = asyncio.get_running_loop(), self._tracer
        loop.add_reader(self._listener, kernel.serve, self._listener)
        with contextlib.suppress(BrokenPipeError):  # a signal has ended it while it waited
            self._channel.send(b"go")
        try:
            await _serve_until(tracer.status, kernel)
            await _serve_until(tracer.all_ended, kernel, CHILDREN_GRACE_S)
        finally:
            loop.remove_reader(self._listener)
            left_running = tracer.kill_all()
        if left_running:
            self._warn(f"ended what the program left running: {', '.join(left_running)}")
        if complaint := self._channel.recv(4096):
            raise UserError(complaint.decode())
        status = os.waitstatus_to_exitcode(tracer.status.result())
        return status if status >= 0 else SIGNAL_STATUS - status


async def _serve_until(event: Future[Any], kernel: Kernel, timeout_s: float | None = None) -> None:
    endings = asyncio.wrap_future(event), kernel.failure
    await asyncio.wait(endings, timeout=timeout_s, return_when=asyncio.FIRST_COMPLETED)
    if kernel.failure.done():
        kernel.failure.result()


def _become(command: Sequence[str], channel: socket.socket) -> NoReturn:
    paths = filter(None, (str(STAND_INS), os.environ.get("PYTHONPATH")))
    # Blinka would offer to install its NeoPixel and PWM packages, which need real hardware.
    extra = {"PYTHONPATH": os.pathsep.join(paths), "BLINKA_SKIP_DEPENDENCY_CHECK": "1"}
    try:
        for ignored in (signal.SIGPIPE, signal.SIGXFSZ):  # by Python
            signal.signal(ignored, signal.SIG_DFL)
        seccomp.libc.prctl(_DIE_WITH_PARENT, ctypes.c_ulong(signal.SIGKILL))
        # Not socket.send_fds: it may import, and no file call is answered until this is sent.
        listener = struct.pack("i", seccomp.install_filter(IOCTL_TYPES))
        channel.sendmsg([b"!"], [(socket.SOL_SOCKET, socket.SCM_RIGHTS, listener)])
        if channel.recv(2):
            os.execvpe(command[0], list(command), os.environ | extra)
    except OSError as error:
        channel.send(f'cannot start "{command[0]}": {error.strerror}'.encode())
    finally:
        os._exit(1)
