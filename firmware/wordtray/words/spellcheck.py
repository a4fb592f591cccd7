"""Which words of a list the dictionary lacks, and what they may have been meant to be."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

from wordtray.words import stock
from wordtray.words.nearest import nearest
from wordtray.words.spelling import CHECKED_LENGTHS, fold

# The dictionaries hold no names, but these are in every school's lists.
_DAYS = "MONDAY TUESDAY WEDNESDAY THURSDAY FRIDAY SATURDAY SUNDAY"
_MONTHS = "JANUARY FEBRUARY MARCH APRIL MAY JUNE JULY AUGUST SEPTEMBER OCTOBER NOVEMBER DECEMBER"
_NAMES = {"en": frozenset(f"{_DAYS} {_MONTHS}".split())}
_NAME_LIKENESS = 0.85  # of 1: about one letter off


def unknown_words(spellings: Iterable[str], language: str) -> set[str]:
    """Return the entries with a word that the dictionary lacks."""
    pairs = {(word, it) for it in spellings for word in _words(it, language)}
    by_length = sorted(pairs, key=lambda pair: len(pair[0]))  # one length is read at a time
    return {spelling for word, spelling in by_length if not _is_known(word, language)}


def suggestion(spelling: str, language: str) -> str:
    """Return the entry with each unknown word replaced by its nearest, or "" if none is near."""

    def mend(match: re.Match[str]) -> str:
        typed, word = match[0], fold(match[0], language)
        if _is_known(word, language):
            return typed
        names = get_close_matches(word, _NAMES.get(language, ()), 1, _NAME_LIKENESS)
        found = names[0] if names else nearest(word, language, lambda _: False, CHECKED_LENGTHS)
        found = stock.with_accents(found or word, language)
        return found.upper() if typed.isupper() else found.title() if typed.istitle() else found

    mended = re.sub(r"[^ ,]+", mend, spelling)
    return "" if fold(mended, language) == fold(spelling, language) else mended


def _words(spelling: str, language: str) -> list[str]:
    return re.split("[ ,]+", fold(spelling, language))


def _is_known(word: str, language: str) -> bool:
    """Return whether the dictionary has the word, or cannot say: it has none with a sign."""
    if not word.isalpha() or word in _NAMES.get(language, ()):
        return True
    return len(word) not in CHECKED_LENGTHS or word in stock.dictionary(language, len(word))
