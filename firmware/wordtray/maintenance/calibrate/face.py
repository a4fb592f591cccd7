"""What only the builder can see: where the 11 is, and which way the numbers run."""

from dataclasses import dataclass

from wordtray.maintenance.calibrate.mechanics import Mechanics
from wordtray.maintenance.calibrate.result import Failure, NotCalibratedError
from wordtray.maintenance.phrases import _
from wordtray.maintenance.wizard.guide import Guide
from wordtray.maintenance.wizard.prompt import SKIP, YES, YES_OR_NO, Answers, Prompt, turning
from wordtray.ui.language import Phrase
from wordtray_hw.dial_face import STAGE_DEGREES
from wordtray_hw.runtime.dial_probe import DialProbe

COARSE_DEGREES = 15.0
FINE_DEGREES = 1.0

_DONE = "done"
_JOGS = {"left": -1, "right": 1}
_JOG = Answers(
    {"LEFT": "left", "RIGHT": "right", "ENTER": _DONE},
    _("◀▶ turn, then ENTER"),
    "l or r to turn it, an empty line when done, or skip",
    default=_DONE,
)


@dataclass
class Face:
    tray: str
    guide: Guide
    probe: DialProbe
    mechanics: Mechanics

    async def find_eleven(self) -> float:
        """Return the sensor's position with 11 on top."""
        await self._jog(_("Dial {tray}: bring the 11 near the top"), COARSE_DEGREES)
        await self._jog(_("Dial {tray}: now put the 11 exactly on top"), FINE_DEGREES)
        return await self.probe.position()

    async def find_forward(self, eleven: float) -> int:
        """Return the way that the sensor counts from 11 to 10. The dial ends at 11."""
        question = _("Dial {tray}: is the 10 on top?").format(tray=self.tray.upper())
        for direction in (1, -1):
            self.guide.show(turning(self.tray))
            await self._seek(eleven + direction * STAGE_DEGREES)
            answer = await self.guide.ask(Prompt((question,), YES_OR_NO))
            if answer == SKIP:
                raise NotCalibratedError(Failure.SKIPPED)
            if answer == YES:
                self.guide.show(turning(self.tray))
                await self._seek(eleven)
                return direction
        raise NotCalibratedError(Failure.NO_TEN)

    async def _jog(self, request: Phrase, degrees: float) -> None:
        position = await self.probe.position()
        answer = await self.guide.ask(Prompt((request.format(tray=self.tray.upper()),), _JOG))
        while answer in _JOGS:
            position += _JOGS[answer] * degrees
            await self._seek(position)
            answer = await self.guide.next_answer()
        if answer == SKIP:
            raise NotCalibratedError(Failure.SKIPPED)

    async def _seek(self, position: float) -> None:
        mechanics = self.mechanics
        if not await self.probe.seek(position, mechanics.gearing, mechanics.steps_per_second):
            raise NotCalibratedError(Failure.STALLED)
