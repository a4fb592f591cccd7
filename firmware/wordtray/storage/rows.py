"""Values that may be many or long, such as word lists and players' answers.

They are read only when asked for, so start-up and a move do not grow with them. Each is in two
files, and a read compares them. A change is held here until both files have it. A stamp, which is
a running checksum of all changes, says how far a file has got.
"""

import threading
from collections.abc import Callable, Iterable
from typing import TypeVar

import msgspec

from wordtray.storage.row_file import Change, Found, Place, RowFile, row_checksum

T = TypeVar("T")

MOST_BYTES = 25_000_000  # of the database's file, so that a backup can always be read back
RESERVE_BYTES = 5_000_000


class StorageFullError(ValueError):
    """A value would take what is saved past its limit. Nothing has changed."""


class Rows:
    """Read them on any thread, and change them on the loop."""

    def __init__(self) -> None:
        self.stamp = 0
        self.lock = threading.RLock()
        self.damaged = False  # the database lacks a row, or has a spoilt one
        self.spare_damaged = False
        self.lost = False  # a row is sound in neither file
        self._file: RowFile | None = None
        self._spare: RowFile | None = None
        self._spare_current = False
        self._pending: list[tuple[int, Change]] = []  # each with the stamp before it

    def get(self, group: str, key: str, kind: type[T]) -> T | None:
        """Return the value, or None if there is none of this type."""
        text = self._read(group, key).get((group, key))
        try:
            return None if text is None else msgspec.json.decode(text, type=kind)
        except msgspec.DecodeError:
            return None

    def keys(self, group: str) -> list[str]:
        """Return the keys of a group, sorted."""
        with self.lock:
            found, spare = self._in_both(lambda file: file.places(group), group, None)
            agreed = not found.spoilt and (found == spare or not self._spare_current)
            return sorted(key for _group, key in (found.texts if agreed else self._read(group)))

    def put(self, group: str, key: str, value: object, *, optional: bool = True) -> None:
        """Save a value that msgspec can encode. Raises StorageFullError.

        A value that is not optional, such as a child's answer, has 5 MB more room.
        """
        text = msgspec.json.encode(value).decode()
        limit = MOST_BYTES - RESERVE_BYTES * optional
        if self._bytes_used() + len(text) > limit:
            old = self._read(group, key).get((group, key), "")
            if len(text) > len(old):
                raise StorageFullError(f"the board's {limit // 10**6} MB of storage are full")
        self._change(Change(group, key, text))

    def delete(self, group: str, key: str) -> None:
        self._change(Change(group, key, None))

    def delete_group(self, group: str) -> None:
        self._change(Change(group, None, None))

    def export(self) -> list[tuple[str, str, str]]:
        """Return every sound row as its group, key and JSON."""
        return [(*place, text) for place, text in sorted(self._read(None).items())]

    def replace_all(self, rows: Iterable[tuple[str, str, str]]) -> None:
        """Drop every row, and take those that `export` returned."""
        with self.lock:
            for change in (Change(None, None, None), *(Change(*row) for row in rows)):
                self._change(change)

    def changed_on_disk(self) -> bool:
        """Return whether another process has changed the rows since they were attached."""
        with self.lock:
            return self._file is not None and self._file.stamp() not in (self.stamp, None)

    def attach(self, file: RowFile | None, spare: RowFile | None) -> None:
        """Read from these files from now on."""
        with self.lock:
            self._file, self._spare = file, spare
            self._spare_current = spare is not None and self._index(spare.stamp()) >= 0

    def changes(self, since: int | None, until: int) -> list[Change] | None:
        """Return what leads from one stamp to another, or None if that is not known."""
        with self.lock:
            first, last = self._index(since), self._index(until)
            known = 0 <= first <= last
            return [change for _stamp, change in self._pending[first:last]] if known else None

    def settle(self, stamp: int) -> None:
        """Forget the changes up to this stamp, which both files now have."""
        with self.lock:
            del self._pending[: max(self._index(stamp), 0)]

    def close(self) -> None:
        with self.lock:
            for file in filter(None, (self._file, self._spare)):
                file.close()

    def _index(self, stamp: int | None) -> int:
        stamps = [*(before for before, _change in self._pending), self.stamp]
        return stamps.index(stamp) if stamp in stamps else -1

    def _change(self, change: Change) -> None:
        with self.lock:
            self._pending.append((self.stamp, change))
            self.stamp = row_checksum(change, self.stamp)

    def _bytes_used(self) -> int:
        with self.lock:
            pending = sum(len(change.text or "") for _stamp, change in self._pending)
            return pending + (self._file.bytes_used() if self._file else 0)

    def _read(self, group: str | None, key: str | None = None) -> dict[Place, str]:
        with self.lock:
            found, spare = self._in_both(lambda file: file.read(group, key), group, key)
            if self._spare_current:
                self.damaged |= found.spoilt or not spare.texts.keys() <= found.texts.keys()
                self.spare_damaged |= spare.spoilt or not found.texts.keys() <= spare.texts.keys()
                self.lost |= found.spoilt and spare.spoilt
            elif found.spoilt:
                self.damaged = self.lost = True  # an older copy is better than none
            else:
                return found.texts
            return spare.texts | found.texts

    def _in_both(
        self, query: Callable[[RowFile], Found], group: str | None, key: str | None
    ) -> tuple[Found, Found]:
        """Return what each file holds, with the pending changes made."""
        found, spare = (query(file) if file else Found() for file in (self._file, self._spare))
        for _stamp, change in self._pending:
            if _overlap(change.group, group) and _overlap(change.key, key):
                _apply(change, found)
                _apply(change, spare)
        return found, spare


def _overlap(one: str | None, other: str | None) -> bool:
    return one is None or other is None or one == other


def _apply(change: Change, found: Found) -> None:
    if change.group is not None and change.key is not None and change.text is not None:
        found.texts[change.group, change.key] = change.text
    else:
        found.texts = {
            (group, key): text
            for (group, key), text in found.texts.items()
            if not (_overlap(change.group, group) and _overlap(change.key, key))
        }
