"""Which sheet, week or column each entry of a list belongs to."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from wordtray.words.reader import headings
from wordtray.words.reader.entries import Entry, Reason

_HEADINGS = (Reason.HEADING, Reason.MAYBE_HEADING)


def with_parts(entries: Iterable[tuple[str, Entry]]) -> list[Entry]:
    """Return the entries with their `part` set, from their sheets' names and their headings."""
    sheets = [
        (name, list(_under_headings(it for _name, it in group)))
        for name, group in groupby(entries, lambda it: it[0])
    ]
    is_one_sheet = sum(any(it.word for it in own) for _name, own in sheets) < 2
    named = []
    for name, own in sheets:
        is_one_part = len({it.part for it in own if it.word}) < 2
        for entry in own:
            part = entry.part if is_one_sheet else name if is_one_part else f"{name} {entry.part}"
            named.append(entry._replace(part=part.strip()))
    return named


def _under_headings(entries: Iterable[Entry]) -> Iterator[Entry]:
    """Give each entry the part that its heading names.

    A line of several headings names the columns below it, and one alone names all below it.
    """
    section, by_column = "", {}
    for _line, group in groupby(entries, lambda it: it.line):
        row = list(group)
        titles = [it for it in row if _is_title(it)]
        if len(titles) > 1 and not any(it.word for it in row):
            by_column = {it.column: _name(it.text) for it in titles}
        elif titles:
            section, by_column = _name(titles[-1].text), {}
        for entry in row:
            yield entry._replace(part=entry.part or by_column.get(entry.column, section))


def _is_title(entry: Entry) -> bool:
    if entry.reason is Reason.COMMENT:
        return headings.is_section(_name(entry.text))
    return entry.reason in _HEADINGS and entry.column >= 0 and "__" not in entry.text


def _name(heading: str) -> str:
    return re.sub(r"\s+", " ", heading).strip('#*:-–—,;|" ')
