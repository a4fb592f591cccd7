"""One OLED's picture as it is being drawn."""

import math
import textwrap
from typing import NamedTuple

from PIL import Image, ImageDraw

from wordtray.ui import font
from wordtray.ui.language import Text, translate
from wordtray_hw.drivers.oled import HEIGHT, WIDTH

BAR_HEIGHT = 9
HINT_Y = 56
LINE_PITCH = 9
FRAME_S = 0.1  # of an animation

Box = tuple[int, int, int, int]  # x, y, width, height


class Writing(NamedTuple):
    source: Text
    text: str
    x: int
    y: int
    scale: int


class Canvas:
    def __init__(self, language: str) -> None:
        self.language = language
        self.image = Image.new("1", (WIDTH, HEIGHT))
        self.writings: list[Writing] = []  # to find text that does not fit
        self.secret_boxes: list[Box] = []  # a browser that shows both trays hides these
        self.elapsed_s = math.inf  # since the screen appeared, while it is animated
        self._pen: ImageDraw.ImageDraw | None = None

    @property
    def frame(self) -> int | None:
        """Which frame of its screen's animation this is, from 0. None for the still picture."""
        return None if self.elapsed_s == math.inf else int(self.elapsed_s / FRAME_S)

    @property
    def pen(self) -> ImageDraw.ImageDraw:
        self._pen = self._pen or ImageDraw.Draw(self.image)
        return self._pen

    def translate(self, text: Text) -> str:
        return translate(text, self.language)

    def width(self, text: Text, scale: int = 1) -> int:
        return font.width(translate(text, self.language), scale)

    def text(self, x: int, y: int, text: Text, *, scale: int = 1, lit: bool = True) -> None:
        self._write(Writing(text, translate(text, self.language), x, y, scale), lit)

    def centred(
        self, y: int, text: Text, *, scale: int = 1, lit: bool = True, width: int = WIDTH
    ) -> None:
        self.text((width - self.width(text, scale)) // 2, y, text, scale=scale, lit=lit)

    def secret(self, y: int, text: str, *, scale: int = 1, x: int | None = None) -> None:
        """Draw letters that only this tray's player may see; centred, unless `x` is given."""
        width = self.width(text, scale)
        x = (WIDTH - width) // 2 if x is None else x
        self.secret_boxes.append((x, y, width, font.CELL_HEIGHT * scale))
        self.text(x, y, text, scale=scale)

    def flush_right(self, y: int, text: Text, *, lit: bool = True, margin: int = 2) -> None:
        self.text(WIDTH - margin - self.width(text), y, text, lit=lit)

    def paragraph(self, y: int, text: Text) -> int:
        """Draw wrapped text, and return the y of the line below it."""
        lines = textwrap.wrap(
            translate(text, self.language), font.LINE_CHARACTERS, break_on_hyphens=False
        )
        for index, line in enumerate(lines):
            self._write(Writing(text, line, 1, y + index * LINE_PITCH, 1), lit=True)
        return y + len(lines) * LINE_PITCH

    def box(self, x: int, y: int, width: int, height: int, *, lit: bool = True) -> None:
        self.image.paste(255 * lit, (x, y, x + width, y + height))

    def plate(self, x: int, y: int, width: int, height: int, *, filled: bool = True) -> None:
        """Draw a box with its corners taken off."""
        self.box(x + 1, y, width - 2, height)
        self.box(x, y + 1, width, height - 2)
        if not filled:
            self.box(x + 1, y + 1, width - 2, height - 2, lit=False)

    def bar(self, title: Text, *, active: bool = True) -> None:
        """Draw the top line: inverted where a key is wanted, underlined where one waits."""
        top = 0 if active else BAR_HEIGHT - 1
        self.box(0, top, WIDTH, BAR_HEIGHT - top)
        self.centred(int(active), title, lit=not active)

    def hint(self, text: Text) -> None:
        """Draw the bottom line, which says what key comes next."""
        self.centred(HINT_Y, text)

    def _write(self, writing: Writing, lit: bool) -> None:
        if writing.text:
            self.writings.append(writing)
            mask = font.mask(writing.text, writing.scale)
            self.image.paste(255 * lit, (writing.x, writing.y), mask)
