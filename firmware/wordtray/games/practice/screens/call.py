"""Calling letters at a word. Either tray may, and each types for itself."""

from dataclasses import dataclass
from enum import Enum

from wordtray.games.practice.phrases import _
from wordtray.games.practice.progress import advanced, load_progress, save_progress
from wordtray.games.practice.rules import TRIES, Call, Guess, Move, Refusal, Setup, State
from wordtray.games.practice.screens.base import TEXT_WIDTH, PracticeScreen, draw_word
from wordtray.plugin import (
    TRAYS,
    Canvas,
    Entry,
    Match,
    Press,
    Screen,
    Text,
    figures,
    hide_word,
    hint_pages,
    sounds,
)

MESSAGE_Y = 48
HINT_LINES = 5
SURELY_A_WORD = 4  # letters in a row; fewer may be a change of mind

_REFUSED_GUESS: dict[Enum, Text] = {
    Refusal.WRONG_LENGTH: _("Type the whole word"),
    Refusal.NOT_THE_WORD: _("That is not the word"),
    Refusal.CONTRADICTS_LETTERS: _("That does not fit"),
}


@dataclass
class _Typing:
    """What one tray has begun and not handed in."""

    letter: Entry
    run: Entry  # the letters since the last ENTER or BACK, which may turn out to be a word
    guess: Entry | None = None
    by_guess_key: bool = False
    notice: Text | None = None
    hint_page: int | None = None


class CallScreen(PracticeScreen):
    def __init__(self, match: Match[Setup, State, Move]) -> None:
        super().__init__(match)
        state = self.state
        language, word = state.deal.language, state.word
        self._typing = {
            tray: _Typing(Entry(1, language), Entry(SURELY_A_WORD, language)) for tray in TRAYS
        }
        self._hint_pages = hint_pages(hide_word(word.hint, word.spelling), HINT_LINES)
        self._just_missed = bool(state.tried) and not state.is_hit(state.tried[-1])
        self.animation_s = figures.GROW_S * self._just_missed

    def led(self, tray: str) -> bool:
        return True

    def play(self, press: Press) -> Screen | None:
        if not (typing := self._typing.get(press.panel)):
            return None
        typing.notice = None
        if press.key == "LEFT":
            self._turn_hint_page(typing)
            return None
        if typing.hint_page is not None:
            typing.hint_page = None
            if press.key in ("BACK", "ENTER", "RIGHT"):  # a letter goes straight on
                return None
        seat = TRAYS.index(press.panel)
        if typing.guess:
            return self._type_guess(seat, typing.guess, press.key)
        if press.key == "ENTER" and typing.letter.text:
            letter, typing.letter.text, typing.run.text = typing.letter.text, "", ""
            return self._hand_in(Call(seat, letter))
        typing.letter.take(press.key)
        typing.run.take(press.key)
        if press.key in ("BACK", "GUESS"):
            typing.run.text = ""
        if press.key == "GUESS" or self._is_a_word(typing.run.text):
            length = len(self.state.word.letters)
            typing.guess = Entry(length, self.state.deal.language, typing.run.text)
            typing.by_guess_key = press.key == "GUESS"
            typing.letter.text = typing.run.text = ""
        return None

    def _is_a_word(self, run: str) -> bool:
        """Return whether letters in a row are meant as a word, and not one in place of another."""
        if len(set(run)) < 2:
            return False
        has_length = len(run) >= SURELY_A_WORD or len(run) == len(self.state.word.letters)
        return has_length or (len(run) == 3 and self.context.lexicon.knows(run))

    def _turn_hint_page(self, typing: _Typing) -> None:
        page = 0 if typing.hint_page is None else typing.hint_page + 1
        typing.hint_page = page if page < len(self._hint_pages) else None
        if not self._hint_pages:
            typing.notice = _("This word has no hint")

    def _type_guess(self, seat: int, guess: Entry, key: str) -> Screen | None:
        if key == "ENTER":
            guess.refused = True  # if it is taken, this entry is over
            return self._hand_in(Guess(seat, guess.text, free=True))
        if key == "BACK" and not guess.text:
            self._typing[TRAYS[seat]].guess = None
        guess.take(key)
        return None

    def _hand_in(self, move: Call | Guess) -> Screen | None:
        typing = self._typing[TRAYS[move.seat]]
        if refusal := self.match.make(move):
            typing.notice = (
                _("{letter} was called before").format(letter=move.letter)
                if isinstance(move, Call)
                else _REFUSED_GUESS[refusal]
            )
            if refusal is Refusal.NOT_THE_WORD or not typing.by_guess_key:
                typing.guess = None
            self.context.play(sounds.NOTICE)
            return None
        state, following = self.state, self.match.screen()
        if isinstance(following, CallScreen):
            typing.guess = None
            following._typing = self._typing  # the other tray may be half way through a word
        else:
            progress = load_progress(self.context, self.match.setup, state.deal.language)
            save_progress(self.context, self.match.setup, advanced(progress, state))
            self.context.guard_enter()
        tune = sounds.HIT if state.is_hit(state.tried[-1]) else sounds.MISS
        self.context.play(sounds.FANFARE if state.is_found else tune)
        return following

    def draw(self, canvas: Canvas, tray: str) -> None:
        state, typing = self.state, self._typing[tray]
        if typing.hint_page is not None:
            self._draw_hint(canvas, typing.hint_page)
            return
        self.draw_bar(canvas, tray, self._title(), f"✓ {state.found}/{len(state.deal.words)}")
        draw_word(canvas, 11, state.pattern)
        canvas.text(0, 29, f"♥{TRIES - state.misses}")
        if self._hint_pages:
            label = _("◀ hint")
            canvas.text(TEXT_WIDTH - canvas.width(label), 29, label)
        if state.missed_letters:
            canvas.text(0, 38, _("No: {letters}").format(letters=state.missed_letters))
        self.draw_figure(canvas, growing=self._just_missed)
        message, hint = self._bottom_lines(typing)
        canvas.centred(MESSAGE_Y, message)
        canvas.hint(hint)

    def _draw_hint(self, canvas: Canvas, page: int) -> None:
        canvas.bar(self.state.pattern, active=False)
        for row, line in enumerate(self._hint_pages[page]):
            canvas.text(1, 11 + 9 * row, line)
        is_last = page == len(self._hint_pages) - 1
        canvas.hint(_("BACK closes") if is_last else _("◀ more  BACK closes"))

    def _title(self) -> Text:
        state = self.state
        if state.queue[0] in state.missed:
            return _("AGAIN ({count} LEFT)").format(count=len(state.queue))
        place = {"number": state.queue[0] + 1, "count": len(state.deal.words)}
        return _("WORD {number} OF {count}").format(**place)

    def _bottom_lines(self, typing: _Typing) -> tuple[Text, Text]:
        if guess := typing.guess:
            hint = typing.notice or guess.variant_hint or _("The word, then ENTER")
            return self._punctuated(guess), _("Too long. Use BACK") if guess.too_long else hint
        hint = typing.letter.variant_hint or _("A letter, then ENTER")
        if typing.letter.text:
            return typing.notice or _("Call {letter}?").format(letter=typing.letter.text), hint
        return typing.notice or self._report(), hint

    def _punctuated(self, guess: Entry) -> str:
        """Return the guess with the word's spaces, hyphens and apostrophes, which have no key."""
        typed = iter(guess.padded)
        placed = [next(typed) if it.isalpha() else it for it in self.state.word.text]
        return "".join([*placed, *typed])

    def _report(self) -> Text:
        state = self.state
        if not state.tried:
            return _("Missed last time") if state.queue[0] < state.deal.missed_last_time else ""
        if len(last := state.tried[-1]) > 1:
            return _("That is not the word")
        report = _("Yes, there is {letter}!") if state.is_hit(last) else _("There is no {letter}")
        return report.format(letter=last)
