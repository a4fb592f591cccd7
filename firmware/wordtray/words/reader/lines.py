"""A list's lines and their cells, one at a time: a single line may be 5 MB long."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

SEPARATORS = "\t;,|"
HEAD_LINES = 20  # a list's layout is judged by so many of its first lines
HEAD_CHARACTERS = 2000  # and by so much of each

_LINE = re.compile(r"[^\n\v\f\u2028\u2029]*(?:[\n\v\f\u2028\u2029]|$)")
_COMMENT = re.compile(rf"""\s*"?(#(?!"? *[{SEPARATORS}]|\d+[.)]? )|sep=.?"?\s*$)""")
_PADDING = f"{SEPARATORS} \xa0\n\v\f\u2028\u2029"  # a spreadsheet fills short rows with separators
# A separator inside quotes or brackets parts nothing.
_CELL = re.compile(
    rf""" *"[^"]*(?:""[^"]*){{0,99}}" *(?=[{SEPARATORS}]|$)"""
    rf"""|(?:[^{SEPARATORS}(]+|\([^()\t]{{0,300}}\)|\(){{1,999}}"""
)


class Line(NamedTuple):
    number: int
    text: str

    @property
    def is_comment(self) -> bool:
        return _COMMENT.match(self.text) is not None

    @property
    def cells(self) -> list[str]:
        """The cells that hold something. Only for the lines of `head`, which are short."""
        return [cell for _start, cell in find_cells(unquoted(self.text))]


def find_lines(text: str) -> Iterator[Line]:
    """Yield the lines that are not blank."""
    for number, match in enumerate(_LINE.finditer(text), start=1):
        if line := match[0].rstrip(_PADDING):
            yield Line(number, line)


def head(text: str) -> list[Line]:
    """Return the first lines, by which the layout is judged."""
    lines = (Line(number, line[:HEAD_CHARACTERS]) for number, line in find_lines(text))
    return list(islice((it for it in lines if it.cells and not it.is_comment), HEAD_LINES))


def find_cells(line: str, start: int = 0) -> Iterator[tuple[int, str]]:
    """Yield where each cell starts and what it holds, split at any separator."""
    for match in _CELL.finditer(line, start):
        if cell := unquoted(match[0].strip()).strip():
            yield match.start(), cell


def unquoted(text: str) -> str:
    """Remove the quotes that a spreadsheet puts round a cell, even if that is a whole line."""
    if len(text) > 1 and text[0] == text[-1] == '"' and '"' not in text[1:-1].replace('""', ""):
        return text[1:-1].replace('""', '"')
    return text


def find_columns(line: str) -> Iterator[tuple[int, str]]:
    """Yield each cell with the number of its column, in which empty cells count too."""
    line, column, end = unquoted(line.strip(" ")), 0, 0
    for match in _CELL.finditer(line):
        column, end = column + match.start() - end, match.end()  # only separators lie between
        if cell := unquoted(match[0].strip()).strip():
            yield column, cell
