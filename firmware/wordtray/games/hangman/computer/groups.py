"""Groups of candidates as the bits of an integer, so that one `&` sorts them all."""

from collections import defaultdict
from collections.abc import Sequence

from wordtray.games.hangman.computer.candidates import Candidate

Group = int
Calls = dict[str, list[Group]]  # for each letter, a group for each set of places where it may show


class Field:
    """The candidates as a set of bits.

    Each candidate takes as many bits as its weight, so `bit_count` weighs a group.

    The candidates come likeliest first and the first takes the highest bits, so `bit_length`
    finds a group's likeliest word.
    """

    def __init__(self, candidates: Sequence[Candidate], uncalled: str) -> None:
        self.by_top_bit: dict[int, Candidate] = {}
        self.one_bit_each: Group = 0
        showing: dict[tuple[str, int], Group] = defaultdict(int)
        used = 0
        for candidate in reversed(candidates):
            bits = (1 << candidate.weight) - 1 << used
            self.one_bit_each |= 1 << used
            used += candidate.weight
            self.by_top_bit[used] = candidate
            places: dict[str, int] = {}
            for place, letter in enumerate(candidate.word):
                if letter in uncalled:
                    places[letter] = places.get(letter, 0) | 1 << place
            for outcome in places.items():
                showing[outcome] |= bits
        self.everything: Group = (1 << used) - 1
        self.calls: Calls = {}
        for (letter, _), group in sorted(showing.items()):
            self.calls.setdefault(letter, []).append(group)

    def count(self, group: Group) -> int:
        return (group & self.one_bit_each).bit_count()

    def likeliest(self, group: Group) -> Candidate:
        return self.by_top_bit[group.bit_length()]

    def without_likeliest(self, group: Group) -> Group:
        return group & (1 << group.bit_length() - self.likeliest(group).weight) - 1

    def members(self, group: Group) -> list[Group]:
        """Return a group of one for each word, likeliest first."""
        members = []
        while group:
            rest = self.without_likeliest(group)
            members.append(group - rest)
            group = rest
        return members


def narrowed(calls: Calls, group: Group, called: str = "") -> Calls:
    """Return the calls that can still hit a word of this group, once `called` is spent."""
    return {
        letter: hits
        for letter, groups in calls.items()
        if letter != called and (hits := [hit for each in groups if (hit := each & group)])
    }
