"""Finding the user's board file, which need not be called board.toml if it is the only one."""

import re
from pathlib import Path

from wordtray_hw.errors import FileError
from wordtray_hw.files.text import read_text

BOARD_FILE = "board.toml"
LAST_GOOD_PREFIX = "last-good-"
LONGEST_BYTES = 20_000  # a stock board's file has 2,000

# Hidden files, Office's locks, an editor's copies, and what its owner has put out of use.
_SET_ASIDE = re.compile(
    rf"\.|~\$|{LAST_GOOD_PREFIX}|.*(~|\.(bak|old|orig|off|disabled|example|save))$", re.IGNORECASE
)
_NAMES_AN_OLED = re.compile(r"^[\s\[]*([ab]\s*\.\s*oled\b|oled\s*=\s*\{)", re.MULTILINE)
_NEVER_TEXT = (".db", ".db-wal", ".db-shm", ".json", ".backup", ".whl")


def is_set_aside(path: Path) -> bool:
    return bool(_SET_ASIDE.match(path.name))


def is_board_file(path: Path) -> bool:
    """Return whether the file describes a board, even with mistakes in it."""
    try:
        if is_set_aside(path) or path.suffix in _NEVER_TEXT or path.stat().st_size > LONGEST_BYTES:
            return False
        return bool(_NAMES_AN_OLED.search(read_text(path)))
    except (OSError, FileError):
        return False


def board_files_in(folder: Path) -> list[Path]:
    try:
        return [path for path in sorted(folder.iterdir()) if is_board_file(path)]
    except OSError:
        return []
