"""Finding the fewest slips that turn a word into a child's attempt."""

from functools import cache
from typing import Literal, NamedTuple

Kind = Literal["wrong", "missing", "extra", "swapped"]


class Mistake(NamedTuple):
    kind: Kind
    in_word: int  # an index; for an extra letter, that of the word's next letter
    in_attempt: int  # for a missing letter, that of the attempt's next letter


def find_mistakes(word: str, attempt: str) -> tuple[Mistake, ...]:
    """Return the mistakes from left to right. Two neighbours that changed places are one."""

    @cache
    def from_here(i: int, j: int) -> tuple[Mistake, ...]:
        wanted, typed = word[i : i + 2], attempt[j : j + 2]
        if wanted[:1] == typed[:1]:
            return from_here(i + 1, j + 1) if wanted else ()
        ways: list[tuple[Kind, int, int, bool]] = [
            ("swapped", 2, 2, len(wanted) == 2 and wanted == typed[::-1]),
            ("wrong", 1, 1, bool(wanted and typed)),
            ("missing", 1, 0, bool(wanted)),
            ("extra", 0, 1, bool(typed)),
        ]
        options = (
            (Mistake(kind, i, j), *from_here(i + of_word, j + of_attempt))
            for kind, of_word, of_attempt, possible in ways
            if possible
        )
        return min(options, key=len)

    return from_here(0, 0)
