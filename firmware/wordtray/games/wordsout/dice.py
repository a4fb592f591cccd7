"""The chance in a roll. It follows from the game's seed, so a take-back cannot change it."""

from random import Random

from wordtray.games.wordsout.pieces import FACES, Roll
from wordtray.games.wordsout.state import State


def keyed_roll(state: State, colour: int, number: int) -> Roll:
    """Return the move for these faces.

    It brings a newly shuffled deck if the old one has run out.
    """
    if state.cards or state.setup.real_cards:
        return Roll(colour, number)
    deck = list(state.setup.box.cards)
    Random(f"{state.setup.seed}/deck/{state.cards_drawn}").shuffle(deck)
    return Roll(colour, number, tuple(deck))


def board_roll(state: State) -> Roll:
    rng = Random(f"{state.setup.seed}/roll/{state.rolls}")
    return keyed_roll(state, rng.randrange(FACES), rng.randrange(FACES))
