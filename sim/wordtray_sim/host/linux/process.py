"""Starting a program whose system calls come to us, and passing our signals on to it."""

import asyncio
import contextlib
import ctypes
import os
import select
import shutil
import signal
import socket
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from wordtray_hw.errors import UserError
from wordtray_sim.host.linux import seccomp
from wordtray_sim.host.linux.kernel import IOCTL_TYPES, Kernel

STAND_INS = Path(__file__).with_name("stand_ins")
PASSED_SIGNALS = {signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT}
SIGNAL_STATUS = 128  # and the signal's number, as in a shell
_DIE_WITH_PARENT = 1
_PIDFD_SEND_SIGNAL, _PIDFD_OPEN = 424, 434  # conda's Pythons lack the functions of these names


class Process:
    """Made before any thread. It waits at its first system call of ours until `run`."""

    def __init__(self, command: Sequence[str]) -> None:
        seccomp.architecture()
        if shutil.which(command[0]) is None:
            raise UserError(f'there is no program "{command[0]}" to run')
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, PASSED_SIGNALS)
        self._channel, theirs = socket.socketpair()
        self.pid = os.fork()
        if self.pid == 0:
            self._channel.close()
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)
            _become(command, theirs)
        theirs.close()
        self._handle = seccomp.syscall(_PIDFD_OPEN, self.pid, 0)
        complaint, listeners, _flags, _address = socket.recv_fds(self._channel, 4096, 1)
        if not listeners:
            os.waitpid(self.pid, 0)
            raise UserError(f"exec needs Linux 5.19 with seccomp ({complaint.decode()})")
        self._listener = listeners[0]
        threading.Thread(target=self._pass_signals, daemon=True).start()

    def has_ended(self) -> bool:
        return bool(select.select([self._handle], [], [], 0)[0])

    async def run(self, kernel: Kernel) -> int:
        """Returns its exit status."""
        loop = asyncio.get_running_loop()
        ended = asyncio.Event()
        loop.add_reader(self._listener, kernel.serve, self._listener)
        loop.add_reader(self._handle, ended.set)
        with contextlib.suppress(BrokenPipeError):  # a signal has ended it while it waited
            self._channel.send(b"go")
        waiting = asyncio.ensure_future(ended.wait())
        try:
            await asyncio.wait((waiting, kernel.failure), return_when=asyncio.FIRST_COMPLETED)
            if kernel.failure.done():
                kernel.failure.result()
        finally:
            waiting.cancel()
            loop.remove_reader(self._listener)
            loop.remove_reader(self._handle)
            self._signal(signal.SIGKILL)
            status = os.waitstatus_to_exitcode(os.waitpid(self.pid, 0)[1])
        if complaint := self._channel.recv(4096):
            raise UserError(complaint.decode())
        return status if status >= 0 else SIGNAL_STATUS - status

    def _pass_signals(self) -> None:
        while True:
            received = signal.sigwaitinfo(PASSED_SIGNALS)
            if received.si_pid:  # the terminal's own, as from Ctrl-C, has reached it already
                self._signal(received.si_signo)

    def _signal(self, number: int) -> None:
        with contextlib.suppress(ProcessLookupError):
            seccomp.syscall(_PIDFD_SEND_SIGNAL, self._handle, number, 0, 0)


def _become(command: Sequence[str], channel: socket.socket) -> NoReturn:
    paths = filter(None, (str(STAND_INS), os.environ.get("PYTHONPATH")))
    # Blinka would offer to install its NeoPixel and PWM packages, which need real hardware.
    extra = {"PYTHONPATH": os.pathsep.join(paths), "BLINKA_SKIP_DEPENDENCY_CHECK": "1"}
    try:
        for ignored in (signal.SIGPIPE, signal.SIGXFSZ):  # by Python
            signal.signal(ignored, signal.SIG_DFL)
        seccomp.libc.prctl(_DIE_WITH_PARENT, ctypes.c_ulong(signal.SIGKILL))
        socket.send_fds(channel, [b"!"], [seccomp.install_filter(IOCTL_TYPES)])
        if channel.recv(2):
            os.execvpe(command[0], list(command), os.environ | extra)
    except OSError as error:
        channel.send(f'cannot start "{command[0]}": {error.strerror}'.encode())
    finally:
        os._exit(1)
