"""The computer's opponents in the benchmark, and a referee that plays by the board's own rules."""

import random
from collections import Counter
from functools import lru_cache
from typing import Protocol

from wordtray.games.hangman import rules
from wordtray.games.hangman.computer import levels
from wordtray.games.hangman.computer.levels import PlayerView
from wordtray.system.languages import LANGUAGES
from wordtray.words import stock
from wordtray.words.lexicon import Lexicon


class Player(Protocol):
    def letter(self, view: PlayerView, rng: random.Random) -> str: ...
    def guess(self, view: PlayerView, rng: random.Random) -> str | None: ...


class Computer:
    def __init__(self, level: str, lexicon: Lexicon) -> None:
        self.level, self.lexicon = level, lexicon

    def letter(self, view: PlayerView, rng: random.Random) -> str:
        return levels.choose_letter(view, self.level, self.lexicon, rng)

    def guess(self, view: PlayerView, rng: random.Random) -> str | None:
        return levels.choose_guess(view, self.level, self.lexicon, rng)


class Baseline:
    """Knows the whole dictionary, calls the letter in most candidates, guesses the last one."""

    def letter(self, view: PlayerView, rng: random.Random) -> str:
        return rng.choice(_baseline(view.pattern, view.allowed)[0])

    def guess(self, view: PlayerView, rng: random.Random) -> str | None:
        return _baseline(view.pattern, view.allowed)[1]


@lru_cache(maxsize=200_000)
def _baseline(pattern: str, allowed: tuple[str, ...]) -> tuple[str, str | None]:
    """Return the letters that tie for most candidates, and the candidate if only one is left."""
    dictionary = stock.dictionary("en", len(pattern))
    words = [dictionary[index] for index in dictionary.matching(allowed)]
    held = Counter(letter for word in words for letter in set(word) if letter not in pattern)
    most = max(held.values())
    letters = "".join(sorted(letter for letter in held if held[letter] == most))
    return letters, words[0] if len(words) == 1 else None


class Child:
    """A model, fitted to no real child: vowels first, then letters at random, the commoner the
    likelier. With a third of the word or less to go, it thinks of a fitting word every other time.
    """

    def letter(self, view: PlayerView, rng: random.Random) -> str:
        if word := self.guess(view, rng):
            return word[view.pattern.index(rules.BLANK)]
        vowels = [letter for letter in "AEIOU" if letter not in view.called]
        if vowels and sum(shown in "AEIOU" for shown in view.pattern) < len(view.pattern) // 3:
            return rng.choice(vowels)
        left = [each for each in LANGUAGES["en"].letters_by_frequency if each not in view.called]
        return rng.choices(left, range(len(left), 0, -1))[0]

    def guess(self, view: PlayerView, rng: random.Random) -> str | None:
        if view.pattern.count(rules.BLANK) > len(view.pattern) // 3 or rng.random() < 0.5:
            return None
        known = stock.everyday("en", len(view.pattern))
        fitting = [known[index] for index in known.matching(view.allowed)]
        untried = [word for word in fitting if word not in view.wrong_words]
        return rng.choice(untried) if untried else None


def referee(
    players: tuple[Player, Player],
    words: tuple[str, str],
    first: int,
    rng: random.Random,
    language: str = "en",
) -> rules.State:
    """Play one game to its end. `words[seat]` is the word that this seat sets."""
    state = rules.State(len(words[0]), turn=first)
    for seat, word in enumerate(words):
        state = _play(state, rules.SetWord(seat, word))
    while state.prompt != "over":
        player, view = players[state.turn], _player_view(state, language)
        if state.prompt == "letter":
            state = _play(state, rules.Call(player.letter(view, rng)))
        else:
            guess = player.guess(view, rng)
            state = _play(state, rules.Guess(guess) if guess else rules.EndTurn())
    return state


def _play(state: rules.State, move: rules.Move) -> rules.State:
    result = rules.play(state, move)
    if isinstance(result, rules.Refusal):
        raise AssertionError(f"{move} was refused: {result}")
    return result


def _player_view(state: rules.State, language: str) -> PlayerView:
    seat, rival = state.turn, 1 - state.turn
    return PlayerView(
        pattern=state.pattern(seat),
        called=frozenset(state.players[seat].called),
        wrong_words=frozenset(state.players[seat].guesses),
        misses=state.misses(seat),
        own_word=state.hunted(rival),
        rival_pattern=state.pattern(rival),
        rival_called=frozenset(state.players[rival].called),
        rival_misses=state.misses(rival),
        alphabet=LANGUAGES[language].alphabet,
    )
