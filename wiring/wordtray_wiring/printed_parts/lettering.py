"""Text as an outline, traced from Pillow's own font (Aileron, which is under CC0)."""

from functools import cache

import numpy as np
from manifold3d import CrossSection
from PIL import Image, ImageDraw, ImageFont

from wordtray_wiring.printed_parts.shapes import grown

_FONT_PIXELS = 160
_BOLDER = 0.1  # on each side, so that a 0.4 mm nozzle can draw the smallest words
_LETTER_GAP = 0.45  # with that, keeps neighbours apart


@cache
def text(words: str, height: float, widest: float) -> CrossSection:
    """Return the words about their middle, with capitals of that height, narrowed to fit."""
    _, base_line, _, top = _letter("H").bounds()
    letters = [_letter(letter) for letter in words]
    widths = [letter.bounds()[2] for letter in letters]
    gap = _LETTER_GAP + 2 * _BOLDER
    rise = height / (top - base_line)
    run = min(rise, (widest - gap * (len(words) - 1) - 2 * _BOLDER) / sum(widths))
    line, x = CrossSection(), 0.0
    for letter, width in zip(letters, widths, strict=True):
        line += letter.scale((run, rise)).translate((x, -base_line * rise - height / 2))
        x += width * run + gap
    return grown(line.translate(((gap - x) / 2, 0)), _BOLDER).simplify(0.03)


@cache
def _letter(letter: str) -> CrossSection:
    """Return a letter's outline in pixels, with its left edge at x = 0."""
    picture = Image.new("1", (2 * _FONT_PIXELS, 2 * _FONT_PIXELS))
    font = ImageFont.load_default(_FONT_PIXELS)
    ImageDraw.Draw(picture).text((20, 20), letter, fill=1, font=font, stroke_width=3)
    rows, columns = np.nonzero(np.diff(np.asarray(picture), axis=1))
    runs = [
        np.array([(start, -row), (end, -row), (end, 1 - row), (start, 1 - row)], dtype=float)
        for row, start, end in zip(rows[::2], columns[::2], columns[1::2], strict=True)
    ]
    outline = CrossSection.non_zero(runs).simplify(1.0)
    return outline.translate((-outline.bounds()[0], 0))
