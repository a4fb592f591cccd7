"""Reading the text back from an OLED's pixels, by matching the font's glyphs."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from PIL import Image

from wordtray.ui.font import CELL_HEIGHT, CELL_WIDTH, GLYPH_WIDTH, GLYPHS

WIDTH, HEIGHT = 128, 64
SCALES = (1, 2)
_TOP_ROW = sum(1 << x * HEIGHT for x in range(WIDTH))
_INKED_COLUMNS = re.compile("[^\0]+")


class _Glyph(NamedTuple):
    character: str
    x: int  # of its cell
    y: int
    scale: int
    pixels: int  # a bit for each of its pixels on the OLED, column by column


def read_lines(image: Image.Image) -> list[str]:
    """Return the lines from top to bottom: large and small, lit on dark and dark on lit."""
    return list(_read(packed(image))[0])


def unread_pixels(image: Image.Image) -> int:
    """Return the picture, packed, as it would be without the text that `read_lines` finds."""
    picture = packed(image)
    return picture ^ _read(picture)[1]


def packed(image: Image.Image) -> int:
    """Return a bit for each pixel, column by column, with 64 to a column."""
    if image.height != HEIGHT:
        image = image.crop((0, 0, image.width, HEIGHT))
    return int.from_bytes(
        image.transpose(Image.Transpose.TRANSPOSE).tobytes("raw", "1;R"), "little"
    )


@lru_cache(maxsize=64)
def _read(picture: int) -> tuple[tuple[str, ...], int]:
    """Return the lines, and the pixels of their glyphs."""
    rows: dict[tuple[int, int], list[_Glyph]] = defaultdict(list)
    for glyph in (*_candidates(picture), *_candidates(~picture)):
        rows[glyph.y, glyph.scale].append(glyph)
    # A slice through a line of text matches stray glyphs; the true line explains more pixels.
    taken, ink, lines = 0, 0, []
    for place, row in sorted(rows.items(), key=lambda item: -_weight(item[1])):
        glyphs = _without_specks([glyph for glyph in row if not glyph.pixels & taken])
        for glyph in glyphs:
            taken |= _cell(glyph)
            ink |= glyph.pixels
        if glyphs:
            lines.append((place, _spell(glyphs)))
    return tuple(text for _, text in sorted(lines)), ink


def _candidates(picture: int) -> Iterator[_Glyph]:
    for scale in SCALES:
        shapes, band_mask = _shapes(scale), _TOP_ROW * ((1 << CELL_HEIGHT * scale) - 1)
        for y in range(HEIGHT - CELL_HEIGHT * scale + 1):
            columns = (picture >> y & band_mask).to_bytes(WIDTH * HEIGHT // 8, "little")
            band = columns.decode("utf-32-le", "surrogatepass")[::2]  # a character to a column
            for run in _INKED_COLUMNS.finditer(band):
                if found := shapes.get(run[0]):
                    character, indent, pixels = found
                    placed = pixels << run.start() * HEIGHT + y
                    yield _Glyph(character, run.start() - indent, y, scale, placed)


@cache
def _shapes(scale: int) -> dict[str, tuple[str, int, int]]:
    """Map each glyph's inked columns to its character, their indent, and its pixels."""
    shapes = {}
    for character, glyph in GLYPHS.items():
        tall = [
            sum((column >> y // scale & 1) << y for y in range(CELL_HEIGHT * scale))
            for column in glyph
        ]
        cell = "".join(chr(column) * scale for column in tall)
        if inked := cell.strip("\0"):
            pixels = sum(ord(column) << x * HEIGHT for x, column in enumerate(inked))
            shapes[inked] = character, len(cell) - len(cell.lstrip("\0")), pixels
    return shapes


def _cell(glyph: _Glyph) -> int:
    column = (1 << CELL_HEIGHT * glyph.scale) - 1 << glyph.y
    span = range(max(glyph.x, 0), glyph.x + GLYPH_WIDTH * glyph.scale)
    return sum(column << x * HEIGHT for x in span)


def _weight(row: list[_Glyph]) -> int:
    return sum(glyph.pixels.bit_count() for glyph in row)


def _without_specks(row: list[_Glyph]) -> list[_Glyph]:
    """Drop punctuation that is out of step with the letters: drawings are full of dots."""
    pitch = CELL_WIDTH * row[0].scale if row else 1
    blanks = [glyph for glyph in row if glyph.character in "_*"]
    anchors = [g for g in row if g.character.isalnum()] + (blanks if len(blanks) > 1 else [])
    steps = {glyph.x % pitch for glyph in anchors}
    kept = [g for g in row if g.x % pitch in steps or (anchors and g.character == "✓")]
    return sorted(kept, key=lambda glyph: glyph.x)


def _spell(glyphs: list[_Glyph]) -> str:
    text, end = "", None
    for glyph in glyphs:
        pitch = CELL_WIDTH * glyph.scale
        text += " " * (end is not None and glyph.x - end >= pitch // 2) + glyph.character
        end = glyph.x + pitch
    return text
