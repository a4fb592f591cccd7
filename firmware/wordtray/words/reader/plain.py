"""The entries of a list that is no table: every cell is a word, with any hint behind it."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice, pairwise

from wordtray.words.reader import headings
from wordtray.words.reader.entries import (
    HINT_MARK,
    Entry,
    Reason,
    make_entries,
    split_hint,
    without_bullet,
)
from wordtray.words.reader.lines import Line, find_cells, find_columns, unquoted
from wordtray.words.reader.titles import LONGEST_PHRASE_WORDS, UNDERLINE, is_phrase, is_word
from wordtray.words.spelling import LONGEST_ENTRY

_COUNTS = re.compile(r"( +\d[\d.%]{0,15}){1,9}$")
_LABEL = re.compile(r"([^:,;|\t]{1,80}?)(:\**|\s[-–—]\s)")
_LINKING_WORD = re.compile(r"\b(an?|the|of|to|in|on|at|as|is|de|la|el|en|un|una|y)\b", re.I)


class PlainList:
    def __init__(self, head: Sequence[Line], language: str) -> None:
        """Judge the layout by `head`, the list's first lines without its titles."""
        self._language = language
        self._first_line = head[0].number if head else 0
        texts = [it for line in head for it in line.cells if not headings.is_heading(it)]
        cells = [split_hint(it) for it in texts if not headings.is_field(it)]
        words = [word for word, _hint in cells if any(map(str.isalpha, word))]
        counted = sum(is_word(_COUNTS.sub("", word)) and not is_word(word) for word in words)
        has_hints = any(hint for _word, hint in cells)
        self._counted = counted > len(words) / 2
        self._spaced = _are_rows_of_words(words) and not (self._counted or has_hints)
        self._fields_stand_out = bool(words) and all(map(str.islower, words)) and not has_hints

    def read(self, lines: Iterator[Line]) -> Iterator[Entry]:
        above = 0
        for line, below in pairwise(chain(lines, [Line(0, "")])):
            after_a_gap, above = line.number > above + 1, line.number
            if after_a_gap and below.number == above + 1 and UNDERLINE.fullmatch(below.text):
                yield Entry(line.number, line.text, Reason.HEADING)
            elif line.text.isalnum():  # nearly every line of a long list
                yield from make_entries(line.number, line.text, self._language)
            elif line.is_comment:
                yield Entry(line.number, line.text, Reason.COMMENT)
            else:
                yield from self._read_line(line)

    def _read_line(self, line: Line) -> Iterator[Entry]:
        number, text = line.number, unquoted(line.text.strip(" "))
        if (label := _LABEL.match(text)) and _introduces_words(label[1], text[label.end() :]):
            yield Entry(number, label[0], Reason.HEADING)
            text = text[label.end() :]
        each_has_a_hint = False
        for (at, cell), (column, _cell) in zip(find_cells(text), find_columns(text), strict=False):
            if not each_has_a_hint and _opens_hint(cell):
                later = islice(find_cells(text, at), 1, None)
                each_has_a_hint = all(_opens_hint(it) for _at, it in later)
                if not each_has_a_hint:  # so the separators are the hint's own
                    yield from self._read_with_hint(number, text[at:].strip())
                    return
            for entry in self._read_cell(number, cell):
                yield entry._replace(column=column) if column else entry

    def _read_with_hint(self, number: int, text: str) -> Iterator[Entry]:
        """Read a line that has a hint.

        In "Pets: cat, dog" the hint may be the list, so it is also accounted for by itself.
        """
        entries, hint = list(self._read_cell(number, text)), split_hint(text)[1] or ""
        yield from entries
        parts = [part for _at, part in find_cells(hint)]
        if len(parts) > 1 and sum(map(is_phrase, parts)) < len(parts) / 3:
            yield Entry(number, hint, Reason.IN_A_HINT)

    def _read_cell(self, number: int, cell: str) -> Iterator[Entry]:
        start = cell[:200]
        if headings.is_heading(start):
            yield Entry(number, cell, Reason.HEADING)
        elif self._fields_stand_out and headings.is_field(start):
            yield Entry(number, cell, Reason.MAYBE_HEADING)
        elif self._spaced:
            for word in re.finditer(r"\S+", cell):
                yield from make_entries(number, word[0], self._language)
        elif self._counted and (count := _COUNTS.search(start)):
            yield from make_entries(number, cell[: count.start()], self._language)
        elif self._counted and number == self._first_line and is_phrase(start):
            yield Entry(number, cell, Reason.MAYBE_HEADING)
        else:
            yield from make_entries(number, cell, self._language)


def _are_rows_of_words(lines: list[str]) -> bool:
    """Return whether spaces part the words: the lines are too long for phrases, or unlike any."""
    sizes = [len(line.split()) for line in lines] or [1]
    if min(sizes[:-1] or sizes) < 2 or max(sizes) <= LONGEST_PHRASE_WORDS:
        return False
    too_long = sum(len(line) > LONGEST_ENTRY for line in lines)
    linked = sum(bool(_LINKING_WORD.search(line)) for line in lines)
    return too_long >= len(lines) / 2 or linked < len(lines) / 2


def _introduces_words(label: str, rest: str) -> bool:
    """Return whether the line is like "Week 3: cat, dog". A single thing is the heading's own."""
    cells = [cell for _at, cell in islice(find_cells(rest), 4)]
    if len(cells) < 2:
        return False
    label = without_bullet(label).strip("* ")
    if headings.is_section(label):
        return True
    is_about_words = label[:1].isupper() and headings.names(headings.TITLE, label)
    is_no_entry = len(label) > LONGEST_ENTRY or any(map(str.isdigit, label))
    return (is_about_words or is_no_entry) and not all(map(is_phrase, cells[:1]))


def _opens_hint(cell: str) -> bool:
    """Return whether a hint begins in it. One in brackets ends with them, and so does not count."""
    before_brackets = without_bullet(cell[:200]).partition("(")[0]
    return not cell.endswith(":") and HINT_MARK.search(before_brackets, 1) is not None
