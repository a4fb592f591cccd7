"""The files in the config folder. A broken one gives way to the last that worked."""

import contextlib
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

import msgspec

from wordtray.storage.board_files import BOARD_FILE, LAST_GOOD_PREFIX, board_files_in
from wordtray.storage.settings import Settings
from wordtray.system.paths import Folders
from wordtray.words.finding import find_lists, name_order
from wordtray_hw.board.loader import load_board, parse_board
from wordtray_hw.board.model import Board
from wordtray_hw.board.stock import StockBoard, with_oled
from wordtray_hw.errors import FileError
from wordtray_hw.files.atomic import write_atomically
from wordtray_hw.files.text import read_text

T = TypeVar("T")
Detect = Callable[[StockBoard | None], StockBoard | None]  # given the one that was found before

DETECTED_FILE = "detected-board.json"  # in the state folder


class Config:
    """The board, and the means to read the other files of the config folder.

    The board is the one that is asked for, whose mistakes are raised; else the user's file; else
    the stock board that `detect` finds, or found last time; else the reference build.
    """

    def __init__(
        self, folders: Folders, board_file: str | Path | None = None, detect: Detect | None = None
    ) -> None:
        self.folders = folders
        self.asked_for = board_file
        self.problems: list[FileError] = []
        described = load_board(board_file) if board_file else self.load(BOARD_FILE, parse_board)
        self.is_described = described is not None  # then the board's settings do not apply
        self.board: Board = described or self._stock_board(detect).load()

    def load(self, name: str, parse: Callable[[str, str], T]) -> T | None:
        """Parse a file, or return None if there is none to use. `parse` takes text and path."""
        last_good = self.folders.state / (LAST_GOOD_PREFIX + name)
        try:
            path = find_file(self.folders, name)
            text = read_text(path) if path else None
            value = None if text is None else parse(text, str(path))
        except FileError as problem:
            if str(problem) not in map(str, self.problems):  # a folder's comes for each file
                self.problems.append(problem)
            try:
                return parse(read_text(last_good), str(last_good))
            except FileError:
                return None
        with contextlib.suppress(OSError, ValueError):  # a disk that cannot save is named later
            if text is None:
                last_good.unlink(missing_ok=True)
            elif not last_good.exists() or last_good.read_bytes() != text.encode():
                write_atomically(last_good, text)
        return value

    def board_with(self, settings: Settings) -> Board:
        """Return the board with what cannot be sensed filled in from its settings."""
        board = self.board
        if self.is_described:
            return board
        if settings.kit and board.name == "reference":
            # Its OLEDs stay as they are: their start-up lights the kit's too, but not the reverse.
            trays = board.trays
            board = replace(load_board("kit"), trays=trays)
        for tray in board.trays:
            upside_down = tray in settings.upside_down
            board = with_oled(board, tray, upside_down=upside_down, shifted=settings.oleds_shifted)
        return board

    def _stock_board(self, detect: Detect | None) -> StockBoard:
        before = detected_before(self.folders)
        found = detect(before) if detect else before
        if found and found != before:
            with contextlib.suppress(OSError):
                text = msgspec.json.encode(found).decode()
                write_atomically(self.folders.state / DETECTED_FILE, text)
        return found or StockBoard()


def detected_before(folders: Folders) -> StockBoard | None:
    try:
        return msgspec.json.decode((folders.state / DETECTED_FILE).read_bytes(), type=StockBoard)
    except (OSError, ValueError, msgspec.MsgspecError):
        return None


def find_file(folders: Folders, name: str) -> Path | None:
    """Find a config file in any letter case, and with the ".txt" that Notepad and TextEdit add.

    Without a board.toml, a board file under any name counts, if it is the only one in its folder.
    Raises FileError for a folder that cannot be read, since the file may well be in it.
    """
    for folder in folders.config:
        try:
            files = {path.name.lower(): path for path in sorted(folder.iterdir())}
        except FileNotFoundError:
            continue
        except OSError as error:
            raise FileError(folder, f"this folder cannot be read: {error.strerror}") from None
        if path := files.get(name) or files.get(f"{name}.txt"):
            return path
    if name == BOARD_FILE:
        boards = next(filter(None, map(board_files_in, folders.config)), [])
        return boards[0] if len(boards) == 1 else None
    return None


def word_lists(folders: Folders) -> dict[str, Path]:
    """Return the lists' paths by file name."""
    found = {path.name: path for folder in reversed(folders.config) for path in find_lists(folder)}
    return {name: found[name] for name in sorted(found, key=name_order)}
