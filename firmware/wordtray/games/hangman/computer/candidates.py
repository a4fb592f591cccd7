"""What a player can see from their seat, and the words that still fit it."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from wordtray.games.hangman.rules import BLANK, FATAL_MISSES
from wordtray.plugin import LANGUAGES, Lexicon, PackedWords, stock_words

# How much likelier a person is to set a word of each rank.
WEIGHT_OF_RANK = {"1": 12, "2": 9, "3": 5, "4": 5, "5": 5}
MOST_CANDIDATES = 3000  # bounds a move's work: beyond it an even sample stands for the rest


@dataclass(frozen=True)
class PlayerView:
    pattern: str  # "P_A___"
    called: frozenset[str]
    wrong_words: frozenset[str]
    misses: int
    own_word: str  # the one that this player set, and the rival hunts
    rival_pattern: str
    rival_called: frozenset[str]  # both trays tell of each call as it is made
    rival_misses: int
    alphabet: str

    @property
    def spare_misses(self) -> int:
        return FATAL_MISSES - 1 - self.misses

    @property
    def uncalled(self) -> str:
        return "".join(letter for letter in self.alphabet if letter not in self.called)

    @property
    def allowed(self) -> tuple[str, ...]:
        """The letters that each position may hold."""
        uncalled = self.uncalled
        return tuple(uncalled if shown == BLANK else shown for shown in self.pattern)

    def of_rival(self) -> "PlayerView":
        """Return the rival's hunt, as far as it shows from this seat."""
        return replace(
            self,
            pattern=self.rival_pattern,
            called=self.rival_called,
            wrong_words=frozenset(),
            misses=self.rival_misses,
        )


class Candidate(NamedTuple):
    word: str
    weight: int
    speakable: bool = True  # if not, it can only be spelt out


def commonest_uncalled(view: PlayerView, language: str) -> list[str]:
    return [
        letter for letter in LANGUAGES[language].letters_by_frequency if letter not in view.called
    ]


def candidates(view: PlayerView, lexicon: Lexicon, most: int = MOST_CANDIDATES) -> list[Candidate]:
    """Return the words that fit.

    The own list comes second, so that its size does not slow an ordinary move.
    """
    found = dictionary_candidates(lexicon.language, view, most)
    return found or listed_candidates(lexicon.own(len(view.pattern)), view)


def letter_for_unknown_word(view: PlayerView, language: str) -> str:
    """Return the letter that most often stands, in known words, between a blank's neighbours."""
    words = stock_words.dictionary(language, len(view.pattern))
    votes: Counter[str] = Counter()
    allowed = view.allowed
    for blank in (position for position, shown in enumerate(view.pattern) if shown == BLANK):
        near = [held if abs(at - blank) <= 1 else view.alphabet for at, held in enumerate(allowed)]
        column, similar = words.column(blank), words.matching(near)
        for letter, count in Counter(map(column.__getitem__, similar)).items():
            votes[letter] += 1000 * count // len(similar)
    return max(commonest_uncalled(view, language), key=votes.__getitem__)


def dictionary_candidates(
    language: str, view: PlayerView, most: int = MOST_CANDIDATES
) -> list[Candidate]:
    """Return the dictionary's words that fit, likeliest first."""
    words = stock_words.dictionary(language, len(view.pattern))
    ranks, marks = words.ranks(), words.marks()
    found = [
        Candidate(word, WEIGHT_OF_RANK[ranks[index]], marks[index] == stock_words.SPEAKABLE)
        for index in _sample(words.matching(view.allowed), most)
        if (word := words[index]) not in view.wrong_words
    ]
    return sorted(found, key=lambda candidate: (not candidate.speakable, -candidate.weight))


def listed_candidates(words: PackedWords, view: PlayerView) -> list[Candidate]:
    """Return the words of a list that fit, all as likely."""
    fitting = (words[index] for index in _sample(words.matching(view.allowed)))
    return [Candidate(word, 1) for word in fitting if word not in view.wrong_words]


def _sample(indexes: Sequence[int], most: int = MOST_CANDIDATES) -> Sequence[int]:
    return indexes[:: math.ceil(len(indexes) / most) or 1]
