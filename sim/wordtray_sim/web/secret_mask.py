"""Stars in place of an OLED's secret letters, for a page that both players see."""

from collections.abc import Sequence

from PIL import Image

from wordtray.ui import font
from wordtray.ui.canvas import Box

HARMLESS = " _"  # they tell the length, which both players know
STAR = "*"
WHOLE_SECRET, WHOLE_SCALE, WHOLE_AT = "* * *", 2, (35, 24)


class SecretMask:
    def __init__(self) -> None:
        self.boxes: list[Box] = []  # where the OLED has a secret, or may still have one
        self.secrets_gone = 0  # counts them, so that a page hides each new one again
        self._drawn: Sequence[Box] = ()
        self._whole = False

    def follow(self, drawn: Sequence[Box], oled_is_current: bool, *, whole: bool = False) -> None:
        """Note where secrets were drawn. Old places stay until the OLED has caught up.

        A secret is hidden `whole` where even its length must not be known.
        """
        self._whole = whole if drawn else self._whole
        self.secrets_gone += bool(self._drawn and not drawn)
        self._drawn = drawn
        self.boxes = list(dict.fromkeys(drawn if oled_is_current else [*self.boxes, *drawn]))

    def apply(self, picture: Image.Image) -> Image.Image:
        masked = picture.copy()
        if self._whole and self.boxes:
            for _left, top, _width, height in self.boxes:
                masked.paste(0, (0, top, picture.width, top + height))
            masked.paste(font.mask(WHOLE_SECRET, WHOLE_SCALE), WHOLE_AT)
            return masked
        for left, top, width, height in self.boxes:
            scale = height // font.CELL_HEIGHT
            harmless = [font.mask(character, scale).tobytes() for character in HARMLESS]
            for x in range(left, left + width, font.CELL_WIDTH * scale):
                cell = x, top, x + font.GLYPH_WIDTH * scale, top + height
                if picture.crop(cell).tobytes() not in harmless:
                    masked.paste(font.mask(STAR, scale), cell)
        return masked
