"""What a self-test found, for a terminal and for scripts."""

from dataclasses import dataclass, field
from typing import Any

from wordtray.maintenance.wizard.wiring import Suspect
from wordtray.ui.language import Text, translate

FAULT_STATUS = 1
SUSPECTS_IN_A_SENTENCE = 2


@dataclass(frozen=True)
class Finding:
    part: str  # as `status` names it; also "a.led" and "piezo"
    complaint: Text  # one line on an OLED, under the part's name
    symptom: str
    suspects: tuple[Suspect, ...] = ()
    advice: Text = ""
    detail: Text = ""  # what the symptom tells beyond the complaint, for an OLED

    @property
    def message(self) -> str:
        places = "; ".join(suspect.english for suspect in self.suspects)
        advice = translate(self.advice, "en")
        return f"{self.symptom}{': check ' * bool(places)}{places}. {advice}".strip()

    @property
    def lines(self) -> list[str]:
        if len(self.suspects) <= SUSPECTS_IN_A_SENTENCE:
            return [self.message]
        advice = translate(self.advice, "en")
        opening = " ".join(filter(None, [f"{self.symptom}.", advice, "Check:"]))
        return [opening, *(f"- {suspect.english}" for suspect in self.suspects)]


@dataclass(frozen=True)
class Remark:
    """A note, or why something was not tested, as an OLED says it."""

    part: str | None  # as a finding's
    text: Text
    skipped: bool = False


@dataclass
class Report:
    faults: list[Finding] = field(default_factory=list)
    passed: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # worth knowing, and no fault
    skipped: list[str] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)  # one for each note and each skip
    bus_hertz: int | None = None

    @property
    def exit_status(self) -> int:
        return FAULT_STATUS if self.faults else 0

    def as_json(self) -> dict[str, Any]:
        faults = [
            {"part": f.part, "message": f.message, "suspects": [s.name for s in f.suspects]}
            for f in self.faults
        ]
        return {
            "ok": not faults,
            "faults": faults,
            "passed": self.passed,
            "notes": self.notes,
            "skipped": self.skipped,
            "bus_hertz": self.bus_hertz,
        }

    def as_text(self) -> str:
        rows = [
            *(("ok", line) for line in self.passed),
            *(("note", line) for line in self.notes),
            *(("skipped", line) for line in self.skipped),
            *(("" if n else "FAULT", line) for f in self.faults for n, line in enumerate(f.lines)),
        ]
        return "\n".join([*(f"{label:<9}{line}" for label, line in rows), "", self._verdict()])

    def _verdict(self) -> str:
        count = len(self.faults)
        found = f"{count or 'No'} fault{'s' * (count > 1)} found"
        return f"{found}; {len(self.skipped)} skipped." if self.skipped else f"{found}."
