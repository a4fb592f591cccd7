"""What plugs into what."""

from typing import NamedTuple

from wordtray_hw.board import header
from wordtray_hw.board.model import Board
from wordtray_wiring.svg import FAINT, INK, MUTED, PAPER, WHITE, Svg

GREEN, BOARD_BLACK, GOLD, METAL = "#2f7d4f", "#23272e", "#e0b84a", "#b8c0c8"
PIN_PITCH = 15
HEADER_X, HEADER_Y = 420, 300  # pin 1
MUX_X, MUX_Y = 450, 110


class Lead(NamedTuple):
    colour: str
    signal: str
    position: int  # on the header: all in the inner row, away from 5 V
    paint: str


LEADS = (
    Lead("red", "3.3 V", 1, "#d62828"),
    Lead("blue", "SDA", header.position(header.SDA), "#1c6dd0"),
    Lead("yellow", "SCL", header.position(header.SCL), "#e6b800"),
    Lead("black", "ground", 9, INK),
)


def draw(board: Board) -> Svg:
    svg = Svg("What plugs into what", 960, 600)
    _pi(svg)
    _multiplexer(svg)
    for index, (name, tray) in enumerate(board.trays.items()):
        side = 2 * index - 1
        x = 480 + side * 350
        socket = MUX_X + side * 52
        svg.line((socket, MUX_Y), (x - side * 62, MUX_Y), stroke_width=5, stroke=MUTED)
        svg.label(socket + side * 75, MUX_Y - 16, f"socket {tray.channel}", 15)
        _oled(svg, x, MUX_Y, name)
        usb_y = 400 - 60 * index
        way = [(x, 570), (800, 570), (800, usb_y)] if side < 0 else [(x, usb_y)]
        svg.line((x, 250), *way, (750, usb_y), stroke_width=4, stroke=MUTED)
        _keyboard(svg, x, 215, name)
    for index, lead in enumerate(LEADS):
        x = HEADER_X + lead.position // 2 * PIN_PITCH
        start = MUX_X - 9 + 6 * index
        route = [(start, MUX_Y + 48), (start, 200), (x, 250), (x, HEADER_Y)]
        svg.line(*route, stroke=lead.paint, stroke_width=4)
        svg.circle(x, HEADER_Y, 6, fill=lead.paint, stroke=WHITE, stroke_width=1.5)
        svg.label(x, HEADER_Y + 19, str(lead.position), 13, fill=WHITE, font_weight="bold")
        y = 180 + 20 * index
        svg.circle(520, y, 6, fill=lead.paint)
        svg.text(532, y, f"{lead.colour}: pin {lead.position}, {lead.signal}", 15)
    return svg


def _pi(svg: Svg) -> None:
    svg.rect(385, 270, 355, 235, rx=12, fill=GREEN)
    svg.rect(HEADER_X - 9, HEADER_Y - 24, 20 * PIN_PITCH + 3, 33, fill=BOARD_BLACK)
    for column in range(20):
        for y in (HEADER_Y, HEADER_Y - PIN_PITCH):
            svg.circle(HEADER_X + column * PIN_PITCH, y, 3, fill=GOLD)
    for y, name in ((340, "USB"), (400, "USB"), (465, "LAN")):
        svg.box(720, y, 64, 48, fill=METAL, stroke=INK)
        svg.label(720, y, name, 14)
    svg.box(377, 390, 16, 44, fill=BOARD_BLACK)
    svg.text(362, 390, "SD card", 14, text_anchor="end")
    svg.box(430, 503, 36, 18, rx=5, fill=METAL, stroke=INK)
    svg.label(430, 526, "power, last", 14)
    svg.label(540, 400, "Raspberry Pi", 20, fill=WHITE, font_weight="bold")
    svg.text(500, HEADER_Y + 19, "the inner row", 13, fill=WHITE)


def _multiplexer(svg: Svg) -> None:
    svg.box(MUX_X, MUX_Y - 10, 96, 110, rx=8, fill=BOARD_BLACK)
    for x in (MUX_X - 44, MUX_X + 44):
        svg.box(x, MUX_Y, 16, 26, fill=PAPER, stroke=INK)
    svg.box(MUX_X, MUX_Y + 41, 28, 16, fill=PAPER, stroke=INK)
    svg.label(MUX_X, MUX_Y - 36, "Multiplexer", 15, fill=WHITE)


def _oled(svg: Svg, x: float, y: float, tray: str) -> None:
    svg.box(x, y, 130, 96, rx=8, fill=BOARD_BLACK)
    svg.box(x, y, 104, 56, fill="#000000", stroke=MUTED)
    svg.label(x, y, f"OLED {tray.upper()}", 20, fill=WHITE, font_weight="bold")


def _keyboard(svg: Svg, x: float, y: float, tray: str) -> None:
    svg.box(x, y, 226, 84, rx=8, fill=PAPER, stroke=INK)
    for row in range(3):
        for column in range(13):
            svg.box(x + (column - 6) * 16, y - 27 + row * 16, 13, 13, rx=2, fill=FAINT)
    svg.label(x, y + 27, f"Keyboard {tray.upper()}", 16, font_weight="bold")
