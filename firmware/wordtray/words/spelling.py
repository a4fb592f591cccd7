"""How a word is spelt on the board: capitals, no accents, and Ñ only in Spanish."""

import unicodedata

from wordtray.system.languages import LANGUAGES

LENGTHS = range(2, 9)  # of the boxed games' words
CARD_LENGTH = 6
FEWEST_CARDS = 8  # four in play, and as many to draw
LONGEST_ENTRY = 16  # of a list's, with its punctuation: what fits beside the drawing
CHECKED_LENGTHS = range(2, LONGEST_ENTRY + 1)  # of the dictionary that lists are checked against
PUNCTUATION = " -'"  # may stand in a list's entry, and has no key

_UNDECOMPOSABLE = str.maketrans({"Æ": "AE", "Œ": "OE", "Ø": "O", "Ł": "L"})
_ACCENT_OR_INVISIBLE = ("Mn", "Cf")


def fold(text: str, language: str) -> str:
    """Return "café" as "CAFE". Whatever is no Latin letter stays, for the caller to refuse."""
    if text.isascii():
        return text.upper()
    text = unicodedata.normalize("NFD", text.upper())
    if "Ñ" in LANGUAGES[language].alphabet:
        text = text.replace("N\N{COMBINING TILDE}", "Ñ")
    kept = (char for char in text if unicodedata.category(char) not in _ACCENT_OR_INVISIBLE)
    return "".join(kept).translate(_UNDECOMPOSABLE)
