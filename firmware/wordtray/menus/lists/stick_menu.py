"""The USB stick's menu. The stick is mounted for one job at a time, and never while a key waits."""

import asyncio
from collections.abc import Callable
from functools import partial

from wordtray.engine.engine import Engine
from wordtray.engine.game_host import GameHost
from wordtray.menus.lists.phrases import _
from wordtray.menus.lists.stick_backups import pick_backup, save_backup
from wordtray.menus.lists.stick_files import browse
from wordtray.menus.players.stick_reports import save_reports
from wordtray.system.stick import Stick
from wordtray.ui.canvas import Canvas
from wordtray.ui.menu import Action, Choice, Menu
from wordtray.ui.screen import BackgroundTask, Screen
from wordtray_hw.keys import Press

POLL_S = 0.5


def stick_menu(engine: Engine, host: GameHost, back: Action, index: int = 0) -> Screen:
    """Return the menu, or first a request to plug a stick in."""

    def here(row: int) -> Action:
        return lambda _tray: stick_menu(engine, host, back, row)

    rows = [
        (_("Add a list"), partial(browse, engine)),
        (_("Save a backup"), partial(save_backup, engine)),
        (_("Restore a backup"), partial(pick_backup, engine, host)),
        (_("Save reports"), partial(save_reports, engine)),
    ]
    choices = [
        Choice(label, partial(_begin, begin, here(row))) for row, (label, begin) in enumerate(rows)
    ]
    menu = Menu(title=_("USB STICK"), choices=choices, index=index, back=back)
    stick = engine.services.stick
    return menu if stick.present() else _PlugIn(stick, menu, back)


def _begin(begin: Callable[[Action], Screen], back: Action, _tray: str) -> Screen:
    return begin(back)


class _PlugIn(Screen):
    waits_for_key = True

    def __init__(self, stick: Stick, then: Screen, back: Action) -> None:
        self._stick = stick
        self._then = then
        self._back = back

    def background_task(self) -> BackgroundTask:
        return self._wait

    def press(self, press: Press) -> Screen | None:
        return self._back(press.panel) if press.key in ("BACK", "MENU") else None

    def draw(self, canvas: Canvas, tray: str) -> None:
        canvas.bar(_("USB STICK"))
        canvas.plate(38, 17, 38, 16, filled=False)
        canvas.box(75, 20, 14, 10)
        for y in (22, 26):
            canvas.box(82, y, 3, 2, lit=False)
        canvas.centred(40, _("Plug in a USB stick"))
        canvas.hint(_("BACK leaves"))

    async def _wait(self) -> Screen:
        while not self._stick.present():
            await asyncio.sleep(POLL_S)
        return self._then
