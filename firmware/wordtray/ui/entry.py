"""Typing a letter or a word on a tray."""

from dataclasses import dataclass

from wordtray.system.languages import LANGUAGES
from wordtray.ui.language import Text, _
from wordtray_hw.keys import LETTERS

SURPLUS_SHOWN = 2  # eight large letters and so many more fill a line


@dataclass
class Entry:
    length: int
    language: str
    text: str = ""
    refused: bool = False  # the next letter then begins afresh, and BACK corrects

    @property
    def complete(self) -> bool:
        return len(self.text) == self.length

    @property
    def too_long(self) -> bool:
        """Return whether there are surplus letters. They stay, so that no word is cut unseen."""
        return len(self.text) > self.length

    @property
    def padded(self) -> str:
        return self.text.ljust(self.length, "_")

    @property
    def variant_hint(self) -> Text | None:
        """Return how to turn the last letter into one that has no key, if there is one."""
        last = self.text[-1:]
        variant = LANGUAGES[self.language].variants.get(last)
        hint = _("▶ turns {letter} into {variant}")
        return hint.format(letter=last, variant=variant) if variant else None

    def take(self, key: str) -> bool:
        """Apply a key, and return whether it changed the text."""
        before = self.text
        if key in LETTERS:
            afresh = self.length == 1 or (self.refused and len(self.text) >= self.length)
            self.text = key if afresh else (self.text + key)[: self.length + SURPLUS_SHOWN]
        elif key == "BACK":
            self.text = self.text[:-1]
        elif key == "RIGHT" and self.text:
            variants, last = LANGUAGES[self.language].variants, self.text[-1]
            toggled = {**variants, **{variant: plain for plain, variant in variants.items()}}
            self.text = self.text[:-1] + toggled.get(last, last)
        self.refused &= self.text == before
        return self.text != before


@dataclass
class AccentEntry:
    """Text of no set length, in which RIGHT steps the last letter through its accents."""

    language: str
    most_letters: int
    text: str = ""

    @property
    def next_accent(self) -> str:
        """Return the accented letter that RIGHT would make now, if any."""
        following = self._following(self.text[-1:])
        return "" if following.isascii() else following

    def take(self, key: str) -> None:
        if key in LETTERS:
            self.text = (self.text + key)[: self.most_letters]
        elif key == "BACK":
            self.text = self.text[:-1]
        elif key == "RIGHT":
            self.text = self.text[:-1] + self._following(self.text[-1:])

    def _following(self, letter: str) -> str:
        for forms in LANGUAGES[self.language].accents:
            if letter and letter in forms:
                return forms[(forms.index(letter) + 1) % len(forms)]
        return letter
