"""Which call, and which guess, is likeliest to find the word before the rival finds theirs.

A call sorts the candidates into groups, by where its letter would show. After a hit the likeliest
word of the group is guessed, which wins or strikes it out; after a miss no guess is allowed. A
word is worth its weight times the chance that the game lasts until the turn that finds it.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import exp, log2, sqrt
from operator import mul

from wordtray.games.hangman.computer.candidates import Candidate
from wordtray.games.hangman.computer.groups import Calls, Field, Group, narrowed

HORIZON_TURNS = 14

# A hunt that is not played out is taken to last about this long.
TURNS_AT_LEAST = 0.5
TURNS_PER_BIT = 0.65  # more, each time that its candidates double
TURNS_SPREAD = 0.35  # times the square root of those bits

LOOKAHEAD_WORDS = 1000  # with no more than this, play a second turn ahead
PLAYED_OUT_WORDS = 12  # with no more than this, play on, and try each word as the guess
PLAYED_OUT_TURNS = 5
FIRST_CALLS = 3  # how many of the most promising calls are played ahead on this turn
LATER_CALLS = 2  # and on each later one

Chances = tuple[float, ...]  # of getting to play this turn, the next, and so on to the horizon


class Race:
    def __init__(self, candidates: Sequence[Candidate], uncalled: str, chances: Chances) -> None:
        """Weigh the candidates, which come likeliest first."""
        self._field = Field(candidates, uncalled)
        self._words = len(candidates)
        self._chances = chances
        self._odds = [_OddsByCount(chances[turn:]) for turn in range(HORIZON_TURNS + 2)]

    def best_call(self) -> str:
        field, ahead = self._field, self._words <= LOOKAHEAD_WORDS
        values = self._values(field.everything, field.calls, 0, ahead)
        return max(values, key=values.__getitem__)

    def best_guess(self) -> Candidate:
        """Return the word most worth a guess.

        One that the next calls would find anyway can wait.
        """
        field = self._field
        if self._words > PLAYED_OUT_WORDS:
            return self._best_hidden()

        def value(guess: Group) -> float:
            return guess.bit_count() + self._worth(field.everything - guess, field.calls, "", 1)

        speakable = (
            each for each in field.members(field.everything) if field.likeliest(each).speakable
        )
        return field.likeliest(max(speakable, key=value))

    def _best_hidden(self) -> Candidate:
        """Return the likely word that stays in the biggest crowd as the calls go on."""
        field = self._field
        group, calls = field.everything, field.calls
        weight = field.likeliest(group).weight

        def is_led_by_a_likeliest(group: Group) -> bool:
            leader = field.likeliest(group)
            return leader.speakable and leader.weight == weight

        for turn in range(1, HORIZON_TURNS):
            rest = field.without_likeliest(group)
            if not rest or not is_led_by_a_likeliest(rest):
                break
            values = self._estimates(group, calls, turn)
            call = max(values, key=values.__getitem__)
            outcomes = filter(None, (group - sum(calls[call]), *calls[call]))
            group = max(filter(is_led_by_a_likeliest, outcomes), key=field.count)
            calls = narrowed(calls, group, call)
        return field.likeliest(group)

    def _worth(self, group: Group, calls: Calls, called: str, turn: int) -> float:
        """Return what the words of a group are worth if the hunt for them goes on at this turn."""
        words = self._field.count(group)
        if words <= 1:
            return group.bit_count() * self._chances[turn]
        ahead = words <= PLAYED_OUT_WORDS and turn < PLAYED_OUT_TURNS
        return max(self._values(group, narrowed(calls, group, called), turn, ahead).values())

    def _values(self, group: Group, calls: Calls, turn: int, ahead: bool) -> dict[str, float]:
        estimates = self._estimates(group, calls, turn)
        if not ahead or self._field.count(group) <= 2:
            return estimates
        field, now = self._field, self._chances[turn]
        promising = sorted(estimates, key=estimates.__getitem__, reverse=True)
        values = {}
        for call in promising[: LATER_CALLS if turn else FIRST_CALLS]:
            value = self._worth(group - sum(calls[call]), calls, call, turn + 1)
            for hit in calls[call]:
                value += now * field.likeliest(hit).weight
                if rest := field.without_likeliest(hit):
                    value += self._worth(rest, calls, call, turn + 1)
            values[call] = value
            if len(calls[call]) == field.count(group):  # it tells every word apart: none is better
                break
        return values

    def _estimates(self, group: Group, calls: Calls, turn: int) -> dict[str, float]:
        """Return each call's worth, judging what it leaves by size alone.

        Most of the time goes here.
        """
        by_top_bit, one_bit_each = self._field.by_top_bit, self._field.one_bit_each
        now, later = self._chances[turn], self._odds[turn + 1]
        values = {}
        for call, hits in calls.items():
            value, missed = 0.0, group
            for hit in hits:
                missed ^= hit
                guessed = by_top_bit[hit.bit_length()].weight
                value += now * guessed
                if rest := hit.bit_count() - guessed:
                    value += rest * later[(hit & one_bit_each).bit_count() - 1]
            values[call] = value + missed.bit_count() * later[(missed & one_bit_each).bit_count()]
        return values


class _OddsByCount(dict[int, float]):
    """The chance of finding one word among so many in time, worked out when first asked for."""

    def __init__(self, chances: Chances) -> None:
        self._chances = chances

    def __missing__(self, words: int) -> float:
        self[words] = sum(map(mul, found_on_turn(words), self._chances))
        return self[words]


@lru_cache(maxsize=512)
def found_on_turn(words: int) -> tuple[float, ...]:
    """Return, for each turn, the chance that a hunt among so many words ends on it."""
    if words <= 1:
        return (1.0,)
    bits = log2(words)
    usual, spread = TURNS_AT_LEAST + TURNS_PER_BIT * bits, TURNS_SPREAD * sqrt(bits)
    by_then = [1 / (1 + exp((usual - turn - 0.5) / spread)) for turn in range(1, HORIZON_TURNS)]
    return tuple(after - before for before, after in pairwise([0.0, *by_then]))
