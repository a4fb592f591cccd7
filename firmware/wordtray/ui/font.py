"""The pixel font: 5×7 glyphs in 6×8 cells, so 21 characters to a line."""

import unicodedata
from functools import lru_cache
from pathlib import Path

from PIL import Image

GLYPH_WIDTH, GLYPH_HEIGHT = 5, 7
CELL_WIDTH, CELL_HEIGHT = 6, 8
LINE_CHARACTERS = 21
UNKNOWN = "\N{REPLACEMENT CHARACTER}"


def _read_glyphs() -> dict[str, bytes]:
    glyphs = {" ": bytes(GLYPH_WIDTH)}
    sheet = Path(__file__).with_name("font.txt").read_text(encoding="utf-8")
    for block in sheet.split("\n\n")[1:]:
        characters, *rows = (line.split() for line in block.splitlines())
        for character, *pixels in zip(characters, *rows, strict=True):
            glyphs[character] = bytes(
                sum((dot == "#") << y for y, dot in enumerate(column))
                for column in zip(*pixels, strict=True)
            )
    return glyphs


GLYPHS = _read_glyphs()  # a byte for each column, the top pixel in bit 0


def width(text: str, scale: int = 1) -> int:
    return max(len(text) * CELL_WIDTH - 1, 0) * scale


def fitted(name: str, characters: int = LINE_CHARACTERS) -> str:
    """Shorten a name to so many cells. Its end is kept: that tells "week 1" from "week 2"."""
    name = unicodedata.normalize("NFC", name)  # a Mac stores an accent apart from its letter
    if len(name) <= characters:
        return name
    kept = characters // 2 - 1
    return f"{name[:kept]}..{name[-kept:]}"


@lru_cache(maxsize=256)
def mask(text: str, scale: int) -> Image.Image:
    columns = b"\0".join(map(_glyph, text))
    sideways = Image.frombytes("1", (CELL_HEIGHT, len(columns)), columns, "raw", "1;R")
    image = sideways.transpose(Image.Transpose.TRANSPOSE)
    return image if scale == 1 else image.resize((image.width * scale, image.height * scale))


def _glyph(character: str) -> bytes:
    """Return a character's columns, or those of its bare letter, or those of a box."""
    if character in GLYPHS:
        return GLYPHS[character]
    return GLYPHS.get(unicodedata.normalize("NFD", character)[0], GLYPHS[UNKNOWN])
