"""The home menu."""

from functools import partial

from wordtray.engine.engine import Engine
from wordtray.engine.game_host import GameHost
from wordtray.engine.pause_menu import pause_menu
from wordtray.maintenance.maintenance_context import MaintenanceContext
from wordtray.menus.scores import ScoresScreen
from wordtray.menus.settings import settings_menu
from wordtray.ui.canvas import Canvas
from wordtray.ui.language import _
from wordtray.ui.menu import Choice, Menu
from wordtray.ui.screen import Screen
from wordtray_hw.keys import Press

NAME_KEY = "N"  # unless a game has it


class Home(Menu):
    """An added game stands above the first entry, so that RIGHT reaches the rest as before."""

    def __init__(self, engine: Engine, host: GameHost, maintenance: MaintenanceContext) -> None:
        self._engine = engine
        self._maintenance = maintenance
        games = sorted(host.games, key=lambda game: game.menu_place)
        choices = [Choice(g.title, partial(host.start, g), note=g.key, key=g.key) for g in games]
        if games:
            choices.append(Choice(_("Scores"), lambda _tray: ScoresScreen(engine, host.games)))
        choices += [
            Choice(_("Settings"), lambda _tray: settings_menu(engine, host)),
            Choice(_("Self-test"), self._self_test),
        ]
        if maintenance.devices.dials:
            choices.append(Choice(_("Calibrate"), self._calibrate))
        choices.append(Choice(_("Word lists"), partial(self._word_lists, host), "L", key="L"))
        start = sum(game.menu_place < 0 for game in games)
        key = None if any(game.key == NAME_KEY for game in games) else NAME_KEY
        choices.insert(start, Choice(_("My name"), self._ask_name, note=key or "", key=key))
        super().__init__(title="WORDTRAY", choices=choices, index=start + 1)

    def draw(self, canvas: Canvas, tray: str) -> None:
        player = self._engine.players.at(tray)
        self.title = _("HELLO {name}").format(name=player.name) if player else "WORDTRAY"
        super().draw(canvas, tray)

    def press(self, press: Press) -> Screen | None:
        return pause_menu(self._engine) if press.key == "MENU" else super().press(press)

    def _word_lists(self, host: GameHost, _tray: str) -> Screen:
        from wordtray.menus.lists.manage import lists_menu

        return lists_menu(self._engine, host)

    def _ask_name(self, tray: str) -> Screen:
        from wordtray.menus.players.own_page import ask_name

        return ask_name(self._engine, tray)

    def _self_test(self, _tray: str) -> Screen:
        # Seldom used, and so not worth time at boot.
        from wordtray.maintenance.selftest.screens import self_test_screen

        return self_test_screen(self._maintenance)

    def _calibrate(self, _tray: str) -> Screen:
        from wordtray.maintenance.calibrate.screens import calibration_screen

        return calibration_screen(self._maintenance)
