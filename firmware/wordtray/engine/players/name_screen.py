"""Typing a player's name."""

from collections.abc import Callable

from wordtray.engine.players.phrases import _
from wordtray.engine.players.roster import NAME_CHARACTERS, Player, Roster
from wordtray.ui.canvas import Canvas
from wordtray.ui.entry import AccentEntry
from wordtray.ui.menu import Action
from wordtray.ui.screen import CLOSE, Screen
from wordtray_hw.keys import DICE, Press

NAME_Y = 20
ACCENTS_OF = "es"  # a José is José on an English board too


class NameScreen(Screen):
    """Adds a player, or renames the one given. GUESS types a space, to tell two Sams apart."""

    private = True

    def __init__(
        self,
        roster: Roster,
        take: Callable[[Player, str], Screen | None],
        back: Action,
        player: Player | None = None,
        *,
        begun: str = "",
    ) -> None:
        self._roster = roster
        self._take = take
        self._back = back
        self._player = player
        self._entry = AccentEntry(ACCENTS_OF, NAME_CHARACTERS, player.name if player else begun)
        self._taken = False

    def press(self, press: Press) -> Screen | None:
        entry, self._taken = self._entry, False
        if press.panel == DICE:
            return None
        if press.key == "MENU":
            return CLOSE
        if press.key == "BACK" and not entry.text:
            return self._back(press.panel)
        if press.key == "ENTER" and entry.text:
            return self._hand_in(entry.text.strip(), press.panel)
        if press.key == "GUESS" and entry.text[-1:].isalpha():
            entry.text = f"{entry.text} "[:NAME_CHARACTERS]
        entry.take(press.key)
        return None

    def draw(self, canvas: Canvas, tray: str) -> None:
        text = self._entry.text
        canvas.bar(_("NEW NAME") if self._player else _("TYPE YOUR NAME"))
        canvas.centred(NAME_Y, f"{text}_"[:NAME_CHARACTERS], scale=2)
        if self._taken:
            canvas.centred(44, _("That name is taken"))
            canvas.hint(_("Change it a little"))
            return
        if self._entry.next_accent and canvas.language == ACCENTS_OF:
            canvas.centred(44, _("▶ for {letter}").format(letter=self._entry.next_accent))
        elif 0 < len(text) < NAME_CHARACTERS:
            canvas.centred(44, _("GUESS makes a space"))
        canvas.hint(_("Then press ENTER"))

    def _hand_in(self, name: str, tray: str) -> Screen | None:
        roster, player = self._roster, self._player
        if any(it.name == name and it != player for it in roster.everyone()):
            self._taken = True
            return None
        return self._take(roster.rename(player.id, name) if player else roster.add(name), tray)
