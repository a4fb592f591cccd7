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

PAGE_LINES = 5


@dataclass(frozen=True)
class Outcome:
    subject: Text
    verdict: Text
    suspects: Sequence[Suspect] = ()
    detail: Text = ""
    advice: Text = ""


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
    """Pages of outcomes to leaf through. One that is too long for a page goes on on the next."""

    takes_every_key = True  # so no banner covers what it says of the same fault

    def __init__(
        self, context: MaintenanceContext, title: Text, outcomes: Sequence[Outcome]
    ) -> None:
        self._context = context
        self._title = title
        self._outcomes = outcomes
        self._index = 0
        self._page_count = len(outcomes)  # until they are drawn: it depends on the language

    def press(self, press: Press) -> Screen | None:
        last = self._page_count - 1
        if press.key in ("BACK", "MENU") or (press.key == "ENTER" and self._index == last):
            return self._context.home()
        step = 1 if press.key == "ENTER" else STEPS.get(press.key, 0)
        self._index = min(max(self._index + step, 0), last)
        return None

    def draw(self, canvas: Canvas, tray: str) -> None:
        pages = [page for it in self._outcomes for page in _pages(it, canvas.language)]
        self._page_count, lines = len(pages), pages[self._index]
        canvas.bar(self._title)
        top = FIRST_LINE_Y + (0 if len(lines) > 2 else LINE_PITCH)
        for row, line in enumerate(lines):
            canvas.centred(top + row * LINE_PITCH, line)
        place = {"page": self._index + 1, "pages": len(pages)}
        canvas.hint(_("◀ {page}/{pages} ▶ BACK closes").format(**place))


def _pages(outcome: Outcome, language: str) -> list[list[Text]]:
    """Lay the outcome out under its subject. Advice that does not fit whole starts a page."""
    detail, places, advice = (
        list(map(Translated, textwrap.wrap(translate(text, language), LINE_CHARACTERS)))
        for text in (outcome.detail, _places(outcome.suspects, language), outcome.advice)
    )
    room = PAGE_LINES - 1
    finding: list[Text] = [outcome.verdict, *detail, *places]
    whole = [*finding, *advice]
    parts: list[list[Text]] = [whole] if len(whole) <= room else [finding, [*advice]]
    return [
        [outcome.subject, *part[at : at + room]]
        for part in parts
        for at in range(0, len(part), room)
    ]


def _places(suspects: Sequence[Suspect], language: str) -> Text:
    pins: dict[str, list[str]] = {}
    for suspect in suspects:
        device = translate(suspect.device, language)
        pins.setdefault(device, []).append(translate(suspect.pin, language))
    places = ", ".join(" ".join([device, *names]) for device, names in pins.items())
    return _("Check {places}").format(places=places) if places else ""
