"""The faces of the two dice, as stickers and as cubes to fold."""

from wordtray_hw.board.dice_legend import DiceLegend
from wordtray_hw.keys import COLOUR_KEYS, NUMBER_KEYS
from wordtray_wiring.documents.sheets.keypad import die_face, places
from wordtray_wiring.documents.sheets.paper import CUT, MIDDLE_MM, note, sheet
from wordtray_wiring.svg import PAPER, Svg

STICKER_MM, CUBE_MM, TAB_MM = 14, 22, 5

# A cross of six squares, as (column, row), each with the directions in which it has a glue tab:
# one for each of the seven edges that folding closes.
_NET = {
    (0, 0): (0,),
    (-1, 1): (0, 180, 270),
    (0, 1): (),
    (1, 1): (0, 90, 180),
    (0, 2): (),
    (0, 3): (),
}


def draw(wordsout: DiceLegend) -> Svg:
    svg = sheet("Dice", "Stick the squares on two blank 16 mm dice, or fold the cubes from card.")
    with svg.at(MIDDLE_MM, 30):
        for button, x, y in places([COLOUR_KEYS, NUMBER_KEYS], STICKER_MM + 5):
            die_face(svg, x, y, STICKER_MM, button, wordsout)
    for side, buttons in ((-1, COLOUR_KEYS), (1, NUMBER_KEYS)):
        with svg.at(MIDDLE_MM + side * 45, 112):
            for button, ((column, row), tabs) in zip(buttons, _NET.items(), strict=True):
                for degrees in tabs:
                    with svg.at(column * CUBE_MM, row * CUBE_MM, degrees):
                        _tab(svg)
                die_face(svg, column * CUBE_MM, row * CUBE_MM, CUBE_MM, button, wordsout)
    note(svg, MIDDLE_MM, 200, "Cut round the outside, crease every line, and glue the tabs inside.")
    return svg


def _tab(svg: Svg) -> None:
    half = CUBE_MM / 2
    outer = (TAB_MM + 1 - half, -half - TAB_MM), (half - TAB_MM - 1, -half - TAB_MM)
    svg.polygon((-half, -half), *outer, (half, -half), **{**CUT, "fill": PAPER})
