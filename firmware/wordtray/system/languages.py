"""The languages that the board speaks.

Each also has a catalogue in every locale/ folder and its words in words/data/, under its code.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Language:
    name: str  # in its own words
    alphabet: str
    letters_by_frequency: str  # commonest first
    variants: Mapping[str, str] = field(default_factory=dict)  # a key, and what RIGHT turns it into
    accents: tuple[str, ...] = ()  # that count in Spelling: a key, and what RIGHT steps it through


SOURCE_LANGUAGE = "en"  # phrases are written in it, so it needs no catalogue

LANGUAGES = {
    "en": Language("English", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "EARIOTSNLDUCPMGHBYFKWVZXJQ"),
    "es": Language(
        "Español",
        "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ",
        "AEORISNLTCDUMPBGVFHJZÑYQXKW",
        {"N": "Ñ"},
        ("AÁ", "EÉ", "IÍ", "OÓ", "UÚÜ", "NÑ"),
    ),
}
