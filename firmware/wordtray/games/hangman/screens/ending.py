"""After play: the verdict on a word in doubt, and the ending."""

from wordtray.games.hangman.phrases import _
from wordtray.games.hangman.rules import SEATS, Ending, Move, State, Verdict
from wordtray.games.hangman.screens.base import HangmanScreen
from wordtray.games.hangman.screens.suggestions import Suggestions
from wordtray.games.hangman.setup import Setup
from wordtray.plugin import (
    A_DRAW,
    CHOOSE_HINT,
    PLEASE_WAIT,
    STEPS,
    TRAYS,
    YOU_LOSE,
    YOU_WIN,
    BackgroundTask,
    Canvas,
    EndingScreen,
    Match,
    Press,
    Screen,
    Text,
    figures,
    sounds,
)

# For the winner, and for the loser.
_REASONS = {
    Ending.SPELLED: (_("You spelled it"), _("They spelled it")),
    Ending.GUESSED: (_("You guessed it"), _("They guessed it")),
    Ending.HANGED: (_("They are hanged"), _("You are hanged")),
    Ending.MISSPELT: (_("They misspelt"), _("You misspelt")),
}
_OUT_OF_TRIES = (_("They ran out"), _("No tries left"))


class VerdictScreen(HangmanScreen):
    def __init__(self, match: Match[Setup, State, Move]) -> None:
        super().__init__(match)
        self._says_real = [True for _seat in SEATS]
        self._suggestions = Suggestions(self.context)

    def background_task(self) -> BackgroundTask | None:
        seat = self.match.setup.computer_seat
        if seat is None or self.state.owner_to_judge(seat) is None:
            return self._suggestions.task(map(self._word_of, self.state.doubted_owners()))

        async def computer_answers() -> Screen | None:
            return self._answer(seat, is_real=not self.state.one_no_loses)

        return computer_answers

    def led(self, tray: str) -> bool:
        return self.state.owner_to_judge(TRAYS.index(tray)) is not None

    def play(self, press: Press) -> Screen | None:
        seat = self.person_at(press.panel)
        if seat is None or self.state.owner_to_judge(seat) is None:
            return None
        if press.key in STEPS:
            self._says_real[seat] = not self._says_real[seat]
        return self._answer(seat, self._says_real[seat]) if press.key == "ENTER" else None

    def _word_of(self, owner: int) -> str:
        return self.state.hunted(1 - owner)

    def _answer(self, seat: int, is_real: bool) -> Screen | None:
        self.match.make(Verdict(seat, is_real))
        self._says_real[seat] = True
        if self.state.prompt == "verdict":
            self.context.guard_enter([TRAYS[seat]])  # the other may be answering just now
            return None
        self.context.guard_enter()
        self.context.play(sounds.FANFARE)
        return self.match.screen()

    def draw(self, canvas: Canvas, tray: str) -> None:
        seat = TRAYS.index(tray)
        owner = self.state.owner_to_judge(seat)
        canvas.bar(_("A WORD IS IN DOUBT"), active=owner is not None)
        _draw_words(canvas, self.state, seat)
        if owner is None:
            canvas.centred(19, _("{who} decides").format(who=self.name(1 - seat)))
            canvas.hint(PLEASE_WAIT)
            return
        word = self._word_of(owner)
        canvas.text(1, 11, _("Is {word}").format(word=word))
        canvas.text(1, 20, _("a real word?"))
        if nearest := self._suggestions.get(word):
            canvas.text(1, 29, _("I only know {word}").format(word=nearest))
        for y, label, means_real in ((10, _("Yes"), True), (19, _("No"), False)):
            chosen = means_real == self._says_real[seat]
            if chosen:
                canvas.plate(103, y, 25, 9)
            canvas.text(107, y + 1, label, lit=not chosen)
        canvas.hint(CHOOSE_HINT)


class ResultScreen(EndingScreen[Setup, State, Move], HangmanScreen):
    animation_s = figures.CHEER_S
    rematch_hint = _("Type your next word")

    def draw_result(self, canvas: Canvas, tray: str) -> None:
        seat, winner = TRAYS.index(tray), self.state.winner
        title, verdict, reason = self._lines(seat)
        canvas.bar(title, active=seat == winner)
        canvas.centred(11, verdict, scale=2, width=figures.LEFT - 4)
        canvas.centred(28, reason, width=figures.LEFT - 4)
        _draw_words(canvas, self.state, seat)
        if seat == winner:
            figures.draw_cheering(canvas)
        else:
            self.draw_figure(canvas, seat)

    def _lines(self, seat: int) -> tuple[Text, Text, Text]:
        winner, ending = self.state.winner, self.state.ending
        if winner is None or ending is None:
            return _("NOBODY WINS"), A_DRAW, _("Both misspelt")
        title = _("★ {who} wins ★").format(who=self.name(winner))
        no_gallows = ending is Ending.HANGED and self.drawing != "gallows"
        reasons = _OUT_OF_TRIES if no_gallows else _REASONS[ending]
        return title, YOU_WIN if seat == winner else YOU_LOSE, reasons[seat != winner]


def _draw_words(canvas: Canvas, state: State, seat: int) -> None:
    for y, label, hunter in ((38, _("Theirs"), seat), (47, _("Yours"), 1 - seat)):
        canvas.text(1, y, label)
        canvas.text(49, y, state.hunted(hunter))
