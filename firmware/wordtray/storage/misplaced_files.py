"""Files that their owner meant the board to read, and that are misnamed or in the wrong place."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from enum import Enum
from pathlib import Path

from wordtray.storage.board_files import BOARD_FILE, is_board_file, is_set_aside
from wordtray.storage.config_files import find_file
from wordtray.system.paths import Folders
from wordtray_hw.errors import FileError, one_line

WORDS, PLUGINS = "words", "plugins"
MOST_ENTRIES = 200  # of a folder that is not ours, which may be anything

_DOCUMENT = re.compile(r"\.(txt|csv|tsv|xlsx?|ods|docx?|odt|rtf|pdf|pages|numbers)$", re.IGNORECASE)
_TOML = re.compile(r"\.(toml|tmol|tml)\b", re.IGNORECASE)
_NOT_PLAIN = re.compile(r"\.(rtf|docx?|odt|pdf|pages)$", re.IGNORECASE)
# What a card comes with, and what its firmware and Raspberry Pi Imager read.
_THE_CARDS_OWN = re.compile(
    r"(readme|licen[cs]e|copying|notes?\.|.*config|cmdline|issue|ssh|userconf|autoboot|tryboot"
    r"|usercfg|syscfg|uenv|sysconf|custom\.toml|requirements)",
    re.IGNORECASE,
)


class Cure(Enum):
    MOVE = "the board does not look for it here; move it into {target}"
    RENAME = "the board does not read it under this name; rename it to {target}"
    SAVE_AS_TEXT = "this is not plain text; save it as plain text, named {target}"
    KEEP_ONE = "there are several board files; keep one, or rename it to {target}"
    DELETE = "this is not read, as {target} is; delete the one that you do not want"
    CHECK_NAME = "no game reads a file of this name; the names are {target}"


@dataclass(frozen=True)
class Misplaced:
    path: Path
    cure: Cure
    target: Path | str  # where it should go, or what it should be called

    def __str__(self) -> str:
        return one_line(f"{self.path}: {self.cure.value.format(target=self.target)}")


def find_misplaced(
    folders: Folders, options_files: Collection[str], asked_for: str | Path | None = None
) -> list[Misplaced]:
    """Look through the config folders, their subfolders and the top of the card that one is on.

    `options_files` are the names that the games read. Any board may be `asked_for`, and then no
    board file is amiss.
    """
    search = _Search(folders, options_files, any_board=bool(asked_for))
    try:
        return [found for folder in folders.config for found in search.around(folder)]
    except FileError:  # a folder that cannot be read is named by whoever wants a file from it
        return []


class _Search:
    def __init__(self, folders: Folders, options_files: Collection[str], any_board: bool) -> None:
        self._folders = folders
        self._names = [BOARD_FILE, *options_files]
        self._any_board = any_board

    def around(self, config: Path) -> Iterator[Misplaced]:
        for path in _entries(config):
            if not path.is_dir():
                yield from self._in_config(path)
            elif path.absolute() not in (self._folders.state, self._folders.runtime):
                yield from self._in_subfolder(path, config)
        card = config.absolute().parent
        if config.name.lower() == "wordtray" and (card / "config.txt").is_file():
            for path in _entries(card):
                if not path.is_dir():
                    yield from self._elsewhere(path, config)
                elif path.name.lower() in (WORDS, PLUGINS) and _entries(path):
                    yield Misplaced(path, Cure.MOVE, config)

    def _in_config(self, path: Path) -> Iterator[Misplaced]:
        name = self._meant_name(path)
        if name is None and not _TOML.search(path.name):
            yield from self._elsewhere(path, path.parent)
        elif name is None:
            yield Misplaced(path, Cure.CHECK_NAME, " and ".join(self._names))
        elif name == BOARD_FILE and self._any_board:
            return
        elif used := find_file(self._folders, name):
            # One in a later folder may be hidden on purpose.
            if used != path and (used.parent == path.parent or path.name.lower() != name):
                yield Misplaced(path, Cure.DELETE, used)
        elif _NOT_PLAIN.search(path.name):
            yield Misplaced(path, Cure.SAVE_AS_TEXT, name)
        else:
            yield Misplaced(path, Cure.KEEP_ONE if is_board_file(path) else Cure.RENAME, name)

    def _in_subfolder(self, folder: Path, config: Path) -> Iterator[Misplaced]:
        found = [it for path in _entries(folder) for it in self._elsewhere(path, config)]
        lists_only = all(it.target == config / WORDS for it in found)
        if found and lists_only and not (config / WORDS).exists():
            found = [Misplaced(folder, Cure.RENAME, WORDS)]
        elif folder.name.lower() == config.name.lower():  # the folder was copied into itself
            found += [Misplaced(it, Cure.MOVE, config) for it in _entries(folder) if it.is_dir()]
        yield from found

    def _elsewhere(self, path: Path, config: Path) -> Iterator[Misplaced]:
        """Say where a file belongs, unless it is there or is nothing of the board's."""
        if path.is_dir() or _THE_CARDS_OWN.match(path.name):
            return
        among_lists = _same(path.parent, config / WORDS)
        if _TOML.search(path.name) or (not among_lists and is_board_file(path)):
            home = config
        elif path.suffix.lower() == ".whl":
            home = config / PLUGINS
        elif _DOCUMENT.search(path.name):
            home = config / WORDS
        else:
            return
        if not _same(path.parent, home):
            yield Misplaced(path, Cure.MOVE, home)

    def _meant_name(self, path: Path) -> str | None:
        """Return which of the files that are read by name this one is meant to be, if any."""
        if is_board_file(path):
            return BOARD_FILE
        stem = re.sub(r"[^a-z]|copy", "", path.name.lower().partition(".")[0])
        stems = {name.partition(".")[0]: name for name in self._names}
        if _TOML.search(path.name):
            return next(map(stems.get, get_close_matches(stem, stems, cutoff=0.75)), None)
        return stems.get(stem)


def _entries(folder: Path) -> list[Path]:
    try:
        return [path for path in sorted(folder.iterdir())[:MOST_ENTRIES] if not is_set_aside(path)]
    except OSError:
        return []


def _same(one: Path, other: Path) -> bool:
    """Return whether they are one folder, as "Words" and "words" are on a card."""
    try:
        return one.samefile(other)
    except OSError:
        return False
