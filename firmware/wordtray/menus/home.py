"""The home menu."""

from functools import partial

from wordtray.engine.engine import Engine
from wordtray.engine.game_host import GameHost
from wordtray.engine.pause_menu import pause_menu
from wordtray.maintenance.maintenance_context import MaintenanceContext
from wordtray.menus.scores import ScoresScreen
from wordtray.menus.settings import settings_menu
from wordtray.ui.canvas import Canvas
from wordtray.ui.language import Text, _
from wordtray.ui.menu import Action, Choice, Menu
from wordtray.ui.screen import Screen
from wordtray_hw.keys import Press

OWN_ROWS_PLACE = -0.5  # below added games, which have -1


class Home(Menu):
    """The home menu. New rows stand just above the first, so RIGHT reaches the others as before."""

    def __init__(self, engine: Engine, host: GameHost, maintenance: MaintenanceContext) -> None:
        self._engine = engine
        self._maintenance = maintenance
        games = host.games

        def own_row(label: Text, take: Action, key: str) -> tuple[float, Choice]:
            is_free = all(game.key != key for game in games)
            return OWN_ROWS_PLACE, Choice(label, take, key, key) if is_free else Choice(label, take)

        rows = [
            (game.menu_place, Choice(game.title, partial(host.start, game), game.key, game.key))
            for game in games
        ]
        rows.append(own_row(_("Word lists"), partial(self._word_lists, host), "L"))
        rows.append(own_row(_("My name"), self._ask_name, "N"))
        choices = [choice for _place, choice in sorted(rows, key=lambda row: row[0])]
        if games:
            choices.append(Choice(_("Scores"), lambda _tray: ScoresScreen(engine, games)))
        choices += [
            Choice(_("Settings"), lambda _tray: settings_menu(engine, host)),
            Choice(_("Self-test"), self._self_test),
        ]
        if maintenance.devices.dials:
            choices.append(Choice(_("Calibrate"), self._calibrate))
        start = sum(place < 0 for place, _choice in rows)
        self._has_added_game = any(not type(it).__module__.startswith("wordtray.") for it in games)
        super().__init__(title="WORDTRAY", choices=choices, index=start)

    def draw(self, canvas: Canvas, tray: str) -> None:
        player = self._engine.players.at(tray)
        self.title = _("HELLO {name}").format(name=player.name) if player else "WORDTRAY"
        super().draw(canvas, tray)

    def press(self, press: Press) -> Screen | None:
        return pause_menu(self._engine) if press.key == "MENU" else super().press(press)

    def _rows_above(self) -> int:
        # So that an added game is in view at the start.
        return self.rows - 1 if self._has_added_game else super()._rows_above()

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
