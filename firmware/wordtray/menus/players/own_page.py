"""Taking a name at home, and the child's own page with a star for each learnt list."""

from wordtray.engine.engine import Engine
from wordtray.engine.players.player_menu import player_menu
from wordtray.engine.players.roster import Player
from wordtray.menus.players.phrases import _
from wordtray.menus.players.reports import reports_on
from wordtray.ui import figures
from wordtray.ui.canvas import Canvas
from wordtray.ui.font import fitted
from wordtray.ui.menu import STEPS
from wordtray.ui.screen import CLOSE, Screen
from wordtray_hw.drivers.oled import WIDTH
from wordtray_hw.keys import Press

STARS_SHOWN, STAR_PITCH = 7, 17


def ask_name(engine: Engine, tray: str) -> Screen:
    def take(player: Player | None, _tray: str) -> Screen:
        engine.players.seat(tray, player)
        return OwnPage(engine, player) if player else CLOSE

    return player_menu(engine.players, tray, take, lambda _tray: CLOSE)


class OwnPage(Screen):
    """A child's page of stars. LEFT and RIGHT go from star to star, and show each one's list."""

    private = True

    def __init__(self, engine: Engine, player: Player) -> None:
        self._name = player.name
        self._learnt = [report.name for report in reports_on(engine, player) if report.learnt]
        self._index = len(self._learnt) - 1

    def press(self, press: Press) -> Screen | None:
        if press.key in STEPS and self._learnt:
            self._index = (self._index + STEPS[press.key]) % len(self._learnt)
        return CLOSE if press.key in ("ENTER", "BACK", "MENU") else None

    def draw(self, canvas: Canvas, tray: str) -> None:
        count = len(self._learnt)
        canvas.bar(_("LISTS LEARNT: {count}").format(count=count) if count else _("HELLO"))
        canvas.centred(11 if count else 24, self._name, scale=2)
        if count:
            first = self._index - self._index % STARS_SHOWN
            shown = range(first, min(first + STARS_SHOWN, count))
            left = (WIDTH - STAR_PITCH * (len(shown) - 1)) // 2
            for index in shown:
                radius = 8 if index == self._index else 5
                figures.draw_star(canvas, left + STAR_PITCH * (index - first), 36, radius)
            canvas.centred(46, fitted(self._learnt[self._index]))
        canvas.hint(_("◀▶ look  ENTER=play") if count > 1 else _("ENTER to play"))
