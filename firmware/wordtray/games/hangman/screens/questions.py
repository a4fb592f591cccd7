"""The three questions before a game."""

from collections.abc import Callable
from dataclasses import dataclass

from wordtray.games.hangman.phrases import _
from wordtray.games.hangman.rules import LONGEST_WORD, SEATS, SHORTEST_WORD
from wordtray.games.hangman.screens.base import seat_name
from wordtray.games.hangman.setup import Level, Setup
from wordtray.plugin import Action, Choice, GameContext, Menu, NumberPicker, Screen, Text

USUAL_LENGTH = 6
OPPONENTS: dict[Level | None, Text] = {
    None: _("A person"),
    "easy": _("Computer: easy"),
    "medium": _("Computer: medium"),
    "hard": _("Computer: hard"),
}


@dataclass
class Questions:
    context: GameContext
    asker: int  # the seat that chose the game; the computer takes the other
    begin: Callable[[Setup], Screen]
    level: Level | None = None
    length: int = USUAL_LENGTH

    def opponent(self) -> Screen:
        def answer(level: Level | None) -> Action:
            def take(_tray: str) -> Screen:
                self.level = level
                return self._length()

            return take

        return Menu(
            title=_("PLAY AGAINST"),
            choices=[Choice(label, answer(level)) for level, label in OPPONENTS.items()],
            index=list(OPPONENTS).index(self.level),
            back=lambda _tray: self.context.home(),
        )

    def _length(self) -> Screen:
        return NumberPicker(
            title=_("HOW MANY LETTERS?"),
            numbers=range(SHORTEST_WORD, LONGEST_WORD + 1),
            index=self.length - SHORTEST_WORD,
            illustrate=lambda length: " ".join("_" * length),
            take=self._younger,
            back=lambda _tray: self.opponent(),
        )

    def _younger(self, length: int) -> Screen:
        self.length = length
        computer_seat = 1 - self.asker if self.level else None
        language = self.context.settings.language

        def answer(first: int) -> Action:
            setup = Setup(length, first, language, computer_seat, self.level, one_no_loses=True)
            return lambda _tray: self.begin(setup)

        return Menu(
            title=_("WHO BEGINS?") if self.level else _("WHO IS YOUNGER?"),
            choices=[
                Choice(seat_name(self.context, seat, computer_seat), answer(seat)) for seat in SEATS
            ],
            index=self.asker,
            back=lambda _tray: self._length(),
        )
