"""The Lettergraph as a card for the table."""

from wordtray_hw.board.dice_legend import CHOICE, FREE, ROW_NUMBERS, DiceLegend
from wordtray_hw.keys import COLOUR_KEYS
from wordtray_wiring.documents.sheets.keypad import paint
from wordtray_wiring.documents.sheets.paper import CUT, MIDDLE_MM, sheet
from wordtray_wiring.svg import INK, MUTED, PAPER, WHITE, Svg

CELL_MM, GAP_MM, NAME_MM = 23, 2, 36
WIDTH_MM = NAME_MM + len(ROW_NUMBERS) * CELL_MM


def draw(wordsout: DiceLegend) -> Svg:
    svg = sheet("Lettergraph", "Print it on card and lay it between the trays.")
    svg.rect(6, 22, 2 * MIDDLE_MM - 12, 206, rx=6, **CUT)
    svg.label(MIDDLE_MM, 36, "WORD’S OUT", 11, font_weight="bold", letter_spacing=1)
    with svg.at(MIDDLE_MM - WIDTH_MM / 2, 71, font_weight="bold"):
        for column, number in enumerate(ROW_NUMBERS):
            svg.label(_x(column), -18, wordsout.faces[number], 8, fit=CELL_MM - GAP_MM)
        for row, colour in enumerate(COLOUR_KEYS):
            with svg.at(0, row * CELL_MM, id=colour):
                _row(svg, colour, wordsout)
    rules = [f"{wordsout.faces[CHOICE]}: take any letter of the colour's row."]
    if any(FREE in row for row in wordsout.lettergraph.values()):
        rules.append("FREE LETTER: take any letter of the alphabet.")
    for index, rule in enumerate(rules):
        svg.label(MIDDLE_MM, 209 + 8 * index, rule, 4.6, fit=WIDTH_MM, fill=MUTED)
    return svg


def _x(column: int) -> float:
    return NAME_MM + (column + 0.5) * CELL_MM


def _row(svg: Svg, colour: str, wordsout: DiceLegend) -> None:
    paper, ink = paint(colour, wordsout)
    edge = INK if paper == WHITE else paper
    side, name_width = CELL_MM - GAP_MM, NAME_MM - GAP_MM
    svg.box(NAME_MM / 2, 0, name_width, side, rx=3, fill=paper, stroke=edge, stroke_width=0.7)
    svg.label(NAME_MM / 2, 0, wordsout.faces[colour], 7, fit=name_width - 3, fill=ink)
    for column, cell in enumerate(wordsout.lettergraph[colour]):
        x, fill = _x(column), paper if cell == FREE else PAPER
        svg.box(x, 0, side, side, rx=3, fill=fill, stroke=edge, stroke_width=0.7)
        if cell == FREE:
            svg.label(x, -2.4, FREE, 6, fill=ink)
            svg.label(x, 3.6, "LETTER", 4.2, fill=ink)
        else:
            svg.label(x, 0, cell, 14)
