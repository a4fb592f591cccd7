"""All the word lists of a board: those that it keeps, the files in words/, and the starters.

A list's id outlives its renaming and correction, and is never given to another. It is a file's
name, or the name that the list first had with a serial number: "Week 3.7". A file is never written
to. Its correction or removal is kept here, and holds until the file itself changes.
"""

import contextlib
import unicodedata
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from itertools import islice
from pathlib import Path, PurePath
from typing import TYPE_CHECKING, NamedTuple, Protocol, TypeVar

from wordtray.words import starters
from wordtray.words.finding import Cause, ListError, name_order, read_list_bytes
from wordtray.words.lexicon import Lexicon
from wordtray.words.listed import MOST_ENTRIES, ListedWord
from wordtray.words.spelling import fold

if TYPE_CHECKING:
    from wordtray.words.review import Review

T = TypeVar("T")

GROUP = "lists"
LONGEST_NAME = 60
_INDEX = "index"


class RowStore(Protocol):
    def get(self, group: str, key: str, kind: type[T]) -> T | None: ...
    def put(self, group: str, key: str, value: object) -> None: ...
    def delete(self, group: str, key: str) -> None: ...


class ListInfo(NamedTuple):
    id: str
    name: str


@dataclass(frozen=True)
class _Kept:
    name: str
    has_words: bool = False  # in a row of their own; a file that was only renamed has none
    removed: bool = False
    file_checksum: int | None = None  # of the file that was corrected or removed


@dataclass(frozen=True)
class _Index:
    lists: dict[str, _Kept] = field(default_factory=dict)
    serial: int = 0
    just_added: str = ""


class Library:
    """Read it on any thread, and change it on the loop. A change raises ListError if it is full."""

    def __init__(
        self,
        rows: RowStore,
        files: Callable[[], Mapping[str, Path]],
        on_change: Callable[[str], None] = lambda _list_id: None,
    ) -> None:
        self._rows = rows
        self.files = files
        self._on_change = on_change

    @property
    def just_added(self) -> str:
        """The list at which pickers start, until another is picked. It may be ""."""
        return self._index.just_added

    def own(self) -> list[ListInfo]:
        """Return the user's lists, in the order of their names."""
        files, lists = self.files(), []
        kept_lists = self._index.lists
        for list_id in {**files, **kept_lists}:
            kept = _current(kept_lists.get(list_id), files.get(list_id))
            if not (kept and kept.removed) and (list_id in files or (kept and kept.has_words)):
                lists.append(ListInfo(list_id, kept.name if kept else _first_name(list_id)))
        names = [info.name for info in lists]
        lists = [  # week.txt beside week.csv
            ListInfo(it.id, it.id) if it.id in files and names.count(it.name) > 1 else it
            for it in lists
        ]
        return sorted(lists, key=lambda info: name_order(info.name))

    def starters(self, language: str) -> list[ListInfo]:
        lists = starters.STARTERS.get(language, {})
        return [ListInfo(file + starters.SUFFIX, name) for file, name in lists.items()]

    def name(self, list_id: str) -> str:
        """Return a list's name, or for a removed one the name that it first had."""
        kept = self._index.lists.get(list_id)
        return kept.name if kept else starters.NAMES.get(list_id) or _first_name(list_id)

    def find(self, name: str) -> str | None:
        """Return the id of the user's list of this name, whatever its case."""
        name = _tidy_name(name).casefold()
        return next((info.id for info in self.own() if info.name.casefold() == name), None)

    def open(self, list_id: str, language: str) -> Lexicon:
        """Return a list's lexicon. If the list is gone, that says so and has the board's words."""
        if not list_id:
            return Lexicon(language)
        return Lexicon(language, partial(self._read, list_id, language))

    def review(self, list_id: str, language: str, encoding: str | None = None) -> "Review":
        """Return a list for a person to correct. Slow, so use another thread. Raises ListError."""
        from wordtray.words.review import review_file, review_words

        if path := self.file(list_id):
            review = review_file(path.name, read_list_bytes(path), language, encoding)
            review.name = self.name(list_id)
            return review
        return review_words(self.name(list_id), self._read(list_id, language), language)

    def file(self, list_id: str) -> Path | None:
        """Return the file that a list is read from, unless the board keeps its words itself."""
        path = self.files().get(list_id)
        kept = path and _current(self._index.lists.get(list_id), path)
        return None if kept and (kept.has_words or kept.removed) else path

    def add(self, name: str, words: Iterable[ListedWord]) -> str:
        """Keep a new list, and return its id. A name that is taken gets a number."""
        index, name = self._index, self._free_name(name)
        list_id = f"{name.replace('/', '-').replace(chr(92), '-')}.{index.serial + 1}"
        self._keep(list_id, _Kept(name, has_words=True), words)
        self._write(_INDEX, replace(self._index, serial=index.serial + 1, just_added=list_id))
        return list_id

    def replace(self, list_id: str, words: Iterable[ListedWord]) -> None:
        """Give one of the user's lists other words."""
        kept = _Kept(self.name(list_id), has_words=True, file_checksum=self._checksum(list_id))
        self._keep(list_id, kept, words)
        self._on_change(list_id)

    def rename(self, list_id: str, name: str) -> None:
        kept = self._index.lists.get(list_id, _Kept(""))
        name = _tidy_name(name) if self.find(name) == list_id else self._free_name(name)
        self._put(list_id, replace(kept, name=name))

    def remove(self, list_id: str) -> None:
        checksum = self._checksum(list_id)
        hidden = _Kept(self.name(list_id), removed=True, file_checksum=checksum)
        self._rows.delete(GROUP, _words_key(list_id))
        self._put(list_id, None if checksum is None else hidden)
        self._on_change(list_id)

    def file_added(self, name: str) -> None:
        """Take a file that was just written to words/, in place of any correction of it."""
        self._put(name, None)
        self._rows.delete(GROUP, _words_key(name))
        self.start_pickers_at(name)
        self._on_change(name)

    def keep_files(self, language: str) -> None:
        """Keep a copy of each file's words, which stands in if the file goes. This is slow."""
        for list_id in filter(self.file, self.files()):
            with contextlib.suppress(ListError):
                words = list(islice(self._read(list_id, language), MOST_ENTRIES + 1))
                if len(words) <= MOST_ENTRIES:
                    self.replace(list_id, words)

    def start_pickers_at(self, list_id: str) -> None:
        if self.just_added != list_id:
            with contextlib.suppress(ListError):
                self._write(_INDEX, replace(self._index, just_added=list_id))

    @property
    def _index(self) -> _Index:
        return self._rows.get(GROUP, _INDEX, _Index) or _Index()

    def _write(self, key: str, value: object) -> None:
        try:
            self._rows.put(GROUP, key, value)
        except ValueError as error:
            raise ListError(key, str(error), Cause.FULL) from None

    def _put(self, list_id: str, kept: _Kept | None) -> None:
        index = self._index
        lists = {key: it for key, it in {**index.lists, list_id: kept}.items() if it}
        self._write(_INDEX, replace(index, lists=lists))

    def _keep(self, list_id: str, kept: _Kept, words: Iterable[ListedWord]) -> None:
        self._write(_words_key(list_id), [(it.spelling, it.hint) for it in words])
        self._put(list_id, kept)

    def _read(self, list_id: str, language: str) -> Iterator[ListedWord]:
        if list_id in starters.NAMES:
            return starters.starter_words(list_id, language)
        if path := self.file(list_id):
            return Lexicon(language, path).listed_words()
        if pairs := self._rows.get(GROUP, _words_key(list_id), list[tuple[str, str]]):
            return (ListedWord(fold(it, language), it, hint) for it, hint in pairs)
        raise ListError(list_id, "there is no such file or list", Cause.GONE)

    def _checksum(self, list_id: str) -> int | None:
        path = self.files().get(list_id)
        return _checksum(path) if path else None

    def _free_name(self, name: str) -> str:
        name, taken = _tidy_name(name), {info.name.casefold() for info in self.own()}
        names = (
            f"{name} ({number})" if number > 1 else name for number in range(1, len(taken) + 2)
        )
        return next(it for it in names if it.casefold() not in taken)


def _current(kept: _Kept | None, path: Path | None) -> _Kept | None:
    """Return what is kept of a list, less a correction or removal that its file has outdated."""
    if kept and path and kept.file_checksum not in (None, _checksum(path)):
        return _Kept(kept.name)
    return kept


def _checksum(path: Path) -> int:
    try:
        status = path.stat()
        return _checksum_of_version(path, status.st_size, status.st_mtime_ns)
    except (OSError, ListError):
        return 0


@lru_cache(maxsize=256)
def _checksum_of_version(path: Path, _size: int, _changed_ns: int) -> int:
    return zlib.crc32(read_list_bytes(path))


def _words_key(list_id: str) -> str:
    return f"words of {list_id}"


def _first_name(list_id: str) -> str:
    return unicodedata.normalize("NFC", PurePath(list_id).stem)


def _tidy_name(name: str) -> str:
    printable = "".join(char if char.isprintable() else " " for char in name)
    return " ".join(unicodedata.normalize("NFC", printable).split())[:LONGEST_NAME] or "?"
