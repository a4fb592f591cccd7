"""Trying a deck out: the computer plays itself, to see whether games come to an end."""

from random import Random

from wordtray.games.wordsout import computer, rules
from wordtray.games.wordsout.pieces import PLAYER_COUNTS, Box, Setup
from wordtray.games.wordsout.state import State

GAMES = 5  # for each number of players; the majority decides
PATIENCE_ROLLS = 300  # over an hour at the table
_WORDS = ("PLANET", "GARDEN", "WINDOW", "BOTTLE", "CASTLE", "MONKEY", "FRIEND", "SUMMER")


def games_end(box: Box) -> bool:
    return all(_most_end(box, players) for players in PLAYER_COUNTS)


def _most_end(box: Box, players: int) -> bool:
    """Return whether most trial games end. It plays no more than it must: the board is starting."""
    results: list[bool] = []
    while max(results.count(True), results.count(False)) <= GAMES // 2:
        results.append(_ends(box, players, seed=len(results)))
    return results[-1]


def _ends(box: Box, players: int, seed: int) -> bool:
    words = tuple(Random(seed).sample(_WORDS, len(_WORDS)))
    state = rules.opening(Setup((True,) * players, 0, box, words, (), seed))
    while state.prompt != "over" and state.rolls < PATIENCE_ROLLS:
        following = rules.play(state, computer.choose_move(state))
        assert isinstance(following, State)
        state = following
    return state.prompt == "over"
