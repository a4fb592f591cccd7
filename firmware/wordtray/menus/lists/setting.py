"""Picking the word list, in the settings."""

from functools import partial
from pathlib import PurePath

from wordtray.engine.engine import Engine
from wordtray.engine.lists.messages import NAME_CHARACTERS, reason_and_cure, summary_lines
from wordtray.engine.lists.picker import labels_by_id, list_picker
from wordtray.menus.lists.dialogs import Message
from wordtray.menus.lists.phrases import _
from wordtray.system.languages import LANGUAGES
from wordtray.ui.canvas import LINE_PITCH, Canvas
from wordtray.ui.font import fitted
from wordtray.ui.labels import distinct_labels
from wordtray.ui.menu import Action, Choice, Menu
from wordtray.ui.screen import BackgroundTask, Screen
from wordtray.words.finding import ListError, find_strays
from wordtray_hw.drivers.oled import WIDTH
from wordtray_hw.keys import DICE, Press

NOTE_CHARACTERS = 10  # of a list's name, beside the setting
REPORT_Y = 24


def word_list_choice(engine: Engine, back: Action) -> Choice:
    """Return the row of the settings menu, to which `back` returns."""
    lists, in_use = engine.lists, engine.settings.word_list
    starters = [it for language in LANGUAGES for it in lists.starters(language) if it.id == in_use]
    labels = {"": _("built in"), **labels_by_id([*lists.own(), *starters], NOTE_CHARACTERS)}
    return Choice(_("Word list"), partial(_menu, engine, back), note=labels.get(in_use, "?"))


def _menu(engine: Engine, back: Action, _tray: str) -> Menu:
    def take(list_id: str, tray: str) -> Screen | None:
        engine.change_settings(word_list=list_id)
        settings = back(tray)
        return _PickedList(engine, settings) if list_id and isinstance(settings, Menu) else settings

    def explain(stray: ListError, _tray: str) -> Screen:
        name = fitted(PurePath(stray.file).name, NAME_CHARACTERS)
        return Message(name, reason_and_cure(stray), lambda _tray: menu)

    strays = find_strays(engine.config.folders.config)
    names = distinct_labels([PurePath(stray.file).name for stray in strays], NAME_CHARACTERS)
    unusable = [
        Choice(name, partial(explain, stray), "!")
        for name, stray in zip(names, strays, strict=True)
    ]
    menu = list_picker(engine, take, back, extra=unusable, title=_("Word list"), none=_("built in"))
    return menu


class _PickedList(Screen):
    """The settings with what the list gives in place of their other rows. It costs no key."""

    def __init__(self, engine: Engine, settings: Menu) -> None:
        self._offload = engine.services.offload
        self._lexicon = engine.lexicon
        self._settings = settings
        self._is_read = False

    def background_task(self) -> BackgroundTask | None:
        return None if self._is_read else self._read

    def press(self, press: Press) -> Screen | None:
        return None if press.panel == DICE else self._settings.press(press) or self._settings

    def draw(self, canvas: Canvas, tray: str) -> None:
        row = self._settings.choices[self._settings.index]
        canvas.bar(self._settings.title)
        canvas.plate(0, 11, WIDTH, LINE_PITCH)
        canvas.text(3, 12, row.label, lit=False)
        canvas.flush_right(12, row.note, lit=False, margin=3)
        if not self._is_read:
            canvas.centred(REPORT_Y + LINE_PITCH, _("Reading the word list"))
        elif problem := self._lexicon.problem:
            canvas.paragraph(REPORT_Y, reason_and_cure(problem))
        else:
            for index, line in enumerate(summary_lines(self._lexicon.summary)):
                canvas.centred(REPORT_Y + index * LINE_PITCH, line)
        canvas.hint(self._settings.hint)

    async def _read(self) -> None:
        await self._offload(self._lexicon.warm)
        self._is_read = True
