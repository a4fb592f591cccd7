"""What the screens of Practice share: the dials, and the place of the word."""

from wordtray.games.practice.rules import Move, Setup, State
from wordtray.plugin import BLANK_STAGE, Canvas, MatchScreen, Text, figures

TEXT_WIDTH = figures.LEFT - 4  # beside the drawing


class PracticeScreen(MatchScreen[Setup, State, Move]):
    def stage(self, tray: str) -> int:
        """Count the misses on both dials, so that a class sees one from either side."""
        return BLANK_STAGE - self.state.misses

    def draw_bar(self, canvas: Canvas, tray: str, for_guest: Text, beside_name: Text) -> None:
        """Draw the top line, which has the tray's player's name if there is one."""
        if player := self.context.player(tray):
            canvas.bar("")
            canvas.text(2, 1, player.name, lit=False)
            canvas.flush_right(1, beside_name, lit=False)
        else:
            canvas.bar(for_guest)

    def draw_figure(self, canvas: Canvas, *, growing: bool) -> None:
        stage = BLANK_STAGE - self.state.misses
        figures.draw_figure(canvas, self.context.settings.drawing, stage, growing=growing)


def draw_word(canvas: Canvas, y: int, text: str) -> None:
    """Draw a word beside the drawing, in large letters if they fit."""
    if canvas.width(text, scale=2) <= TEXT_WIDTH:
        canvas.centred(y, text, scale=2, width=TEXT_WIDTH)
    else:
        canvas.centred(y + 4, text, width=TEXT_WIDTH)
