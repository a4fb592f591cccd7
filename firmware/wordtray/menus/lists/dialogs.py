"""Small screens that the lists' menus share: a message, and a wait for slow work."""

from collections.abc import Callable
from typing import Generic, TypeVar

from wordtray.engine.engine import Engine
from wordtray.engine.lists.messages import reason_and_cure
from wordtray.menus.lists.phrases import _
from wordtray.system.stick import StickError, StickFault
from wordtray.ui.canvas import Canvas
from wordtray.ui.font import LINE_CHARACTERS, fitted
from wordtray.ui.language import Text, Translated
from wordtray.ui.menu import Action
from wordtray.ui.screen import BackgroundTask, Screen
from wordtray.words.finding import ListError
from wordtray_hw.keys import Press

T = TypeVar("T")

_STICK_FAULTS = {
    StickFault.GONE: _("The stick is out. Plug it in and try again."),
    StickFault.UNREADABLE: _("This stick cannot be read. It must be FAT or exFAT."),
    StickFault.UNWRITABLE: _("This stick is full or locked. Try another."),
}
_PLAIN = str.maketrans({**dict.fromkeys('"“”‘’', "'"), **dict.fromkeys("–—", "-"), "|": "/"})


def as_written(text: str, characters: int = LINE_CHARACTERS) -> Translated:
    """Return a user's text in the font's punctuation, cut in the middle if it does not fit."""
    return Translated(fitted(text.translate(_PLAIN), characters))


class Message(Screen):
    def __init__(self, title: Text, text: Text, then: Action, back: Action | None = None) -> None:
        self._title = title
        self._text = text
        self._actions = {"ENTER": then, "BACK": back or then, "MENU": back or then}

    def press(self, press: Press) -> Screen | None:
        action = self._actions.get(press.key)
        return action(press.panel) if action else None

    def draw(self, canvas: Canvas, tray: str) -> None:
        canvas.bar(self._title)
        canvas.paragraph(12, self._text)
        canvas.hint(_("ENTER goes on"))


class Busy(Screen, Generic[T]):
    """Stands while a job runs on another thread. It says what is wrong with a list or a stick."""

    def __init__(
        self,
        engine: Engine,
        title: Text,
        job: Callable[[], T],
        then: Callable[[T], Screen],
        back: Action,
    ) -> None:
        self._offload = engine.services.offload
        self._title = title
        self._job = job
        self._then = then
        self._back = back

    def background_task(self) -> BackgroundTask:
        return self._run

    def press(self, press: Press) -> None:
        return None

    def draw(self, canvas: Canvas, tray: str) -> None:
        canvas.bar(self._title)
        canvas.centred(28, _("Please wait"))

    async def _run(self) -> Screen:
        try:
            result = await self._offload(self._job)
        except ListError as error:
            return Message(self._title, reason_and_cure(error), self._back)
        except StickError as error:
            return Message(self._title, _STICK_FAULTS[error.fault], self._back)
        return self._then(result)


def unless_full(change: Callable[[], Screen | None], back: Action) -> Screen | None:
    """Change the lists and return the next screen, or else say that the board is full."""
    try:
        return change()
    except ListError as error:
        return Message(_("NOT SAVED"), reason_and_cure(error), back)
