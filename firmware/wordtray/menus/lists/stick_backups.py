"""Saving a backup to a USB stick, and restoring one from it."""

import re
from dataclasses import replace
from functools import partial
from pathlib import Path

from wordtray.engine.engine import Engine
from wordtray.engine.game_host import GameHost
from wordtray.engine.lists.messages import NAME_CHARACTERS
from wordtray.menus.lists.dialogs import Busy, Message, as_written
from wordtray.menus.lists.phrases import _
from wordtray.storage.backup import make_backup, read_backup
from wordtray.storage.rows import Rows
from wordtray.storage.snapshot import Snapshot, write_snapshot
from wordtray.system.stick import StickError, StickFault
from wordtray.ui.canvas import Canvas
from wordtray.ui.labels import distinct_labels
from wordtray.ui.language import Text
from wordtray.ui.menu import Action, Choice, Menu, confirm
from wordtray.ui.screen import BackgroundTask, Screen
from wordtray.words.finding import is_litter, name_order
from wordtray.words.library import Library
from wordtray_hw.errors import FileError
from wordtray_hw.keys import Press

SUFFIX = ".backup"
TITLE = _("BACKUP")


def save_backup(engine: Engine, back: Action) -> Screen:
    """Write a new file, and never over an old one: the stick may come out at any instant."""
    saved, language = engine.saved.current, engine.settings.language

    def write() -> Text:
        snapshot = make_backup(saved, engine.saved.rows, engine.config.folders.state)
        rows = Rows()  # an upgrade empties words/, so the backup takes a copy of those lists too
        rows.replace_all(snapshot.rows)
        Library(rows, engine.lists.files).keep_files(language)
        with engine.services.stick.mounted(writable=True) as top:
            found = (
                re.fullmatch(r"wordtray-(\d+)\.backup", it.name.lower()) for it in top.iterdir()
            )
            name = f"wordtray-{max((int(it[1]) for it in found if it), default=0) + 1}{SUFFIX}"
            try:
                write_snapshot(top / name, replace(snapshot, rows=rows.export()))
            except FileError:
                return _("There is too much for one backup. Remove some lists.")
        return _("Saved as {name}. You may pull the stick out.").format(name=name)

    return Busy(engine, TITLE, write, lambda text: Message(TITLE, text, back), back)


def pick_backup(engine: Engine, host: GameHost, back: Action) -> Screen:
    stick, codecs = engine.services.stick, {game.name: game.codec for game in host.games}

    def find() -> list[Path]:
        """Return the backups at the top, and in a copy of the card's folder, the newest first."""
        with stick.mounted() as top:
            files = [*top.iterdir(), *top.glob("wordtray/*")]
            files = [it for it in files if it.suffix.lower() == SUFFIX and not is_litter(it.name)]
            files.sort(key=lambda it: name_order(it.name), reverse=True)
            return [it.relative_to(top) for it in files]

    def read(file: Path) -> Snapshot | Text:
        with stick.mounted() as top:
            try:
                return read_backup(top / file, codecs)
            except FileError as error:
                if not stick.present():
                    raise StickError(StickFault.GONE) from None
                if "newer" in error.problem:
                    return _("This backup is from a newer wordtray. Upgrade the board first.")
                return _("This backup is damaged. Nothing on the board was changed.")

    def ask(found: Snapshot | Text) -> Screen:
        if not isinstance(found, Snapshot):
            return Message(TITLE, found, back)
        yes = Choice(_("Yes, restore it"), lambda _tray: _Restoring(engine, found))
        question = confirm(_("RESTORE IT?"), yes, back, private=False)
        warning = _("It takes the place of all lists, players and scores on the board.")
        return Message(TITLE, warning, lambda _tray: question, back)

    def take(file: Path, _tray: str) -> Screen:
        return Busy(engine, TITLE, partial(read, file), ask, back)

    def menu(files: list[Path]) -> Screen:
        if not files:
            return Message(TITLE, _("There is no backup on this stick."), back)
        labels = distinct_labels([file.stem for file in files], NAME_CHARACTERS)
        choices = [
            Choice(as_written(label), partial(take, file))
            for label, file in zip(labels, files, strict=True)
        ]
        return Menu(title=_("WHICH BACKUP?"), choices=choices, back=back, jump=True)

    return Busy(engine, TITLE, find, menu, back)


class _Restoring(Screen):
    def __init__(self, engine: Engine, snapshot: Snapshot) -> None:
        self._engine = engine
        self._snapshot = snapshot

    def background_task(self) -> BackgroundTask:
        return self._restore

    def press(self, press: Press) -> None:
        return None

    def draw(self, canvas: Canvas, tray: str) -> None:
        canvas.bar(TITLE)
        canvas.centred(28, _("Please wait"))

    async def _restore(self) -> Screen:
        first = await self._engine.restore(self._snapshot)
        return Message(TITLE, _("The backup is restored."), lambda _tray: first)
