"""The steps of one word: look, write, copy after a mistake, and on to the next."""

from wordtray.games.spelling.phrases import _
from wordtray.games.spelling.rules import Move, Next, Round, Setup, State, Write
from wordtray.games.spelling.screens.corrections import Correction
from wordtray.games.spelling.screens.pane import (
    LARGE_LETTERS,
    Pane,
    Result,
    draw_large,
    draw_progress,
)
from wordtray.plugin import (
    AccentEntry,
    Canvas,
    Match,
    Press,
    Text,
    hide_word,
    hint_pages,
    sounds,
)

MOST_LETTERS = 20  # the same for every word, so that it tells nothing
HINT_LINES = 3
BLANK = "(?)"  # for the word in its own hint, whatever its length


class RoundPane(Pane):
    def __init__(self, match: Match[Setup, State, Move], seat: int, round_: Round) -> None:
        super().__init__(match, seat)
        self.round = round_


class LookPane(RoundPane):
    def press(self, press: Press) -> Result:
        return Next(self.seat) if press.key == "ENTER" else None

    def draw(self, canvas: Canvas) -> None:
        self.draw_bar(canvas, self.round)
        canvas.centred(13, _("Look"))
        draw_large(canvas, 27, self.round.word.spelling)
        draw_progress(canvas, self.round)
        canvas.hint(_("ENTER hides it"))


class WritePane(RoundPane):
    """Shows only what has been typed, and the hint if the round is played from hints."""

    def __init__(self, match: Match[Setup, State, Move], seat: int, round_: Round) -> None:
        super().__init__(match, seat, round_)
        self._entry = AccentEntry(round_.language, MOST_LETTERS)
        self._in_capitals = all(word.spelling.isupper() for word in round_.words)
        hint = round_.word.hint if round_.way == "hint" else ""
        self._pages = hint_pages(hide_word(hint, round_.word.spelling, BLANK), HINT_LINES)
        self._page = 0
        self._is_stuck = False

    def press(self, press: Press) -> Result:
        if press.key == "ENTER" and self._entry.text:
            return Write(self.seat, self._entry.text)
        if press.key == "LEFT" and self._pages:
            self._page = (self._page + 1) % len(self._pages)
        self._is_stuck = press.key == "ENTER"
        self._entry.take(press.key)
        return None

    def draw(self, canvas: Canvas) -> None:
        self.draw_bar(canvas, self.round)
        typed = self._entry.text if self._in_capitals else self._entry.text.lower()
        typed += "_" * (len(typed) != LARGE_LETTERS)
        if self._pages:
            for row, line in enumerate(self._pages[self._page]):
                canvas.text(1, 11 + 9 * row, line)
            draw_large(canvas, 39, typed)
        else:
            canvas.centred(13, _("Listen and write") if self.round.way == "read" else _("Write"))
            draw_large(canvas, 27, typed)
            draw_progress(canvas, self.round)
        canvas.hint(_keys_hint(self._entry, self._first_hint()))

    def _first_hint(self) -> Text:
        if self._is_stuck:
            return _("Forgot it? Press MENU") if self.round.is_covered else _("Have a go!")
        return _("◀ more of the hint") if len(self._pages) > 1 else _("Type the word")


class CopyPane(RoundPane):
    def __init__(self, match: Match[Setup, State, Move], seat: int, round_: Round) -> None:
        super().__init__(match, seat, round_)
        self._entry = AccentEntry(round_.language, MOST_LETTERS)
        self._correction = Correction(round_.word, round_.attempt)

    def press(self, press: Press) -> Result:
        entry, word = self._entry, self.round.word
        if press.key == "ENTER" and entry.text == word.letters:
            return Write(self.seat, entry.text)
        if press.key == "ENTER" and entry.text:  # a slip in copying is shown, and not counted
            self._correction, entry.text = Correction(word, entry.text), ""
            self.context.play(sounds.NOTICE)
        entry.take(press.key)
        return None

    def draw(self, canvas: Canvas) -> None:
        copy = self._entry.text if self.round.word.spelling.isupper() else self._entry.text.lower()
        canvas.bar(_("COPY IT") if copy else self._correction.title)
        self._correction.draw(canvas, copy)
        canvas.hint(_keys_hint(self._entry, _("Copy the top word")))


class NextPane(RoundPane):
    def press(self, press: Press) -> Result:
        return Next(self.seat) if press.key == "ENTER" else None

    def draw(self, canvas: Canvas) -> None:
        self.draw_bar(canvas, self.round)
        if self.round.is_right:
            canvas.centred(11, _("✓ YES!"), scale=2)
        else:
            canvas.centred(15, _("It will come again"))
        draw_large(canvas, 29, self.round.word.spelling)
        draw_progress(canvas, self.round)
        canvas.hint(_("ENTER goes on"))


def _keys_hint(entry: AccentEntry, before_typing: Text) -> Text:
    if entry.next_accent:
        return _("▶ for {letter}, or ENTER").format(letter=entry.next_accent.lower())
    return _("Then press ENTER") if entry.text else before_typing
