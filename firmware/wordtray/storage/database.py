"""The database file. It is told what should be saved, and writes the difference.

So a write that failed needs no repair: the next one that succeeds catches up. A file that is
damaged, or that fails where a new one works, is replaced and kept under another name.
"""

import contextlib
import itertools
import shutil
import sqlite3
import tempfile
import threading
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from wordtray.storage import sqlite_files, tables
from wordtray.storage.records import Saved
from wordtray.storage.row_file import Change, Connect, RowFile
from wordtray.storage.rows import Rows
from wordtray.storage.spare import Spare
from wordtray.system.file_sync import sync_file
from wordtray.system.paths import Folders

FILE_NAME = "wordtray.db"

_WRITE_ERRORS = (OSError, sqlite3.Error, ValueError)
_LOST_ROWS = "some word lists or players' words"


class CannotSaveError(Exception):
    """The database cannot be written. Its message says why."""


class Database:
    def __init__(
        self, folders: Folders, connect: Connect, sync: Callable[[Path], None] = sync_file
    ) -> None:
        self.rows = Rows()
        self.sealed: str | None = None  # why the file must be left untouched
        self.set_aside: Path | None = None  # where the last one that was replaced went
        self.missing = False  # at the start, although its spare copy was there
        self.repaired = False  # a damaged one has been replaced
        self.written: Saved | None = None  # None while the file needs writing in full
        self._damaged = False
        self._lost: list[str] = []
        self._restores = 0
        self._path = folders.state / FILE_NAME
        self._row_file = RowFile(self._path, connect)
        self._rows_stamp = 0  # of the file
        self._spare = Spare(folders.state, connect, self.rows)
        self._scratch = None if folders.runtime == folders.state else folders.runtime
        self._connect = connect
        self._sync = sync
        self._log_path = folders.state / f"{FILE_NAME}-wal"
        self._log_empty = False  # on the card, and not just in the kernel's cache
        self._writer: sqlite3.Connection | None = None
        self._in_use = threading.RLock()  # closing under a commit on another thread would crash
        self._spare_in_use = threading.Lock()  # no commit waits for the spare copies

    @property
    def damaged(self) -> bool:
        """Whether the file is damaged, and not yet replaced."""
        return self._damaged or self.rows.damaged

    @property
    def lost(self) -> list[str]:
        """What could not be rescued."""
        return self._lost + [_LOST_ROWS] * self.rows.lost

    def load(self) -> Saved:
        """Read what is saved. It changes no file and never raises, so that the board plays."""
        try:
            exists = self._path.exists()
            contents = self._read_anyhow() if exists else tables.Contents(format=0)
        except tables.NewerFormatError:
            self.sealed = f"{self._path} is from a newer wordtray, and is left untouched"
            return Saved()
        except (OSError, sqlite3.Error) as error:
            self.sealed = f"{self._path} cannot be read ({error}), and is left untouched"
            return Saved()
        self._spare.load()
        if contents.format == 0 and self._spare.exists():  # that is made after the first commit
            contents, self.missing = tables.Contents.ruined(), not exists
        spare = self._spare.kept
        self._damaged = contents.damaged
        self._lost = ["any game under way"] * contents.game_lost
        self._lost += ["some scores or settings"] * (contents.kept_lost and spare is None)
        kept = {**(spare or {}), **contents.kept} if contents.kept_lost else contents.kept
        if contents.format == tables.FORMAT:
            self._load_rows(contents.rows_stamp)
        saved = Saved(contents.games_begun, contents.game, kept, self.rows.stamp)
        if contents.format == tables.FORMAT and not self.damaged:
            self.written = saved
        return saved

    def quarantine(self, lost: str) -> None:
        """Note that something in the file makes no sense: the next write begins a new one."""
        self._damaged, self.written = True, None
        self._lost.append(lost)

    def write(self, saved: Saved) -> None:
        """Commit this state. Raises CannotSaveError."""
        if self.sealed:
            raise CannotSaveError(self.sealed)
        with self._in_use:
            try:
                if saved.restores != self._restores:
                    self.replace(saved, "replaced")
                elif self.damaged or not self._commit(saved):
                    self.replace(saved, "damaged")
                    self.repaired = True
            except _WRITE_ERRORS as error:
                raise CannotSaveError(str(error)) from error

    def consolidate(self) -> None:
        """Empty the write-ahead log into the file, and bring the spare copies up to date.

        The file alone is then whole. A log that lingered would drop all that follows one bad bit
        in silence, and would override a file that was copied back.
        """
        with self._in_use, contextlib.suppress(*_WRITE_ERRORS):  # the next write will complain
            if self.written and sqlite_files.empty_log(self._open()):
                self._sync(self._log_path)
                self._log_empty = True
        with self._spare_in_use, contextlib.suppress(*_WRITE_ERRORS):
            if saved := self.written:
                self._spare.update_kept(saved)
                if self._spare.update_rows(saved.rows_stamp):
                    self._attach_rows()
                self.rows.settle(saved.rows_stamp)

    def replace(self, saved: Saved, old_prefix: str) -> None:
        """Write a new file in full. The old one, with its log, gets a name of its own."""
        with self.rows.lock:
            rows, saved = self.rows.export(), replace(saved, rows_stamp=self.rows.stamp)
        draft = sqlite_files.new_draft(self._path)
        with contextlib.closing(sqlite_files.open_for_writing(draft, self._connect)) as db:
            tables.write(db, None, saved, [Change(*row) for row in rows])
        names = (self._path.with_name(f"{old_prefix}-{n}-{FILE_NAME}") for n in itertools.count(1))
        target = next(name for name in names if not name.exists())
        with self.rows.lock:
            self._close_file()
            sqlite_files.swap_in(draft, self._path, target)
            self.set_aside = target if target.exists() else None
            self._damaged = self.rows.damaged = False
            self._restores = saved.restores
            self.written, self._rows_stamp = saved, saved.rows_stamp
            self._attach_rows()

    def close(self) -> None:
        with self._in_use, self._spare_in_use, contextlib.suppress(sqlite3.Error):
            self._close_file()
            self._spare.close()

    def _close_file(self) -> None:
        writer, self._writer, self._log_empty = self._writer, None, False
        with contextlib.suppress(sqlite3.Error):
            self.rows.close()
            if writer:
                writer.close()

    def _load_rows(self, stamp: int | None) -> None:
        spare = self._spare.row_file
        if stamp is not None:
            self._rows_stamp = self.rows.stamp = stamp
            self._attach_rows()
            return
        self._damaged = True
        if (stamp := spare.stamp()) is not None:
            self.rows.stamp = stamp
            self.rows.attach(None, spare)
        else:
            self.rows.lost = spare.path.exists()

    def _attach_rows(self) -> None:
        spare = self._spare.row_file
        self.rows.attach(self._row_file, spare if spare.path.exists() else None)

    def _commit(self, saved: Saved) -> bool:
        """Write the difference, and return False if the file fails and a new one might not."""
        changes = self.rows.changes(self._rows_stamp, saved.rows_stamp)
        assert changes is not None, "the changes are held until the file has them"
        try:
            with self._with_one_sync() as db:
                tables.write(db, self.written, saved, changes)
        except _WRITE_ERRORS as error:
            self._close_file()
            if tables.is_busy(error):
                raise
            return False  # one bad bit can look like a read-only disk
        if self.written is None:
            self._attach_rows()
        self.written, self._rows_stamp = saved, saved.rows_stamp
        return True

    @contextlib.contextmanager
    def _with_one_sync(self) -> Iterator[sqlite3.Connection]:
        """Give the connection for a commit that is to wait for the card only once.

        SQLite syncs a new log's header by itself, lest it be mixed with an older log's frames.
        Where the card is known to hold none, one sync of the whole log is as safe. (On Linux's
        file systems, syncing a new file also saves its name.)
        """
        db, was_empty, self._log_empty = self._open(), self._log_empty, False
        if not was_empty:
            yield db
            return
        db.execute("PRAGMA synchronous = OFF")
        try:
            yield db
            self._sync(self._log_path)
        finally:
            db.rollback()
            db.execute("PRAGMA synchronous = FULL")

    def _read_anyhow(self) -> tables.Contents:
        with contextlib.suppress(sqlite3.Error):
            return self._read(self._path)
        # On a full or read-only disk SQLite cannot make the index that it needs to read its log.
        with tempfile.TemporaryDirectory(dir=self._scratch) as folder:
            for original in self._path.parent.glob(f"{FILE_NAME}-wal"):
                shutil.copyfile(original, Path(folder, original.name))
            return self._read(shutil.copyfile(self._path, Path(folder, FILE_NAME)))

    def _read(self, path: Path) -> tables.Contents:
        address = f"{path.absolute().as_uri()}?mode=ro"
        with contextlib.closing(self._connect(address, uri=True, isolation_level=None)) as db:
            return tables.read(db)

    def _open(self) -> sqlite3.Connection:
        self._writer = self._writer or sqlite_files.open_for_writing(self._path, self._connect)
        return self._writer
