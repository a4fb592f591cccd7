"""What a list gives each game."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from wordtray.words.listed import ListedWord, boxed
from wordtray.words.packed import pack_by_length
from wordtray.words.spelling import CARD_LENGTH, FEWEST_CARDS


class Summary:
    """Holds the boxed games' words, packed. Of the others it keeps only the count."""

    def __init__(self, words: Iterable[ListedWord] = ()) -> None:
        self.words = 0  # Practice plays them all
        self.hints = 0
        self.by_length = pack_by_length(self._count(words))
        self.card_words = self.by_length[CARD_LENGTH].without("Ñ")  # no roll gives it

    @property
    def for_hangman(self) -> int:
        return sum(map(len, self.by_length.values()))

    @property
    def cards(self) -> int:
        return len(self.card_words)

    @property
    def has_enough_cards(self) -> bool:
        return self.cards >= FEWEST_CARDS

    def _count(self, words: Iterable[ListedWord]) -> Iterator[str]:
        for listed in words:
            self.words += 1
            self.hints += bool(listed.hint)
            if word := boxed(listed.word):
                yield word


def summarise(path: Path, language: str) -> Summary:
    """Return what a file gives. Raises ListError."""
    from wordtray.words.reader.read import read_words

    return Summary(read_words(path, language))
