"""Saving the spelling report to a USB stick."""

from itertools import count
from pathlib import PurePath

from wordtray.engine.engine import Engine
from wordtray.menus.lists.dialogs import Busy, Message
from wordtray.menus.players.phrases import _
from wordtray.ui.language import Text
from wordtray.ui.menu import Action
from wordtray.ui.screen import Screen

TITLE = _("REPORTS")


def save_reports(engine: Engine, back: Action) -> Screen:
    """Write the CSV file and the page under new names, since an older one may have notes in it."""
    from wordtray.menus.players.reports import CSV_NAME, report_files  # not needed at boot

    def write() -> Text:
        if not (files := report_files(engine)):
            return _("There is no report until a child plays Spelling under their name.")
        with engine.services.stick.mounted(writable=True) as top:
            taken, first = {it.stem.lower() for it in top.iterdir()}, PurePath(CSV_NAME).stem
            stems = (f"{first}-{number}" if number > 1 else first for number in count(1))
            stem = next(it for it in stems if it not in taken)
            for name, data in files.items():
                (top / name).with_stem(stem).write_bytes(data)
        return _("Saved as {name}. You may pull the stick out.").format(name=stem)

    return Busy(engine, TITLE, write, lambda text: Message(TITLE, text, back), back)
