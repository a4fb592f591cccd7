"""What players can set on the board."""

from collections.abc import Container
from dataclasses import dataclass, fields

from wordtray.system.languages import LANGUAGES
from wordtray_hw.dial_face import DRAWINGS

CONTRASTS = {1: 24, 2: 96, 3: 255}  # by brightness
SLEEP_MINUTES = (2, 5, 10, 30, 60)

_ALLOWED: dict[str, Container[object]] = {
    "language": LANGUAGES,
    "brightness": CONTRASTS,
    "sleep_minutes": SLEEP_MINUTES,
    "drawing": DRAWINGS,
    "upside_down": ("", "a", "b", "ab"),
}


@dataclass(frozen=True)
class Settings:
    language: str = "en"
    sound: bool = True
    brightness: int = 3
    sleep_minutes: int = 10
    word_list: str = ""  # a file's name in words/; empty for the board's own words
    drawing: str = "gallows"  # what misses build up
    # What a board with no board file cannot sense about itself.
    kit: bool = False
    oleds_shifted: bool = False  # by the two columns that an SH1106 hides
    upside_down: str = ""  # the trays whose OLED is


def sound_settings(saved: object) -> dict[str, object]:
    """Return the settings without the values that no release writes, which take their defaults."""
    kinds = {field.name: field.type for field in fields(Settings)}
    return {
        name: value
        for name, value in (saved.items() if isinstance(saved, dict) else ())
        if type(value) is kinds.get(name) and value in _ALLOWED.get(name, (value,))
    }
