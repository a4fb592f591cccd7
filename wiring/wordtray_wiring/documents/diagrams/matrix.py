"""The schematic of a key matrix, with the way round of every diode."""

from wordtray_hw.board.model import Board, MatrixSpec
from wordtray_hw.board.wires import column_terminal, row_terminal, wires
from wordtray_wiring.documents import names
from wordtray_wiring.documents.diagrams.canvas import MARGIN, TOP, canvas
from wordtray_wiring.svg import INK, MUTED, PAPER, WHITE, Svg

CELL_WIDTH, CELL_HEIGHT = 104, 84
LEFT, FIRST_ROW = 150, TOP + 76
ROW, COLUMN = names.COLOURS["key row"], names.COLOURS["key column"]


def subject(matrix: MatrixSpec) -> str:
    if len(matrix.panels) > 1:
        return "Key matrix"
    return names.capital(f"{names.panel_name(matrix.name)} keys")


def draw(board: Board, matrix: MatrixSpec) -> Svg:
    source = {wire.target: wire.source for wire in wires(board)}
    right = LEFT + len(matrix.columns) * CELL_WIDTH
    bottom = FIRST_ROW + len(matrix.rows) * CELL_HEIGHT
    driver = names.device_name(names.split(source[row_terminal(matrix, 0)])[0])
    subtitle = f"Wired to the {driver}. Lines join only at a dot."
    title = names.title(board, subject(matrix))
    svg = canvas(title, subtitle, max(right + 2 * MARGIN, 680), bottom + 140)
    for index in range(len(matrix.columns)):
        x = LEFT + (index + 1) * CELL_WIDTH
        svg.line((x, TOP + 36), (x, bottom - 16), stroke=COLUMN, stroke_width=2.5)
        terminal = column_terminal(matrix, index)
        _terminal(svg, x, TOP + 32, names.pin_name(terminal), source[terminal], COLUMN)
    for index, row in enumerate(matrix.rows):
        y, end = FIRST_ROW + index * CELL_HEIGHT, LEFT + (len(row.keys) - 1) * CELL_WIDTH + 18
        svg.line((LEFT - 30, y), (end, y), stroke=ROW, stroke_width=2.5)
        terminal = row_terminal(matrix, index)
        name = names.pin_name(terminal)
        if len(matrix.panels) > 1:
            name += f", {names.panel_name(row.panel)}"
        _terminal(svg, MARGIN + 48, y, name, source[terminal], ROW)
    for panel, key, row_index, column in matrix.switches():
        x, y = LEFT + column * CELL_WIDTH, FIRST_ROW + row_index * CELL_HEIGHT
        with svg.at(x, y, id=f"{panel}-{key}", stroke_width=1.6):
            _key(svg, key)
    with svg.at(MARGIN, bottom + 16):
        _diode_note(svg)
    return svg


def _terminal(svg: Svg, x: float, y: float, name: str, source: str, colour: str) -> None:
    svg.label(x, y - 28, name, 12, fill=colour, font_weight="bold")
    svg.box(x, y, 84, 36, rx=6, fill=colour)
    svg.label(x, y - 7, names.pin_name(source), 13, fill=WHITE, font_weight="bold")
    svg.label(x, y + 9, f"pin {names.pin_numbers(source)[0]}", 11, fill=WHITE)


def _key(svg: Svg, key: str) -> None:
    """Draw a key: from the row down through the switch, then through the diode to the column."""
    y = 52
    svg.line((18, 0), (18, 16))
    svg.line((18, 38), (18, y), (CELL_WIDTH, y))
    svg.line((10, 14), (10, 40))
    svg.line((10, 27), (4, 27))
    for contact in (18, 36):
        svg.circle(18, contact, 2.6, fill=WHITE, stroke=INK)
    _diode(svg, 62, y)
    svg.circle(18, 0, 4, fill=ROW)
    svg.circle(CELL_WIDTH, y, 4, fill=COLUMN)
    svg.label(62, 24, key, 19 if len(key) == 1 else 14, font_weight="bold")


def _diode(svg: Svg, x: float, y: float) -> None:
    """Draw a diode with its bar, the cathode, on the right."""
    svg.polygon((x - 7, y - 7), (x - 7, y + 7), (x + 6, y), fill=INK)
    svg.line((x + 6, y - 8), (x + 6, y + 8), stroke_width=2.2)


def _diode_note(svg: Svg) -> None:
    svg.rect(0, 0, 616, 96, rx=8, fill=PAPER)
    for y in (30, 66):
        svg.text(58, y, "switch", 12, text_anchor="end", fill=ROW, font_weight="bold")
        svg.line((66, y), (186, y), stroke_width=1.6)
        svg.text(194, y, "column", 12, fill=COLUMN, font_weight="bold")
    _diode(svg, 126, 30)
    svg.box(126, 66, 46, 18, rx=7, fill="#f0873c", stroke="#b85c1b")
    svg.box(139, 66, 7, 18, fill=INK)
    svg.text(268, 28, "Every 1N4148 has its band toward the column.", 14, font_weight="bold")
    svg.text(268, 52, "Rows are pulled up inside the chip; one column", 13, fill=MUTED)
    svg.text(268, 70, "at a time is driven low. No resistors are needed.", 13, fill=MUTED)
