"""Asking who sits at a tray."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from wordtray.engine.players.name_screen import NameScreen
from wordtray.engine.players.phrases import _
from wordtray.engine.players.roster import NAME_CHARACTERS, Player, Roster
from wordtray.ui.menu import CHOOSE_HINT, STEPS, Action, Choice, Menu
from wordtray.ui.screen import Screen
from wordtray.words.spelling import fold
from wordtray_hw.keys import LETTERS, Press

TakePlayer = Callable[[Player | None, str], Screen | None]  # given the tray that pressed


@dataclass(eq=False, kw_only=True)
class NameMenu(Menu):
    """A menu of names, in which typing the start of one moves to it.

    Letters that start no name become a new one, so that a new child who types MAYA is not
    taken for ANA. Only a second letter may begin afresh, since the first may have been a slip.
    """

    new_name: Callable[[str], Screen]  # given the letters typed so far
    new_name_row: int = 0  # where among `choices` that row is put
    _typed = ""

    def __post_init__(self) -> None:
        self._others = list(self.choices)
        self._offer_new_name("")

    def press(self, press: Press) -> Screen | None:
        typed, self._typed = self._typed, ""
        if press.key in STEPS:
            self._offer_new_name("")
        if press.key in LETTERS:
            self._find((typed + press.key)[:NAME_CHARACTERS])
        elif press.key == "BACK" and typed and self.index == self.new_name_row:
            self._find(typed[:-1])
        else:
            return super().press(press)
        return None

    def _find(self, typed: str) -> None:
        self._typed = typed
        self._offer_new_name("")
        names = [
            fold(it.label, "en").replace(" ", "") if isinstance(it.label, str) else ""
            for it in self.choices
        ]
        for start in filter(None, (typed, typed[1:] if len(typed) == 2 else "")):
            if found := [index for index, name in enumerate(names) if name.startswith(start)]:
                self.index = found[0]
                return
        self.index = self.new_name_row
        self._offer_new_name(typed)

    def _offer_new_name(self, begun: str) -> None:
        hint = _("ENTER: a new name") if begun else ""
        label = f"{begun}_" if begun else _("New name")
        row = Choice(label, lambda _tray: self.new_name(begun), note="+", hint=hint)
        self.choices = [*self._others[: self.new_name_row], row, *self._others[self.new_name_row :]]


def player_menu(roster: Roster, tray: str, take: TakePlayer, back: Action) -> Menu:
    """Offer "Guest", "New name" and every player, starting at whoever sits at this tray."""
    players, seated = roster.everyone(), roster.at(tray)
    names = [Choice(player.name, partial(take, player)) for player in players]
    menu: Menu = NameMenu(
        title=_("WHO ARE YOU?"),
        choices=[Choice(_("Guest"), partial(take, None)), *names],
        new_name=lambda begun: NameScreen(roster, take, lambda _tray: menu, begun=begun),
        new_name_row=1,
        index=2 + players.index(seated) if seated else 0,
        hint=_("Your letter, or ◀▶") if players else CHOOSE_HINT,
        back=back,
        private=True,
    )
    return menu
