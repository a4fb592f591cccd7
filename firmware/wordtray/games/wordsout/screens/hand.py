"""Setting chips, words and the turn by hand. Each change is a move of its own, and so is saved."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from wordtray.games.wordsout import by_hand
from wordtray.games.wordsout.phrases import _
from wordtray.games.wordsout.pieces import CIRCLES, GiveTurn, Move, Setup, ToggleChip
from wordtray.games.wordsout.screens.base import TurnScreen, WordsOutScreen
from wordtray.games.wordsout.screens.real_cards import WordCardScreen
from wordtray.games.wordsout.state import State
from wordtray.plugin import STEPS, TRAYS, Canvas, Choice, Match, Menu, Press, Screen, Text


class HandScreen(WordsOutScreen):
    """The menu of what can be set by hand. Either tray works it."""

    def __init__(self, match: Match[Setup, State, Move]) -> None:
        super().__init__(match)
        chips = partial(self._ask_who, _("WHOSE CHIPS?"), partial(_ChipsScreen, match))
        word = partial(self._ask_who, _("WHOSE WORD?"), partial(_NewWordScreen, match))
        self._menu = self._main = Menu(
            title=_("SET IT BY HAND"),
            choices=[
                Choice(_("Change chips"), lambda _tray: chips(self.state.turn)),
                Choice(_("Change a word"), lambda _tray: word(self.state.turn)),
                Choice(_("Done"), lambda _tray: self._finish()),
            ],
        )

    def play(self, press: Press) -> Screen | None:
        following = self._menu.press(press)
        if press.key == "ENTER":
            self.context.guard_enter([press.panel])
        return following

    def led(self, tray: str) -> bool:
        return tray in self.people_at()

    def draw_picture(self, canvas: Canvas, tray: str) -> None:
        self._menu.draw(canvas, tray)

    def _finish(self) -> Screen | None:
        if by_hand.winner(self.state) is not None:
            return self.make(GiveTurn(self.state.turn))
        usual = self.state.picked or 0
        self._ask_who(_("WHO PLAYS NEXT?"), lambda seat: self.make(GiveTurn(seat)), usual)
        return None

    def _ask_who(self, title: Text, take: Callable[[int], Screen | None], start: int) -> None:
        def choice(seat: int) -> Choice:
            word = self.state.players[seat].word
            return Choice(self.names.of(seat), lambda _tray: take(seat), note=word)

        def back(_tray: str) -> None:
            self._menu = self._main

        choices = [choice(seat) for seat in range(len(self.state.players))]
        self._menu = Menu(title=title, choices=choices, index=start, back=back)


class _SeatScreen(TurnScreen):
    """A screen that shows, on both trays, the player who is being changed."""

    def __init__(self, match: Match[Setup, State, Move], seat: int) -> None:
        super().__init__(match)
        self._seat = seat

    def asked_trays(self) -> Sequence[str]:
        return TRAYS

    def focus(self) -> tuple[int, Collection[int]]:
        return self._seat, ()

    def title(self, seat: int, on_turn: bool) -> Text:
        return super().title(seat, on_turn=False)


class _ChipsScreen(_SeatScreen):
    _circle = CIRCLES[0]

    def play(self, press: Press) -> Screen | None:
        if press.key == "ENTER":
            self.match.make(ToggleChip(self._seat, self._circle))
        self._circle = CIRCLES[(self._circle - 1 + STEPS.get(press.key, 0)) % len(CIRCLES)]
        return self.match.screen() if press.key == "BACK" else None

    def focus(self) -> tuple[int, Collection[int]]:
        return self._seat, (self._circle,)

    def lines(self, on_turn: bool) -> tuple[Text, Text]:
        covered = self._circle in self.state.players[self._seat].covered
        return _("◀▶ choose a circle"), _("ENTER takes it off") if covered else _("ENTER covers it")

    def hint(self) -> Text:
        return _("BACK when it is right")


class _NewWordScreen(_SeatScreen, WordCardScreen):
    def step_back(self) -> Screen:
        return self.match.screen()

    def prompt_lines(self) -> tuple[Text, Text]:
        return _("Type the new word, or"), _("a rival's to swap")
