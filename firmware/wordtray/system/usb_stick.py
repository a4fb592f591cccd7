"""A real USB stick, which systemd/mount-stick mounts because the daemon has no privilege to."""

import errno
import re
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from wordtray.system.stick import StickError, StickFault

SOCKET = "run/wordtray-stick.socket"
FOLDER = "run/wordtray-stick"
PATIENCE_S = 30  # for a slow stick to mount, or to take what was written
NO_ROOM = {errno.ENOSPC, errno.EFBIG, errno.EROFS}


class UsbStick:
    def __init__(self, root: Path = Path("/")) -> None:
        self._root = root

    def present(self) -> bool:
        """Return whether a USB disk is plugged in that the system does not use for itself."""
        for disk in (self._root / "sys/block").glob("sd*"):
            with suppress(OSError):  # it is being pulled out
                on_usb = "/usb" in str(disk.readlink())
                if on_usb and int((disk / "size").read_bytes()) and not self._in_use(disk.name):
                    return True
        return False

    @contextmanager
    def mounted(self, writable: bool = False) -> Iterator[Path]:
        try:
            with socket.socket(socket.AF_UNIX) as connection:
                connection.settimeout(PATIENCE_S)
                connection.connect(str(self._root / SOCKET))
                connection.sendall(b"rw\n" if writable else b"ro\n")
                with connection.makefile(encoding="utf-8") as answers:
                    _check("mounted", answers.readline())
                    try:
                        yield self._root / FOLDER
                    finally:
                        connection.shutdown(socket.SHUT_WR)
                        last_answer = answers.readline()  # comes once it is unmounted
                    _check("done", last_answer)
        except OSError as error:
            raise StickError(self._fault(error)) from error

    def _in_use(self, disk: str) -> bool:
        mounts = (self._root / "proc/mounts").read_bytes()
        folders = re.findall(rb"^/dev/%b\d* (\S+)" % disk.encode(), mounts, re.MULTILINE)
        return any(folder != bytes(self._root / FOLDER) for folder in folders)

    def _fault(self, error: OSError) -> StickFault:
        if not self.present():
            return StickFault.GONE
        return StickFault.UNWRITABLE if error.errno in NO_ROOM else StickFault.UNREADABLE


def _check(wanted: str, answer: str) -> None:
    if answer.strip() != wanted:
        raise StickError(StickFault.__members__.get(answer.strip().upper(), StickFault.UNREADABLE))
