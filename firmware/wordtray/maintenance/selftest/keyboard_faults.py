"""What can be wrong with a USB keyboard, and what to do about it."""

from collections.abc import Iterator

from wordtray.maintenance.phrases import _
from wordtray.maintenance.selftest.key_faults import Heard, key_labels
from wordtray.maintenance.selftest.report import Finding
from wordtray.maintenance.wizard import complaints
from wordtray.maintenance.wizard.wiring import listed, panel_name
from wordtray_hw.board.model import keys_part
from wordtray_hw.faults import Fault

_ABSENCES = {
    Fault.SILENT: ("is not found", _("Plug it in, or try another USB port.")),
    Fault.IN_USE: (Fault.IN_USE, _("Stop that program.")),
    Fault.FORBIDDEN: ("may not be opened", _("Add this user to the group input.")),
}


def explain_absence(tray: str, fault: Fault) -> Finding:
    state, advice = _ABSENCES[fault]
    symptom = f"{panel_name(tray)}: its keyboard {state}"
    return Finding(keys_part(tray), complaints.complaint(fault), symptom, (), advice)


def explain_changed_places(tray: str) -> Finding:
    symptom = f"{panel_name(tray)}: the keyboard at its display is the other tray's"
    advice = _("Leave the plugs in, and let the keyboards change places on the table.")
    return Finding(keys_part(tray), complaints.MIXED_KEYS, symptom, (), advice)


def explain_keyboard(panel: str, heard: Heard) -> Iterator[Finding]:
    part, name = keys_part(panel), panel_name(panel)
    if dead := [key for (_panel, key), got in heard.items() if not got]:
        advice = _("Is each sticker on the right key? If so, try another keyboard.")
        symptom = f"{name}: no {listed(dead)}"
        yield Finding(part, complaints.DEAD_KEYS, symptom, (), advice, key_labels(dead))
    if mixed := {switch[1]: got for switch, got in heard.items() if got and got != {switch}}:
        told = [
            f"{key} gives {listed(sorted(name for _panel, name in got))}"
            for key, got in mixed.items()
        ]
        advice = _("Only QWERTY and Spanish keyboards have their letters in the right places.")
        symptom = f"{name}: {listed(told)}"
        yield Finding(part, complaints.MIXED_KEYS, symptom, (), advice, key_labels(mixed))
