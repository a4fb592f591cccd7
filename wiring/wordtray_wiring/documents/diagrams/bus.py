"""The I2C bus as a tree."""

from wordtray_hw.board.model import Board
from wordtray_hw.board.wires import PI_SCL, PI_SDA
from wordtray_wiring.documents import names
from wordtray_wiring.documents.bus_chips import BusChip, segment_name, segments
from wordtray_wiring.documents.diagrams.canvas import MARGIN, TOP, canvas
from wordtray_wiring.svg import FAINT, MUTED, PAPER, WHITE, Svg

BUS = names.COLOURS["I2C"]
CARD_WIDTH, CARD_HEIGHT, STEP_X, STEP_Y = 132, 76, 150, 130
FIRST_X = 260  # the middle of the first card, which is the multiplexer's if there is one


def draw(board: Board) -> Svg:
    found = segments(board)
    cards = max(len(chips) + (channel is not None) for channel, chips in found.items())
    width = max(FIRST_X + (cards - 0.5) * STEP_X + MARGIN, 620)
    subtitle = f"Each line is SDA and SCL, at {board.bus_hertz // 1000} kHz and 3.3 V."
    svg = canvas(names.title(board, "I2C"), subtitle, width, TOP + len(found) * STEP_Y + 30)
    mux_bottom = TOP + 44 + CARD_HEIGHT
    for index, (channel, chips) in reversed(list(enumerate(found.items()))):
        y = TOP + 24 + index * STEP_Y
        first = FIRST_X if channel is None else FIRST_X + STEP_X
        trunk = FIRST_X + 20 - 40 * (index - 1)
        start = [(MARGIN + 100.0, y)] if channel is None else [(trunk, mux_bottom), (trunk, y)]
        svg.line(*start, (first + (len(chips) - 1) * STEP_X, y), stroke=BUS, stroke_width=3)
        name_x = MARGIN + 130 if channel is None else FIRST_X + 34
        svg.text(name_x, y - 14, segment_name(channel), 13, fill=BUS, font_weight="bold")
        for place, chip in enumerate(chips):
            with svg.at(first + place * STEP_X, y):
                _card(svg, chip)
    svg.rect(MARGIN, TOP, 116, 84, rx=8, fill="#1b7a43")
    svg.label(MARGIN + 58, TOP + 22, "Raspberry Pi", 15, fill=WHITE, font_weight="bold")
    for y, line, terminal in ((47, "SDA", PI_SDA), (65, "SCL", PI_SCL)):
        text = f"{line}: pin {names.pin_numbers(terminal)[0]}"
        svg.label(MARGIN + 58, TOP + y, text, 12, fill=WHITE)
    return svg


def _card(svg: Svg, chip: BusChip) -> None:
    svg.line((0, 0), (0, 20), stroke=BUS, stroke_width=3)
    svg.circle(0, 0, 5, fill=BUS)
    svg.rect(-CARD_WIDTH / 2, 20, CARD_WIDTH, CARD_HEIGHT, rx=8, fill=PAPER, stroke=FAINT)
    svg.label(0, 40, f"0x{chip.address:02X}", 19, fill=BUS, font_weight="bold")
    svg.label(0, 62, chip.model, 13, font_weight="bold")
    svg.label(0, 80, chip.job, 12, fill=MUTED)
