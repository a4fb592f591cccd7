"""Choosing a round's words from a list, which may hold a million."""

import heapq
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from random import Random

from wordtray.games.spelling.history import History, ListRecord, PlayedList
from wordtray.games.spelling.rules import Round, Word
from wordtray.plugin import LANGUAGES, Lexicon

LONGEST_WHOLE_LIST = 30
PART_WORDS = 15  # of a longer list, in one round


@dataclass(frozen=True)
class Selection:
    """The words of a list for one round, and how the list compares with the child's records."""

    language: str
    words: tuple[Word, ...]  # in the list's order
    size: int  # of the whole list
    record: int | None  # the record that it continues
    removed: frozenset[str]  # words of that record which the list no longer has


def select(lexicon: Lexicon, records: Mapping[int, ListRecord], rng: Random) -> Selection:
    """Take a short list whole, and of a long one the least asked words. Raises ListError."""
    asked = {
        spelling: answers.right + answers.wrong
        for record in records.values()
        for spelling, answers in record.words.items()
    }
    still_listed, size = set(), 0

    def candidates() -> Iterator[tuple[int, float, int, str, str, str]]:
        nonlocal size
        for size, it in enumerate(lexicon.listed_words(), 1):
            if it.spelling in asked:
                still_listed.add(it.spelling)
            yield asked.get(it.spelling, 0), rng.random(), size, it.word, it.spelling, it.hint

    chosen = heapq.nsmallest(LONGEST_WHOLE_LIST, candidates())
    if size > LONGEST_WHOLE_LIST:
        del chosen[PART_WORDS:]
    words = tuple(
        Word(_letters(plain, spelling, lexicon.language), spelling, hint)
        for _place, plain, spelling, hint in sorted(it[2:] for it in chosen)
    )
    for number, record in reversed(list(records.items())):
        removed = record.words.keys() - still_listed
        if 2 * len(removed) < len(record.words):  # edited, and not replaced by next week's words
            return Selection(lexicon.language, words, size, number, frozenset(removed))
    return Selection(lexicon.language, words, size, None, frozenset())


def deal(blank: Round, selection: Selection, history: History | None, rng: Random) -> Round:
    """Fill a round with the selection and the child's earlier missed words, shuffled together."""
    words = list(selection.words)
    if history:
        number = history.enter_list(
            PlayedList(blank.word_list, selection.language),
            selection.record,
            selection.size,
            [word.spelling for word in words],
            selection.removed,
        )
        words = [replace(word, record=number) for word in words]
        words += history.to_review(selection.language, blank.sitting, words)
    rng.shuffle(words)
    return replace(blank, words=tuple(words)).asking(tuple(range(len(words))))


def _letters(plain: str, spelling: str, language: str) -> str:
    """Return what has to be typed: the letters alone, with the accents of this language."""
    accented = "".join(LANGUAGES[language].accents)
    letters = list(filter(str.isalpha, plain))
    written = list(filter(str.isalpha, unicodedata.normalize("NFC", spelling).upper()))
    if len(written) == len(letters):  # an Œ is two keys
        letters = [it if it in accented else key for it, key in zip(written, letters, strict=True)]
    return "".join(letters)
