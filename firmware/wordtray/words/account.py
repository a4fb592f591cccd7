"""How a file in words/ was read, line by line, as `wordtray check` prints it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from wordtray.system.languages import LANGUAGES
from wordtray.words.finding import read_list_bytes
from wordtray.words.listed import MOST_ENTRIES, ListedWord, boxed
from wordtray.words.reader.code_pages import CODE_PAGES
from wordtray.words.reader.entries import Entry, Reason
from wordtray.words.reader.read import ListFile
from wordtray.words.review import Review
from wordtray.words.spelling import FEWEST_CARDS, LENGTHS, PUNCTUATION, fold
from wordtray.words.summary import Summary
from wordtray_hw.errors import one_line

SHOWN_PER_KIND = 50
SHOWN_CHARACTERS = 40

_NO_ENTRIES = (Reason.HEADING, Reason.COMMENT)


def describe_list(path: Path, language: str) -> list[str]:
    """Return what `wordtray check` prints of one list. Raises ListError."""
    file, account = ListFile(path, read_list_bytes(path)), _Account(language)
    summary = Summary(account.record(file.entries_once(language)))
    rest = {kind: count - SHOWN_PER_KIND for kind, count in account.kinds.items()}
    return [
        f"{one_line(path.name)}: {_count(summary.words, 'word')}, {account.left_out:,} left out",
        *_describe_games(summary),
        *_describe_code_page(file),
        *account.lines,
        *(f"  and {count:,} more: {kind}" for kind, count in rest.items() if count > 0),
        *(_describe_doubts(file, language) if account.kinds.total() <= MOST_ENTRIES else ()),
    ]


class _Account:
    """The first entries of each kind in full, and a count of them all."""

    def __init__(self, language: str) -> None:
        self._language = language
        self.kinds: Counter[str] = Counter()
        self.left_out = 0
        self.lines: list[str] = []

    def record(self, entries: Iterable[Entry]) -> Iterator[ListedWord]:
        """Note each entry, and pass on those that are played."""
        for entry in entries:
            if entry.reason:
                kind = entry.reason.value
                self.left_out += entry.reason not in _NO_ENTRIES
            else:
                kind = "played" if boxed(entry.word) else "played in Practice only"
                yield ListedWord(entry.word, entry.spelling, entry.hint)
            self.kinds[kind] += 1
            if self.kinds[kind] <= SHOWN_PER_KIND:
                self.lines.append(f"  line {entry.line}: {_describe_entry(entry, self._language)}")


def _describe_games(summary: Summary) -> list[str]:
    if not summary.words:
        return ["  nothing to play, so the board keeps to its own words"]
    by_length = summary.by_length.items()
    lengths = ", ".join(f"{len(words):,} of {size} letters" for size, words in by_length if words)
    return [
        f"  Practice plays {summary.words:,}, with {_count(summary.hints, 'hint')}",
        f"  Hangman takes {summary.for_hangman:,}" + f": {lengths}" * bool(lengths),
        f"  Word's Out deals its {summary.cards:,} word cards"
        if summary.has_enough_cards
        else f"  Word's Out keeps its own cards: it needs {FEWEST_CARDS}, "
        f"and this list gives {summary.cards}",
    ]


def _describe_code_page(file: ListFile) -> Iterator[str]:
    if file.readings.in_doubt:
        taken, *others = (
            f"{it.sample!r} in {CODE_PAGES[it.encoding]}" for it in file.readings.choices
        )
        yield (
            f"  note: read as {taken}, and not as {' or '.join(others)}. "
            "If that is wrong, choose under Word lists on the board, or save it as UTF-8"
        )


def _describe_doubts(file: ListFile, language: str) -> Iterator[str]:
    review = Review(file.file.stem, language, file)
    doubts = [line for line in review.lines if line.doubtful]
    for line in doubts[:SHOWN_PER_KIND]:
        why = line.reason.value if line.reason else ""
        nearest = f" (the nearest is {line.suggestion!r})" * bool(line.suggestion)
        yield f"  doubtful: {_quoted(line.label)}, on line {line.number}: {why}{nearest}"
    if len(doubts) > SHOWN_PER_KIND:
        yield f"  and {len(doubts) - SHOWN_PER_KIND:,} more: doubtful"


def _describe_entry(entry: Entry, language: str) -> str:
    if entry.reason is Reason.SIGN:
        sign = fold(entry.spelling, language).strip(LANGUAGES[language].alphabet + PUNCTUATION)[0]
        return f"left out {_quoted(entry.text)}: has {sign!r}, which is no letter on the board"
    if entry.reason:
        form = "{} is {}" if entry.reason in _NO_ENTRIES else "left out {}: {}"
        return form.format(_quoted(entry.text), entry.reason.value)
    played = f"played {_quoted(entry.spelling)}"
    if not boxed(entry.word):
        played += f" in Practice only ({_why_not_boxed(entry.word)})"
    return played + f", with the hint {_quoted(entry.hint)}" * bool(entry.hint)


def _why_not_boxed(word: str) -> str:
    if " " in word:
        return "more than one word"
    if not word.isalpha():
        return "has a hyphen" if "-" in word else "has an apostrophe"
    return f"longer than {LENGTHS[-1]} letters" if len(word) > 1 else "a single letter"


def _quoted(text: str) -> str:
    return repr(text if len(text) <= SHOWN_CHARACTERS else text[:SHOWN_CHARACTERS] + "…")


def _count(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
