"""The spare copies of what is saved: one of the kept values, and one of the rows."""

import contextlib
import sqlite3
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from wordtray.storage import sqlite_files
from wordtray.storage.records import Saved
from wordtray.storage.row_file import SCHEMA, Change, Connect, RowFile, write_changes
from wordtray.storage.rows import Rows
from wordtray.storage.snapshot import Snapshot, read_snapshot, write_snapshot
from wordtray_hw.errors import FileError

KEPT_NAME = "spare.json"
ROWS_NAME = "spare.db"


class Spare:
    def __init__(self, folder: Path, connect: Connect, rows: Rows) -> None:
        self.kept: Mapping[str, Any] | None = None  # None if it is missing or damaged
        self.row_file = RowFile(folder / ROWS_NAME, connect)
        self._kept_path = folder / KEPT_NAME
        self._connect = connect
        self._rows = rows
        self._writer: sqlite3.Connection | None = None

    def exists(self) -> bool:
        return self._kept_path.exists() or self.row_file.path.exists()

    def load(self) -> None:
        with contextlib.suppress(FileError):
            self.kept = read_snapshot(self._kept_path).kept

    def update_kept(self, saved: Saved) -> None:
        if saved.kept != self.kept:
            write_snapshot(self._kept_path, Snapshot(dict(saved.kept)))
            self.kept = saved.kept

    def update_rows(self, stamp: int) -> bool:
        """Bring the rows up to this stamp, and return whether the file had to be made anew."""
        if stamp == 0 and not self.row_file.path.exists():
            return False
        with self._rows.lock:
            changes = self._rows.changes(self.row_file.stamp(), stamp)
        if changes is not None and not self._rows.spare_damaged:
            with contextlib.suppress(sqlite3.DatabaseError):
                if changes:
                    self._writer = self._writer or self._open(self.row_file.path)
                    _commit(self._writer, changes, stamp)
                    sqlite_files.empty_log(self._writer)
                return False
        self._rewrite()
        return True

    def close(self) -> None:
        writer, self._writer = self._writer, None
        if writer:
            writer.close()

    def _rewrite(self) -> None:
        self.close()
        with self._rows.lock:
            rows, stamp = self._rows.export(), self._rows.stamp
        draft = sqlite_files.new_draft(self.row_file.path)
        with contextlib.closing(self._open(draft)) as db:
            _commit(db, [Change(*row) for row in rows], stamp)
        with self._rows.lock:
            self.row_file.close()
            sqlite_files.swap_in(draft, self.row_file.path)
            self._rows.spare_damaged = False

    def _open(self, path: Path) -> sqlite3.Connection:
        return sqlite_files.open_for_writing(path, self._connect)


def _commit(db: sqlite3.Connection, changes: list[Change], stamp: int) -> None:
    db.execute("BEGIN IMMEDIATE")
    for statement in SCHEMA:
        db.execute(statement)
    write_changes(db, changes, stamp)
    db.execute("COMMIT")
