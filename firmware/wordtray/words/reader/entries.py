"""Turn a cell of a list into words with their hint, or into the reason why it is none."""

import re
import unicodedata
from enum import Enum
from typing import NamedTuple

from wordtray.system.languages import LANGUAGES
from wordtray.words.reader.headings import is_heading
from wordtray.words.spelling import LONGEST_ENTRY, PUNCTUATION, fold

LONGEST_HINT = 300
ONE_LETTER_WORDS = "AEIOUY"

_LONGEST_CELL = 1000  # the rest is not looked at
_BULLET = re.compile(
    r"[(#]?\d+[.):]+\s*|#?\d+\s+(-\s+)?|\d+\.?-\s*(?=\D)|[-*+–—]\s+|[•·▪◦●○■□☐✓➢\uf0b7]\s*"
    r"|\(?([a-zA-Z]|[ivx]+)(\)\s*|\.\s+)(?=\S)"
)
HINT_MARK = re.compile(r"[:=—]|\s[-–]|[-–]\s")  # the hint is all that follows
_HINT = re.compile(rf"{HINT_MARK.pattern}|\s?(?=\((?![^\W\d_]{{1,4}}\)))|\s(?=\()")
WRAPPING = "\"'“”«».!?¡¿…*_•†‡✓✔★ "
_TYPOGRAPHY = str.maketrans("‘’´`ʼ‐‑–", "'''''---")
_OPTIONAL_LETTERS = re.compile(r"([^\W\d_]*)\(([^\W\d_]{1,4})\)([^\W\d_]*)")  # quick(ly)
_WORD_CLASSES = ("n", "v", "m", "f", "pl", "adj", "adv", "noun", "verb", "prep", "pron")
_ENDINGS = re.compile(r"[-–]\w+(, *[-–]\w+)*")  # equip (-ped, -ment)
_BETWEEN_ENTRIES = re.compile(r"[,;/]|\s\d+[.)]\s|\s[•·]\s|\s{3,}")
_ENTRY = re.compile(rf"(?:[^\W\d_]|[ '()-]){{1,{LONGEST_ENTRY}}}")


class Reason(Enum):
    """Why an entry is not played, as `wordtray check` says it."""

    HEADING = "a heading"
    COMMENT = "a comment"
    MAYBE_HEADING = "looks like a heading"
    OTHER_COLUMN = "in another column"
    IN_A_HINT = "taken for a hint"
    REPEAT = "a repeat"
    TOO_LONG = f"longer than {LONGEST_ENTRY} characters"
    TOO_SHORT = "shorter than 2 letters"
    NO_LETTERS = "has no letters"
    NO_WORD = "has nothing in the words' column"
    SIGN = "has a sign that is no letter on the board"
    PART_OF_A_WORD = "a part of a word"


class Entry(NamedTuple):
    line: int
    text: str  # as it stands in the file
    reason: Reason | None = None
    word: str = ""  # as the board spells it, if it is played: "CAFE", "DON'T"
    spelling: str = ""  # as the list does: "café"
    hint: str = ""
    column: int = 0
    part: str = ""  # the sheet, week or column that it belongs to


def without_bullet(text: str) -> str:
    bullet = _BULLET.match(text)
    return text[bullet.end() :] if bullet else text


def split_hint(cell: str) -> tuple[str, str | None]:
    """Return the word and the hint of "1. otter - it swims". The hint is None if it has no mark."""
    text = without_bullet(cell[:_LONGEST_CELL])
    mark = _HINT.search(text, 1)
    if not mark:
        return text, None
    hint = text[mark.end() :].lstrip(" -–—:=>")
    bracketed = re.fullmatch(r"\(([^()]*)\)", hint)
    return text[: mark.start()].strip(), bracketed[1] if bracketed else hint


def make_entries(line: int, cell: str, language: str, hint: str = "") -> list[Entry]:
    """Return a cell's entries: one, or several for "quick(ly)" and "mouse/mice"."""
    if cell.isalnum() and cell.isascii():  # which nearly every cell of a long list is
        return [make_entry(line, cell, cell, language, hint)]
    text, own_hint = split_hint(cell)
    if is_heading(f"{text}:{own_hint}" if cell.startswith(f"{text}:") else text):
        return [Entry(line, cell, Reason.HEADING)]
    if own_hint and _ENDINGS.fullmatch(own_hint):
        spellings = [text, *(text + ending for ending in re.findall(r"\w+", own_hint))]
    else:
        spellings, hint = _spellings(text), hint or own_hint or ""
    texts = spellings if len(spellings) > 1 else [cell]
    entries = [
        make_entry(line, text, tidy(spelling), language, hint)
        for text, spelling in zip(texts, spellings, strict=True)
    ]
    if len(cell) > _LONGEST_CELL and not own_hint:
        entries.append(Entry(line, cell[_LONGEST_CELL:], Reason.TOO_LONG))
    return entries


def make_entry(line: int, text: str, spelling: str, language: str, hint: str = "") -> Entry:
    """Return the entry for exactly this spelling, played if the board can spell it."""
    word = fold(spelling, language)
    hint = " ".join(unicodedata.normalize("NFC", hint[:LONGEST_HINT]).split()) if hint else ""
    if reason := _fault(word, LANGUAGES[language].alphabet):
        return Entry(line, text, reason, "", spelling, hint)
    return Entry(line, text, None, word, spelling, hint)


def tidy(text: str) -> str:
    """Remove quotes, stops and invisible characters, and make apostrophes and hyphens plain."""
    text = unicodedata.normalize("NFKC", text.translate(_TYPOGRAPHY))
    text = " ".join("".join(char for char in text if unicodedata.category(char) != "Cf").split())
    possessive = text.endswith(("s'", "S'")) and not text.startswith("'")
    return text.strip(WRAPPING) + "'" * possessive


def _spellings(text: str) -> list[str]:
    parts = [it.strip() for it in _BETWEEN_ENTRIES.split(text) if it.strip()]
    if len(parts) < 2 or not all(_ENTRY.fullmatch(tidy(without_bullet(it))) for it in parts):
        return _with_and_without_brackets(text)
    if len(parts) == 2 and "/" in text and (feminine := _feminine(*parts)):
        return [parts[0], feminine]
    return [form for part in parts for form in _with_and_without_brackets(without_bullet(part))]


def _with_and_without_brackets(text: str) -> list[str]:
    if not (match := _OPTIONAL_LETTERS.fullmatch(text.strip(WRAPPING))):
        return [text]
    before, optional, after = match.groups()
    if not before + after:
        return [text]
    if optional in _WORD_CLASSES and not after:
        return [before]
    return [before + after, _feminine(before, optional) or before + optional + after]


def _feminine(word: str, ending: str) -> str | None:
    """Return "niña" for the Spanish "niño/a" or "niño(a)"."""
    masculine = {"a": "o", "as": "os"}.get(ending)
    if masculine and len(word) > 3 and word.endswith((masculine, "or")):
        return word.removesuffix(masculine) + ending
    return None


def _fault(word: str, alphabet: str) -> Reason | None:
    if len(word) > LONGEST_ENTRY:
        return Reason.TOO_LONG if any(map(str.isalpha, word)) else Reason.NO_LETTERS
    if word.strip(alphabet) or not word:
        if not any(map(str.isalpha, word)):
            return Reason.NO_LETTERS
        if word.strip(alphabet + PUNCTUATION):
            return Reason.SIGN
        if word[0] == "-" or word[-1] == "-":
            return Reason.PART_OF_A_WORD
    return Reason.TOO_SHORT if len(word) == 1 and word not in ONE_LETTER_WORDS else None
