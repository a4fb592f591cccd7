"""Opening an SQLite file for writing, and putting a new one in its place."""

import contextlib
import sqlite3
from pathlib import Path

from wordtray.storage.row_file import Connect
from wordtray_hw.files.atomic import sync_folder

_SIDE_FILES = ("-wal", "-shm", "-journal")


def open_for_writing(path: Path, connect: Connect) -> sqlite3.Connection:
    if not path.exists():
        path.touch(mode=0o600)  # it holds secret words, and children's names
    with contextlib.ExitStack() as on_failure:
        db = connect(str(path), isolation_level=None, check_same_thread=False, timeout=1)
        on_failure.callback(db.close)
        db.execute("PRAGMA synchronous = FULL")
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA secure_delete = ON")
        db.execute("PRAGMA wal_autocheckpoint = 0")  # `empty_log` does it, when nothing waits
        on_failure.pop_all()
    return db


def empty_log(db: sqlite3.Connection) -> bool:
    """Move the write-ahead log into the file, and return False if a reader prevents it."""
    [(busy, _frames, _moved)] = db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
    return not busy


def new_draft(path: Path) -> Path:
    """Return an unused name beside this file, in which to write its successor."""
    draft = path.with_name(f".{path.name}.new")
    for suffix in ("", *_SIDE_FILES):
        Path(f"{draft}{suffix}").unlink(missing_ok=True)
    return draft


def swap_in(draft: Path, path: Path, keep_as: Path | None = None) -> None:
    """Rename the draft to `path`. The old file and its log move to `keep_as`, or are deleted."""
    if keep_as and path.exists():
        keep_as.hardlink_to(path)  # not renamed: at no instant is there no database
    for suffix in _SIDE_FILES:
        with contextlib.suppress(FileNotFoundError):
            side = Path(f"{path}{suffix}")
            side.replace(f"{keep_as}{suffix}") if keep_as else side.unlink()
    draft.replace(path)
    sync_folder(path.parent)
