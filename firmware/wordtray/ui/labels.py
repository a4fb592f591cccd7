"""Names that are too long for the OLED, shortened so that they can still be told apart."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

CUT = ".."


def distinct_labels(names: Sequence[str], characters: int) -> list[str]:
    """Return labels that fit and still differ.

    Each loses the part that it shares with the others, and keeps its numbers if it can.
    """
    options = [_shortenings(unicodedata.normalize("NFC", name), characters) for name in names]
    stands_for = Counter(label for each in options for label in set(each))
    labels = [min(each, key=lambda it: (stands_for[it], -_digits(it))) for each in options]
    alike = Counter(labels)
    for index, label in enumerate(labels):
        if alike[label] > 1:
            number = f" ({index + 1})"
            labels[index] = label[: characters - len(number)] + number
    return labels


def _shortenings(name: str, characters: int) -> list[str]:
    """Return ways to shorten a label, the most readable first."""
    if len(name) <= characters:
        return [name]
    kept, inner = characters - len(CUT), characters - 2 * len(CUT)
    heads = [kept // 2, kept, *range(kept)]
    starts = sorted(range(1, len(name) - inner), key=lambda start: name[start - 1] != " ")
    return [
        *(name[:head] + CUT + name[len(name) - kept + head :] for head in heads),
        *(CUT + name[start : start + inner] + CUT for start in starts),
        *(short for most in (4, 3, 2, 1) if len(short := _abbreviated(name, most)) <= characters),
    ]


def _abbreviated(name: str, letters: int) -> str:
    """Shorten each word. With two letters, "Year 3 autumn week 10" is "Ye3AuWe10"."""
    words = re.findall(r"\d+|[^\W\d_]+", name)
    return "".join(word if word.isdigit() else word[:letters].title() for word in words)


def _digits(label: str) -> int:
    return sum(map(str.isdigit, label))
