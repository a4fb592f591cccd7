"""Saved state as one JSON file with a checksum: a backup, and the spare copy of the scores."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import msgspec

from wordtray.storage.records import Record
from wordtray.storage.tables import checksum
from wordtray_hw.drivers.calibration import Calibration
from wordtray_hw.errors import FileError
from wordtray_hw.files.atomic import write_atomically

FORMAT = 2  # format 1 had no rows
MOST_BYTES = 64_000_000  # above what the limits on rows and kept values can come to


@dataclass(frozen=True)
class Snapshot:
    kept: dict[str, Any]
    game: Record | None = None
    calibrations: dict[str, Calibration] = field(default_factory=dict)
    rows: list[tuple[str, str, str]] = field(default_factory=list)  # group, key, JSON


@dataclass(frozen=True)
class _File:
    wordtray_backup: int  # the format
    checksum: int
    contents: Any


def write_snapshot(path: Path, snapshot: Snapshot) -> None:
    contents = msgspec.to_builtins(snapshot)
    file = _File(FORMAT, checksum(contents), contents)
    text = msgspec.json.format(msgspec.json.encode(file), indent=0)
    if len(text) >= MOST_BYTES:
        raise FileError(path, f"this backup would be over the limit of {MOST_BYTES // 10**6} MB")
    write_atomically(path, text.decode() + "\n", mode=0o600)  # it may hold secret words


def read_snapshot(path: Path) -> Snapshot:
    """Read a file that `write_snapshot` wrote, in this release or an earlier. Raises FileError."""
    try:
        if not path.is_file():
            raise FileError(path, "there is no such file")
        if path.stat().st_size > MOST_BYTES:
            raise FileError(path, f"this is no backup: the limit is {MOST_BYTES // 10**6} MB")
        file = msgspec.convert(json.loads(path.read_bytes()), _File)
        sound = file.checksum == checksum(file.contents)
    except OSError as error:
        raise FileError(path, f"cannot be read: {error.strerror}") from None
    except (ValueError, msgspec.ValidationError, RecursionError):
        raise FileError(path, "this is not a wordtray backup, or it is damaged") from None
    if file.wordtray_backup > FORMAT:
        raise FileError(path, "this backup is from a newer wordtray; upgrade first")
    if not sound:
        raise FileError(path, "this backup is damaged or was edited: its checksum is wrong")
    try:
        return msgspec.convert(file.contents, Snapshot)
    except msgspec.ValidationError as error:
        raise FileError(path, f"this backup is damaged: {error}") from None
