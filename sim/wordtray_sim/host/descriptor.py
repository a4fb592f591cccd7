"""A file descriptor for a simulated device, on which a virtual or a real loop can wait."""

import os
import weakref
from collections.abc import Callable, MutableMapping
from typing import ClassVar


class Descriptor:
    """The device calls `set_readable`; its driver gives `fileno()` to `loop.add_reader`."""

    by_number: ClassVar[MutableMapping[int, "Descriptor"]] = weakref.WeakValueDictionary()

    def __init__(self) -> None:
        self.readable = False
        self.on_readable: Callable[[], None] = lambda: None  # the virtual loop's
        self._out, self._in = os.pipe()  # holds one byte while readable, for a real loop
        self._close_pipe = weakref.finalize(self, _close, self._out, self._in)
        self.by_number[self._out] = self

    def fileno(self) -> int:
        return self._out if self._close_pipe.alive else -1

    def set_readable(self, readable: bool) -> None:
        """Set a level, as in select(): the reader is called again and again until it is False."""
        if readable == self.readable or not self._close_pipe.alive:
            return
        self.readable = readable
        if readable:
            os.write(self._in, b"!")
            self.on_readable()
        else:
            os.read(self._out, 1)

    def close(self) -> None:
        self.readable = False
        self.by_number.pop(self.fileno(), None)
        self._close_pipe()


def _close(*numbers: int) -> None:
    for number in numbers:
        os.close(number)
