"""The stickers that give a USB keyboard's keys the names that the screens use, and their places."""

from wordtray_hw.board.dice_legend import DiceLegend
from wordtray_hw.board.keymap import DICE_CODES, ROW_CODES, TRAY_CODES
from wordtray_hw.keys import DICE_KEYS, LETTERS, TRAY_KEYS, TRAYS
from wordtray_wiring.documents.sheets import paper
from wordtray_wiring.documents.sheets.keypad import die_face, key_legend
from wordtray_wiring.svg import FAINT, INK, MUTED, PAPER, WHITE, Svg

STICKER_MM = 12  # the top of a key cap
GAP_MM = 2.5
MAP_KEYS_WIDE = 17.6

# Linux's code, the legend, and the left edge, row and width in keys. Letters come from the keymap.
_KEYS: list[tuple[int, str, float, int, float]] = [
    (1, "Esc", 0, 0, 1),
    (41, "", 0, 1, 1),
    *((code, "1234567890-="[code - 2], code - 1, 1, 1) for code in ROW_CODES),
    (14, "Backspace", 13, 1, 2),
    (15, "", 0, 2, 1.5),
    *((code, "", code - 14.5, 2, 1) for code in range(16, 28)),
    (43, "", 13.5, 2, 1.5),
    (58, "Caps Lock", 0, 3, 1.75),
    *((code, "", code - 28.25, 3, 1) for code in range(30, 41)),
    (28, "Enter", 12.75, 3, 2.25),
    (42, "", 0, 4, 2.25),
    *((code, "", code - 41.75, 4, 1) for code in range(44, 54)),
    (54, "", 12.25, 4, 2.75),
    (57, "space bar", 3.75, 5, 6.25),
    (105, "←", 15.4, 5, 1),
    (106, "→", 16.5, 5, 1),
]


def sheet(wordsout: DiceLegend) -> Svg:
    svg = paper.sheet(
        "Keyboard stickers",
        "Cut them out, and fix each to its key with clear tape or glue.",
        "The dice's stickers go on the twelve keys from 1 to Backspace, in this order.",
    )
    _draw_map(svg, 3, 26, (paper.WIDTH_MM - 6) / MAP_KEYS_WIDE, wordsout)
    named = [key for key in TRAY_KEYS if key not in LETTERS]
    pitch = STICKER_MM + GAP_MM
    for index, tray in enumerate(TRAYS):
        top = 115 + 50 * index
        svg.text(3, top, f"Keyboard {tray.upper()}", 4, font_weight="bold")
        for column, key in enumerate(named):
            key_legend(svg, 9 + column * pitch, top + 11, STICKER_MM, key)
        for column, code in enumerate(ROW_CODES):
            x, y = 9 + column * pitch, top + 11 + pitch
            die_face(svg, x, y, STICKER_MM, DICE_CODES[code], wordsout)
    return svg


def key_map(wordsout: DiceLegend) -> Svg:
    svg = Svg("Which key is which", 900, 380)
    _draw_map(svg, 10, 10, 50, wordsout)
    return svg


def _draw_map(svg: Svg, left: float, top: float, pitch: float, wordsout: DiceLegend) -> None:
    height = 1.2 * pitch  # room for the key's own legend under its sticker
    for code, legend, column, row, width in _KEYS:
        x, y = left + (column + width / 2) * pitch, top + (row + 0.5) * height
        key = TRAY_CODES.get(code) or DICE_CODES.get(code)
        size = (width - 0.07) * pitch, height - 0.07 * pitch
        fill, edge = (WHITE, INK) if key else (PAPER, FAINT)
        svg.box(x, y, *size, rx=pitch / 10, fill=fill, stroke=edge, stroke_width=pitch / 50)
        if key in DICE_KEYS:
            die_face(svg, x, y - 0.12 * pitch, 0.76 * pitch, key, wordsout)
        elif key and len(key) > 1:
            key_legend(svg, x, y - 0.12 * pitch, 0.76 * pitch, key)
        elif key:
            svg.label(x, y, key, 0.42 * pitch)
        if legend:
            svg.label(x, y + 0.41 * pitch * bool(key), legend, 0.24 * pitch, fill=MUTED)
