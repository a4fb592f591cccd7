"""A guided job on the board's own displays and keys, and its outcomes."""

import asyncio
import textwrap
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass

from wordtray.maintenance.maintenance_context import MaintenanceContext
from wordtray.maintenance.phrases import _
from wordtray.maintenance.wizard.guide import DOUBLE_TAP_S, Guide
from wordtray.maintenance.wizard.prompt import FIRST_LINE_Y
from wordtray.maintenance.wizard.wiring import Suspect
from wordtray.ui.canvas import LINE_PITCH, Canvas
from wordtray.ui.font import LINE_CHARACTERS
from wordtray.ui.language import Text, Translated, translate
from wordtray.ui.menu import STEPS
from wordtray.ui.screen import BackgroundTask, Screen
from wordtray_hw.keys import Press

SUSPECT_LINES = 3


@dataclass(frozen=True)
class Outcome:
    subject: Text
    verdict: Text
    suspects: Sequence[Suspect] = ()


class Guided(Guide):
    """A guided job as a screen of the daemon, followed by its outcomes."""

    def __init__(
        self,
        context: MaintenanceContext,
        name: str,
        title: Text,
        job: Callable[[Guide], Awaitable[list[Outcome]]],
    ) -> None:
        super().__init__(name, title, context.redraw)
        self._context = context
        self._job = job

    def press(self, press: Press) -> Screen | None:
        if press.key == "MENU" and self.prompt.stoppable:
            return self._context.home()
        return super().press(press)

    def draw(self, canvas: Canvas, tray: str) -> None:
        super().draw(canvas, tray)
        if self.prompt.stoppable:
            canvas.hint(_("MENU stops"))

    def background_task(self) -> BackgroundTask:
        return self._run

    async def _run(self) -> Screen:
        outcomes = await self._job(self)
        await asyncio.sleep(DOUBLE_TAP_S)  # or the last answer could close them unread
        return Outcomes(self._context, self._title, outcomes) if outcomes else self._context.home()


class Outcomes(Screen):
    takes_every_key = True  # so no banner covers what it says of the same fault

    def __init__(
        self, context: MaintenanceContext, title: Text, outcomes: Sequence[Outcome]
    ) -> None:
        self._context = context
        self._title = title
        self._outcomes = outcomes
        self._index = 0

    def press(self, press: Press) -> Screen | None:
        last = len(self._outcomes) - 1
        if press.key in ("BACK", "MENU") or (press.key == "ENTER" and self._index == last):
            return self._context.home()
        step = 1 if press.key == "ENTER" else STEPS.get(press.key, 0)
        self._index = min(max(self._index + step, 0), last)
        return None

    def draw(self, canvas: Canvas, tray: str) -> None:
        outcome = self._outcomes[self._index]
        canvas.bar(self._title)
        lines = [outcome.subject, outcome.verdict, *_places(outcome.suspects, canvas.language)]
        top = FIRST_LINE_Y + (0 if outcome.suspects else LINE_PITCH)
        for row, line in enumerate(lines):
            canvas.centred(top + row * LINE_PITCH, line)
        place = {"page": self._index + 1, "pages": len(self._outcomes)}
        canvas.hint(_("◀ {page}/{pages} ▶  BACK closes").format(**place))


def _places(suspects: Sequence[Suspect], language: str) -> list[str]:
    pins: dict[str, list[str]] = {}
    for suspect in suspects:
        device = translate(suspect.device, language)
        pins.setdefault(device, []).append(translate(suspect.pin, language))
    places = ", ".join(" ".join([device, *names]) for device, names in pins.items())
    text = translate(_("Check {places}").format(places=places), language) if places else ""
    lines = textwrap.wrap(text, LINE_CHARACTERS, max_lines=SUSPECT_LINES, placeholder="...")
    return list(map(Translated, lines))
