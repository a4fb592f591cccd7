"""The files in words/, and why one of them cannot be used. A boot needs no more than this."""

import os
import re
from collections.abc import Iterable
from enum import Enum
from pathlib import Path

from wordtray_hw.errors import FileError
from wordtray_hw.files.text import MAX_BYTES, read_bytes

OFFICE_SUFFIXES = (".docx", ".xlsx", ".ods")
SUFFIXES = (".txt", ".csv", ".tsv", *OFFICE_SUFFIXES)
NUMBER_DIGITS = 8  # in a file's name; enough for a date

_LITTER = re.compile(r"\.|~\$|(thumbs\.db|desktop\.ini|icon\r)$|.*~$", re.IGNORECASE)
_MISPLACED = re.compile(r"\.toml|\.whl$", re.IGNORECASE)  # storage/misplaced_files.py names them

Cause = Enum("Cause", "GONE UNREADABLE NOT_TEXT DAMAGED TOO_BIG TOO_LONG FOLDER NO_WORDS FULL")


class ListError(FileError):
    """A word list cannot be used. The board says its `cause` in the players' language."""

    def __init__(self, file: object, problem: str, cause: Cause) -> None:
        super().__init__(file, problem)
        self.cause = cause


def is_litter(name: str) -> bool:
    """Return whether a file is hidden, or was left by Office or a file manager."""
    return _LITTER.match(name) is not None


def find_lists(config_dir: Path) -> list[Path]:
    return scan_words_folder(config_dir)[0]


def scan_words_folder(config_dir: Path) -> tuple[list[Path], list[ListError]]:
    """Return the lists in words/ by name, and an error for each other file that is no litter."""
    folder, lists, strays = config_dir / "words", [], []
    try:
        for path in sorted(folder.iterdir(), key=lambda path: name_order(path.name)):
            if is_litter(path.name) or _MISPLACED.search(path.name):
                continue
            if path.is_dir():
                problem = "this is a folder; move its lists up into words/"
                strays.append(ListError(path, problem, Cause.FOLDER))
            elif path.suffix.lower() in SUFFIXES:
                lists.append(path)
            else:
                strays.append(wrong_type(path))
    except FileNotFoundError:  # most boards have no such folder
        pass
    except OSError as error:
        problem = f"this folder cannot be read: {error.strerror}"
        return [], [ListError(folder, problem, Cause.UNREADABLE)]
    return lists, strays


def find_strays(config_dirs: Iterable[Path]) -> list[ListError]:
    return [stray for folder in config_dirs for stray in scan_words_folder(folder)[1]]


def read_list_bytes(path: Path) -> bytes:
    """Return the content of a list's file. Raises ListError."""
    try:
        return read_bytes(path)
    except FileError as error:
        if not os.access(path, os.R_OK):
            cause = Cause.UNREADABLE if os.path.lexists(path) else Cause.GONE
        else:
            cause = Cause.TOO_BIG if path.stat().st_size > MAX_BYTES else Cause.NOT_TEXT
        raise ListError(path, error.problem, cause) from None


def name_order(name: str) -> tuple[str, str]:
    """Return a key that sorts as a file manager does, with week 2 before week 10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(NUMBER_DIGITS), name.casefold()), name


def wrong_type(path: object) -> ListError:
    problem = "only .docx, .xlsx, .ods, .txt, .csv and .tsv files are read; save it as one of them"
    return ListError(path, problem, Cause.NOT_TEXT)
