"""The SD card under SQLite: it can be full or read-only, and a power cut can tear a write."""

import re
import sqlite3
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any, Literal

from wordtray_sim.models.errors import NotModelledError

DiskFault = Literal["full", "read_only"]

SYNC_S = 0.004  # a synced write is under way for this long
WRITE_BACK_S = 30.0  # and one that is not synced, by Linux's dirty_expire_centisecs
SECTOR_BYTES = 512  # each is written whole or not at all, and in any order

_ERRORS = {
    "full": (sqlite3.SQLITE_FULL, "database or disk is full"),
    "read_only": (sqlite3.SQLITE_READONLY, "attempt to write a readonly database"),
}
_SYNCHRONOUS = re.compile(r"PRAGMA synchronous\s*=\s*(\w+)", re.IGNORECASE)
_ROLLBACK_JOURNAL = re.compile(
    r"PRAGMA journal_mode\s*=\s*(DELETE|TRUNCATE|PERSIST)", re.IGNORECASE
)

Files = dict[Path, bytes]


class Disk:
    def __init__(self, clock: Callable[[], float], rng: Random) -> None:
        self.fault: DiskFault | None = None
        self.commits = 0
        self.torn_writes = 0
        self.clock = clock
        self._rng = rng
        self._open: list[_Connection] = []

    def connect(self, database: str, **options: Any) -> sqlite3.Connection:
        if "mode=ro" not in database:
            self.check_writable()
        connection = sqlite3.connect(database, factory=_Connection, **options)
        connection.disk, connection.path = self, Path(database)
        self._open = [*(other for other in self._open if not other.closed), connection]
        return connection

    def sync(self, log: Path) -> None:
        """Model an fsync of a database's log, which ends the wait for write-back."""
        self.check_writable()
        for connection in self._open:
            if (write := connection.last_write) and log == Path(f"{connection.path}-wal"):
                connection.last_write = _Write(write.before, self.clock() + SYNC_S, synced=True)

    def check_writable(self) -> None:
        if self.fault:
            code, message = _ERRORS[self.fault]
            error = sqlite3.OperationalError(message)
            error.sqlite_errorcode = code
            raise error

    def cut_power(self) -> None:
        """Cut the power, and leave the files with no checkpoint and the log still there."""
        for connection in self._open:
            if not connection.closed:
                files, write = connection.files(), connection.last_write
                if write and self.clock() < write.until and write.before != files:
                    files = self._torn(write.before, files)
                    self.torn_writes += 1
                connection.close()
                for path, content in files.items():
                    path.touch(mode=0o600)
                    path.write_bytes(content)
        self._open.clear()

    def _torn(self, before: Files, after: Files) -> Files:
        # A checkpoint empties the log only after the database has been synced.
        emptied = {path: before[path] for path in after if before.get(path) and not after[path]}
        return {
            path: self._mix(before.get(path, b""), new) for path, new in after.items()
        } | emptied

    def _mix(self, old: bytes, new: bytes) -> bytes:
        share, size = self._rng.choice((0, 0.5, 0.9, 1)), self._rng.choice((len(old), len(new)))
        sectors = (
            (new if self._rng.random() < share else old)[at : at + SECTOR_BYTES]
            for at in range(0, size, SECTOR_BYTES)
        )
        return b"".join(sector.ljust(SECTOR_BYTES, b"\0") for sector in sectors)[:size]


@dataclass(frozen=True)
class _Write:
    before: Files
    until: float
    synced: bool


class _Connection(sqlite3.Connection):
    """The wish to sync is noted and not passed on: the model decides what a cut keeps."""

    disk: Disk
    path: Path
    closed = False
    syncs = False
    last_write: _Write | None = None

    def execute(self, sql: str, parameters: Any = (), /) -> sqlite3.Cursor:
        if wish := _SYNCHRONOUS.match(sql):
            self.syncs = wish[1].upper() in ("FULL", "EXTRA", "2", "3")
            sql = "PRAGMA synchronous = OFF"
        elif _ROLLBACK_JOURNAL.match(sql):
            raise NotModelledError("a rollback journal is not modelled")
        elif sql == "COMMIT" or sql.startswith("PRAGMA wal_checkpoint"):
            self.disk.check_writable()
            self.disk.commits += sql == "COMMIT"
            self._begin_write()
        return super().execute(sql, parameters)

    def close(self) -> None:
        self.closed = True
        super().close()

    def files(self) -> Files:
        log = self.path.with_name(f"{self.path.name}-wal")
        return {path: path.read_bytes() for path in (self.path, log) if path.exists()}

    def _begin_write(self) -> None:
        now, last = self.disk.clock(), self.last_write
        if self.syncs or last is None or last.synced or now >= last.until:
            until = now + (SYNC_S if self.syncs else WRITE_BACK_S)
            self.last_write = _Write(self.files(), until, self.syncs)
