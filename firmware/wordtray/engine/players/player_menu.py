"""Asking who sits at a tray."""

from collections.abc import Callable
from functools import partial

from wordtray.engine.players.name_screen import NameScreen
from wordtray.engine.players.phrases import _
from wordtray.engine.players.roster import Player, Roster
from wordtray.ui.menu import CHOOSE_HINT, Action, Choice, Menu
from wordtray.ui.screen import Screen
from wordtray.words.spelling import fold
from wordtray_hw.keys import LETTERS, Press

TakePlayer = Callable[[Player | None, str], Screen | None]  # given the tray that pressed


class NameMenu(Menu):
    """Typing the start of a name moves to it. A letter that continues none begins afresh."""

    _typed = ""

    def press(self, press: Press) -> Screen | None:
        typed, self._typed = self._typed, ""
        if press.key not in LETTERS:
            return super().press(press)
        names = [
            fold(it.label, "en").replace(" ", "") if isinstance(it.label, str) else ""
            for it in self.choices
        ]
        for start in (typed + press.key, press.key):
            if found := [index for index, name in enumerate(names) if name.startswith(start)]:
                self.index, self._typed = found[0], start
                break
        return None


def player_menu(roster: Roster, tray: str, take: TakePlayer, back: Action) -> Menu:
    """Offer "Guest", "New name" and every player, starting at whoever sits at this tray."""

    def add(_tray: str) -> Screen:
        return NameScreen(roster, take, lambda _tray: menu)

    players, seated = roster.everyone(), roster.at(tray)
    fixed = [Choice(_("Guest"), partial(take, None)), Choice(_("New name"), add, note="+")]
    menu = NameMenu(
        title=_("WHO ARE YOU?"),
        choices=[*fixed, *(Choice(player.name, partial(take, player)) for player in players)],
        index=len(fixed) + players.index(seated) if seated else 0,
        hint=_("Your letter, or ◀▶") if players else CHOOSE_HINT,
        back=back,
        private=True,
    )
    return menu
