"""Sorted words of one length in a single string: a byte a letter, not sixty a word."""

import heapq
import re
from array import array
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, islice
from typing import overload

from wordtray.words.spelling import LENGTHS

RUN_WORDS = 10_000  # about 1 MB while they are unpacked


class PackedWords(Sequence[str]):
    """Records of `stride` characters in sorted order, each beginning with its word."""

    def __init__(self, records: str, length: int, stride: int | None = None) -> None:
        self.length = length
        self._records = records
        self._stride = stride or length
        self._starts = range(0, len(records), self._stride)

    def __len__(self) -> int:
        return len(self._starts)

    @overload
    def __getitem__(self, index: int) -> str: ...
    @overload
    def __getitem__(self, index: slice) -> list[str]: ...
    def __getitem__(self, index: int | slice) -> str | list[str]:
        if isinstance(index, slice):
            return [self._records[start : start + self.length] for start in self._starts[index]]
        start = self._starts[index]
        return self._records[start : start + self.length]

    def __iter__(self) -> Iterator[str]:
        return (self._records[start : start + self.length] for start in self._starts)

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self.find(word) is not None

    def find(self, word: str) -> int | None:
        index = bisect_left(self, word)
        return index if index < len(self) and self[index] == word else None

    def column(self, position: int) -> str:
        """Return the character at this position of every record."""
        return self._records[position :: self._stride]

    def without(self, letter: str) -> "PackedWords":
        """Return the words that do not hold this letter."""
        runs, start = [], 0
        while (found := self._records.find(letter, start)) >= 0:
            record = found - found % self._stride
            runs.append(self._records[start:record])
            start = record + self._stride
        return PackedWords("".join([*runs, self._records[start:]]), self.length, self._stride)

    def matching(self, allowed: Sequence[str]) -> Sequence[int]:
        """Return the indexes of the words whose every letter is allowed at its position."""
        survivors = -1  # one byte for each word, so that a whole column is tested at once
        for position, letters in enumerate(allowed):
            table = bytearray(256)
            for code in letters.encode("latin-1"):
                table[code] = 1
            survivors &= int.from_bytes(self.column(position).encode("latin-1").translate(table))
        found = re.finditer(b"\x01", survivors.to_bytes(len(self)))
        return array("I", (match.start() for match in found))  # a list takes ten times the memory


def pack_by_length(words: Iterable[str]) -> dict[int, PackedWords]:
    """Sort words and drop repeats, in runs that are then merged, so that few are ever unpacked."""
    runs: dict[int, list[PackedWords]] = {length: [] for length in LENGTHS}
    rest = iter(words)
    while batch := sorted(islice(rest, RUN_WORDS), key=lambda word: (len(word), word)):
        for length, run in groupby(batch, len):
            runs[length].append(PackedWords("".join(run), length))
    packed = {}
    for length in LENGTHS:
        records = bytearray()
        for word, _repeats in groupby(heapq.merge(*runs.pop(length))):
            records += word.encode("latin-1")
        packed[length] = PackedWords(records.decode("latin-1"), length)
    return packed
