"""What the screens of any match share: MENU, the computer's turn, the status and the ending."""

import asyncio
from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic

from wordtray.engine.game import Match, MoveT, SetupT, StateT
from wordtray.engine.match_menu import MatchMenu
from wordtray.engine.rematch_screen import RematchScreen
from wordtray.ui.canvas import Canvas
from wordtray.ui.language import Text, _
from wordtray.ui.menu import Choice, Menu, confirm
from wordtray.ui.pages import Pages
from wordtray.ui.screen import CLOSE, BackgroundTask, Screen, Status
from wordtray_hw.keys import TRAYS, Press

COMPUTER_PACE_S = 1.8  # long enough to read what happened last

ENDING_HINT, ENDING_MENU_HINT = _("ENTER=again MENU=home"), _("ENTER=again MENU=more")
YOUR_TURN, PLEASE_WAIT = _("YOUR TURN"), _("Please wait")
YOU_WIN, YOU_LOSE, A_DRAW = _("YOU WIN"), _("YOU LOSE"), _("A DRAW")


def tray_of(seat: int) -> str:
    return TRAYS[seat % len(TRAYS)]


class MatchScreen(Screen, Generic[SetupT, StateT, MoveT]):
    """A screen of a match. It gives MENU, the status and the computer's turn."""

    def __init__(self, match: Match[SetupT, StateT, MoveT]) -> None:
        self.match = match
        self.context = match.context
        self.scope = match, self.status()["phase"] == "over"

    @property
    def state(self) -> StateT:
        return self.match.state

    @abstractmethod
    def play(self, press: Press) -> Screen | None:
        """Take any key but MENU, and return the next screen, or None to stay."""

    def make(self, move: MoveT) -> Screen | None:
        """Make a move, and return the next screen, or None if the move is refused."""
        return self.match.screen() if self.match.make(move) is None else None

    def computer_move(self) -> Callable[[], MoveT] | None:
        """On the computer's turn, return a function that finds its move on another thread."""
        return None

    def people_at(self) -> Sequence[str]:
        """Return the trays that the computer does not have to itself."""
        return TRAYS

    def extra_choices(self) -> list[Choice]:
        """Return what this game adds to the menu."""
        return []

    def how_to_play(self) -> Sequence[Text]:
        """Return the game's pages of help. Override it to leave out what this board lacks."""
        return self.match.game.how_to_play

    def own_secret(self, tray: str) -> str:
        """Return a word that this tray's menu reminds its player of."""
        return ""

    def press(self, press: Press) -> Screen | None:
        return self.menu() if press.key == "MENU" else self.play(press)

    def background_task(self) -> BackgroundTask | None:
        think = self.computer_move()
        return partial(self._computer_turn, think) if think else None

    def keys_wanted(self) -> Sequence[str]:
        return [tray for tray in self.people_at() if self.led(tray)] or self.people_at()

    def status(self) -> Status:
        return self.match.game.report(self.state)

    def menu(self) -> Screen:
        def explain(_tray: str) -> Screen:
            return Pages(_("HOW TO PLAY"), self.how_to_play(), menu)

        def ask_to_abandon(_tray: str) -> Screen:
            yes = Choice(_("Yes, abandon it"), lambda _tray: self.match.leave())
            return confirm(_("ABANDON THE GAME?"), yes, lambda _tray: menu, private=True)

        def build() -> Menu:
            choices = [
                Choice(_("How to play"), explain),
                *self.extra_choices(),
                Choice(_("Abandon game"), ask_to_abandon),
            ]
            return self.match.pause_menu(choices, lambda _tray: menu)

        menu: Screen = MatchMenu(build, self.own_secret)
        return menu

    async def _computer_turn(self, think: Callable[[], MoveT]) -> Screen:
        await asyncio.sleep(COMPUTER_PACE_S)
        following = self.make(await self.context.offload(think))
        if following is None:
            raise ValueError("the rules refused the computer's move")
        return following


class EndingScreen(MatchScreen[SetupT, StateT, MoveT]):
    """A screen that says who won. ENTER starts a rematch, and MENU goes home."""

    # With this bottom line, each tray keeps the result into the rematch, until its own next key.
    rematch_hint: Text | None = None

    def play(self, press: Press) -> Screen | None:
        if press.key != "ENTER":
            return None
        rematch, hint = self.match.rematch(), self.rematch_hint
        if hint is None:
            return rematch

        def draw_result(canvas: Canvas, tray: str) -> None:
            self.draw_result(canvas, tray)
            canvas.hint(hint)

        return RematchScreen(rematch, draw_result, self.people_at())

    def menu(self) -> Screen:
        if not (extra := self.extra_choices()):
            return self.match.leave()
        home = Choice(_("Home"), lambda _tray: self.match.leave(), key="MENU")
        return Menu(title=_("MENU"), choices=[home, *extra], back=lambda _tray: CLOSE, private=True)

    def led(self, tray: str) -> bool:
        winner = self.status()["winner"]
        return winner is not None and tray == tray_of(winner)

    def keys_wanted(self) -> Sequence[str]:
        return self.people_at()

    def draw(self, canvas: Canvas, tray: str) -> None:
        self.draw_result(canvas, tray)
        canvas.hint(ENDING_MENU_HINT if self.extra_choices() else ENDING_HINT)

    def draw_result(self, canvas: Canvas, tray: str) -> None:
        """Draw the ending, but for its bottom line."""
        drawn = self.status()["winner"] is None
        canvas.bar(self.match.game.title, active=self.led(tray))
        canvas.centred(24, A_DRAW if drawn else YOU_WIN if self.led(tray) else YOU_LOSE, scale=2)
