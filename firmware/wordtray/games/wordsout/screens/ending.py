"""The end of a game."""

from dataclasses import replace

from wordtray.games.wordsout.phrases import _
from wordtray.games.wordsout.pieces import Move, Setup
from wordtray.games.wordsout.screens import pictures
from wordtray.games.wordsout.screens.base import MESSAGE_YS, WordsOutScreen
from wordtray.games.wordsout.screens.stories import story
from wordtray.games.wordsout.state import State
from wordtray.plugin import Canvas, EndingScreen, figures, tray_of

_FIREWORKS = ((100, 18), (119, 29))


class ResultScreen(WordsOutScreen, EndingScreen[Setup, State, Move]):
    animation_s = figures.CHEER_S
    rematch_hint = _("▶ shows the new game")

    def draw_picture(self, canvas: Canvas, tray: str) -> None:
        EndingScreen.draw(self, canvas, tray)

    def draw_result(self, canvas: Canvas, tray: str) -> None:
        winner, player, event = self.state.turn, self.state.player, self.state.event
        title = self.names.say(_("★ {WHO} WINS ★"), winner)
        canvas.bar(title, active=tray == tray_of(winner))
        if canvas.frame is None:
            pictures.draw_progress(canvas, self.state, winner)
        else:  # a wave runs once along the word
            player = replace(player, covered=player.covered - {canvas.frame})
            for index, (x, y) in enumerate(_FIREWORKS):
                figures.draw_firework(canvas, x, y, delay_frames=2 * index)
        pictures.draw_tiles(canvas, player, event.circles)
        canvas.text(1, MESSAGE_YS[0], story(self.names, self.state)[0])
        canvas.text(1, MESSAGE_YS[1], _("The word is out!"))
