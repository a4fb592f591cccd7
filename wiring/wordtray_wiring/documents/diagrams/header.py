"""The Pi's header with the use of each pin."""

from wordtray_hw.board.model import Board
from wordtray_wiring.documents import names
from wordtray_wiring.documents.diagrams.canvas import MARGIN, TOP, canvas
from wordtray_wiring.documents.header_pins import HeaderPin, header_pins
from wordtray_wiring.svg import FAINT, INK, MUTED, PAPER, WHITE, Svg, text_width

WIDTH, PITCH = 940, 32


def draw(board: Board) -> Svg:
    pins = header_pins(board)
    length = len(pins) // 2 * PITCH
    subtitle = "Seen from above, SD card at the top. The right-hand column is at the Pi's edge."
    svg = canvas(names.title(board, "Header"), subtitle, WIDTH, TOP + length + 70)
    for row in range(0, len(pins) // 2, 2):
        svg.rect(MARGIN, TOP + row * PITCH, WIDTH - 2 * MARGIN, PITCH, fill=PAPER)
    svg.box(WIDTH / 2, TOP + length / 2, 2 * PITCH + 8, length + 8, rx=8, fill="#dde2e8")
    for pin in pins:
        _pin(svg, pin)
    x = float(MARGIN)
    for family, colour in names.COLOURS.items():
        if any(pin.family == family for pin in pins):
            svg.circle(x + 7, TOP + length + 38, 7, fill=colour)
            svg.text(x + 20, TOP + length + 38, family, 13)
            x += text_width(family, 13) + 36
    return svg


def _pin(svg: Svg, pin: HeaderPin) -> None:
    row, column = divmod(pin.position - 1, 2)
    side = 1 if column else -1
    colour = names.COLOURS[pin.family] if pin.family else WHITE
    ink = WHITE if pin.family else MUTED
    edge = colour if pin.family else FAINT
    with svg.at(WIDTH / 2, TOP + (row + 0.5) * PITCH, id=f"pin-{pin.position}"):
        corner = 2 if pin.position == 1 else 12  # pin 1 has a square pad
        svg.box(side * PITCH / 2, 0, 24, 24, rx=corner, fill=colour, stroke=edge)
        svg.label(side * PITCH / 2, 0, str(pin.position), 12, fill=ink, font_weight="bold")
        svg.box(side * 78, 0, 68, 22, rx=5, fill=colour, stroke=edge)
        svg.label(side * 78, 0, pin.name, 12, fill=ink, font_weight="bold")
        anchor, shade = "start" if column else "end", INK if pin.family else MUTED
        svg.text(side * 122, 0, pin.use, 13, fit=380, text_anchor=anchor, fill=shade)
