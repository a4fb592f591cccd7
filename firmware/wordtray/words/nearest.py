"""The real word that a misspelt one was most likely meant to be."""

from collections.abc import Callable, Iterator
from itertools import accumulate

from wordtray.words import stock
from wordtray.words.spelling import LENGTHS

SLIP_COST, EDIT_COST = 2, 3  # of a mistake that spellers often make, and of any other
MOST_EDITS = 2
SHORT_WORD = 3  # of so few letters, two edits leave nothing that was meant
_ALIKE = ("AEIOUY", "CKQ", "CSZ", "GJ", "BV", "MNÑ")


def nearest(
    typed: str, language: str, is_listed: Callable[[str], bool], lengths: range = LENGTHS
) -> str | None:
    """Return the nearest word that the computer may say. Unless listed, a rare one is further."""
    edits = MOST_EDITS if len(typed) > SHORT_WORD else 1
    most_cost, found = edits * EDIT_COST, []
    for length in (len(typed) - 1, len(typed) + 1, len(typed)):  # the game's own stays cached
        if length in lengths:
            words = stock.dictionary(language, length)
            marks, ranks = words.marks(), words.ranks()
            for index in _similar(words, typed, edits):
                word = words[index]
                if marks[index] == stock.SPEAKABLE and (cost := _cost(typed, word)) <= most_cost:
                    rarity = 0 if is_listed(word) else int(ranks[index])
                    found.append((cost + rarity, cost, length != len(typed), word))
    return min(found)[-1] if found else None


def _similar(words: stock.Dictionary, typed: str, edits: int) -> Iterator[int]:
    """Yield the words with at most so many letters that were not typed at or beside their place."""
    strays = 0  # one byte for each word, so that a whole column is counted at once
    for position in range(words.length):
        nearby = typed[max(position - 1, 0) : position + 2]
        table = bytes(chr(code) not in nearby for code in range(256))
        strays += int.from_bytes(words.column(position).encode("latin-1").translate(table))
    return (index for index, count in enumerate(strays.to_bytes(len(words))) if count <= edits)


def _cost(typed: str, word: str) -> int:
    """Return an edit distance in which two neighbours may also change places."""
    rows = [list(accumulate((_gap_cost(word, j) for j in range(len(word))), initial=0))]
    for i, mine in enumerate(typed):
        above, row = rows[-1], [rows[-1][0] + _gap_cost(typed, i)]
        for j, theirs in enumerate(word):
            costs = [
                above[j] + _change_cost(mine, theirs),
                above[j + 1] + _gap_cost(typed, i),
                row[j] + _gap_cost(word, j),
            ]
            if i and j and (typed[i - 1], mine) == (theirs, word[j - 1]):
                costs.append(rows[-2][j - 1] + SLIP_COST)
            row.append(min(costs))
        rows.append(row)
    return rows[-1][-1]


def _change_cost(one: str, other: str) -> int:
    if one == other:
        return 0
    return SLIP_COST if any(one in group and other in group for group in _ALIKE) else EDIT_COST


def _gap_cost(word: str, index: int) -> int:
    """Return the cost of leaving this letter out. A double or a silent H is a slip."""
    return SLIP_COST if word[index] in ("H", word[index - 1 : index]) else EDIT_COST
