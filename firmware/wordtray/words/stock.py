"""The words that come with the board, read from data/ one length at a time."""

import gzip
from functools import lru_cache
from pathlib import Path

from wordtray.words.packed import PackedWords
from wordtray.words.spelling import LENGTHS, fold

DATA = Path(__file__).with_name("data")

# A dictionary's line is a word, a mark and a rank from 1, the commonest, to 5: "OTTER 2".
SPEAKABLE = " "  # on the classroom list: the computer may guess it or suggest it
UNSPOKEN = "!"  # any other legal word


class Dictionary(PackedWords):
    def __init__(self, lines: str, length: int) -> None:
        super().__init__(lines, length, stride=length + len(" 1\n"))

    def marks(self) -> str:
        """Return every word's mark, in the words' order."""
        return self.column(self.length)

    def ranks(self) -> str:
        """Return every word's rank, in the words' order."""
        return self.column(self.length + 1)


@lru_cache(maxsize=2)  # a game uses one length
def dictionary(language: str, length: int) -> Dictionary:
    """Return the words of one length. Those too long for the games serve only to check lists."""
    if length in LENGTHS:
        return Dictionary(_read(language, f"dictionary-{length}.txt"), length)
    packed = (DATA / language / f"dictionary-{length}.txt.gz").read_bytes()
    return Dictionary(gzip.decompress(packed).decode(), length)


@lru_cache(maxsize=2)
def everyday(language: str, length: int) -> PackedWords:
    """Return the words fit for children, which the computer sets."""
    words = [fold(word, language) for word in everyday_spellings(language) if len(word) == length]
    return PackedWords("".join(sorted(words)), length)


def everyday_spellings(language: str) -> list[str]:
    """Return the everyday words of every length, with their accents."""
    return _read(language, "everyday.txt").split()


def with_accents(word: str, language: str) -> str:
    """Return a word of the dictionary in lower case, with its accents if it is an everyday word."""
    alike = (it for it in everyday_spellings(language) if len(it) == len(word))
    return next((it for it in alike if fold(it, language) == word), word).lower()


def cards(language: str) -> PackedWords:
    return PackedWords("".join(sorted(_read(language, "cards.txt").split())), 6)


def _read(language: str, name: str) -> str:
    return (DATA / language / name).read_text(encoding="utf-8")
