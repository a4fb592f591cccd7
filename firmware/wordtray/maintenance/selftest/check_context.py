"""What every check of one self-test shares."""

from collections.abc import Iterable, Sequence

from wordtray.maintenance.maintenance_context import MaintenanceContext
from wordtray.maintenance.phrases import _
from wordtray.maintenance.selftest.report import Finding, Remark, Report
from wordtray.maintenance.wizard.guide import Guide
from wordtray.maintenance.wizard.prompt import SKIP, YES, YES_OR_NO, Prompt
from wordtray.maintenance.wizard.wiring import (
    Suspect,
    Wiring,
    suspect_wire,
    terminal_label,
    terminal_name,
)
from wordtray.ui.language import Text, translate
from wordtray_hw.board.model import Chip
from wordtray_hw.board.wires import GND, V3, V5
from wordtray_hw.runtime.presence import check_presence

CHIP_PINS = ("VCC", "GND", "RESET", "SDA", "SCL")  # in the order in which they are measured


def device_of(chip: Chip) -> str:
    """Return a chip's name in the wire list."""
    return chip.part.replace(".keys", ".expander")


class CheckContext:
    def __init__(self, maintenance: MaintenanceContext, guide: Guide) -> None:
        self.maintenance = maintenance
        self.devices = devices = maintenance.devices
        self.board = devices.board
        self.guide = guide
        self.report = Report()
        self.wiring = Wiring(self.board)
        self.roll = check_presence(self.board, devices.bus, devices.reset_chips)
        self.answering = [chip for chip in self.board.chips() if chip.part in self.roll.answering]
        self._has_meter = True
        self._proven = {
            wire
            for chip in self.answering
            for terminal in self.wiring.pins(device_of(chip), CHIP_PINS)
            for wire in self.wiring.feed(terminal)
        }

    def suspects(self, terminals: Iterable[str]) -> tuple[Suspect, ...]:
        """Return the wires to these terminals, but for those that a working chip needs."""
        wires = dict.fromkeys(wire for terminal in terminals for wire in self.wiring.feed(terminal))
        unproven = (wire for wire in wires if wire not in self._proven)
        return tuple(suspect_wire(wire, self.board.ribbon) for wire in unproven)

    def fault(
        self,
        part: str,
        complaint: Text,
        symptom: str,
        terminals: Iterable[str] = (),
        advice: Text = "",
        detail: Text = "",
    ) -> None:
        finding = Finding(part, complaint, symptom, self.suspects(terminals), advice, detail)
        self.report.faults.append(finding)

    def skip(self, part: str | None, what: str, reason: Text = "") -> None:
        unanswered = _("you skipped it") if self.guide.attended else _("nobody is there to answer")
        reason = reason or unanswered
        self.report.skipped.append(f"{what}: {translate(reason, 'en')}.")
        self.report.remarks.append(Remark(part, reason, skipped=True))

    def note(self, part: str, english: str, text: Text) -> None:
        self.report.notes.append(english)
        self.report.remarks.append(Remark(part, text))

    async def is_live(self, terminal: str) -> bool | None:
        """Return whether a meter finds there what its wires should bring. None without a meter."""
        if not self._has_meter:
            return None
        origin = self.wiring.origin(terminal)
        red, black = (V3, terminal) if origin == GND else (terminal, GND)
        volts = "5" if origin == V5 else "3.3"
        lines = (
            _("Meter: about {volts} V?").format(volts=volts),
            _("+ {pin}").format(pin=terminal_label(red)),
            _("- {pin}").format(pin=terminal_label(black)),
        )
        on_red, on_black = (terminal_name(lead, self.board.ribbon) for lead in (red, black))
        in_full = (
            f"Put a multimeter's red lead on {on_red} and its black lead on "
            f"{on_black}. Does it read about {volts} V?"
        )
        answer = await self.guide.ask(Prompt(lines, YES_OR_NO, in_full=in_full))
        self._has_meter = answer != SKIP
        return answer == YES if self._has_meter else None

    async def narrow(self, terminals: Sequence[str]) -> list[str]:
        """Return the first terminal that the meter finds dead, or else all still in doubt."""
        for index, terminal in enumerate(terminals):
            live = await self.is_live(terminal)
            if not live:
                return list(terminals[index:]) if live is None else [terminal]
        return []
