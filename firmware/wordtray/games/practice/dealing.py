"""Choosing a game's words from a list, which may hold a million."""

import heapq
from collections.abc import Iterator
from random import Random
from zlib import crc32

from wordtray.games.practice.progress import Progress
from wordtray.games.practice.rules import Deal, Word
from wordtray.plugin import Lexicon

LONGEST_WHOLE_LIST = 120  # a year's spellings are about a hundred
PART_WORDS = 20  # of a longer list, in one game
SCRAMBLE = 0x9E3779B1  # a CRC alone keeps like words together, and hashlib costs 3.5 MB


def deal(lexicon: Lexicon, progress: Progress, rng: Random) -> Deal:
    """Deal last time's missed words, then the rest or its next part. Raises ListError."""
    was_missed, missed = set(progress.missed), []

    def others() -> Iterator[Word]:
        for listed in lexicon.listed_words():
            word = Word(listed.word, listed.spelling, listed.hint)
            if word.spelling in was_missed:
                missed.append(word)
            else:
                yield word

    def place(spelling: str) -> tuple[int, str]:
        """Return a word's place in a shuffle that needs no memory, and survives an edit."""
        return crc32(f"{progress.order} {spelling}".encode()) * SCRAMBLE % 2**32, spelling

    start = (0, "") if progress.last_played is None else place(progress.last_played)

    def from_start(word: Word) -> tuple[bool, tuple[int, str]]:
        return (own := place(word.spelling)) <= start, own

    fresh = heapq.nsmallest(LONGEST_WHOLE_LIST + 1, others(), key=from_start)
    if len(missed) + len(fresh) > LONGEST_WHOLE_LIST:
        del fresh[max(PART_WORDS - len(missed), 0) :]
    else:
        rng.shuffle(fresh)
    rng.shuffle(missed)
    return Deal(lexicon.language, (*missed, *fresh), len(missed))
