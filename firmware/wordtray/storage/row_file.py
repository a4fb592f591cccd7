"""The table of rows in one SQLite file: the database, or its spare copy."""

import sqlite3
import zlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

SCHEMA = (
    """CREATE TABLE IF NOT EXISTS items (
        item_group TEXT, key TEXT, crc INTEGER, value TEXT, PRIMARY KEY (item_group, key))""",
    "CREATE TABLE IF NOT EXISTS items_stamp (id INTEGER PRIMARY KEY, stamp INTEGER)",
)

Place = tuple[str, str]  # a group and a key
Connect = Callable[..., sqlite3.Connection]


class Change(NamedTuple):
    group: str | None  # None is every group
    key: str | None  # None is every key
    text: str | None  # JSON; None deletes


@dataclass
class Found:
    """The sound rows that a query found, and whether it met any other."""

    texts: dict[Place, str] = field(default_factory=dict)
    spoilt: bool = False


def row_checksum(change: Change, start: int = 0) -> int:
    return zlib.crc32("\0".join(part or "" for part in change).encode(), start)


def write_changes(db: sqlite3.Connection, changes: Iterable[Change], stamp: int) -> None:
    """Make these changes within the caller's transaction, and note the stamp that they lead to."""
    for change in changes:
        if change.text is None:
            where, values = _where(change.group, change.key)
            db.execute(f"DELETE FROM items {where}", values)
        else:
            row = (change.group, change.key, row_checksum(change), change.text)
            db.execute("INSERT OR REPLACE INTO items VALUES (?, ?, ?, ?)", row)
    db.execute("INSERT OR REPLACE INTO items_stamp VALUES (0, ?)", (stamp,))


class RowFile:
    """Reads a file's rows on a connection of its own, so that no read waits for a commit."""

    def __init__(self, path: Path, connect: Connect) -> None:
        self.path = path
        self._connect = connect
        self._db: sqlite3.Connection | None = None

    def stamp(self) -> int | None:
        """Return the stamp of its last change, or None if it has no readable table of rows."""
        rows = self._query("SELECT stamp FROM items_stamp", ())
        return rows[0][0] if rows and isinstance(rows[0][0], int) else None

    def read(self, group: str | None, key: str | None) -> Found:
        where, values = _where(group, key)
        columns = "CAST(item_group AS BLOB), CAST(key AS BLOB), CAST(value AS BLOB), crc"
        rows = self._query(f"SELECT {columns} FROM items {where}", values)
        found = Found(spoilt=rows is None)
        for *parts, crc in rows or ():
            if None not in parts and zlib.crc32(b"\0".join(parts)) == crc:
                found.texts[parts[0].decode(), parts[1].decode()] = parts[2].decode()
            else:
                found.spoilt = True
        return found

    def places(self, group: str) -> Found:
        """Read only the keys of a group, which is fast and checks nothing."""
        rows = self._query("SELECT key FROM items WHERE item_group = ?", (group,))
        return Found({(group, key): "" for (key,) in rows or ()}, spoilt=rows is None)

    def bytes_used(self) -> int:
        pages = "(page_count - freelist_count) * page_size"
        tables = "pragma_page_count, pragma_freelist_count, pragma_page_size"
        rows = self._query(f"SELECT {pages} FROM {tables}", ())
        return rows[0][0] if rows else 0

    def close(self) -> None:
        db, self._db = self._db, None
        if db:
            db.close()

    def _query(self, sql: str, values: tuple[str, ...]) -> list[Any] | None:
        # On a read-only disk SQLite cannot index the log, and reads the file only as immutable.
        for mode in ("ro", "ro&immutable=1"):
            try:
                address = f"{self.path.absolute().as_uri()}?mode={mode}"
                self._db = self._db or self._connect(address, uri=True, check_same_thread=False)
                return self._db.execute(sql, values).fetchall()
            except (sqlite3.Error, ValueError):
                self.close()
            finally:
                if mode != "ro":
                    self.close()  # it would not see a later commit
        return None


def _where(group: str | None, key: str | None) -> tuple[str, tuple[str, ...]]:
    if group is None:
        return "", ()
    if key is None:
        return "WHERE item_group = ?", (group,)
    return "WHERE item_group = ? AND key = ?", (group, key)
