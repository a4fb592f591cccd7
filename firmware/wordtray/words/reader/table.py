"""The entries of a table: only the words' columns are played."""

import csv
from collections import deque
from collections.abc import Iterator
from itertools import islice

from wordtray.words.reader import headings
from wordtray.words.reader.columns import Table, split_row
from wordtray.words.reader.entries import Entry, Reason, make_entries
from wordtray.words.reader.lines import HEAD_LINES, Line, unquoted
from wordtray.words.reader.titles import is_phrase

LONGEST_ROW = 5000  # in characters, with all its lines within the csv module's limit


def read_table(lines: Iterator[Line], table: Table, language: str) -> Iterator[Entry]:
    """Yield the entries of a table. `lines` begin at its first."""
    part = ""
    for row in _rows(lines, table):
        if isinstance(row, Entry):
            yield row
            continue
        line, cells = row
        if table.header and cells[: len(table.header)] == table.header:
            yield Entry(line.number, line.text, Reason.HEADING, column=-1)
        elif _is_total(cells) or (table.is_worksheet and _is_remark(cells)):
            yield Entry(line.number, line.text, Reason.MAYBE_HEADING, column=-1)
        else:
            part = _part(cells, table) or part  # a merged cell is filled only in its first row
            for entry in _read_row(line, cells, table, language):
                yield entry._replace(part=part) if part else entry


def _read_row(line: Line, cells: list[str], table: Table, language: str) -> Iterator[Entry]:
    entries: list[Entry] = []
    used = {*table.labels, *table.hints}
    for at, hint_at in table.hints.items():
        hint_columns = _hint_columns(line, cells, hint_at, table)
        hint = ", ".join(cells[column] for column in hint_columns)
        used.update(hint_columns)
        for cell in filter(None, map(str.strip, "".join(cells[at : at + 1]).split("\n"))):
            found = make_entries(line.number, cell, language, hint)
            entries += (entry._replace(column=at) if at else entry for entry in found)
    if entries:
        yield from entries
        for at, cell in enumerate(cells):
            if at not in used and any(map(str.isalpha, cell)):
                yield Entry(line.number, cell, Reason.OTHER_COLUMN, column=at)
    elif len(filled := list(filter(None, cells))) == 1 and headings.is_heading(filled[0]):
        yield Entry(line.number, filled[0], Reason.HEADING)
    else:
        yield Entry(line.number, line.text, Reason.NO_WORD)


def _hint_columns(line: Line, cells: list[str], at: int | None, table: Table) -> list[int]:
    """Return the hint's column, and those that a comma typed in the hint has cut off it."""
    if at is None or at >= len(cells) or not cells[at]:
        return []
    columns = [at]
    if at > max(table.hints) and at >= len(table.header) - 1:
        for later in range(at + 1, len(cells)):
            typed = (f"{table.delimiter}{quote} {cells[later]}" for quote in ("", '"'))
            if not (any(map(str.isalpha, cells[later])) and any(it in line.text for it in typed)):
                break
            columns.append(later)
    return columns


def _part(cells: list[str], table: Table) -> str:
    if table.parts is None or table.parts >= len(cells):
        return ""
    name = cells[table.parts]
    return f"{table.header[table.parts].capitalize()} {name}" if name.isdigit() else name


def _rows(lines: Iterator[Line], table: Table) -> Iterator[tuple[Line, list[str]] | Entry]:
    """Yield each row's cells. A quoted cell may span lines, but an open quote spoils no other."""
    ahead: deque[Line] = deque()
    while line := ahead.popleft() if ahead else next(lines, None):
        text = unquoted(line.text) if table.quoted_whole else line.text
        if line.is_comment:
            yield Entry(line.number, line.text, Reason.COMMENT)
        elif len(text) > LONGEST_ROW:
            yield Entry(line.number, line.text, Reason.TOO_LONG)
        elif text.count('"') % 2 == 0:
            yield line, split_row(text, table.delimiter)
        else:
            ahead.extend(islice(lines, HEAD_LINES - len(ahead)))
            cells, taken = _take_until_closed(text, ahead, table.delimiter)
            yield line, cells or split_row(text.replace('"', ""), table.delimiter)
            for later in taken:  # two stray quotes would make these rows part of a hint
                if table.delimiter in later.text.partition('"')[0]:
                    yield Entry(later.number, later.text, Reason.IN_A_HINT)


def _take_until_closed(
    text: str, ahead: deque[Line], delimiter: str
) -> tuple[list[str], list[Line]]:
    """Return the row's cells and its further lines, which leave `ahead`, if its quote is closed."""
    for count, later in enumerate(ahead, start=1):
        text += f"\n{later.text[:LONGEST_ROW]}"
        if later.text.count('"') % 2:
            try:
                cells = split_row(text, delimiter, strict=True)
            except csv.Error:
                break
            return cells, [ahead.popleft() for _ in range(count)]
    return [], []


def _is_total(cells: list[str]) -> bool:
    """Return whether it is "Total" beside nothing but numbers."""
    filled = [cell for cell in cells if cell]
    texts = [cell for cell in filled if any(char.isalpha() for char in cell)]
    return len(filled) > 1 and texts in (["Total"], ["TOTAL"])


def _is_remark(cells: list[str]) -> bool:
    """Return whether the row is like "Test on Friday"."""
    text = " ".join(cells).strip()
    return text[:1].isupper() and is_phrase(text) and not headings.is_heading(text)
