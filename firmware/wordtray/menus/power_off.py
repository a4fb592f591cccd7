"""Switching off: the screen says when to unplug, and then systemd is asked to do it."""

import asyncio
import contextlib

from wordtray.engine.engine import Engine
from wordtray.ui.canvas import Canvas
from wordtray.ui.language import _
from wordtray.ui.screen import BackgroundTask, Screen, Status
from wordtray_hw.keys import Press

POWER_OFF_FILE = "poweroff"  # in the runtime folder, where a path unit of root's watches for it
READING_S = 3.0  # the OLEDs go dark as the daemon stops


class PowerOffScreen(Screen):
    """Says that the board is switching off.

    If nothing shuts the system down, as without the service, any key then goes on.
    """

    takes_every_key = True  # and no banner covers it

    def __init__(self, engine: Engine, interrupted: Screen) -> None:
        self._engine = engine
        self._interrupted = interrupted
        self._asked = False

    def background_task(self) -> BackgroundTask | None:
        return None if self._asked else self._ask_for_power_off

    def press(self, press: Press) -> Screen | None:
        return self._interrupted if self._asked else None

    def draw(self, canvas: Canvas, tray: str) -> None:
        canvas.bar(_("SWITCHING OFF"))
        canvas.centred(16, _("Bye!"), scale=2)
        canvas.centred(38, _("Unplug when the Pi's"))
        canvas.centred(47, _("green light is out"))

    def stage(self, tray: str) -> int | None:
        return self._interrupted.stage(tray)

    def status(self) -> Status | None:
        return self._interrupted.status()

    async def _ask_for_power_off(self) -> None:
        await asyncio.sleep(READING_S)
        self._engine.services.log.info("switching off")
        with contextlib.suppress(OSError):
            (self._engine.config.folders.runtime / POWER_OFF_FILE).touch()
        self._asked = True
