"""Telling the players what is wrong with the board, in two lines."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path, PurePath

from wordtray.ui.canvas import BAR_HEIGHT, Canvas
from wordtray.ui.font import GLYPH_HEIGHT, fitted
from wordtray.ui.language import Text, _
from wordtray_hw.drivers.oled import WIDTH
from wordtray_hw.errors import FileError, PinTakenError
from wordtray_hw.faults import Fault

BANNER_Y, BANNER_HEIGHT = 36, 20

_PARTS = {
    "": _("Tray {tray}"),
    "oled": _("Tray {tray} display"),
    "keys": _("Tray {tray} keypad"),
    "dial": _("Tray {tray} dial"),
    "sensor": _("Tray {tray} dial sensor"),
    "led": _("Tray {tray} LED"),
}
_BASE_PARTS = {
    "dice": _("Dice panel"),
    "mux": _("Multiplexer"),
    "bus": _("I2C bus"),
    "piezo": _("Piezo"),
    "reset": _("RESET wire"),
}
_COMPLAINTS = {
    Fault.SILENT: _("is unplugged"),
    Fault.BUS_MISSING: _("is switched off"),
    Fault.BUS_STUCK: _("is stuck"),
    Fault.BUS_NOISY: _("is noisy"),
    Fault.LINE_FAULTY: _("has a bad INT wire"),
    Fault.KEY_STUCK: _("has a stuck key"),
    Fault.IN_USE: _("cannot be used"),
    Fault.FORBIDDEN: _("cannot be used"),
    Fault.STALLED: _("does not turn"),
    Fault.NO_MAGNET: _("sees no magnet"),
}


@dataclass(frozen=True)
class Notice:
    subject: Text
    complaint: Text
    detail: str  # in English, for the log and `status`
    part: str | None = None  # set if a part does not work now


def part_name(part: str) -> Text:
    tray, _dot, piece = part.partition(".")
    return _BASE_PARTS.get(part) or _PARTS[piece].format(tray=tray.upper())


def fault_notice(part: str, fault: Fault) -> Notice:
    return Notice(part_name(part), _COMPLAINTS[fault], f"fault in {part}: {fault}", part)


def pin_notice(part: str, error: PinTakenError) -> Notice:
    complaint = _("GPIO {pin} is taken").format(pin=error.pin)
    return Notice(part_name(part), complaint, f"fault in {part}: {error}", part)


def file_notice(error: FileError) -> Notice:
    name = fitted(PurePath(error.file).name)
    if error.line:
        return Notice(name, _("line {line} is wrong").format(line=error.line), str(error))
    return Notice(name, _("cannot be used"), str(error))


def disk_notice(reason: str) -> Notice:
    return Notice(
        _("The board cannot save"), _("but you can play on"), f"fault in disk: {reason}", "disk"
    )


def damage_notice(lost: Sequence[str], kept_as: Path | None) -> Notice:
    detail = "the database was damaged" + (f" and is kept as {kept_as}" if kept_as else "")
    detail += f"; lost: {' and '.join(lost) or 'nothing'}"
    if not lost:
        return Notice(_("Damaged saved games"), _("were repaired"), detail)
    if "some settings" in lost and len(lost) == 1:
        return Notice(_("A damaged setting"), _("was reset"), detail)
    return Notice(_("Damaged saved games"), _("were set aside"), detail)


def missing_notice(lost: Sequence[str]) -> Notice:
    detail = f"the database was missing, and is restored from its spare; lost: {' and '.join(lost)}"
    return Notice(_("Saves were missing"), _("The spare is in use"), detail)


READING_WORDS = Notice(_("Reading the word list"), _("Please wait"), "")
UNCALIBRATED = Notice(
    _("Dials not calibrated"),
    _("(see the home menu)"),
    "the dials are not calibrated and stay still; choose Calibrate on the board",
)


def draw_banner(canvas: Canvas, notice: Notice) -> None:
    cut_lines = [it.y for it in canvas.writings if it.y + GLYPH_HEIGHT * it.scale >= BANNER_Y]
    top = min([BANNER_Y, *cut_lines]) - 1  # half a line cannot be read
    canvas.box(0, top, WIDTH, BANNER_Y + BANNER_HEIGHT - top, lit=False)
    canvas.box(0, BANNER_Y, WIDTH, BANNER_HEIGHT - 1)
    canvas.centred(BANNER_Y + 1, notice.subject, lit=False)
    canvas.centred(BANNER_Y + 10, notice.complaint, lit=False)


def draw_mark(canvas: Canvas) -> None:
    """Draw a "!" at the end of the bar, which says that something is wrong."""
    canvas.box(WIDTH - 5, 0, 5, BAR_HEIGHT, lit=False)
    canvas.box(WIDTH - 3, 0, 2, 5)
    canvas.box(WIDTH - 3, 6, 2, 2)
