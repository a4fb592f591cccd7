"""A fault in the two lines that an OLED has for it: the part, and what it does."""

from wordtray.maintenance.phrases import _
from wordtray.ui.language import Text
from wordtray.ui.notices import fault_notice, part_name
from wordtray_hw.faults import Fault

SILENT = _("does not answer")
WRONG_ADDRESS = _("has a wrong address")
SLOW = _("is too slow")
BAD_PICTURE = _("has a bad picture")
UNSTEADY = _("is unsteady")
MISCALIBRATED = _("needs calibrating")
DEAD_KEYS = _("has dead keys")
MIXED_KEYS = _("mixes up keys")
DEAD = _("does not work")
FULL = _("is full")
UNWRITABLE = _("cannot be written")


def complaint(fault: Fault) -> Text:
    """Return what an OLED says of this fault, in the words that the daemon uses during play."""
    return fault_notice("bus", fault).complaint


def subject(part: str) -> Text:
    return _("SD card") if part == "disk" else part_name(part)
