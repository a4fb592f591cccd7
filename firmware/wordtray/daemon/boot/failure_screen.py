"""The picture that says why the daemon stopped, sent with no daemon, GPIO library or loop."""

import contextlib
import sqlite3
import textwrap
import time
from collections.abc import Callable
from typing import Any

from wordtray.daemon.boot.blink_codes import Cause
from wordtray.daemon.boot.phrases import _
from wordtray.storage.database import Database
from wordtray.storage.settings import CONTRASTS, Settings, sound_settings
from wordtray.system.paths import Folders
from wordtray.ui.canvas import LINE_PITCH, Canvas
from wordtray.ui.font import LINE_CHARACTERS
from wordtray.ui.language import Translated
from wordtray_hw.board.model import Board
from wordtray_hw.drivers.i2c_bus import I2C, Bus
from wordtray_hw.drivers.oled import WIDTH, Oled

DETAIL_Y, DETAIL_LINES = 20, 4
DIM = min(CONTRASTS.values())  # it may stand for days

_HEADLINES = {
    Cause.PINS: _("A pin is not free"),
    Cause.FILES: _("A file is wrong"),
    Cause.PROGRAM: _("The program broke"),
    Cause.KILLED: _("The program stopped"),
}


def draw_failure(cause: Cause, detail: str, language: str) -> Canvas:
    """Draw the cause, over the log's line in English for whoever is asked to help."""
    canvas = Canvas(language)
    canvas.bar(_("CANNOT PLAY"), active=False)
    canvas.centred(10, _HEADLINES[cause])
    lines = textwrap.wrap(detail, LINE_CHARACTERS, max_lines=DETAIL_LINES, placeholder="...")
    for row, line in enumerate(lines):
        canvas.text(1, DETAIL_Y + row * LINE_PITCH, Translated(line))
    canvas.hint(_("Show a grown-up"))
    return canvas


def saved_settings(folders: Folders) -> Settings:
    saved: dict[str, Any] = sound_settings(
        Database(folders, sqlite3.connect).load().kept.get("settings")
    )
    return Settings(**saved)


def show_on_oleds(canvas: Canvas, board: Board, open_i2c: Callable[[], I2C]) -> bool:
    """Return whether any OLED took the picture, which stays when this process has ended."""
    bus, shown = Bus(open_i2c, board.mux_address, board.bus_hertz, time.monotonic), False
    for tray in board.trays.values():
        oled = Oled(tray.oled, bus.segment(tray.channel))
        oled.show(canvas.image)
        oled.set_contrast(DIM)
        with contextlib.suppress(OSError):
            while oled.has_work:
                oled.send(WIDTH)
            shown = True
    return shown
