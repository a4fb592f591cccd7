"""Picking a list's file on a USB stick."""

import os
from collections.abc import Callable
from functools import cache, partial
from pathlib import PurePath
from typing import NamedTuple

from wordtray.engine.engine import Engine
from wordtray.engine.lists.messages import NAME_CHARACTERS
from wordtray.menus.lists.dialogs import Busy, Message, as_written
from wordtray.menus.lists.importing import import_review, read_and_ask
from wordtray.menus.lists.phrases import _
from wordtray.system.stick import Stick, StickError, StickFault
from wordtray.ui.labels import distinct_labels
from wordtray.ui.menu import Action, Choice, Menu
from wordtray.ui.screen import Screen
from wordtray.words.finding import SUFFIXES, ListError, is_litter, name_order, read_list_bytes
from wordtray.words.review import Review, review_file

# Lists in these are shown too, so that picking one says how to save it.
_OTHER_DOCUMENTS = (".doc", ".xls", ".odt", ".rtf", ".pdf", ".pages", ".numbers", ".pptx")
_SYSTEM_FOLDERS = ("system volume information", "$recycle.bin", "lost.dir")


class _Item(NamedTuple):
    name: str
    is_folder: bool


def browse(engine: Engine, back: Action, folder: PurePath | None = None, start: str = "") -> Screen:
    """Return the menu of a folder's lists and folders. It starts at the name `start`."""
    stick, place = engine.services.stick, folder or PurePath()
    title = as_written(place.name, 19) if place.name else _("WHICH FILE?")

    def take(item: _Item, _tray: str) -> Screen:
        def here(_tray: str) -> Screen:
            return browse(engine, back, place, item.name)

        if item.is_folder:
            return browse(engine, here, place / item.name)
        content = cache(partial(_read, stick, place / item.name))  # the stick may then come out
        read = partial(_review, item.name, content, engine.settings.language)
        return read_and_ask(engine, item.name, read, partial(import_review, engine, here), here)

    def menu(items: list[_Item]) -> Screen:
        if not items:
            return Message(title, _("No lists here. Save one as .docx, .xlsx or .txt."), back)
        names = [item.name for item in items]
        labels = distinct_labels(names, NAME_CHARACTERS)
        choices = [
            Choice(as_written(label), partial(take, item), _mark(item))
            for label, item in zip(labels, items, strict=True)
        ]
        index = names.index(start) if start in names else 0
        return Menu(title=title, choices=choices, index=index, back=back, jump=True)

    return Busy(engine, title, partial(_list_folder, stick, place), menu, back)


def _list_folder(stick: Stick, folder: PurePath) -> list[_Item]:
    """Return the files that can be read, then the folders, and then other documents."""
    with stick.mounted() as top, os.scandir(top / folder) as entries:
        found = [_Item(it.name, it.is_dir()) for it in entries if not is_litter(it.name)]
    items = [
        item
        for item in found
        if item.name.lower() not in _SYSTEM_FOLDERS
        and (item.is_folder or item.name.lower().endswith((*SUFFIXES, *_OTHER_DOCUMENTS)))
    ]
    items.sort(key=lambda item: (["", "▶", "!"].index(_mark(item)), name_order(item.name)))
    return items


def _mark(item: _Item) -> str:
    return "▶" if item.is_folder else "" if item.name.lower().endswith(SUFFIXES) else "!"


def _read(stick: Stick, file: PurePath) -> bytes:
    with stick.mounted() as top:
        try:
            return read_list_bytes(top / file)
        except ListError:
            if not stick.present():
                raise StickError(StickFault.GONE) from None
            raise


def _review(name: str, content: Callable[[], bytes], language: str, encoding: str | None) -> Review:
    return review_file(name, content(), language, encoding)
