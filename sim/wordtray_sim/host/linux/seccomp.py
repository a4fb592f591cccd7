"""Answering another process's system calls in its stead: see seccomp_unotify(2).

This needs no privilege, and is no sandbox: a call that is not ours goes on to the kernel.
"""

import ctypes
import errno
import fcntl
import os
import select
import struct
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from wordtray_hw.errors import UserError


class Architecture(NamedTuple):
    audit_number: int
    seccomp: int
    ptrace: int
    calls: dict[str, int]
    rdev_offset: int  # in struct stat


_NEW_CALLS = {"faccessat2": 439}
ARCHITECTURES = {
    "x86_64": Architecture(
        0xC000003E,
        317,
        101,
        {"read": 0, "write": 1, "open": 2, "stat": 4, "lstat": 6, "ioctl": 16, "access": 21}
        | {"readlink": 89, "openat": 257, "newfstatat": 262, "readlinkat": 267, "faccessat": 269}
        | {"statx": 332, **_NEW_CALLS},
        40,
    ),
    "aarch64": Architecture(
        0xC00000B7,
        277,
        117,
        {"ioctl": 29, "faccessat": 48, "openat": 56, "read": 63, "write": 64, "readlinkat": 78}
        | {"newfstatat": 79, "statx": 291, **_NEW_CALLS},
        32,
    ),
}
# The filter sees numbers and no files, so a device whose reads we answer gets one of these.
WATCHED_DESCRIPTORS = range(960, 1024)

_NO_NEW_PRIVILEGES, _SET_FILTER, _NEW_LISTENER, _WAIT_KILLABLE = 38, 1, 1 << 3, 1 << 5
_LOAD, _AND, _IF_EQUAL, _IF_AT_LEAST, _RETURN = 0x20, 0x54, 0x15, 0x35, 0x06
_NUMBER, _ARCHITECTURE, _FIRST_ARGUMENT, _SECOND_ARGUMENT = 0, 4, 16, 24
_ALLOW, _NOTIFY = 0x7FFF0000, 0x7FC00000
_RECEIVE, _SEND, _ADD_DESCRIPTOR = 0xC0502100, 0xC0182101, 0x40182103
_CONTINUE, _AT_NUMBER = 1, 1
_NOTIFICATION = struct.Struct("QIIiIQ6Q")
PATH_BYTES = 4096

libc = ctypes.CDLL(None, use_errno=True)


def architecture() -> Architecture:
    system = os.uname()
    if system.sysname != "Linux" or system.machine not in ARCHITECTURES:
        raise UserError("exec needs Linux on x86-64 or arm64; elsewhere, use Circuit in your tests")
    return ARCHITECTURES[system.machine]


def syscall(number: int, *arguments: object) -> int:
    typed = [ctypes.c_ulong(item) if isinstance(item, int) else item for item in arguments]
    result: int = libc.syscall(ctypes.c_long(number), *typed)
    if result < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result


def install_filter(ioctl_types: Iterable[int]) -> int:
    """Catch this process's calls from now on, and return the descriptor on which they arrive."""
    program = _assemble(architecture(), ioctl_types)
    code = ctypes.create_string_buffer(program)
    header = struct.pack("HP", len(program) // 8, ctypes.addressof(code))
    libc.prctl(_NO_NEW_PRIVILEGES, *map(ctypes.c_ulong, (1, 0, 0, 0)))
    return syscall(architecture().seccomp, _SET_FILTER, _NEW_LISTENER | _WAIT_KILLABLE, header)


def caught_call(number: int, first: int, second: int, ioctl_types: Collection[int]) -> str | None:
    """Return the name of a call with these first arguments, if the filter sends it to us."""
    name = next((name for name, known in architecture().calls.items() if known == number), None)
    if name in ("read", "write"):
        return name if first & 0xFFFFFFFF in WATCHED_DESCRIPTORS else None
    return None if name == "ioctl" and second >> 8 & 0xFF not in ioctl_types else name


def _assemble(machine: Architecture, ioctl_types: Iterable[int]) -> bytes:
    """Return the filter in classic BPF. A line is a label, or (operation, value, then, else)."""
    by_name = {"read": "descriptor", "write": "descriptor", "ioctl": "ioctl"}
    lines: list[str | tuple[int, int, str, str]] = [
        (_LOAD, _ARCHITECTURE, "", ""),
        (_IF_EQUAL, machine.audit_number, "", "allow"),
        (_LOAD, _NUMBER, "", ""),
        *((_IF_EQUAL, n, by_name.get(name, "notify"), "") for name, n in machine.calls.items()),
        (_RETURN, _ALLOW, "", ""),
        "ioctl",
        (_LOAD, _SECOND_ARGUMENT, "", ""),
        (_AND, 0xFF00, "", ""),
        *((_IF_EQUAL, kind << 8, "notify", "") for kind in ioctl_types),
        (_RETURN, _ALLOW, "", ""),
        "descriptor",
        (_LOAD, _FIRST_ARGUMENT, "", ""),
        (_IF_AT_LEAST, WATCHED_DESCRIPTORS.stop, "allow", ""),
        (_IF_AT_LEAST, WATCHED_DESCRIPTORS.start, "notify", "allow"),
        "notify",
        (_RETURN, _NOTIFY, "", ""),
        "allow",
        (_RETURN, _ALLOW, "", ""),
    ]
    places: dict[str, int] = {}
    steps: list[tuple[int, int, str, str]] = []
    for line in lines:
        if isinstance(line, str):
            places[line] = len(steps)
        else:
            steps.append(line)
    return b"".join(
        struct.pack("HBBI", operation, *(places[to] - at if to else 0 for to in jumps), value)
        for at, (operation, value, *jumps) in enumerate(steps, start=1)
    )


@dataclass
class Call:
    """One system call, whose thread waits until it is answered."""

    listener: int
    identity: int
    thread: int
    name: str
    arguments: list[int]
    memory: int  # the caller's, as a file

    def read(self, address: int, size: int) -> bytes:
        data = self._read_up_to(address, size)
        if len(data) < size:  # its memory ends there, or it was just killed
            raise OSError(errno.EFAULT, "bad address")
        return data

    def read_path(self, address: int) -> bytes:
        return self._read_up_to(address, PATH_BYTES).partition(b"\0")[0]

    def _read_up_to(self, address: int, size: int) -> bytes:
        try:
            return os.pread(self.memory, size, address) if size else b""
        except (OSError, OverflowError):
            raise OSError(errno.EFAULT, "bad address") from None

    def write(self, address: int, data: bytes) -> None:
        os.pwrite(self.memory, data, address)

    def inode(self, descriptor: int) -> int | None:
        try:
            return os.stat(f"/proc/{self.thread}/fd/{descriptor}").st_ino  # noqa: PTH116
        except OSError:
            return None

    def give(self, descriptor: int, *, watched: bool = False) -> int:
        """Open one of our descriptors in the caller. Returns its number there."""
        number = 0
        if watched:
            number = next((n for n in WATCHED_DESCRIPTORS if self.inode(n) is None), 0)
            if not number:
                raise OSError(errno.EMFILE, "too many open devices")
        flags = _AT_NUMBER if watched else 0
        request = struct.pack("QIIII", self.identity, flags, descriptor, number, os.O_CLOEXEC)
        return int(fcntl.ioctl(self.listener, _ADD_DESCRIPTOR, bytearray(request)))

    def answer(self, result: int | None, error: int = 0) -> None:
        """End the call. With no result and no error, the kernel makes the call itself."""
        flags = _CONTINUE if result is None and not error else 0
        reply = struct.pack("QqiI", self.identity, result or 0, -error, flags)
        fcntl.ioctl(self.listener, _SEND, reply)


def waiting_calls(listener: int, most: int) -> Iterator[Call]:
    names = {number: name for name, number in architecture().calls.items()}
    poller = select.poll()
    poller.register(listener, select.POLLIN)
    for _ in range(most):
        if poller.poll(0) != [(listener, select.POLLIN)]:
            return
        notification = bytearray(_NOTIFICATION.size)
        try:
            fcntl.ioctl(listener, _RECEIVE, notification)
        except FileNotFoundError:  # a signal took the call back
            continue
        identity, thread, _, number, _, _, *arguments = _NOTIFICATION.unpack(notification)
        try:
            memory = os.open(f"/proc/{thread}/mem", os.O_RDWR)
        except OSError:  # dead by now, or it has changed its user
            memory = -1
        try:
            yield Call(listener, identity, thread, names[number], arguments, memory)
        finally:
            if memory >= 0:
                os.close(memory)
