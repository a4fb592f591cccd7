"""The lists that come with the board, in data/starters/."""

from collections.abc import Iterator

from wordtray.words.listed import ListedWord
from wordtray.words.spelling import fold
from wordtray.words.stock import DATA

SUFFIX = ".starter"

# By language and age. Each is in its own language, and so is its name.
STARTERS = {
    "en": {
        "dolch-1": "Age 4: Dolch 1",
        "dolch-2": "Age 5: Dolch 2",
        "year-1": "Age 5: Year 1",
        "dolch-3": "Age 6: Dolch 3",
        "year-2": "Age 6: Year 2",
        "dolch-nouns": "Age 6: Dolch nouns",
        "dolch-4": "Age 7: Dolch 4",
        "years-3-4": "Age 7: Years 3-4",
        "dolch-5": "Age 8: Dolch 5",
        "years-5-6": "Age 9: Years 5-6",
    },
    "es": {
        "c-qu": "6 años: c, qu",
        "c-z": "6 años: c, z",
        "r-rr": "6 años: r, rr",
        "mp-mb": "7 años: mp, mb",
        "g-gu": "7 años: g, gu, gü",
        "ll-y": "8 años: ll, y",
        "b-v": "8 años: b, v",
        "g-j": "9 años: g, j",
        "h": "9 años: h",
        "tildes": "10 años: tildes",
    },
}
NAMES = {file + SUFFIX: name for lists in STARTERS.values() for file, name in lists.items()}


def starter_words(list_id: str, language: str) -> Iterator[ListedWord]:
    """Return the words of one of NAMES."""
    file = DATA / "starters" / f"{list_id.removesuffix(SUFFIX)}.txt"
    return (
        ListedWord(fold(it, language), it) for it in file.read_text(encoding="utf-8").splitlines()
    )
