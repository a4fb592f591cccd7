"""Where a panel's keys lie, and what is printed on each."""

from collections.abc import Iterator

from wordtray_hw.board.dice_legend import DiceLegend
from wordtray_hw.board.model import Board
from wordtray_hw.keys import COLOUR_KEYS, DICE, PANEL_KEYS
from wordtray_wiring.svg import INK, WHITE, Svg

PITCH_MM = 7 * 2.54  # seven holes of perfboard
MAX_COLUMNS, MAX_ROWS = 10, 6  # what a sheet holds

# Paper and ink for a face of that name.
_PAINTS = {
    "red": ("#d62828", WHITE),
    "orange": ("#f98f1d", INK),
    "yellow": ("#ffdd33", INK),
    "green": ("#1b8a4b", WHITE),
    "blue": ("#1c6dd0", WHITE),
    "purple": ("#7b3fb8", WHITE),
    "pink": ("#f7a1c4", INK),
    "brown": ("#7a4a21", WHITE),
    "black": (INK, WHITE),
    "white": (WHITE, INK),
}


def layout(board: Board, panel: str) -> list[tuple[str, ...]]:
    """Return the keys' rows as they are wired if that fits a sheet, or else the stock rows."""
    rows = [row.keys for matrix in board.matrices for row in matrix.rows if row.panel == panel]
    if len(rows) <= MAX_ROWS and max(map(len, rows)) <= MAX_COLUMNS:
        return rows
    keys, width = PANEL_KEYS[panel], 3 if panel == DICE else 8
    return [keys[start : start + width] for start in range(0, len(keys), width)]


def places(rows: list[tuple[str, ...]], pitch: float) -> Iterator[tuple[str, float, float]]:
    """Return each key's middle, from the middle of the keypad's top edge."""
    width = max(map(len, rows))
    for row_index, row in enumerate(rows):
        for column, key in enumerate(row):
            yield key, (column + 0.5 - width / 2) * pitch, (row_index + 0.5) * pitch


def paint(button: str, wordsout: DiceLegend) -> tuple[str, str]:
    if button not in COLOUR_KEYS:
        return WHITE, INK
    return _PAINTS.get(wordsout.faces[button].lower(), _PAINTS[button])


def die_face(svg: Svg, x: float, y: float, size: float, button: str, wordsout: DiceLegend) -> None:
    """Draw a die's face.

    A colour also has its name on it, for the colour-blind and for a printer without colour.
    """
    paper, ink = paint(button, wordsout)
    svg.box(x, y, size, size, fill=paper, stroke=INK, stroke_width=0.25)
    name = wordsout.faces[button]
    font = size * (0.6 if len(name) <= 2 else 0.24)
    svg.label(x, y, name, font, fit=0.95 * size, fill=ink, font_weight="bold")


def key_legend(svg: Svg, x: float, y: float, size: float, key: str) -> None:
    paper, ink = (WHITE, INK) if len(key) == 1 else (INK, WHITE)
    svg.box(x, y, size, size, fill=paper, stroke=INK, stroke_width=0.25)
    if way := {"LEFT": -1, "RIGHT": 1}.get(key):
        tip, back, half = x + way * 0.24 * size, x - way * 0.18 * size, 0.24 * size
        svg.polygon((tip, y), (back, y - half), (back, y + half), fill=ink)
    else:
        svg.label(
            x, y, key, size * (0.66 if len(key) == 1 else 0.245), fill=ink, font_weight="bold"
        )
