"""The word as its list spells it, to look at until ENTER."""

from wordtray.games.practice.phrases import _
from wordtray.games.practice.rules import Next
from wordtray.games.practice.screens.base import TEXT_WIDTH, PracticeScreen, draw_word
from wordtray.plugin import Canvas, Press, Screen, figures, sounds


class WordScreen(PracticeScreen):
    animation_s = figures.CHEER_S

    def led(self, tray: str) -> bool:
        return True

    def play(self, press: Press) -> Screen | None:
        if press.key != "ENTER":
            return None
        following = self.make(Next())
        if self.state.prompt == "over":
            self.context.play(sounds.FANFARE)
            self.context.guard_enter()  # both trays are likely to press it
        return following

    def draw(self, canvas: Canvas, tray: str) -> None:
        state = self.state
        if state.is_found:
            self.draw_bar(canvas, tray, _("★ WELL DONE ★"), _("FOUND"))
        else:
            canvas.bar(_("THE WORD WAS"))
        draw_word(canvas, 16, state.word.spelling)
        if state.is_found:
            done = _("{found} of {count} found").format(
                found=state.found, count=len(state.deal.words)
            )
            canvas.centred(47, done, width=TEXT_WIDTH)
            figures.draw_cheering(canvas)
        else:
            canvas.centred(47, _("It will come again"))
            self.draw_figure(canvas, growing=True)
        canvas.hint(_("ENTER goes on"))
