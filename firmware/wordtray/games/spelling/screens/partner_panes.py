"""The tray at which nobody writes: it invites a second child, or reads aloud to the first."""

from wordtray.games.spelling.phrases import _
from wordtray.games.spelling.rules import Round, Start
from wordtray.games.spelling.screens.asking import AskingPane
from wordtray.games.spelling.screens.pane import Pane, Result, draw_large
from wordtray.plugin import STEPS, Canvas, Press, hint_pages

SENTENCE_LINES = 3


class FreePane(Pane):
    wants_key = False

    def press(self, press: Press) -> Result:
        return AskingPane(self.match, self.seat) if press.key in ("ENTER", "S") else None

    def draw(self, canvas: Canvas) -> None:
        canvas.bar(_("Spelling"), active=False)
        canvas.centred(24, _("YOU TOO?"), scale=2)
        canvas.hint(_("Press ENTER"))


class ReaderPane(Pane):
    """Shows the writer's word and its sentence. It follows the writer's moves, and makes none."""

    wants_key = False
    _page = (0, 0)  # the index of a word, and the page of its sentence

    @property
    def _round(self) -> Round:
        round_ = self.match.state.rounds[1 - self.seat]
        assert round_
        return round_

    def change_roles(self) -> Result:
        if own := self.match.state.unfinished(self.seat):
            return Start(self.seat, own)
        return AskingPane(self.match, self.seat, like=self._round, reader=self)

    def press(self, press: Press) -> Result:
        if not self._round.queue:
            return self.change_roles() if press.key == "ENTER" else None
        if press.key in STEPS:
            self._page = self._round.queue[0], self._page_shown() + STEPS[press.key]
        return None

    def draw(self, canvas: Canvas) -> None:
        round_ = self._round
        if not round_.queue:
            canvas.bar(_("THANK YOU"), active=False)
            canvas.centred(15, _("{right} of {count} right").format(**_score(round_)))
            canvas.centred(31, _("YOUR TURN?"), scale=2)
            canvas.hint(_("ENTER=yes  MENU=home"))
        elif round_.step == "write":
            self._draw_word_to_read(canvas, round_)
        else:
            canvas.bar(_("RIGHT!") if round_.is_right else _("NOT YET"), active=False)
            draw_large(canvas, 14, round_.word.spelling)
            if not round_.is_right:
                canvas.centred(34, _("They wrote:"))
                case = str.upper if round_.word.spelling.isupper() else str.lower
                canvas.centred(44, case(round_.attempt))
            canvas.hint(_("Wait for the next one"))

    def _draw_word_to_read(self, canvas: Canvas, round_: Round) -> None:
        canvas.bar(_("READ THIS ALOUD"))
        pages = hint_pages(round_.word.hint, SENTENCE_LINES)
        draw_large(canvas, 11 if pages else 24, round_.word.spelling, secret=True)
        for row, line in enumerate(pages[self._page_shown() % len(pages)] if pages else ()):
            canvas.secret(29 + 9 * row, line)
        canvas.hint(_("▶ more") if len(pages) > 1 else _("Do not show it"))

    def _page_shown(self) -> int:
        word, page = self._page
        return page if word == self._round.queue[0] else 0


def _score(round_: Round) -> dict[str, int]:
    return {"right": round_.right, "count": len(round_.words)}
