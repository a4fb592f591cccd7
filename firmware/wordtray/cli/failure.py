"""When `wordtray run` fails, the board says why: on its OLEDs, or else by its LEDs and piezo.

What broke the daemon may be a library of the OLEDs, so that is not imported here at the top.
"""

import argparse
import asyncio
import contextlib
import os

from gpiozero import Factory, OutputDevice

from wordtray.cli.arguments import folders_of
from wordtray.daemon.boot.blink_codes import Cause, blink
from wordtray.storage.config_files import Config
from wordtray.system.lock import is_locked
from wordtray.system.paths import Folders
from wordtray_hw.board.model import Board
from wordtray_hw.drivers.piezo import Piezo
from wordtray_hw.errors import PinError, UserError, one_line
from wordtray_hw.runtime import pi

BEEPED_FILE = "beeped"  # in the runtime folder: the service retries for ever, and beeps once a boot

# By systemd's $SERVICE_RESULT: the ends at which the daemon could not speak for itself.
_KILLINGS = {
    "timeout": "It took too long.",
    "watchdog": "It hung.",
    "oom-kill": "It ran out of memory.",
    "signal": "It was killed.",
    "core-dump": "It crashed.",
}


def report_error(arguments: argparse.Namespace, error: Exception) -> None:
    if isinstance(error, PinError):
        _report(arguments, Cause.PINS, str(error))
    elif isinstance(error, UserError) and isinstance(error.__context__, ImportError):
        _report(arguments, Cause.PROGRAM, str(error))
    elif isinstance(error, UserError | OSError):
        _report(arguments, Cause.FILES, str(error))
    else:  # only its kind: the message may hold a secret word
        missing = f": {error.name}" if isinstance(error, ImportError) and error.name else ""
        _report(arguments, Cause.PROGRAM, type(error).__name__ + missing)


def report_killing(arguments: argparse.Namespace) -> None:
    if detail := _KILLINGS.get(os.environ.get("SERVICE_RESULT", "")):
        _report(arguments, Cause.KILLED, detail)


def _report(arguments: argparse.Namespace, cause: Cause, detail: str) -> None:
    with contextlib.suppress(Exception):  # the first error is the one for the log
        pi.require_pi()
        folders = folders_of(arguments)
        if is_locked(folders.runtime):  # the board is another process's
            return
        config = Config(folders, arguments.board)
        if _show(config, cause, one_line(detail)):
            return
        with contextlib.chdir(folders.runtime), pi.open_pins(arguments.gpio) as pins:
            asyncio.run(_blink(config.board, pins, cause, beep=_first_time(folders)))


def _show(config: Config, cause: Cause, detail: str) -> bool:
    try:
        from wordtray.daemon.boot import failure_screen as screen

        settings = screen.saved_settings(config.folders)
        canvas = screen.draw_failure(cause, detail, settings.language)
        return screen.show_on_oleds(canvas, config.board_with(settings), pi.open_i2c)
    except Exception:
        return False


def _first_time(folders: Folders) -> bool:
    marker = folders.runtime / BEEPED_FILE
    first = not marker.exists()
    with contextlib.suppress(OSError):
        marker.touch()
    return first


async def _blink(board: Board, pins: Factory, cause: Cause, beep: bool) -> None:
    leds, piezo = [], None
    for tray in board.trays.values():
        if tray.led_pin is not None:
            with contextlib.suppress(PinError):
                leds.append(OutputDevice(tray.led_pin, pin_factory=pins))
    if beep and board.piezo_pin is not None:
        with contextlib.suppress(PinError):
            piezo = Piezo(board.piezo_pin, pins, asyncio.get_running_loop())
    await blink(cause, leds, piezo)
