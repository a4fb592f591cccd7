"""The text of Word, Excel and OpenDocument files. Each library is loaded only when needed."""

import io
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from pathlib import PurePath
from typing import Any, NamedTuple

from wordtray.words.finding import Cause, ListError
from wordtray_hw.files.text import MAX_BYTES

MOST_BLANK_ROWS = 2  # in a run; a sheet may declare a million

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
_SIGNS = {f"{_W}tab": "\t", f"{_W}br": "\n", f"{_W}cr": "\n", f"{_W}noBreakHyphen": "-"}

Row = Sequence[str]


class Section(NamedTuple):
    """A sheet, or a document's table with the paragraphs above it. Each has a layout of its own."""

    name: str
    text: str


class _TooBigError(Exception):
    pass


def read_office(file: object, data: bytes) -> list[Section]:
    """Return the sections of a .docx, .xlsx or .ods file, as tab-separated text.

    Raises ListError.
    """
    read = {".docx": _read_docx, ".xlsx": _read_xlsx, ".ods": _read_ods}
    suffix, sections, room = PurePath(str(file)).suffix.lower(), [], MAX_BYTES
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:  # which reads no more than is declared
            if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
                raise _TooBigError
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # openpyxl warns of styles that it would not save
            for name, rows in read[suffix](io.BytesIO(data)):
                sections.append(Section(name, _as_text(rows, room)))
                room -= len(sections[-1].text)
    except _TooBigError:
        raise ListError(file, "too big: it unpacks to over 5 MB", Cause.TOO_BIG) from None
    except Exception as error:  # the libraries raise all kinds on a damaged file
        problem = f"this is no {suffix} file, or it is damaged or has a password; save it again"
        raise ListError(file, problem, Cause.DAMAGED) from error
    return [section for section in sections if section.text.strip()]


def _as_text(rows: Iterable[Row | str], room: int) -> str:
    """Return rows as lines. A repeated cell takes room each time, as it does in memory."""
    text = io.StringIO()
    for row in rows:
        text.write(f"{row if isinstance(row, str) else _as_lines(row)}\n")
        if text.tell() > room:
            raise _TooBigError
    return text.getvalue()


def _as_lines(row: Row) -> str:
    """Return a row as a line, or as several where its cells hold a word to a line."""
    cells = [[line.strip() for line in cell.splitlines() if line.strip()] for cell in row]
    filled = [lines for lines in cells if lines]
    if len(filled) > 1 and len(filled[0]) == 1:  # then a cell of sentences is one hint
        cells = [[" ".join(it)] if " " in "".join(it[:1]) else it for it in cells]
    lines = ("\t".join(map(_quoted, it)).rstrip("\t") for it in zip_longest(*cells, fillvalue=""))
    return "\n".join(lines)


def _quoted(cell: str) -> str:
    cell = cell.replace("\t", " ")
    return '"' + cell.replace('"', '""') + '"' if set(cell) & set('",;|') else cell


def _read_xlsx(file: io.BytesIO) -> Iterator[tuple[str, Iterable[Row]]]:
    import openpyxl

    for sheet in openpyxl.load_workbook(file, read_only=True, data_only=True).worksheets:
        if sheet.sheet_state == "visible":
            sheet.reset_dimensions()  # some programs declare a size that cuts the sheet short
            rows = sheet.iter_rows(values_only=True)
            yield sheet.title, ([_cell_text(value) for value in row] for row in rows)


def _cell_text(value: object) -> str:
    """Return a cell as text. A spreadsheet takes the words "true" and "false" for values."""
    return "" if value is None else str(value).lower() if isinstance(value, bool) else str(value)


def _read_ods(file: io.BytesIO) -> Iterator[tuple[str, Iterable[Row]]]:
    import odfdo

    for table in odfdo.Document(file).body.get_elements("descendant::table:table"):
        yield table.get_attribute_string("table:name") or "", _ods_rows(table)


def _ods_rows(table: Any) -> Iterator[Row]:
    for row in table.get_elements("descendant::table:table-row"):
        cells: list[str] = []
        for cell in row.get_elements("table:table-cell|table:covered-table-cell"):
            text = "\n".join(it.inner_text for it in cell.get_elements("text:p"))
            if len(cells) + (cell.repeated or 1) * (len(text) + 1) > MAX_BYTES // 100:
                raise _TooBigError
            cells += [text] * (cell.repeated or 1)
        while cells and not cells[-1]:
            cells.pop()
        for _ in range(row.repeated or 1) if cells else range(MOST_BLANK_ROWS)[: row.repeated or 1]:
            yield cells


def _read_docx(file: io.BytesIO) -> Iterator[tuple[str, Iterable[Row | str]]]:
    """Walk the body itself, since `Document.paragraphs` skips text boxes and tracked changes."""
    import docx

    body = docx.Document(file).element.body
    for copy in list(body.iter(_FALLBACK)):  # of a text box, for older programs
        copy.getparent().remove(copy)
    rows: list[Row | str] = []
    for block in _nearest(body, f"{_W}p", f"{_W}tbl"):
        if block.tag == f"{_W}p":
            rows.append(_docx_text(block))
        else:
            for row in _nearest(block, f"{_W}tr"):
                rows.append([_docx_text(cell) for cell in _nearest(row, f"{_W}tc")])
            yield "", rows
            rows = []
    yield "", rows


def _nearest(element: Any, *tags: str) -> Iterator[Any]:
    """Yield the descendants with these tags, but none that lies within another."""
    for child in element:
        yield from [child] if child.tag in tags else _nearest(child, *tags)


def _docx_text(element: Any) -> str:
    pieces = []
    for node in element.iter(f"{_W}t", f"{_W}p", *_SIGNS):
        if node.tag == f"{_W}p":
            pieces.append("\n")
        elif node.getparent().tag == f"{_W}r":  # and not a tab stop of the paragraph's style
            pieces.append(_SIGNS.get(node.tag) or node.text or "")
    return "".join(pieces).strip("\n")
