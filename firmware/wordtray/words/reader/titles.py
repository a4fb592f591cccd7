"""The title and the headings at the top of a list, which could pass for words."""

import re
from collections.abc import Iterator, Sequence

from wordtray.words.reader import headings
from wordtray.words.reader.entries import HINT_MARK, WRAPPING, Entry, Reason, split_hint
from wordtray.words.reader.lines import Line, find_columns

UNDERLINE = re.compile(r"[-=_]{3,}")
LONGEST_PHRASE_WORDS = 3  # lines of more may be rows of words with spaces between them
FEWEST_TO_STAND_OUT = 3  # lower-case words, below a capitalised one


def find_titles(head: Sequence[Line], file_name: str) -> Iterator[Entry]:
    """Yield the headings above the first word, and each column's heading by itself."""
    for index, line in enumerate(head):
        cells, below = line.cells, head[index + 1 :]
        if below and len(cells[0].split()) == len(below[0].cells[0].split()) > LONGEST_PHRASE_WORDS:
            break
        if all(map(headings.is_section, cells)):
            continue
        if _is_named_as_title(line, below) or (below and UNDERLINE.fullmatch(below[0].cells[0])):
            yield Entry(line.number, line.text, Reason.HEADING)
        elif _stands_out(line, below, file_name) or _is_field_above_words(line, below):
            yield Entry(line.number, line.text, Reason.MAYBE_HEADING)
        elif _heads_columns(cells, below):
            for column, cell in find_columns(line.text):
                yield Entry(line.number, cell, Reason.MAYBE_HEADING, column=column)
        elif not headings.is_heading(cells[0]) and any(
            is_word(split_hint(cell)[0].strip(WRAPPING)) for cell in cells
        ):
            break


def is_word(cell: str) -> bool:
    """Return whether the cell is letters alone, with any accents, composed or not."""
    return re.fullmatch(r"(?:[^\W\d_]|[\u0300-\u036f])+", cell) is not None


def is_phrase(cell: str) -> bool:
    """Return whether the cell begins with two or more words, with no | between them."""
    return len(re.findall(r"(?<!\S)\W?[^\W\d_]", cell.partition("|")[0])) > 1


def _is_named_as_title(line: Line, below: Sequence[Line]) -> bool:
    """Return whether it is like "Words", "My spelling list" or "Spelling words, Week 3"."""
    first, *others = line.cells
    word, hint = split_hint(first)
    if hint is not None:  # "Spelling - Week 3", but not "spelling - how a word is written"
        return headings.names(headings.WORD_COLUMN, word) and headings.is_section(hint)
    if others and all(map(is_word, others)):
        return False
    if not headings.names(headings.WORD_COLUMN, first):
        capitalised = first[0].isupper() and not others and is_phrase(first)
        return capitalised and bool(below) and headings.names(headings.TITLE, first)
    if others or not is_word(first) or not below:
        return not first.islower()
    # "word" above "work" and "worm" is one of them. A heading is written otherwise, or set apart.
    words = [split_hint(later.cells[0])[0] for later in below]
    alike = sum(_case(word) == _case(first) for word in words)
    return not first.islower() and (alike <= len(words) / 2 or _is_set_apart(line, below))


def _case(word: str) -> tuple[bool, bool]:
    return word[:1].isupper(), word.isupper()


def _is_set_apart(line: Line, below: Sequence[Line]) -> bool:
    """Return whether a blank line follows this one, and none of those below it."""
    return (
        bool(below)
        and below[0].number > line.number + 1
        and below[-1].number - below[0].number == len(below) - 1
    )


def _stands_out(line: Line, below: Sequence[Line], file_name: str) -> bool:
    """Return whether it is capitalised above lower case.

    A single word must also be set apart, or be the file's name.
    """
    title, *others = line.cells
    if others or not title[0].isupper() or HINT_MARK.search(title):
        return False
    cells = [cell for later in below for cell in later.cells]
    words = [word for cell in cells if is_word(word := split_hint(cell)[0])]
    is_marked = _is_set_apart(line, below) or title.lower() == file_name.lower()
    if is_phrase(title):
        lower_case = sum(map(str.islower, words))
        return bool(words) and (is_marked or lower_case > max(len(cells) / 2, 1))
    words = [word for word in words if not headings.names(headings.WORD_COLUMN, word)]
    return is_marked and len(words) >= FEWEST_TO_STAND_OUT and all(map(str.islower, words))


def _is_field_above_words(line: Line, below: Sequence[Line]) -> bool:
    """Return whether it is like "Topic: rivers", above words that have no such hints."""
    texts = [it.cells[0] for it in below]
    words = [it for it in texts if not (headings.is_field(it) or headings.is_heading(it))]
    if not (words and headings.is_field(line.cells[0])) or headings.is_heading(line.cells[0]):
        return False
    return not any(":" in word and word[0].isupper() for word in words)


def _heads_columns(cells: list[str], below: Sequence[Line]) -> bool:
    """Return whether these are capitals above columns in lower case, or names above numbers."""
    rows = [row for line in below if len(row := line.cells) == len(cells)]
    if len(cells) < 2 or len(rows) < 2 or len(rows) <= len(below) / 2:
        return False
    columns = list(zip(cells, zip(*rows, strict=True), strict=True))
    if any(HINT_MARK.search(name) or not any(map(str.isalpha, name)) for name in cells):
        return False
    return any(all(map(str.isdigit, column)) for _name, column in columns) or all(
        name[0].isupper() and not any(cell[0].isupper() for cell in column)
        for name, column in columns
    )
