"""The bench's USB stick in the shape of the daemon's `Stick`."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from wordtray.system.stick import StickError, StickFault
from wordtray_sim.models.usb_stick import UsbStick


class StickMounter:
    def __init__(self, stick: UsbStick) -> None:
        self._stick = stick

    def present(self) -> bool:
        return self._stick.folder is not None

    @contextlib.contextmanager
    def mounted(self, writable: bool = False) -> Iterator[Path]:
        try:
            with self._stick.mounted(writable) as top:
                yield top
        except OSError as error:
            if not self.present():
                raise StickError(StickFault.GONE) from error
            readable = writable and self._stick.trouble != "unreadable"
            fault = StickFault.UNWRITABLE if readable else StickFault.UNREADABLE
            raise StickError(fault) from error
