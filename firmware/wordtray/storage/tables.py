"""The database's tables: reading what is sound in them, and writing a change.

SQLite does not notice a flipped bit in a value, so the game and each kept value have a checksum.
Format 1 had none, and format 2 had no rows.
"""

import sqlite3
import zlib
from dataclasses import dataclass, field
from typing import Any

import msgspec

from wordtray.storage import row_file
from wordtray.storage.records import Record, Saved

FORMAT = 3
FINISHED_GAMES_KEPT = 5  # to look into a fault; they hold secret words

_SCHEMA = (
    """CREATE TABLE IF NOT EXISTS games (
        id INTEGER PRIMARY KEY, kind TEXT NOT NULL, setup TEXT NOT NULL, open INTEGER NOT NULL)""",
    """CREATE TABLE IF NOT EXISTS moves (
        game INTEGER NOT NULL, number INTEGER NOT NULL, move TEXT NOT NULL,
        PRIMARY KEY (game, number)) WITHOUT ROWID""",
    "CREATE TABLE IF NOT EXISTS kept (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID",
    "CREATE TABLE IF NOT EXISTS checksums (name TEXT PRIMARY KEY, crc INTEGER) WITHOUT ROWID",
    *row_file.SCHEMA,
    f"INSERT OR REPLACE INTO checksums VALUES ('format', {FORMAT})",
    f"PRAGMA user_version = {FORMAT}",
)
_CHECKED_TABLES = ("games", "moves", "kept", "checksums")  # rows are checked as they are read
_BUSY_CODES = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL)
_DISK_CODES = (
    *(sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR),
    *(sqlite3.SQLITE_PERM, sqlite3.SQLITE_READONLY),
)
_READ_ERRORS = (sqlite3.Error, ValueError, msgspec.DecodeError)


class NewerFormatError(Exception):
    pass


@dataclass
class Contents:
    """The sound part of a database, and what else it should have held."""

    games_begun: int = 0
    game: Record | None = None
    kept: dict[str, Any] = field(default_factory=dict)
    format: int = FORMAT
    rows_stamp: int | None = None
    game_lost: bool = False
    kept_lost: bool = False
    malformed: bool = False

    @classmethod
    def ruined(cls) -> "Contents":
        return cls(game_lost=True, kept_lost=True, malformed=True)

    @property
    def damaged(self) -> bool:
        return self.game_lost or self.kept_lost or self.malformed


def is_busy(error: BaseException) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in _BUSY_CODES


def is_damage(error: BaseException) -> bool:
    """Return whether the file is to blame, and not the disk or another process."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF not in (*_BUSY_CODES, *_DISK_CODES)


def read(db: sqlite3.Connection) -> Contents:
    """Read all but the rows. Raises NewerFormatError, or sqlite3.Error if the disk is to blame."""
    db.execute("BEGIN")  # one instant, even while the daemon writes
    versions = _rows(db, "PRAGMA user_version", int)
    tables = _rows(db, "SELECT name FROM sqlite_master", str)
    if versions is None or tables is None:
        return Contents.ruined()
    version = versions[0][0]
    if not tables:
        return Contents(format=0)  # the power went before the first commit, or it was emptied
    checked = version != 1 or ("checksums",) in tables
    sums = dict(_rows(db, "SELECT * FROM checksums", str, int) or []) if checked else None
    noted = (sums or {}).get("format")  # a second copy of the version
    known = noted in range(2, FORMAT + 1)
    if version > FORMAT and not (noted and known and (version ^ noted).bit_count() == 1):
        raise NewerFormatError
    contents = Contents(format=noted if noted and known else FORMAT if checked else 1)
    checks = (f"PRAGMA integrity_check({name})" for name in _CHECKED_TABLES if (name,) in tables)
    intact = all(_rows(db, check, str) == [("ok",)] for check in checks)
    contents.malformed = version != contents.format or not intact
    if stamps := _rows(db, "SELECT stamp FROM items_stamp", int):
        contents.rows_stamp = stamps[0][0]
    _read_game(db, sums, contents)
    _read_kept(db, sums, contents)
    return contents


def write(
    db: sqlite3.Connection, old: Saved | None, new: Saved, changes: list[row_file.Change]
) -> None:
    """Commit the difference from `old`, or everything without it, and these changes of rows."""
    db.execute("BEGIN IMMEDIATE")
    if old is None:
        for statement in _SCHEMA:
            db.execute(statement)
    if old is None or (old.games_begun, old.game) != (new.games_begun, new.game):
        same_game = old.game if old and old.games_begun == new.games_begun else None
        _write_game(db, new, len(same_game.moves) if same_game and new.game else None)
    for name, value in new.kept.items():
        if old is None or name not in old.kept or old.kept[name] != value:
            text = msgspec.json.encode(value).decode()
            db.execute("INSERT OR REPLACE INTO kept VALUES (?, ?)", (name, text))
            _write_checksum(db, f"kept {name}", text)
    if new.games_forgotten > (old.games_forgotten if old else 0):
        db.execute("DELETE FROM games WHERE id <= ?", (new.games_forgotten,))
        db.execute("DELETE FROM moves WHERE game <= ?", (new.games_forgotten,))
    if changes or old is None:
        row_file.write_changes(db, changes, new.rows_stamp)
    db.execute("COMMIT")


def _write_game(db: sqlite3.Connection, saved: Saved, moves_written: int | None) -> None:
    number, game = saved.games_begun, saved.game
    if moves_written is None:
        db.execute("UPDATE games SET open = 0 WHERE open")
        oldest = number - FINISHED_GAMES_KEPT + (game is None)
        newest = number - (game is not None)
        db.execute("DELETE FROM games WHERE id NOT BETWEEN ? AND ?", (oldest, newest))
        db.execute("DELETE FROM moves WHERE game NOT BETWEEN ? AND ?", (oldest, newest))
        if game:
            db.execute("INSERT INTO games VALUES (?, ?, ?, 1)", (number, game.kind, game.setup))
    for index in range(moves_written or 0, len(game.moves) if game else 0):
        assert game
        db.execute(
            "INSERT OR REPLACE INTO moves VALUES (?, ?, ?)", (number, index, game.moves[index])
        )
    _write_checksum(db, "game", game)


def _write_checksum(db: sqlite3.Connection, name: str, value: object) -> None:
    db.execute("INSERT OR REPLACE INTO checksums VALUES (?, ?)", (name, checksum(value)))


def checksum(value: object) -> int:
    return zlib.crc32(msgspec.json.encode(value, order="sorted"))


def _read_game(db: sqlite3.Connection, sums: dict[str, int] | None, contents: Contents) -> None:
    latest = _rows(db, "SELECT * FROM games ORDER BY id DESC LIMIT 1", int, str, str, int)
    number, kind, setup, is_open = latest[0] if latest else (0, "", "", False)
    moves = _rows(db, f"SELECT move FROM moves WHERE game = {number} ORDER BY number", str)
    game = Record(kind, setup, tuple(move for (move,) in moves or ())) if is_open else None
    if sums is None:
        contents.game_lost = latest is None or (game is not None and moves is None)
    else:
        contents.game_lost = sums.get("game") != checksum(game)
    if not contents.game_lost:
        contents.games_begun, contents.game = number, game


def _read_kept(db: sqlite3.Connection, sums: dict[str, int] | None, contents: Contents) -> None:
    rows = _rows(db, "SELECT CAST(name AS BLOB), CAST(value AS BLOB) FROM kept", bytes, bytes)
    for raw_name, raw_value in rows or ():
        try:
            name, text = raw_name.decode(), raw_value.decode()
            if sums is None or sums.get(f"kept {name}") == checksum(text):
                contents.kept[name] = msgspec.json.decode(text)
        except _READ_ERRORS:
            continue
    expected = max(len(rows or ()), sum(name.startswith("kept ") for name in sums or ()))
    contents.kept_lost = rows is None or len(contents.kept) < expected


def _rows(db: sqlite3.Connection, sql: str, *types: type) -> list[tuple[Any, ...]] | None:
    """Return a query's rows, or None if damage spoils them."""
    try:
        rows = db.execute(sql).fetchall()
    except _READ_ERRORS as error:
        if not is_damage(error):
            raise
        return None
    return rows if all(tuple(map(type, row)) == types for row in rows) else None
