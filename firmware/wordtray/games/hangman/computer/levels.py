"""The computer as a Hangman player. It is given a PlayerView, and never the word that it hunts."""

import random
from collections import Counter
from collections.abc import Sequence

from wordtray.games.hangman.computer import hard
from wordtray.games.hangman.computer.candidates import (
    PlayerView,
    candidates,
    commonest_uncalled,
    letter_for_unknown_word,
)
from wordtray.games.hangman.rules import BLANK
from wordtray.plugin import Lexicon

__all__ = ["LEVELS", "PlayerView", "choose_guess", "choose_letter", "choose_secret"]

LEVELS = ("easy", "medium", "hard")

EASY_CHOICES = 10  # easy calls any of this many commonest letters that are left
EASY_INSIGHT = 0.35  # how often easy sees the word when only a letter is missing
MEDIUM_CHOICES = 4  # medium calls any of this many letters that most candidates hold
GLANCE = 100  # the most candidates that easy and medium consider


def choose_letter(view: PlayerView, level: str, lexicon: Lexicon, rng: random.Random) -> str:
    """Return a letter that has not been called."""
    _check(level)
    if level == "hard":
        return hard.letter(view, lexicon)
    if level == "medium":
        return _medium_letter(view, lexicon, rng)
    if word := _easy_insight(view, lexicon, rng):
        return word[view.pattern.index(BLANK)]
    return rng.choice(commonest_uncalled(view, lexicon.language)[:EASY_CHOICES])


def choose_guess(view: PlayerView, level: str, lexicon: Lexicon, rng: random.Random) -> str | None:
    """Return the word to try after a hit, or None to end the turn."""
    _check(level)
    if level == "hard":
        return hard.guess(view, lexicon)
    if level == "medium":
        return _medium_guess(view, lexicon)
    return _easy_insight(view, lexicon, rng) if view.spare_misses else None


def choose_secret(length: int, lexicon: Lexicon, recent: Sequence[str], rng: random.Random) -> str:
    """Return a word that is not in `recent` (oldest first), or else one of the longest ago."""
    words = lexicon.secrets(length)
    age = {word: len(recent) - index for index, word in enumerate(recent)}
    # One word more than were set recently must hold a fresh one, however long the list is.
    drawn = [words[i] for i in rng.sample(range(len(words)), min(len(words), len(age) + 1))]
    if fresh := [word for word in drawn if word not in age]:
        return fresh[0]
    return rng.choice(sorted(drawn, key=age.__getitem__)[len(drawn) // 2 :])


def _check(level: str) -> None:
    if level not in LEVELS:
        raise ValueError(f"no level {level!r}")


def _easy_insight(view: PlayerView, lexicon: Lexicon, rng: random.Random) -> str | None:
    if view.pattern.count(BLANK) > 1 or rng.random() >= EASY_INSIGHT:
        return None
    fitting = candidates(view, lexicon, GLANCE)
    return fitting[0].word if fitting and fitting[0].speakable else None


def _medium_letter(view: PlayerView, lexicon: Lexicon, rng: random.Random) -> str:
    fitting = candidates(view, lexicon, GLANCE)
    if not fitting:
        return letter_for_unknown_word(view, lexicon.language)
    held = Counter("".join(word * weight for word, weight, _ in fitting))
    letters = sorted(view.uncalled, key=held.__getitem__, reverse=True)[:MEDIUM_CHOICES]
    return rng.choices(letters, [held[letter] for letter in letters])[0]


def _medium_guess(view: PlayerView, lexicon: Lexicon) -> str | None:
    if view.pattern.count(BLANK) > max(1, len(view.pattern) // 3):
        return None
    fitting = candidates(view, lexicon, GLANCE)
    return fitting[0].word if len(fitting) == 1 and fitting[0].speakable else None
