"""A list's entries: first its layout is judged by its first lines, then all are read by that."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path, PurePath

from wordtray.words.finding import OFFICE_SUFFIXES, Cause, ListError, read_list_bytes
from wordtray.words.listed import ListedWord
from wordtray.words.reader import columns
from wordtray.words.reader.code_pages import Readings, rank_code_pages
from wordtray.words.reader.entries import Entry, Reason
from wordtray.words.reader.lines import find_lines, head
from wordtray.words.reader.office import Section, read_office
from wordtray.words.reader.plain import PlainList
from wordtray.words.reader.seen import SeenWords
from wordtray.words.reader.table import read_table
from wordtray.words.reader.titles import find_titles
from wordtray_hw.errors import FileError
from wordtray_hw.files.text import decode, detect_encoding


class ListFile:
    """The text of a list's file. Making one raises ListError."""

    def __init__(self, file: PurePath, data: bytes, encoding: str | None = None) -> None:
        """Decode the file. `encoding` is one of `readings`, where a person has chosen."""
        self.file = file
        self.readings = Readings([], in_doubt=False)
        self.encoding = encoding
        if file.suffix.lower() in OFFICE_SUFFIXES:
            self.sections = read_office(file, data)
            return
        data = data.removesuffix(b"\x1a") if 0 not in data else data  # how DOS ends a file
        found = detect_encoding(data)
        if found == "cp1252":
            self.readings = rank_code_pages(data)
            offered = [reading.encoding for reading in self.readings.choices]
            found = encoding if encoding in offered else offered[0]
        self.encoding = found
        try:
            self.sections = [Section("", decode(file, data, found))]
        except FileError as error:
            raise ListError(file, error.problem, Cause.NOT_TEXT) from None

    def entries(self, language: str) -> Iterator[tuple[str, Entry]]:
        """Yield the sheet's name and the entry, at least once for each line that is not blank."""
        lines_above = 0
        for name, text in self.sections:
            for entry in _read_section(text, name or self.file.stem, language):
                yield name, entry._replace(line=entry.line + lines_above) if lines_above else entry
            lines_above += text.count("\n")

    def entries_once(self, language: str) -> Iterator[Entry]:
        """Yield the entries, with each repeat left out."""
        seen = SeenWords()
        for _sheet, entry in self.entries(language):
            # By its spelling, since "papa" and "papá" are two words to practise.
            is_repeat = entry.word and not seen.add(entry.spelling.lower())
            yield entry._replace(reason=Reason.REPEAT, word="") if is_repeat else entry


def read_words(path: Path, language: str) -> Iterator[ListedWord]:
    """Return the words that a file plays with no review. Raises ListError, also if it has none."""
    entries = ListFile(path, read_list_bytes(path)).entries_once(language)
    words = (ListedWord(it.word, it.spelling, it.hint) for it in entries if it.word)
    if not (first := next(words, None)):
        raise ListError(path, "holds no word that can be played", Cause.NO_WORDS)
    return chain([first], words)


def _read_section(text: str, name: str, language: str) -> Iterator[Entry]:
    first_lines = head(text)
    table = columns.find_anki_table(text, first_lines)
    if table := table or columns.find_headed_table(first_lines, language):
        above = [line for line in first_lines if line.number < table.first_line]
        titles = [Entry(line.number, line.text, Reason.HEADING) for line in above]
    else:
        titles = list(find_titles(first_lines, name))
        last_title = titles[-1].line if titles else 0
        first_lines = [line for line in first_lines if line.number > last_title]
        table = columns.find_table_of_hints(first_lines)
    start = table.first_line if table else titles[-1].line + 1 if titles else 0
    lines = find_lines(text)
    for line in lines:
        if line.number >= start:
            lines = chain([line], lines)
            break
        other = Entry(line.number, line.text, Reason.COMMENT if line.is_comment else Reason.HEADING)
        yield from [title for title in titles if title.line == line.number] or [other]
    if table:
        yield from read_table(lines, table, language)
    else:
        yield from PlainList(first_lines, language).read(lines)
