"""A screen takes a key and returns the next screen. All outputs are read from it."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from wordtray.ui.canvas import Canvas
from wordtray_hw.dial_face import BLANK_STAGE
from wordtray_hw.keys import TRAYS, Press

Status = dict[str, Any]
BackgroundTask = Callable[[], Awaitable["Screen | None"]]

NO_GAME: Status = {
    "game": None,
    "phase": None,
    "turn": None,
    "winner": None,
    "prompt": "menu",
    "players": [],
}


class Screen(ABC):
    private = False  # shown only to the tray that called it up, over the shared screen
    scope: object = None  # private screens stay open while the shared ones have an equal scope
    takes_every_key = False  # no key is held back as a double tap or a palm
    waits_for_key = False  # its background task cannot go on until someone presses one
    animation_s = 0.0  # for so long after it appears it is redrawn, with `canvas.elapsed_s` set

    @abstractmethod
    def press(self, press: Press) -> "Screen | None":
        """Take a key, and return the next screen, or None to stay."""

    @abstractmethod
    def draw(self, canvas: Canvas, tray: str) -> None: ...

    def background_task(self) -> BackgroundTask | None:
        """Work that goes on without a key, such as the computer's move.

        Asked for whenever none is running, and cancelled when the screen is left.
        """
        return None

    def stage(self, tray: str) -> int | None:
        """Return where this tray's dial belongs. None leaves its motor to the screen."""
        return BLANK_STAGE

    def led(self, tray: str) -> bool:
        return False

    def keys_wanted(self) -> Sequence[str]:
        """Return the trays at which a person's key is awaited."""
        return TRAYS

    def status(self) -> Status | None:
        """Return the game's status, or None for a menu or a set-up question."""
        return None


class _Close(Screen):
    def press(self, press: Press) -> None:
        raise AssertionError("CLOSE is an answer, never a screen on show")

    def draw(self, canvas: Canvas, tray: str) -> None:
        raise AssertionError("CLOSE is an answer, never a screen on show")


CLOSE = _Close()  # what a private screen returns to give way to the shared one
