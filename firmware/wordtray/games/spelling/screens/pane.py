"""What one tray shows and does, whatever goes on at the other."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from typing import TypeAlias

from wordtray.games.spelling.phrases import _
from wordtray.games.spelling.rules import Move, Round, Setup, State
from wordtray.plugin import TRAYS, WIDTH, Canvas, Match, Press

LARGE_LETTERS = 10  # fit a line
PROGRESS_Y, PROGRESS_WIDTH = 48, 100

Result: TypeAlias = "Move | Pane | None"  # a move to make, another pane to show, or neither


class Pane(ABC):
    question: str | None = None  # its `prompt` in the status, while it sets a round up
    wants_key = True

    def __init__(self, match: Match[Setup, State, Move], seat: int) -> None:
        self.match = match
        self.context = match.context
        self.seat = seat
        self.tray = TRAYS[seat]
        self.player = self.context.player(self.tray)

    @abstractmethod
    def press(self, press: Press) -> Result: ...

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    def background_task(self) -> Callable[[], Awaitable[Result]] | None:
        return None

    def draw_bar(self, canvas: Canvas, round_: Round) -> None:
        """Draw the child's name, and how many words are done."""
        canvas.bar("")
        canvas.text(2, 1, self.player.name if self.player else _("Guest"), lit=False)
        done = f"✓ {round_.done}/{len(round_.words)}"
        canvas.flush_right(1, done if round_.queue else _("DONE"), lit=False)


def draw_large(canvas: Canvas, y: int, text: str, *, secret: bool = False) -> None:
    """Draw a word in large letters, or in small ones if it needs them to stay on one line."""
    scale = 2 if len(text) <= LARGE_LETTERS else 1
    draw = canvas.secret if secret else canvas.centred
    draw(y + 4 * (scale == 1), text, scale=scale)


def draw_progress(canvas: Canvas, round_: Round) -> None:
    """Draw a bar that fills as words are done. Dashes would pass for a word's blanks."""
    canvas.plate((WIDTH - PROGRESS_WIDTH) // 2, PROGRESS_Y, PROGRESS_WIDTH, 6, filled=False)
    filled = (PROGRESS_WIDTH - 2) * round_.done // len(round_.words)
    canvas.box((WIDTH - PROGRESS_WIDTH) // 2 + 1, PROGRESS_Y, filled, 6)
