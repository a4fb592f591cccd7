"""Typing a word, a hint or a list's name with the tray's keys."""

import textwrap
from collections.abc import Callable
from dataclasses import dataclass, field

from wordtray.menus.lists.dialogs import as_written
from wordtray.menus.lists.phrases import _
from wordtray.ui.canvas import LINE_PITCH, Canvas
from wordtray.ui.font import LINE_CHARACTERS
from wordtray.ui.language import Text, Translated
from wordtray.ui.menu import Action
from wordtray.ui.screen import Screen
from wordtray.words.spelling import LONGEST_ENTRY
from wordtray_hw.keys import DICE, LETTERS, Press

LARGE_CHARACTERS = 10  # so many fill a line at twice the size
IN_WORDS, IN_NAMES, IN_HINTS = " '-", " 1234567890-", " ,.?'-"  # what RIGHT makes of a space
BACK_LEAVES = _("BACK leaves")

_ACCENTS = {"en": ("eéEÉ",), "es": ("aáAÁ", "eéEÉ", "iíIÍ", "oóOÓ", "uúüUÚÜ", "nñNÑ")}


@dataclass(eq=False, kw_only=True)
class TypingScreen(Screen):
    """Takes a line of text.

    LEFT types a space. RIGHT turns the last character into an accent, a capital or a sign.
    """

    title: Text
    language: str
    take: Callable[[str], Screen | None]  # None refuses the text
    back: Action
    text: str = ""
    offered: bool = False  # the first letter replaces the text
    signs: str = IN_WORDS
    longest: int = LONGEST_ENTRY
    note: Text = ""  # shown while nothing is typed
    empty_hint: Text = BACK_LEAVES
    _refused: bool = field(default=False, init=False)

    def press(self, press: Press) -> Screen | None:
        key, text = press.key, self.text
        if press.panel == DICE:
            return None
        if key == "MENU" or (key == "BACK" and not text):
            return self.back(press.panel)
        if key == "ENTER":
            following = self.take(text.strip()) if len(text) <= self.longest else None
            self._refused = following is None
            return following
        if key in LETTERS:
            text = "" if self.offered else text
            text += key if not text and self.signs == IN_NAMES else key.lower()
        elif key == "LEFT" and text:
            text += " "
        elif key == "RIGHT":
            text = text[:-1] + self._following(text[-1:])
        elif key == "BACK":
            text = text[:-1]
        # One character too many stays, so that no word is cut short unseen.
        self.text, self.offered, self._refused = text[: self.longest + 1], False, False
        return None

    def draw(self, canvas: Canvas, tray: str) -> None:
        canvas.bar(self.title)
        shown = as_written(f"{self.text}_", len(self.text) + 1)
        if len(shown) <= LARGE_CHARACTERS:
            canvas.centred(17, shown, scale=2)
        else:
            for row, line in enumerate(textwrap.wrap(shown, LINE_CHARACTERS)[-3:]):
                canvas.centred(13 + row * LINE_PITCH, Translated(line))
        canvas.centred(44, self._advice())
        canvas.hint(_("◀ space   then ENTER") if self.text else self.empty_hint)

    def _advice(self) -> Text:
        last = self.text[-1:]
        if len(self.text) > self.longest:
            return _("Too long")
        if self._refused:
            return _("That cannot be used")
        if not self.text or self.offered:
            return self.note
        following = self._following(last)
        is_mere_case = following == last.swapcase() and (len(self.text) > 1 or last.isupper())
        if following in (last, " ") or is_mere_case:
            return ""
        return _("▶ turns {old} into {new}").format(old=last.replace(" ", "_"), new=following)

    def _following(self, character: str) -> str:
        for forms in (self.signs, *_ACCENTS.get(self.language, ())):
            if character and character in forms:
                return forms[(forms.index(character) + 1) % len(forms)]
        return character.swapcase()
