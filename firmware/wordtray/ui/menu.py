"""Choosing with LEFT, RIGHT and ENTER: from a list, or from a row of numbers."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from unicodedata import normalize

from wordtray.ui.canvas import Canvas
from wordtray.ui.language import Text, _
from wordtray.ui.screen import CLOSE, Screen
from wordtray_hw.drivers.oled import WIDTH
from wordtray_hw.keys import DICE, LETTERS, Press

STEPS = {"LEFT": -1, "RIGHT": 1}
CHOOSE_HINT = _("◀▶ choose, then ENTER")

ROWS_SHOWN = 5
FIRST_ROW_Y = 10
ROW_HEIGHT = 9
SCROLL_BAR_WIDTH = 3

_ENYE = normalize("NFD", "Ñ")

Action = Callable[[str], Screen | None]  # given the tray that pressed


@dataclass(frozen=True)
class Choice:
    label: Text
    take: Action
    note: Text = ""
    key: str | None = None  # takes it at once
    hint: Text = ""  # the bottom line while it is the chosen one


@dataclass(eq=False, kw_only=True)
class Question(Screen):
    title: Text
    back: Action | None = None
    index: int = 0
    private: bool = False

    def press(self, press: Press) -> Screen | None:
        if press.panel == DICE:
            return None
        if press.key in STEPS:
            self.index = self._moved(STEPS[press.key])
        elif press.key == "ENTER":
            return self._take(press.panel)
        elif press.key == "BACK" and self.back:
            return self.back(press.panel)
        elif press.key == "MENU" and self.private:
            return CLOSE
        return None

    @abstractmethod
    def _moved(self, step: int) -> int: ...

    @abstractmethod
    def _take(self, tray: str) -> Screen | None: ...


@dataclass(eq=False, kw_only=True)
class Menu(Question):
    choices: Sequence[Choice]
    hint: Text = CHOOSE_HINT
    rows: int = ROWS_SHOWN
    jump: bool = False  # a letter moves to the next label that starts with it
    _after_n = False

    def press(self, press: Press) -> Screen | None:
        for choice in self.choices:
            if choice.key == press.key:
                return choice.take(press.panel)
        after_n, self._after_n = self._after_n, self.jump and press.key == "N"
        if after_n and press.key == "RIGHT" and self._jump_to(_ENYE, first_step=0):
            return None  # Ñ is typed as N and RIGHT
        if self.jump and press.key in LETTERS:
            self._jump_to(press.key)
        return super().press(press)

    def draw(self, canvas: Canvas, tray: str) -> None:
        canvas.bar(self.title)
        hidden = max(len(self.choices) - self.rows, 0)
        first = min(max(self.index - self._rows_above(), 0), hidden)
        shown = self.choices[first : first + self.rows]
        width = WIDTH - SCROLL_BAR_WIDTH * bool(hidden)
        spare = (self.rows - len(shown)) * ROW_HEIGHT
        gap = min(spare // len(shown), 2)
        top = FIRST_ROW_Y + (spare - gap * (len(shown) - 1)) // 2
        for row, choice in enumerate(shown):
            y, chosen = top + row * (ROW_HEIGHT + gap), first + row == self.index
            if chosen:
                canvas.plate(0, y, width, ROW_HEIGHT)
            canvas.text(3, y + 1, choice.label, lit=not chosen)
            canvas.flush_right(y + 1, choice.note, lit=not chosen, margin=WIDTH - width + 3)
        if hidden:
            track = self.rows * ROW_HEIGHT
            thumb = max(track * self.rows // len(self.choices), 3)
            canvas.box(WIDTH - 1, FIRST_ROW_Y + (track - thumb) * first // hidden, 1, thumb)
        canvas.hint(self.choices[self.index].hint or self.hint)

    def _rows_above(self) -> int:
        """Return how many rows show above the chosen one, away from the menu's ends."""
        return self.rows // 2

    def _jump_to(self, letter: str, first_step: int = 1) -> bool:
        for step in range(first_step, len(self.choices) + 1):
            label = self.choices[self._moved(step)].label
            # Decomposed, Ñ starts with N and Á with A.
            if isinstance(label, str) and normalize("NFD", label).upper().startswith(letter):
                self.index = self._moved(step)
                return True
        return False

    def _moved(self, step: int) -> int:
        return (self.index + step) % len(self.choices)

    def _take(self, tray: str) -> Screen | None:
        return self.choices[self.index].take(tray)


@dataclass(eq=False, kw_only=True)
class NumberPicker(Question):
    """A row of numbers to choose from. It stops at its ends, so LEFT always means fewer."""

    numbers: Sequence[int]
    take: Callable[[int], Screen]
    illustrate: Callable[[int], Text]

    def draw(self, canvas: Canvas, tray: str) -> None:
        canvas.bar(self.title)
        pitch = 18
        left = (WIDTH - pitch * len(self.numbers)) // 2
        for index, number in enumerate(self.numbers):
            x, chosen = left + index * pitch, index == self.index
            if chosen:
                canvas.plate(x + 1, 15, 16, 20)
            canvas.text(x + 4, 18, str(number), scale=2, lit=not chosen)
        canvas.centred(41, self.illustrate(self.numbers[self.index]))
        canvas.hint(CHOOSE_HINT)

    def _moved(self, step: int) -> int:
        return min(max(self.index + step, 0), len(self.numbers) - 1)

    def _take(self, tray: str) -> Screen:
        return self.take(self.numbers[self.index])


def confirm(title: Text, yes: Choice, no: Action, *, private: bool) -> Menu:
    """Return a question of yes or no. It starts at no, so that a double tap does no harm."""
    return Menu(title=title, choices=[Choice(_("No"), no), yes], back=no, private=private)
