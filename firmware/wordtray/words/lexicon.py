"""All the words of one board: its language's, and those of the list picked in the settings."""

import threading
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from wordtray.system.languages import LANGUAGES
from wordtray.words import stock
from wordtray.words.finding import ListError
from wordtray.words.listed import ListedWord
from wordtray.words.nearest import nearest
from wordtray.words.packed import PackedWords
from wordtray.words.spelling import LENGTHS, fold
from wordtray.words.summary import Summary

WordSource = Callable[[], Iterator[ListedWord]]  # raises ListError


class Lexicon:
    """A language's dictionary and one list. Nothing is read until it is asked for."""

    def __init__(self, language: str, own_list: Path | WordSource | None = None) -> None:
        if language not in LANGUAGES:
            raise ValueError(f"no words for language {language!r}")
        self.language = language
        self._own_list = own_list
        self._summary: Summary | None = None
        self._problem: ListError | None = None
        self._reading = threading.Lock()

    @property
    def problem(self) -> ListError | None:
        """Why the own list is not in use, if it is not. The stock words then stand in."""
        self.warm()
        return self._problem

    @property
    def summary(self) -> Summary:
        """What the own list gives."""
        with self._reading:
            self._summary = self._summary or self._read_own_list()
            return self._summary

    def warm(self) -> None:
        """Read the own list now, on any thread, so that no later question waits for it."""
        _ = self.summary

    def knows(self, word: str) -> bool:
        word = fold(word, self.language)
        if len(word) not in LENGTHS:
            return False
        return word in stock.dictionary(self.language, len(word)) or word in self.own(len(word))

    def nearest(self, word: str) -> str | None:
        """Return the classroom word that this may be a misspelling of. Slow: `offload` it."""
        return nearest(fold(word, self.language), self.language, lambda it: it in self.own(len(it)))

    def own(self, length: int) -> PackedWords:
        """Return the own list's words of this length; there may be none."""
        return self.summary.by_length[length]

    def secrets(self, length: int) -> Sequence[str]:
        """Return the words that the computer may set."""
        return self.own(length) or stock.everyday(self.language, length)

    def cards(self) -> Sequence[str]:
        """Return the word cards of Word's Out."""
        own = self.summary
        return own.card_words if own.has_enough_cards else stock.cards(self.language)

    def listed_words(self) -> Iterator[ListedWord]:
        """Return every entry of the own list, or the everyday words if there is none.

        It reads the list anew, so it belongs on another thread. Raises ListError.
        """
        if self._own_list is None:
            spellings = stock.everyday_spellings(self.language)
            return (ListedWord(fold(it, self.language), it) for it in spellings)
        if callable(self._own_list):
            return self._own_list()
        from wordtray.words.reader.read import read_words  # a board with no file never loads it

        return read_words(self._own_list, self.language)

    def _read_own_list(self) -> Summary:
        try:
            return Summary(self.listed_words() if self._own_list else ())
        except ListError as error:
            self._problem = error
            return Summary()
