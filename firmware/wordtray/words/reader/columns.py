"""Whether a list is a table, and which of its columns hold the words and the hints."""

import csv
import re
from collections.abc import Callable, Sequence
from itertools import takewhile, zip_longest
from typing import NamedTuple

from wordtray.words.reader import headings
from wordtray.words.reader.entries import HINT_MARK
from wordtray.words.reader.lines import SEPARATORS, Line, find_lines, unquoted
from wordtray.words.reader.titles import is_phrase, is_word

_TYPED_LIST = re.compile(r"\w+(, \w+){3,}")
_WORD_HEADINGS = (headings.WORD_COLUMN, *headings.LANGUAGE_COLUMN.values())
_ANKI_COLUMN = re.compile(r'"?#(?:notetype|deck|guid|tags) column:(\d{1,2})\b')

Column = Sequence[str]  # the cells that hold something


class Table(NamedTuple):
    first_line: int
    delimiter: str
    header: list[str]  # empty if its first line is a row like the others
    hints: dict[int, int | None]  # each column of words, and the column of its hints
    quoted_whole: bool  # a spreadsheet took each line for one cell
    labels: tuple[int, ...] = ()  # the columns that are known to hold no words to play
    parts: int | None = None  # the column that says which week or unit a row belongs to
    is_worksheet: bool = False  # its other columns are blank, for a child to fill in


def find_anki_table(text: str, head: Sequence[Line]) -> Table | None:
    """Return the table of an Anki export, whose comments name the columns that are no fields."""
    comments = takewhile(lambda line: line.is_comment, find_lines(text))
    labels = tuple({int(it[1]) - 1 for line in comments if (it := _ANKI_COLUMN.match(line.text))})
    if not (labels and head):
        return None
    first = unquoted(head[0].text)
    word, hint, *_others = (at for at in range(len(labels) + 2) if at not in labels)
    return Table(head[0].number, _delimiter(first), [], {word: hint}, first != head[0].text, labels)


def find_headed_table(head: Sequence[Line], language: str) -> Table | None:
    """Return the table under the first line that names the words' or the hints' column."""
    words_above: list[Line] = []
    for index, line in enumerate(head):
        rows_above = sum(len(above.cells) > 1 for above in head[:index])
        in_a_list = rows_above > 1 or any(len(above.cells) > 1 for above in words_above)
        if table := _under_header(line, head[index + 1 :], language, in_a_list):
            return table
        if all(map(is_word, line.cells)):
            words_above.append(line)
        if len(words_above) > 1:
            break
    return None


def find_table_of_hints(rows: Sequence[Line]) -> Table | None:
    """Return a table with no header: a column of words, and then one that is mostly phrases."""
    if len(rows) < 2:
        return None
    first = unquoted(rows[0].text)
    delimiter = _delimiter(first)
    columns = _columns(rows, delimiter)
    texts = [at for at, column in enumerate(columns) if _mostly(column, _has_letters)]
    phrases = [at for at in texts[1:] if len(columns[at]) > 1 and _mostly(columns[at], is_phrase)]
    if not phrases or _mostly(columns[texts[0]], lambda it: is_phrase(it) or HINT_MARK.search(it)):
        return None
    if _mostly(columns[texts[0]], headings.is_section):  # "Week 1", and then its words
        return None
    if len(texts) > 2 and not any(len(it.split()) > 2 for at in phrases for it in columns[at]):
        return None  # a list with "ice cream" and "hot dog" in the same place
    hints: dict[int, int | None] = {texts[0]: phrases[0]}
    hints |= {at - 1: at for at in phrases[1:] if at - 1 in texts and at - 1 not in phrases}
    return Table(rows[0].number, delimiter, [], hints, first != rows[0].text)


def split_row(text: str, delimiter: str, *, strict: bool = False) -> list[str]:
    """Return a row's cells. Raises csv.Error if `strict` and a quote is never closed."""
    row = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True, strict=strict))
    return [cell.strip() for cell in row]


def _delimiter(row: str) -> str:
    return next((it for it in "\t|;," if it in row), ",")


def _under_header(
    line: Line, below: Sequence[Line], language: str, in_a_list: bool
) -> Table | None:
    text = unquoted(line.text)
    delimiter = max(SEPARATORS, key=text.count)
    header = split_row(text, delimiter)
    named = [at for at, name in enumerate(header) if name]
    if len(named) < 2:
        return None
    columns = [*_columns(below, delimiter), *[[]] * len(header)]
    words = _named(header, headings.LANGUAGE_COLUMN[language])
    words = words or _named(header, headings.WORD_COLUMN)
    others = [at for at in named if at not in words]
    known = _named(header, headings.OTHER_COLUMN)
    hints = _named(header, headings.HINT_COLUMN)
    if (in_a_list or _TYPED_LIST.fullmatch(text)) and not set(others) <= set(known):
        return None
    if hints and not words and len(named) == len(known) + 1:
        words = _named(header, headings.TERM_COLUMN)
    if not words and any(_mostly(columns[at], is_phrase) for at in hints):  # "animal,clue"
        words = [at for at in named if at not in known and _mostly(columns[at], is_word)][:1]
    is_worksheet = _is_worksheet(header, others, below)
    is_certain = is_worksheet or bool(set(others) & set(known))
    if not words or not (is_certain or _fits_rows_below(header, words, below, columns)):
        return None
    hints = hints or [at for at in _named(header, headings.NOTE_COLUMN) if at not in words]
    parts = _named(header, headings.PART_COLUMN)
    unknown = [at for at in others if at not in [*words, *known, *parts]]
    hints = hints or [at for at in unknown if _mostly(columns[at], is_phrase)]
    hint_of = {
        word: next((at for at in hints if at > word), hints[-1] if hints else None)
        for word in words
    }
    part = next((at for at in reversed(parts) if at not in words and columns[at]), None)
    labels = (*known, *parts)
    return Table(
        line.number, delimiter, header, hint_of, text != line.text, labels, part, is_worksheet
    )


def _is_worksheet(header: list[str], others: list[int], below: Sequence[Line]) -> bool:
    """Return whether it is like "Word, Look, Say, Cover", with only the words filled in."""
    capitalised = all(not name[:1].islower() for name in header)
    rows = [[cell for cell in line.cells if any(map(str.isalpha, cell))] for line in below]
    return capitalised and len(others) > 1 and bool(rows) and all(len(row) < 2 for row in rows)


def _fits_rows_below(
    header: list[str], words: list[int], below: Sequence[Line], columns: Sequence[Column]
) -> bool:
    """Return whether a line of which only the words' heading is known heads the rows below."""
    others = [at for at, name in enumerate(header) if name and at not in words]
    if any(name.isdigit() for name in header):  # "5,word" is a row of a numbered list
        return False
    if not any(columns[at] for at in others or words[1:]):
        return False
    if any(_named(below[0].cells, it) for it in _WORD_HEADINGS):
        return False
    if others and all(headings.is_section(header[at].title()) for at in others):
        return False
    if len(columns[len(header)]) > len(below) / 2 and _mostly(columns[len(header)], is_word):
        return False  # the rows are wider than it
    return words[0] < min(others, default=len(header)) or not all(
        is_word(header[at]) and _mostly(columns[at], is_word) for at in others
    )


def _named(header: list[str], heading: re.Pattern[str]) -> list[int]:
    return [at for at, name in enumerate(header) if headings.names(heading, name)]


def _columns(lines: Sequence[Line], delimiter: str) -> list[Column]:
    rows = (split_row(unquoted(line.text), delimiter) for line in lines)
    return [*(list(filter(None, column)) for column in zip_longest(*rows)), []]


def _mostly(column: Column, test: Callable[[str], object]) -> bool:
    return sum(bool(test(cell)) for cell in column) > len(column) / 2


def _has_letters(cell: str) -> bool:
    """Return whether the cell looks like a word and not a file name."""
    return any(map(str.isalpha, cell)) and not re.fullmatch(r"\S*(\d|\.\w)\S*", cell[:40])
