"""A word of a list, with its hint."""

import re
from typing import NamedTuple

from wordtray.words.spelling import LENGTHS, fold

MOST_ENTRIES = 20_000  # of a list that is reviewed and kept; a file in words/ may have more
SHORTEST_ROOT = 4  # a shorter word is found inside too many others: "at" in "water"
_ENDINGS = "S|ES|D|ED|ING|ER|EST|LY|Y|NESS|FUL|MENT|ITO|ITA|ITOS|ITAS"


class ListedWord(NamedTuple):
    word: str  # as the board spells it: "CAFE", "DON'T"
    spelling: str  # as the list does: "café"
    hint: str = ""


def boxed(word: str) -> str | None:
    """Return the word as Hangman and Word's Out play it, or None if their rules forbid it."""
    word = word.removesuffix("'")
    return word if len(word) in LENGTHS and word.isalpha() else None


def hide_word(hint: str, spelling: str, blank: str | None = None) -> str:
    """Return the hint with the word blanked, whatever its case, accents or ending there.

    Each of its letters becomes "_", and an ending stays. A `blank` takes the place of both.
    """
    plain = "".join(fold(char, "en")[:1] or char for char in hint.replace("’", "'"))
    pattern = _pattern(fold(spelling, "en"))
    for match in reversed(list(re.finditer(f"({pattern})[A-Z]*" if blank else pattern, plain))):
        hint = hint[: match.start()] + (blank or "_" * len(match[0])) + hint[match.end() :]
    return hint


def _pattern(word: str) -> str:
    whole, stem = (re.escape(it).replace(r"\ ", "[ -]") for it in (word, word[:-1]))
    start, last = r"(?<![A-Z])", re.escape(word[-1:])
    forms = [rf"{start}{whole}(?![A-Z])"]
    if len(word) >= SHORTEST_ROOT:
        forms.append(whole)
    if len(word) >= SHORTEST_ROOT - 1:
        forms.append(rf"{start}{whole}(?={last}?({_ENDINGS})\b)")
        changed = {"E": "(?=ING)", "Y": "I(?=E[DSR]|LY|NESS|FUL)", "Z": "C(?=ES)"}
        if word[-1] in changed:  # making, carried, luces
            forms.append(f"{start}{stem}{changed[word[-1]]}")
    return "|".join(forms)
