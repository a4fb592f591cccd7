"""Showing an attempt under its word, with a proofreader's marks."""

import unicodedata

from wordtray.games.spelling.mistakes import Kind, find_mistakes
from wordtray.games.spelling.phrases import _
from wordtray.games.spelling.rules import Word
from wordtray.games.spelling.screens.pane import LARGE_LETTERS
from wordtray.plugin import WIDTH, Canvas, Text

WORD_Y, ATTEMPT_Y = 10, 33
LETTER_PITCH, LETTER_HEIGHT = 6, 8  # of small letters

_TITLES: dict[Kind, Text] = {
    "wrong": _("CHANGE ONE LETTER"),
    "missing": _("ONE LETTER MISSING"),
    "extra": _("ONE LETTER TOO MANY"),
    "swapped": _("SWAP TWO LETTERS"),
}
_LETTERS_UNDERLINED: dict[Kind, int] = {"wrong": 1, "missing": 1, "extra": 0, "swapped": 2}


class Correction:
    def __init__(self, word: Word, attempt: str) -> None:
        self._mistakes = find_mistakes(word.letters, attempt)
        self._accents_only = _bare(word.letters) == _bare(attempt)
        self._attempt = attempt if word.spelling.isupper() else attempt.lower()
        self._word = word.spelling
        if sum(map(str.isalpha, self._word)) != len(word.letters):  # an œ is typed as two
            self._word = word.letters.lower()

    @property
    def title(self) -> Text:
        if self._accents_only:
            return _("LOOK AT THE ACCENT")
        return _TITLES[self._mistakes[0].kind] if len(self._mistakes) == 1 else _("LOOK CLOSELY")

    def draw(self, canvas: Canvas, copy: str) -> None:
        """Draw the word, and below it the marked attempt until the child begins to copy."""
        below = copy or self._attempt
        longest = max(len(self._word), len(below))
        scale = 2 if longest <= LARGE_LETTERS else 1
        pitch, drop = LETTER_PITCH * scale, 4 * (scale == 1)
        left = (WIDTH - pitch * longest + scale) // 2
        canvas.text(left, WORD_Y + drop, self._word, scale=scale)
        canvas.text(left, ATTEMPT_Y + drop, below, scale=scale)
        under = drop + LETTER_HEIGHT * scale
        columns = [column for column, it in enumerate(self._word) if it.isalpha()]
        for kind, in_word, in_attempt in self._mistakes:
            for column in columns[in_word : in_word + _LETTERS_UNDERLINED[kind]]:
                canvas.box(left + column * pitch, WORD_Y + under, pitch - scale, 2)
            if not copy:
                _draw_mark(canvas, kind, left + in_attempt * pitch, ATTEMPT_Y + under + 1, scale)


def _draw_mark(canvas: Canvas, kind: Kind, x: int, y: int, scale: int) -> None:
    """Draw a cross under a letter, a caret before it, or a link between it and the next."""
    middle, line = x + 5 * scale // 2, canvas.pen.line
    if kind == "missing":
        canvas.pen.polygon([(x - 1, y - 1), (x - 5, y + 4), (x + 3, y + 4)], fill=255)
    elif kind == "swapped":
        other = middle + LETTER_PITCH * scale
        line([(middle, y), (middle, y + 4), (other, y + 4), (other, y)], fill=255)
        for tip in (middle, other):
            line([(tip - 2, y + 2), (tip, y), (tip + 2, y + 2)], fill=255)
    else:
        for shift in range(scale):
            line([(middle - 2 - shift, y), (middle + 2 - shift, y + 4)], fill=255)
            line([(middle + 2 - shift, y), (middle - 2 - shift, y + 4)], fill=255)


def _bare(letters: str) -> str:
    """Return the letters without accents. Ñ is a letter of its own."""
    return "".join(it if it == "Ñ" else unicodedata.normalize("NFD", it)[0] for it in letters)
