"""The device files that a program has open."""

import asyncio
import errno
import os
import select
from typing import TYPE_CHECKING

from wordtray_sim.models.i2c import os_error

if TYPE_CHECKING:  # a Circuit uses the bus's file on systems that have no seccomp
    from wordtray_sim.host.linux.seccomp import Call


class OpenFile:
    """An open device. The program holds a pipe's reading end, to wait on, and we see it close."""

    watched = False  # whether its reads and writes come here, and not to the pipe
    pipe = -1

    def ioctl(self, call: "Call", command: int, argument: int) -> int:
        raise os_error(errno.ENOTTY)

    def read(self, count: int) -> bytes:
        raise os_error(errno.EINVAL)

    def write(self, data: bytes) -> int:
        raise os_error(errno.EINVAL)

    def release(self) -> None:
        """Let go of the device, which the last process has closed."""


class OpenFiles:
    def __init__(self) -> None:
        self._by_inode: dict[int, OpenFile] = {}
        self._closings = select.epoll()  # a pipe with no reader reports an error
        asyncio.get_running_loop().add_reader(self._closings, self.release_closed)

    def open(self, call: "Call", file: OpenFile) -> int:
        theirs, file.pipe = os.pipe()
        os.set_blocking(file.pipe, False)
        self._by_inode[os.fstat(theirs).st_ino] = file
        self._closings.register(file.pipe, 0)
        try:
            return call.give(theirs, watched=file.watched)
        finally:
            os.close(theirs)

    def find(self, call: "Call", descriptor: int) -> OpenFile | None:
        return self._by_inode.get(call.inode(descriptor) or 0)

    def release_closed(self) -> None:
        for pipe, _events in self._closings.poll(0):
            file = self._by_inode.pop(os.fstat(pipe).st_ino)
            file.release()
            self._closings.unregister(pipe)
            os.close(pipe)

    def close(self) -> None:
        self.release_closed()
        asyncio.get_running_loop().remove_reader(self._closings)
        self._closings.close()
