"""Calling a letter, and after a hit, guessing the word."""

from collections.abc import Callable
from enum import Enum
from functools import partial

from wordtray.games.hangman.computer import player
from wordtray.games.hangman.phrases import _
from wordtray.games.hangman.rules import Call, EndTurn, Guess, Move, Refusal, State
from wordtray.games.hangman.screens.base import HangmanScreen
from wordtray.games.hangman.setup import Setup
from wordtray.plugin import (
    LETTERS,
    PLEASE_WAIT,
    TRAYS,
    YOUR_TURN,
    Canvas,
    Entry,
    Match,
    Press,
    Screen,
    Text,
    figures,
    sounds,
)

# An OLED is written in pages of 8 rows, and each line lies in as few of them as it can.
WORD_Y, OWN_Y, RIVAL_Y, MESSAGE_Y = 10, 32, 40, 48
GAP = 5
MOST_REPLACEMENTS = 3  # letters in a row; more are a word, and no change of mind

_REFUSED_GUESS: dict[Enum, Text] = {
    Refusal.WRONG_LENGTH: _("Type the whole word"),
    Refusal.ALREADY_CALLED: _("You tried that word"),
    Refusal.CONTRADICTS_LETTERS: _("That does not fit"),
}


class TurnScreen(HangmanScreen):
    def __init__(self, match: Match[Setup, State, Move]) -> None:
        super().__init__(match)
        self._letter = Entry(1, match.setup.language)
        self._typed = ""  # each letter since the last BACK, of which the last one is called
        self._guess: Entry | None = None
        self._pressed_guess = False
        self._notice: Text | None = None
        self._last_turn_shown = True
        self.animation_s = figures.GROW_S if self.just_missed(1 - self.state.turn) else 0

    def computer_move(self) -> Callable[[], Move] | None:
        if self.is_person(self.state.turn):
            return None
        lexicon, rng = self.context.lexicon, self.context.own_rng()
        return partial(player.choose_move, self.state, self.match.setup, lexicon, rng)

    def led(self, tray: str) -> bool:
        return tray == TRAYS[self.state.turn]

    def play(self, press: Press) -> Screen | None:
        if self.person_at(press.panel) != self.state.turn:
            return None
        if self.state.prompt == "letter":
            return self._choose_letter(press.key)
        return self._guess_or_pass(press.key)

    def _choose_letter(self, key: str) -> Screen | None:
        letter = self._letter.text
        if key == "ENTER" and letter:
            is_word, self._letter.text, self._typed = self._typed_a_word(), "", ""
            if not is_word:
                return self.make(Call(letter))
            self._notice = _("Find a letter first")
            self.context.play(sounds.NOTICE)
        elif self._letter.take(key):
            self._typed = "" if key == "BACK" else self._typed[: -1 if key == "RIGHT" else None]
            self._typed += self._letter.text
            self._notice, self._last_turn_shown = None, False
        elif key == letter and self._typed.strip(key):  # a word's double letter, not a double tap
            self._typed += key
        return None

    @property
    def _is_surely_a_word(self) -> bool:
        return len(self._typed) > MOST_REPLACEMENTS or len(self._typed) == self.state.length > 2

    def _typed_a_word(self) -> bool:
        """Return whether the letters were meant as a word, and not as replacements."""
        may_be = len(self._typed) >= min(MOST_REPLACEMENTS, self.state.length)
        return self._is_surely_a_word or (may_be and self.context.lexicon.knows(self._typed))

    def _guess_or_pass(self, key: str) -> Screen | None:
        """Take a key after a hit, where GUESS or any letter begins a guess."""
        if self._guess is None and (key == "GUESS" or key in LETTERS):
            self._guess = Entry(self.state.length, self.match.setup.language)
        guess = self._guess
        if key == "ENTER":
            if guess is None or self._enter_passes:
                return self.make(EndTurn())
            guess.refused = True  # if it is taken, this screen is over
            return self.make(Guess(guess.text))
        if guess is None:
            return None
        if key == "GUESS" and not self._pressed_guess:
            guess.text = guess.text if guess.complete else ""
            self._pressed_guess = guess.refused = True  # so that the word may be typed again
        elif key == "BACK" and len(guess.text) <= (not self._pressed_guess):
            self._guess, self._pressed_guess = None, False
        elif not guess.take(key):
            return None
        self._notice = None
        return None

    @property
    def _enter_passes(self) -> bool:
        """One letter alone is no guess: its player may think that a hit earns another call."""
        return not self._pressed_guess and (self._guess is None or len(self._guess.text) < 2)

    def make(self, move: Move) -> Screen | None:
        if refusal := self.match.make(move):
            self._notice = (
                _("{letter} was called before").format(letter=move.letter)
                if isinstance(move, Call)
                else _REFUSED_GUESS[refusal]
            )
            self.context.play(sounds.NOTICE)
            return None
        if self.state.prompt == "letter":
            self.context.play(sounds.TURN if isinstance(move, EndTurn) else sounds.MISS)
        else:
            self.context.play(sounds.FANFARE if self.state.prompt == "over" else sounds.HIT)
            self.context.guard_enter()
        return self.match.screen()

    def draw(self, canvas: Canvas, tray: str) -> None:
        state, seat = self.state, TRAYS.index(tray)
        on_turn = seat == state.turn and self.is_person(seat)
        canvas.bar(self._title(on_turn), active=on_turn)
        canvas.centred(WORD_Y, state.pattern(seat), scale=2, width=figures.LEFT - 4)
        missed = state.missed_letters(seat)
        labelled = _("No: {letters}").format(letters=missed) if missed else ""
        self._draw_row(canvas, OWN_Y, _("You"), seat, labelled, missed)
        self._draw_row(canvas, RIVAL_Y, _("Rival"), 1 - seat, state.pattern(1 - seat))
        self.draw_figure(canvas, seat)
        message, hint = self._own_lines() if on_turn else self._waiting_lines(seat)
        canvas.centred(MESSAGE_Y, message)
        canvas.hint(hint)

    def _draw_row(self, canvas: Canvas, y: int, name: Text, seat: int, *details: Text) -> None:
        """Draw a name, that player's tries left, and the first detail that fits."""
        x = 0
        for text in (name, f"♥{self.stage_of(seat)}"):
            canvas.text(x, y, text)
            x += canvas.width(text) + GAP
        fitting = (it for it in details if x + canvas.width(it) < figures.LEFT)
        canvas.text(x, y, next(fitting, details[-1]))

    def _title(self, on_turn: bool) -> Text:
        if on_turn:
            return YOUR_TURN
        if not self.is_person(self.state.turn):
            return _("COMPUTER'S TURN")
        if named := self.context.player(tray := TRAYS[self.state.turn]):
            return _("{who}'S TURN").format(who=named.name)
        return _("TRAY {tray}'S TURN").format(tray=tray.upper())

    def _own_lines(self) -> tuple[Text, Text]:
        report = self._report(self.state.turn)
        if self._guess:
            hint = self._notice or self._guess.variant_hint or _("The word, then ENTER")
            if self._enter_passes:
                hint = self._guess.variant_hint or _("ENTER=pass GUESS=word")
            elif self._guess.too_long:
                hint = _("Too long. Use BACK")
            return _("Guess: {word}").format(word=self._guess.padded), hint
        if self.state.prompt == "guess":
            return self._notice or report, _("ENTER=pass GUESS=word")
        hint = self._letter.variant_hint or _("A letter, then ENTER")
        if self._is_surely_a_word:
            return _("Find a letter first"), _("BACK, then a letter")
        if self._letter.text:
            return _("Call {letter}?").format(letter=self._letter.text), hint
        return self._notice or report, hint

    def _waiting_lines(self, seat: int) -> tuple[Text, Text]:
        return self._report(seat), PLEASE_WAIT if self.is_person(seat) else ""

    def _report(self, seat: int) -> Text:
        """Return what the last turn did, as this seat would tell it."""
        last = self.state.last
        if last is None or not self._last_turn_shown:
            return ""
        if len(last.text) > 1:
            report = _("{word} was wrong") if last.seat == seat else _("Rival tried {word}")
            return report.format(word=last.text)
        if last.seat == seat:
            report = _("Yes, there is {letter}!") if last.hit else _("There is no {letter}")
            return report.format(letter=last.text)
        report = _("{who} found {letter}") if last.hit else _("{who} missed {letter}")
        return report.format(who=self.name(last.seat), letter=last.text)
