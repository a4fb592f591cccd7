"""The end of a list, with the words that were missed."""

from wordtray.games.practice.phrases import _
from wordtray.games.practice.rules import Move, Setup, State
from wordtray.games.practice.screens.base import TEXT_WIDTH, PracticeScreen
from wordtray.plugin import STEPS, Canvas, EndingScreen, Match, Press, Screen, figures

PAGE_WORDS = 4


class ResultScreen(EndingScreen[Setup, State, Move], PracticeScreen):
    def __init__(self, match: Match[Setup, State, Move]) -> None:
        super().__init__(match)
        missed = [self.state.deal.words[index].spelling for index in self.state.missed]
        self._pages = [missed[at : at + PAGE_WORDS] for at in range(0, len(missed), PAGE_WORDS)]
        self._page = 0
        self.animation_s = 0 if missed else figures.CHEER_S

    def play(self, press: Press) -> Screen | None:
        if press.key in STEPS and self._pages:
            self._page = (self._page + STEPS[press.key]) % len(self._pages)
        return super().play(press)

    def draw_result(self, canvas: Canvas, tray: str) -> None:
        count = len(self.state.deal.words)
        score = {"found": count - len(self.state.missed), "count": count}
        title = _("★ {found} OF {count} FOUND ★").format(**score)
        self.draw_bar(canvas, tray, title, f"✓ {score['found']}/{count}")
        if not self._pages:
            canvas.centred(16, _("SUPER!"), scale=2, width=TEXT_WIDTH)
            canvas.centred(38, _("None missed"), width=TEXT_WIDTH)
            figures.draw_cheering(canvas)
            return
        canvas.text(1, 11, _("Missed:"))
        if len(self._pages) > 1:
            canvas.flush_right(11, f"◀ {self._page + 1}/{len(self._pages)} ▶")
        for row, spelling in enumerate(self._pages[self._page]):
            canvas.text(13, 20 + 9 * row, spelling)
