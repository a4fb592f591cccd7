"""Find it yourself: the player reads the Lettergraph, and the board helps after a wrong try."""

from collections.abc import Collection

from wordtray.games.wordsout import rules
from wordtray.games.wordsout.phrases import _
from wordtray.games.wordsout.pieces import CHOICE, FREE, Find, Move, Roll, Setup
from wordtray.games.wordsout.screens import messages, pictures
from wordtray.games.wordsout.screens.base import TurnScreen
from wordtray.games.wordsout.state import State
from wordtray.plugin import LANGUAGES, LETTERS, Canvas, Match, Press, Screen, Text, sounds

TRIES_BEFORE_THE_ANSWER = 2


class _FindScreen(TurnScreen):
    def __init__(self, match: Match[Setup, State, Move]) -> None:
        super().__init__(match)
        assert self.state.event.roll
        self._roll: Roll = self.state.event.roll
        self._cells = rules.cells(match.setup, self._roll)
        self._wrong: list[str] = []
        self._looking = False  # at the Lettergraph

    @property
    def _gives_answer(self) -> bool:
        return len(self._wrong) >= TRIES_BEFORE_THE_ANSWER

    def _refuse(self, letter: str) -> None:
        self._wrong.append(letter)
        self.context.play(sounds.NOTICE)

    def _waiting_lines(self) -> tuple[Text, Text]:
        dice = messages.dice(self.match.setup, self._roll)
        return self.names.headed(self.state.turn, dice), ""


class FindLetterScreen(_FindScreen):
    """The roll gives one letter. A try costs nothing, and so needs no ENTER."""

    def play(self, press: Press) -> Screen | None:
        if not self.may_press(press):
            return None
        if press.key in LETTERS:
            if following := self.make(Find(press.key)):
                return following
            self._refuse(press.key)
            self._looking = True
        elif press.key in ("LEFT", "BACK"):
            self._looking = press.key == "LEFT" and not self._looking
        return None

    def draw_picture(self, canvas: Canvas, tray: str) -> None:
        if not (self._looking and tray in self.asked_trays()):
            super().draw_picture(canvas, tray)
            return
        guide = self._roll if self._wrong else None
        pictures.draw_lettergraph(canvas, self.match.setup.box, guide, answer=self._gives_answer)
        if self._gives_answer:
            canvas.hint(_("It is {letter}. Press {letter}").format(letter=self._cells[0]))
        elif self._wrong:
            canvas.hint(_("Not {letter}. Look again").format(letter=self._wrong[-1]))
        else:
            canvas.hint(self._question())

    def lines(self, on_turn: bool) -> tuple[Text, Text]:
        if not on_turn:
            return self._waiting_lines()
        return self._question(), _("Press that letter")

    def hint(self) -> Text:
        return _("◀ the Lettergraph")

    def _question(self) -> Text:
        return _("{roll} is ...?").format(roll=messages.dice(self.match.setup, self._roll))


class FindChoiceScreen(_FindScreen):
    """The roll gives a choice: the player finds a letter that plays, or says that none does."""

    _letter = ""

    def play(self, press: Press) -> Screen | None:
        if not self.may_press(press):
            return None
        was_looking, self._looking = self._looking, press.key == "LEFT" and not self._looking
        if press.key in LETTERS:
            self._try(press.key)
        elif press.key == "RIGHT" and self._letters_of(self._letter)[-1] in self.state.options:
            self._letter = self._letters_of(self._letter)[-1]
        elif press.key == "BACK" and not was_looking:
            self._letter = ""
        elif press.key == "ENTER" and not was_looking and (self._letter or self._may_say_none):
            if following := self.make(Find(self._letter)):
                return following
            self._refuse("")
        return None

    def _letters_of(self, key: str) -> list[str]:
        """Return the key's own letter, and the one without a key that is made from it."""
        variant = LANGUAGES[self.context.settings.language].variants.get(key)
        return [key, variant] if variant else [key]

    def _try(self, key: str) -> None:
        plays = [letter for letter in self._letters_of(key) if letter in self.state.options]
        self._letter = min(plays, key=lambda letter: letter == self._letter, default="")
        if not plays:
            self._refuse(key)

    def draw_picture(self, canvas: Canvas, tray: str) -> None:
        if self._looking and tray in self.asked_trays():
            pictures.draw_lettergraph(canvas, self.match.setup.box)
            canvas.hint(messages.LETTERGRAPH_HINT)
        else:
            super().draw_picture(canvas, tray)

    def focus(self) -> tuple[int, Collection[int]]:
        letter = self._letter or (self._answer if self._gives_answer else "")
        return self.state.turn, self.state.player.open_with(letter)

    @property
    def _may_say_none(self) -> bool:
        """Whether "no play" is an answer. It is not for a FREE LETTER, nor once a play is told."""
        told = self._gives_answer or "" in self._wrong
        return FREE not in self._cells and not (told and self.state.options)

    @property
    def _answer(self) -> str:
        return str(self.state.options[0]) if self.state.options else ""

    def lines(self, on_turn: bool) -> tuple[Text, Text]:
        if not on_turn:
            return self._waiting_lines()
        heading = messages.roll(self.match.setup, self._roll)
        if self._wrong and self._roll.number == CHOICE:
            row = " ".join("★" if cell == FREE else cell for cell in self._cells)
            heading = _("The row is {letters}").format(letters=row)
        return heading, self._advice()

    def _advice(self) -> Text:
        if self._letter:
            return _("Take {letter}?").format(letter=self._letter)
        if self._gives_answer:
            answer = self._answer
            return _("Try {letter}").format(letter=answer) if answer else _("You need none of them")
        if self._roll.number != CHOICE or (self._wrong and FREE in self._cells):
            return _("Press any open letter")
        return _("Do you need one?") if self._wrong else _("Press one of its row")

    def hint(self) -> Text:
        if self._letter:
            return _("ENTER=yes  BACK=no")
        return _("◀ rows  None? ENTER") if self._may_say_none else _("◀ the Lettergraph")
