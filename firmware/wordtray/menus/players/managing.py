"""The adult's menus of players: adding, renaming and removing, and the way to each report."""

from functools import partial

from wordtray.engine.engine import Engine
from wordtray.engine.players.name_screen import NameScreen
from wordtray.engine.players.player_menu import NameMenu
from wordtray.engine.players.roster import Player
from wordtray.menus.players.phrases import _
from wordtray.menus.players.report_menus import report_menu
from wordtray.ui.menu import Choice, Menu, confirm
from wordtray.ui.screen import CLOSE, Screen


def players_menu(engine: Engine, start: Player | None = None) -> Menu:
    """List the players. After a new name it stays on "New name", for a class typed in a row."""

    def reopen(*_any: object) -> Screen:
        return players_menu(engine)

    players = engine.players.everyone()
    return NameMenu(
        title=_("PLAYERS: {count}").format(count=len(players)),
        choices=[Choice(it.name, partial(_player_menu, engine, it)) for it in players],
        new_name=lambda begun: NameScreen(engine.players, reopen, reopen, begun=begun),
        index=1 + players.index(start) if start in players else 0,
        back=lambda _tray: CLOSE,
        private=True,
    )


def _player_menu(engine: Engine, player: Player, _tray: str) -> Menu:
    def back(_tray: str) -> Screen:
        return menu

    def rename(_tray: str) -> Screen:
        return NameScreen(engine.players, partial(_player_menu, engine), back, player)

    def remove(_tray: str) -> Screen:
        engine.players.remove(player)
        return players_menu(engine)

    def ask_to_remove(_tray: str) -> Screen:
        yes = Choice(_("Yes, remove"), remove, hint=_("Words and scores too"))
        return confirm(_("REMOVE {name}?").format(name=player.name), yes, back, private=True)

    menu: Menu = Menu(
        title=player.name,
        choices=[
            Choice(_("Report"), lambda _tray: report_menu(engine, player, menu)),
            Choice(_("Rename"), rename),
            Choice(_("Remove"), ask_to_remove),
        ],
        back=lambda _tray: players_menu(engine, player),
        private=True,
    )
    return menu
