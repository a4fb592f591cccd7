"""What the daemon may ask of a USB stick."""

from contextlib import AbstractContextManager
from enum import Enum, auto
from pathlib import Path
from typing import Protocol


class StickFault(Enum):
    GONE = auto()  # none is plugged in, or it was pulled out
    UNREADABLE = auto()  # it has no FAT or exFAT file system that can be mounted
    UNWRITABLE = auto()  # it is full, or locked


class StickError(Exception):
    def __init__(self, fault: StickFault) -> None:
        super().__init__(f"the USB stick is {fault.name.lower()}")
        self.fault = fault


class Stick(Protocol):
    def present(self) -> bool:
        """Return whether a stick is plugged in. This is cheap enough for the loop."""

    def mounted(self, writable: bool = False) -> AbstractContextManager[Path]:
        """Mount the stick for one `with` block, and give its top folder.

        It blocks, so offload the whole block. What was written is on the stick when the block
        ends. Raises StickError, also in place of an OSError from within the block.
        """


class NoStick:
    """The stick of a board that has no USB port."""

    def present(self) -> bool:
        return False

    def mounted(self, writable: bool = False) -> AbstractContextManager[Path]:
        raise StickError(StickFault.GONE)
