"""Following a program and its children with ptrace(2), for two things that seccomp cannot do.

A signal takes back a system call that still waits for us, which then fails with EINTR although it
never would on a Pi: the tracer has it made again. And the children end when the tracer does.
"""

import contextlib
import ctypes
import os
import re
import signal
import threading
from collections.abc import Collection
from concurrent.futures import Future
from pathlib import Path

from wordtray_sim.host.linux import seccomp

_POKE_REGISTER, _CONTINUE, _GET_REGISTERS, _SEIZE, _LISTEN = 6, 7, 12, 0x4206, 0x4208
_FOLLOW_FORKS_AND_THREADS, _KILL_AT_EXIT = 0b1110, 1 << 20
_OWN_TRACEES = 0x40000000 | 0x20000000  # __WALL and __WNOTHREAD
_GROUP_STOP = 128
_RESTART_IF_ASKED, _RESTART_ALWAYS = -512, -513  # ERESTARTSYS and ERESTARTNOINTR
_REGISTER_COUNT, _RESULT, _SECOND, _FIRST, _NUMBER = 27, 10, 13, 14, 15  # of x86-64


class Tracer:
    def __init__(self, pid: int, ioctl_types: Collection[int]) -> None:
        self.status: Future[int] = Future()  # the program's, as waitpid gives it
        self.all_ended: Future[None] = Future()
        self._pid = pid
        self._ioctl_types = ioctl_types
        self._ending = False
        seized: Future[str] = Future()
        self._thread = threading.Thread(target=self._run, args=(seized,), daemon=True)
        self._thread.start()
        self.refusal = seized.result()  # why it cannot trace, as under a debugger; or ""

    def kill_all(self) -> list[str]:
        """Kill the program and all that it started, and return the names of those that lived."""
        names = []
        self._ending = True
        if not self.status.done():
            _kill(self._pid)
        for file in () if self.all_ended.done() else Path("/proc").glob("[0-9]*/status"):
            with contextlib.suppress(OSError):
                fields = dict(re.findall(r"(\w+):\t(.*)", file.read_text(errors="replace")))
                if fields["TracerPid"] == str(self._thread.native_id):
                    names.append(fields["Name"])
                    _kill(int(file.parent.name))
        self._thread.join()
        return names

    def _run(self, seized: Future[str]) -> None:
        try:
            _ptrace(_SEIZE, self._pid, 0, _FOLLOW_FORKS_AND_THREADS | _KILL_AT_EXIT)
        except OSError as error:
            seized.set_result(str(error.strerror))
            self.status.set_result(os.waitpid(self._pid, 0)[1])
        else:
            seized.set_result("")
            with contextlib.suppress(ChildProcessError):  # none is left
                while not (self._ending and self.status.done()):
                    self._follow(*os.waitpid(-1, _OWN_TRACEES))
        self.all_ended.set_result(None)

    def _follow(self, task: int, status: int) -> None:
        if not os.WIFSTOPPED(status):
            if task == self._pid:
                self.status.set_result(status)
            return
        number, event = os.WSTOPSIG(status), status >> 16
        with contextlib.suppress(ProcessLookupError):  # it was killed meanwhile
            if not event:  # a signal is about to reach it
                self._keep_call(task)
                _ptrace(_CONTINUE, task, 0, number)
            elif event == _GROUP_STOP and number != signal.SIGTRAP:  # as by Ctrl-Z
                _ptrace(_LISTEN, task, 0, 0)
            else:
                _ptrace(_CONTINUE, task, 0, 0)

    def _keep_call(self, task: int) -> None:
        """Have a call of ours made again after the handler, if the signal took it back."""
        if os.uname().machine != "x86_64":
            return
        registers = (ctypes.c_long * _REGISTER_COUNT)()
        _ptrace(_GET_REGISTERS, task, 0, registers)
        if registers[_RESULT] != _RESTART_IF_ASKED:
            return
        first, second = registers[_FIRST], registers[_SECOND]
        name = seccomp.caught_call(registers[_NUMBER], first, second, self._ioctl_types)
        path = {"open": first, "openat": second}.get(name or "")
        if name and not (path and _names_a_pipe(task, path)):  # which does wait, on a Pi too
            _ptrace(_POKE_REGISTER, task, 8 * _RESULT, _RESTART_ALWAYS)


def _names_a_pipe(task: int, address: int) -> bool:
    with contextlib.suppress(OSError), Path(f"/proc/{task}/mem").open("rb") as memory:
        path = os.pread(memory.fileno(), seccomp.PATH_BYTES, address).partition(b"\0")[0]
        return Path(f"/proc/{task}/cwd", os.fsdecode(path)).is_fifo()
    return False


def _ptrace(request: int, task: int, address: int, data: object) -> None:
    seccomp.syscall(seccomp.architecture().ptrace, request, task, address, data)


def _kill(pid: int) -> None:
    with contextlib.suppress(ProcessLookupError):
        os.kill(pid, signal.SIGKILL)
