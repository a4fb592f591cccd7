"""The menu in a match, which may stay open while the other tray plays on."""

from collections.abc import Callable

from wordtray.ui.canvas import Canvas
from wordtray.ui.font import CELL_WIDTH
from wordtray.ui.language import _
from wordtray.ui.menu import ROWS_SHOWN, Menu
from wordtray.ui.screen import Screen
from wordtray_hw.keys import Press

SECRET_Y = 47


class MatchMenu(Screen):
    """Shows a match's menu on one tray, over that player's own secret word.

    When its entries change it starts afresh, so that ENTER takes none that was not chosen.
    """

    private = True

    def __init__(self, build: Callable[[], Menu], own_secret: Callable[[str], str]) -> None:
        self._build = build
        self._own_secret = own_secret
        self._menu = build()

    def press(self, press: Press) -> Screen | None:
        return self._current().press(press)

    def draw(self, canvas: Canvas, tray: str) -> None:
        menu, secret = self._current(), self._own_secret(tray)
        menu.rows = ROWS_SHOWN - bool(secret)
        menu.draw(canvas, tray)
        if secret:
            label = _("Your word:")
            canvas.text(3, SECRET_Y, label)
            canvas.secret(SECRET_Y, secret, x=4 + canvas.width(label) + CELL_WIDTH)

    def _current(self) -> Menu:
        fresh = self._build()
        if _wording(fresh) != _wording(self._menu):
            self._menu = fresh
        return self._menu


def _wording(menu: Menu) -> list[object]:
    return [(choice.label, choice.note) for choice in menu.choices]
