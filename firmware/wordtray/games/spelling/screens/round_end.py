"""The end of a round: the score, the missed words, and a list that is now learnt."""

import asyncio
import math

from wordtray.games.spelling.history import History
from wordtray.games.spelling.phrases import _
from wordtray.games.spelling.rules import Move, Round, Setup, State
from wordtray.games.spelling.screens.asking import AskingPane
from wordtray.games.spelling.screens.pane import Result, draw_large
from wordtray.games.spelling.screens.word_panes import RoundPane
from wordtray.plugin import STEPS, Canvas, Match, Press, figures, fitted

PAGE_WORDS = 2
SITTING_BREAK_S = 1800  # "again" after a longer pause, or after a power cut, is a new sitting
TEXT_WIDTH = figures.LEFT - 4


class RoundEndPane(RoundPane):
    def __init__(self, match: Match[Setup, State, Move], seat: int, round_: Round) -> None:
        super().__init__(match, seat, round_)
        history = History(self.context, round_.player) if round_.player else None
        just_learnt = history.just_learnt if history else []
        self._stars = sum(played.learnt for played in history.lists) if history else 0
        self.learnt = [self.context.list_name(played.word_list) for played in just_learnt]
        missed = [round_.words[index].spelling for index in round_.missed]
        self._missed = [missed[at : at + PAGE_WORDS] for at in range(0, len(missed), PAGE_WORDS)]
        self._page = 0
        self._ended_at = -math.inf

    def note_ended_now(self) -> None:
        self._ended_at = asyncio.get_running_loop().time()

    def press(self, press: Press) -> Result:
        if press.key in STEPS:
            pages = len(self.learnt) + 1 + len(self._missed)
            self._page = (self._page + STEPS[press.key]) % pages
        elif press.key == "BACK":
            return AskingPane(self.match, self.seat)
        elif press.key == "ENTER":
            asking = AskingPane(self.match, self.seat)
            if (asking.player.id if asking.player else "") != self.round.player:
                return asking  # that child has moved to the other tray
            pause_s = asyncio.get_running_loop().time() - self._ended_at
            return asking.again(self.round, same_sitting=pause_s < SITTING_BREAK_S)
        return None

    def draw(self, canvas: Canvas) -> None:
        after_score = self._page - len(self.learnt)
        if after_score < 0:
            self._draw_learnt(canvas)
        elif after_score == 0:
            self._draw_score(canvas)
        else:
            canvas.bar(_("◀ WORDS TO LEARN ▶"))
            for row, spelling in enumerate(self._missed[after_score - 1]):
                draw_large(canvas, 13 + 20 * row, spelling)
        canvas.hint(_("ENTER=again MENU=home"))

    def _draw_learnt(self, canvas: Canvas) -> None:
        canvas.bar(_("YOU LEARNT A LIST!"))
        figures.draw_star(canvas, 64, 27, 16)
        canvas.text(84, 22, str(self._stars) if self._stars > 1 else "", scale=2)
        canvas.centred(46, fitted(self.learnt[self._page]))
        figures.draw_firework(canvas, 14, 20)
        figures.draw_firework(canvas, 32, 34, delay_frames=2)
        figures.draw_firework(canvas, 118, 36, delay_frames=1)

    def _draw_score(self, canvas: Canvas) -> None:
        round_ = self.round
        self.draw_bar(canvas, round_)
        canvas.centred(13, f"{round_.right}/{len(round_.words)}", scale=2, width=TEXT_WIDTH)
        canvas.centred(31, _("at the first go"), width=TEXT_WIDTH)
        figures.draw_cheering(canvas)
        canvas.centred(47, _("▶ words to learn") if round_.missed else _("Every word right!"))
