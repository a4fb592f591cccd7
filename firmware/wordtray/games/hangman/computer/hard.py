"""The hard level, which plays for the race: to finish first, not with the fewest misses."""

from dataclasses import replace
from functools import lru_cache
from math import log2

from wordtray.games.hangman.computer.candidates import (
    PlayerView,
    candidates,
    dictionary_candidates,
    letter_for_unknown_word,
)
from wordtray.games.hangman.computer.race import Race
from wordtray.games.hangman.computer.rival import FAR_OFF, chances_of_turns
from wordtray.plugin import Lexicon

OPENING_WORDS = 150  # while more than this fit, the rival's progress is not weighed
LONGEST_ODDS = 0.002  # no guess is made that is less likely than this
MISSES_PER_BIT = 0.6  # kept in hand for each doubling of the doubt that remains
WORTH_SAVING_FOR = 0.75  # the least chance of a turn for which a miss is kept in hand


def letter(view: PlayerView, lexicon: Lexicon) -> str:
    if call := opening_call(lexicon.language, _own_hunt(view)):
        return call
    if fitting := candidates(view, lexicon):
        return Race(fitting, view.uncalled, chances_of_turns(view, lexicon.language)).best_call()
    return letter_for_unknown_word(view, lexicon.language)


def guess(view: PlayerView, lexicon: Lexicon) -> str | None:
    """Return a word to guess, or None.

    A guess costs no turn, only a miss: so guess whenever a miss can be spared.
    """
    fitting = candidates(view, lexicon)
    if not fitting or not fitting[0].speakable:
        return None
    if len(fitting) == 1:
        return fitting[0].word
    odds = fitting[0].weight / sum(candidate.weight for candidate in fitting)
    if odds < LONGEST_ODDS or not view.spare_misses:
        return None
    chances = chances_of_turns(view, lexicon.language)
    affordable = view.spare_misses >= 1 - MISSES_PER_BIT * log2(odds)
    # A turn costs one miss at most, so the miss spent now is not wanted before this turn.
    never_wanted = chances[view.spare_misses] < WORTH_SAVING_FOR
    if affordable or never_wanted:
        return Race(fitting, view.uncalled, chances).best_guess().word
    return None


@lru_cache(maxsize=512)  # openings are the costliest moves, and recur in every game
def opening_call(language: str, view: PlayerView) -> str | None:
    fitting = dictionary_candidates(language, view)
    if len(fitting) <= OPENING_WORDS:
        return None
    return Race(fitting, view.uncalled, FAR_OFF).best_call()


def _own_hunt(view: PlayerView) -> PlayerView:
    """Return the hunt with only what an opening depends on, so that games share it."""
    return replace(
        view, misses=0, own_word="", rival_pattern="", rival_called=frozenset(), rival_misses=0
    )
