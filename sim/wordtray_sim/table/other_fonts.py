"""Text on an OLED in fonts other than wordtray's: noticing it, and finding a given string."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from wordtray_sim.table.screen_text import HEIGHT, WIDTH, packed, unread_pixels

SHORTEST_LETTER, TALLEST_LETTER = 5, 32  # pixels

Font = ImageFont.ImageFont | ImageFont.FreeTypeFont

_TOP_ROW = sum(1 << x * HEIGHT for x in range(WIDTH))
_BOTTOM_ROW = _TOP_ROW << HEIGHT - 1
_COLUMN = (1 << HEIGHT) - 1


class _Mark(NamedTuple):
    """Pixels that hang together."""

    left: int
    bottom: int
    height: int
    columns: tuple[int, ...]  # a bit for each pixel, from the mark's top down

    @property
    def is_stroke(self) -> bool:
        return 3 * len(self.columns) <= self.height <= TALLEST_LETTER

    @property
    def is_box(self) -> bool:
        """Whether it is a straight line, a bar or a frame."""
        solid = (1 << self.height) - 1
        return self.columns[0] == self.columns[-1] == solid and all(
            column & 1 and column >> self.height - 1 and len(set(self.columns)) <= 2
            for column in self.columns
        )


def has_unread_text(image: Image.Image, *, among_drawings: bool) -> bool:
    """Return whether `read_lines` may have missed text, or misread it.

    Any mark but a box could be a letter, and an upright stroke an I. Among drawings, it takes
    three letters in a row.
    """
    marks = [mark for mark in _marks(unread_pixels(image)) if mark.height >= SHORTEST_LETTER]
    if not among_drawings:
        return any(mark.is_stroke or not mark.is_box for mark in marks)
    marks = [mark for mark in marks if not mark.is_box]
    letters = sorted(mark for mark in marks if mark.height <= TALLEST_LETTER)
    pairs = [pair for pair in combinations(letters, 2) if _are_neighbours(*pair)]
    return any(second is third for _, second in pairs for third, _ in pairs)


def shows(image: Image.Image, text: str, font: Font | None = None) -> bool:
    """Return whether the picture has this line as Pillow draws it, lit or dark, anywhere."""
    picture = packed(image)
    fonts = [font] if font else [ImageFont.load_default(), ImageFont.load_default_imagefont()]
    for candidate in fonts:
        sheet = Image.new("1", (4 * WIDTH, 2 * HEIGHT))
        ImageDraw.Draw(sheet).text((HEIGHT, HEIGHT // 2), text, fill=1, font=candidate)
        if (box := sheet.getbbox()) is None:
            raise ValueError("give some text to look for")
        line = sheet.crop(box)
        ink, area = packed(line), packed(Image.new("1", line.size, 1))
        for x in range(image.width - line.width + 1):
            for y in range(image.height - line.height + 1):
                if picture >> x * HEIGHT + y & area in (ink, area ^ ink):
                    return True
    return False


def _are_neighbours(first: _Mark, second: _Mark) -> bool:
    gap = second.left - first.left - len(first.columns)
    reach = 2 * max(first.height, second.height)  # over a space, or a letter that was read
    return first.bottom == second.bottom and -1 <= gap <= reach and first.columns != second.columns


def _marks(picture: int) -> Iterator[_Mark]:
    while picture:
        mark, grown = 0, picture & -picture
        while grown != mark:
            mark = grown
            tall = mark | (mark & ~_BOTTOM_ROW) << 1 | (mark & ~_TOP_ROW) >> 1
            grown = (tall | tall << HEIGHT | tall >> HEIGHT) & picture
        picture ^= mark
        left, right = ((mark & -mark).bit_length() - 1) // HEIGHT, (mark.bit_length() - 1) // HEIGHT
        columns = [mark >> x * HEIGHT & _COLUMN for x in range(left, right + 1)]
        top = min((column & -column).bit_length() for column in columns) - 1
        bottom = max(column.bit_length() for column in columns)
        yield _Mark(left, bottom, bottom - top, tuple(column >> top for column in columns))
