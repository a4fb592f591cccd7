"""A list as the reader proposes it, for a person to correct before it is kept."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from itertools import islice
from pathlib import PurePath
from typing import NamedTuple

from wordtray.words import spellcheck
from wordtray.words.finding import SUFFIXES, Cause, ListError, wrong_type
from wordtray.words.listed import MOST_ENTRIES, ListedWord
from wordtray.words.reader import headings
from wordtray.words.reader.code_pages import Reading
from wordtray.words.reader.entries import Entry, Reason, make_entry, split_hint, tidy
from wordtray.words.reader.lines import SEPARATORS
from wordtray.words.reader.parts import with_parts
from wordtray.words.reader.read import ListFile
from wordtray_hw.files.text import MAX_BYTES

SUGGESTED_AT_ONCE = 50  # each takes a search of the dictionary; `suggest` finds the others

_HEADINGS = (Reason.HEADING, Reason.MAYBE_HEADING, Reason.COMMENT)
_NEVER_DOUBTFUL = (Reason.REPEAT, Reason.NO_LETTERS, Reason.TOO_SHORT, Reason.PART_OF_A_WORD)


class Doubt(Enum):
    """Why a line that is played deserves a look, as `wordtray check` says it."""

    UNKNOWN = "not in the dictionary"
    UNLIKE = "unlike the other entries"


class Counts(NamedTuple):
    played: int
    left_out: int
    doubtful: int  # among both


class Draft(NamedTuple):
    name: str
    words: list[ListedWord]


@dataclass(eq=False)
class Line:
    """One entry of the file. A line of the file that holds several words gives several."""

    number: int
    text: str  # as it stands in the file
    words: list[ListedWord]  # what it gives if it is played: several for a row of words
    played: bool = True
    reason: Reason | Doubt | None = None
    doubtful: bool = False
    suggestion: str = ""
    part: str = ""
    column: int = 0

    @property
    def can_play(self) -> bool:
        return bool(self.words)

    @property
    def spelling(self) -> str:
        return ", ".join(word.spelling for word in self.words)

    @property
    def hint(self) -> str:
        return self.words[0].hint if self.words else ""

    @property
    def label(self) -> str:
        """What to show of it: the words that it plays, or else its text."""
        return self.spelling if self.played else " ".join(self.text.split())


class Review:
    def __init__(self, name: str, language: str, file: ListFile | None = None) -> None:
        """Read a file's entries.

        Slow, so use another thread. Raises ListError if there are too many.
        """
        self.name = name
        self.language = language
        self.lines: list[Line] = []
        self.readings: list[Reading] = file.readings.choices if file else []
        self.encoding = file.encoding if file else None
        self.must_ask = bool(file and file.readings.in_doubt)
        self.encoding_was_chosen = False
        self._apart = False
        if file:
            entries = list(islice(file.entries(language), MOST_ENTRIES + 1))
            if len(entries) > MOST_ENTRIES:
                raise ListError(file.file, f"has over {MOST_ENTRIES:,} entries", Cause.TOO_LONG)
            self.lines = [self._line(entry) for entry in with_parts(entries)]
            self.split(False)
            self._doubt_the_unlike()
            self.check_spelling(self.lines)

    @property
    def counts(self) -> Counts:
        played = sum(line.played for line in self.lines)
        return Counts(played, len(self.lines) - played, sum(it.doubtful for it in self.lines))

    @property
    def parts(self) -> list[str]:
        """The names of the sheets, weeks or columns that could be lists of their own."""
        wanted = (it for it in self.lines if it.played or it.reason is Reason.REPEAT)
        return list(dict.fromkeys(line.part or self.name for line in wanted))

    def in_order(self) -> list[Line]:
        """Return the doubtful lines, then those left out, and then those played."""
        return sorted(
            self.lines, key=lambda line: (not line.doubtful, line.played * (not line.doubtful))
        )

    def toggle(self, line: Line) -> None:
        """Turn a line in or out. One that holds nothing to play stays out."""
        line.played = line.can_play and not line.played
        if line.reason is Reason.REPEAT:
            line.reason = None  # so that `split` leaves a person's choice alone

    @property
    def has_columns(self) -> bool:
        return len({line.column for line in self.lines if line.can_play and line.column >= 0}) > 1

    def turn_column(self, column: int, played: bool) -> None:
        """Turn all the entries of a column in or out, apart from its headings."""
        lines = [it for it in self.lines if it.column == column and it.reason not in _HEADINGS]
        for line in (line for line in lines if line.can_play):
            line.played, line.doubtful = played, False
            line.reason = None if played else Reason.OTHER_COLUMN
        self.split(self._apart)
        self.check_spelling(lines, suggestions=0)

    def correct(self, line: Line, text: str) -> bool:
        """Make the line "word" or "word: hint", and return whether that can be played.

        Without a colon, it keeps its hint.
        """
        spelling, colon, hint = text.partition(":")
        word = self._word(spelling, hint if colon else line.hint)
        if word:
            line.text, line.words, line.played = word.spelling, [word], True
            line.reason, line.doubtful, line.suggestion = None, False, ""
            self.check_spelling([line], suggestions=0)
        return word is not None

    def add(self, text: str) -> Line | None:
        """Add "word" or "word: hint", and return its line. None if it cannot be played."""
        last = self.lines[-1] if self.lines else Line(0, "", [])
        line = Line(last.number + 1, text, [], part=last.part)
        if not self.correct(line, text):
            return None
        for other in self.lines:
            if other.played and other.spelling.lower() == line.spelling.lower():
                line.played, line.reason, line.doubtful = False, Reason.REPEAT, False
        self.lines.append(line)
        return line

    def suggest(self, line: Line) -> None:
        """Find the nearest word to one that the dictionary lacks. Slow, so use another thread."""
        if line.reason is Doubt.UNKNOWN and not line.suggestion:
            line.suggestion = spellcheck.suggestion(line.spelling, self.language)

    def check_spelling(self, lines: list[Line], suggestions: int = SUGGESTED_AT_ONCE) -> None:
        """Mark the lines whose words the dictionary lacks."""
        played = [line for line in lines if line.played]
        unknown = spellcheck.unknown_words((line.spelling for line in played), self.language)
        doubts = [line for line in played if line.spelling in unknown]
        for line in doubts:
            line.reason, line.doubtful = Doubt.UNKNOWN, True
        for line in doubts[:suggestions]:
            self.suggest(line)

    def split(self, apart: bool) -> None:
        """Say whether each part is a list of its own, in which a word of another is no repeat."""
        self._apart = apart
        seen: set[object] = set()
        for line in self.lines:
            key = line.part if apart else "", line.spelling.lower()
            if line.played and key in seen:
                line.played, line.reason, line.doubtful = False, Reason.REPEAT, False
            elif line.reason is Reason.REPEAT and key not in seen:
                line.played, line.reason = True, None
            elif line.doubtful and not line.played and (key in seen or (None, key) in seen):
                line.doubtful = False  # "noun" in every row needs one look
            if line.played or line.reason is not Reason.REPEAT:
                seen.add(key if line.played else (None, key))

    def drafts(self, split: bool = False) -> list[Draft]:
        """Return the lists to keep: one, or one for each part. None of them is empty."""
        if split:
            self.split(True)
        lists: dict[str, dict[str, ListedWord]] = {}
        for line in self.lines:
            for word in line.words if line.played else ():
                words = lists.setdefault((split and line.part) or self.name, {})
                words.setdefault(word.spelling.lower(), word)
        return [Draft(name, list(words.values())) for name, words in lists.items()]

    def _line(self, entry: Entry) -> Line:
        if not entry.reason:
            words = [ListedWord(entry.word, entry.spelling, entry.hint)]
            return Line(entry.line, entry.text, words, part=entry.part, column=entry.column)
        words = [] if entry.reason in _NEVER_DOUBTFUL else self._words_within(entry)
        doubtful = bool(words) and (
            entry.reason not in (Reason.HEADING, Reason.COMMENT) or _may_hold_words(entry.text)
        )
        line = Line(entry.line, entry.text, words, part=entry.part, column=entry.column)
        line.played, line.reason, line.doubtful = False, entry.reason, doubtful
        return line

    def _words_within(self, entry: Entry) -> list[ListedWord]:
        """Return what a line that was left out would give: its cells, or else its single words."""
        text, hint = split_hint(entry.text.lstrip("# "))
        if not (hint and _may_hold_words(entry.text)) and (
            whole := self._word(text, hint or entry.hint)
        ):
            return [whole]
        words: list[ListedWord] = []
        for cell in re.split(f"[{SEPARATORS}:]", entry.text):
            whole = self._word(cell)
            pieces = re.findall(r"[^\W\d_]+(?:['’-][^\W\d_]+)*", cell)
            words += [whole] if whole else filter(None, map(self._word, pieces))
        return words

    def _word(self, spelling: str, hint: str = "") -> ListedWord | None:
        entry = make_entry(0, spelling, tidy(spelling), self.language, hint)
        return ListedWord(entry.word, entry.spelling, entry.hint) if entry.word else None

    def _doubt_the_unlike(self) -> None:
        """Mark what may be a title or a remark: a capital among lower case, or a first "word"."""
        played = [line for line in self.lines if line.played]
        capitals = [
            it for it in played if it.spelling[0].isupper() and it.spelling[:2] not in ("I", "I'")
        ]
        phrases = [line for line in played if " " in line.spelling]
        unlike = [it for it in played[:1] if headings.names(headings.WORD_COLUMN, it.spelling)]
        if len(capitals) < len(played) / 2:
            unlike += capitals
        elif len(phrases) < len(played) / 2:
            unlike += phrases
        for line in unlike:
            line.reason, line.doubtful = Doubt.UNLIKE, True


def review_file(name: str, data: bytes, language: str, encoding: str | None = None) -> Review:
    """Return the review of a file, by its name and its content. Raises ListError."""
    file = PurePath(name)
    if file.suffix.lower() not in SUFFIXES:
        raise wrong_type(name)
    if len(data) > MAX_BYTES:
        raise ListError(name, "too big: the limit is 5 MB", Cause.TOO_BIG)
    review = Review(file.stem, language, ListFile(file, data, encoding))
    if not any(line.can_play for line in review.lines):
        raise ListError(name, "holds no word that can be played", Cause.NO_WORDS)
    review.encoding_was_chosen = encoding is not None
    review.must_ask &= encoding is None
    return review


def review_words(name: str, words: Iterable[ListedWord], language: str) -> Review:
    """Return the review of a list that the board keeps."""
    review = Review(name, language)
    review.lines = [Line(at, word.spelling, [word]) for at, word in enumerate(words, start=1)]
    review.check_spelling(review.lines)
    return review


def _may_hold_words(heading: str) -> bool:
    """Return whether a heading goes on like a list, as in "Week 1: cat dog hen"."""
    _label, rest = split_hint(heading)
    words = re.findall(r"[^\s,;]+", rest or "")
    return len(words) > 2 and all(word[0].isalpha() and word.islower() for word in words)
