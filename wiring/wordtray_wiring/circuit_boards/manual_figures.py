"""The manual's assembly drawings, from the routed boards' own coordinates. A unit is 1 mm."""

import argparse
import tempfile
from collections.abc import Mapping
from pathlib import Path

from wordtray_wiring.circuit_boards import exported, geometry, house_lists, house_preview
from wordtray_wiring.circuit_boards.exported import Footprint
from wordtray_wiring.circuit_boards.geometry import BASE, TRAY, Box, CircuitBoard
from wordtray_wiring.svg import FAINT, INK, MUTED, PAPER, WHITE, Svg

BLUE, ORANGE, GREEN, PURPLE, RED = "#8ec5f2", "#ffc477", "#a8dca8", "#d5b8f2", "#f7a8a8"

# A colour, a caption, and how the names of its parts' packages begin.
SOLDER_STEPS = (
    (RED, "1  Chips, transistors, small sockets", ("SOIC", "TSSOP", "SOT", "JST_SH")),
    (ORANGE, "2  Other small parts", ("R_", "C_", "D_", "LED_0805", "Fuse")),
    (GREEN, "3  Switches", ("SW_",)),
    (BLUE, "4  Plugs, piezo and LED", ("IDC", "Buzzer", "JST_XH", "LED_D")),
    (PURPLE, "5  The Pi's socket, on the back", ("PinSocket_2x20",)),
)
_POLARISED = ("SOIC", "TSSOP", "SOT", "D_SOD-123", "LED_")
_MOTOR_WIRES = ("#2f6fde", "#f28ab2", "#e8c511", "#f2891f", "#d62828")
_OLED_WIRES = {"GND": INK, "VCC": "#d62828", "SCL": "#e8c511", "SDA": "#2f6fde"}
_LINE: dict[str, str | float] = {"stroke": INK, "stroke_width": 0.25}

Boards = Mapping[str, Mapping[str, Footprint]]


def draw(projects: Path) -> dict[str, str]:
    """Return the text of each picture, by its file's name."""
    boards = {name: exported.footprints(projects / name) for name in exported.BOARDS}
    with tempfile.TemporaryDirectory() as lists:
        for name in exported.BOARDS:
            house_lists.write(projects / name, Path(lists))
        placement = house_preview.draw(projects, Path(lists))
    return {
        "kit-solder.svg": str(_solder(boards)),
        "kit-plugs.svg": str(_plugs(boards)),
        "kit-placement.svg": placement,
    }


def _solder(boards: Boards) -> Svg:
    svg = Svg("What is soldered where, and in what order", 241, 166, "mm")
    for shape, left in ((BASE, 5), (TRAY, 80)):
        with svg.at(left, 161):
            _outline(svg, shape)
            for colour, _caption, packages in SOLDER_STEPS:
                for part in boards[shape.name].values():
                    if part.package.startswith(packages):
                        _part(svg, part, colour)
    for index, (colour, caption, _packages) in enumerate(SOLDER_STEPS):
        x, y = 82 + 72 * (index // 3), 8 + 6.5 * (index % 3)
        svg.box(x, y, 4, 4, fill=colour, **_LINE)
        svg.text(x + 4, y, caption, 3.4)
    svg.circle(154, 21, 0.7, fill=INK)
    svg.text(158, 21, "Pin 1, or a cathode", 3.4)
    return svg


def _part(svg: Svg, part: Footprint, colour: str) -> None:
    xs, ys = zip(*(at for number, at in part.pads if number.isdigit()), strict=True)
    width, depth = max(xs) - min(xs) + 2, max(ys) - min(ys) + 2
    x, y = part.middle
    svg.box(x, -y, width, depth, fill=colour, **_LINE)
    if part.package.startswith(_POLARISED):
        first = dict(part.pads)["1"]
        svg.circle(first.x, -first.y, 0.5, fill=INK)
    if part.package.startswith(("D_SOD-123", "LED_0805")):
        return  # all of a kind are alike
    text = part.value.removeprefix("polyfuse ").replace("AP2112K-3.3", "3.3 V").removesuffix(" 5V")
    if part.package.startswith("SOT-23-5"):
        svg.text(x + width / 2 + 0.6, -y, text, 1.9)
    elif part.package.startswith("SOT"):
        svg.label(x, -y, part.reference, 1.6)
    elif part.package.startswith(("LED_D", "JST_SH")):
        svg.label(x, -y + depth / 2 + 1.1, text, 1.6)
    else:
        with svg.at(x, -y, -90 if depth > width else 0):
            svg.label(0, 0, text, 2.4 if min(width, depth) > 3 else 1.6, fit=max(width, depth) + 1)


def _plugs(boards: Boards) -> Svg:
    svg = Svg("What is plugged where", 280, 200, "mm")
    with svg.at(8, 188):
        _plugged_tray(svg, boards["tray"])
        near, far = TRAY.plugs["ribbon"].plug, BASE.plugs["ribbon a"].plug
        base_left, base_up = 186.0, 2.0
        start, end = (near.x, -near.y), (base_left + far.x, -far.y - base_up)
        edges = [
            (x, y + side * 10) for side, way in ((-1, 1), (1, -1)) for x, y in (start, end)[::way]
        ]
        svg.polygon(*edges, fill=FAINT, **_LINE)
        _box(svg, near, BLUE)
        svg.label(175, -122, "ribbon", 3.6)
        with svg.at(base_left, -base_up):
            _plugged_base(svg)
    return svg


def _plugged_tray(svg: Svg, parts: Mapping[str, Footprint]) -> None:
    by_value = {part.value: dict(part.pads) for part in parts.values()}
    _outline(svg, TRAY)
    _keys(svg, TRAY)
    _box(svg, TRAY.plugs["ribbon"].socket, MUTED)

    _box(svg, TRAY.plugs["motor"].socket, WHITE)
    for pin, colour in enumerate(_MOTOR_WIRES, start=1):
        x, y = by_value["motor"][str(pin)]
        svg.line((x, -y), (x, -142), stroke=colour, stroke_width=1.4)
    motor_x = TRAY.plugs["motor"].socket.x
    svg.circle(motor_x, -153, 14, fill=FAINT, **_LINE)
    svg.label(motor_x, -153, "motor", 3.6)

    sensor = TRAY.plugs["sensor"].socket
    _box(svg, sensor, WHITE)
    svg.line((sensor.x, -sensor.y), (sensor.x - 14, -152), stroke_width=1.4)
    width, depth = geometry.SENSOR_BOARD
    svg.box(sensor.x - 14, -160, width, depth, fill=BLUE, **_LINE)
    svg.label(sensor.x - 14, -160, "AS5600", 3.6)

    _oled_on_its_lead(svg)


def _oled_on_its_lead(svg: Svg) -> None:
    socket = TRAY.plugs["oled"].socket
    svg.box(socket.x - 5, -164, 60, 34, fill=BLUE, **_LINE)
    svg.label(socket.x - 5, -174, "OLED", 3.6)
    svg.label(socket.x - 5, -167, "Go by its print: the order varies", 3)
    for index, (pin, colour) in enumerate(_OLED_WIRES.items()):
        x = socket.x - 5 + 11 * (index - 1.5)
        svg.line(
            (socket.x, -socket.y),
            (socket.x, -124),
            (x, -140),
            (x, -151),
            stroke=colour,
            stroke_width=1.2,
        )
        svg.label(x, -155, pin, 3.4, font_weight="bold")
    _box(svg, socket, WHITE)


def _plugged_base(svg: Svg) -> None:
    _outline(svg, BASE)
    _keys(svg, BASE)
    pi = geometry.PIS["zero"]
    _box(svg, pi.board, GREEN, fill_opacity=0.6, stroke_dasharray="1.5 1")
    _box(svg, BASE.parts["pi socket"], PURPLE)
    _box(svg, pi.ports["card"], WHITE)
    svg.label(pi.ports["card"].x, -pi.ports["card"].y, "SD card", 3)
    svg.label(39, -14, "Pi, face up, below", 3.4)
    for name, plug in BASE.plugs.items():
        _box(svg, plug.socket, MUTED)
        _box(svg, plug.plug, BLUE)
        svg.label(plug.socket.x, -plug.socket.y, name[-1].upper(), 5, fill=WHITE)
    with svg.at(BASE.width + 15, -BASE.plugs["ribbon b"].plug.y, -90):
        svg.label(0, 0, "ribbon to tray B", 3.6)


def _outline(svg: Svg, shape: CircuitBoard) -> None:
    radius = geometry.CORNER_RADIUS
    svg.rect(0, -shape.depth, shape.width, shape.depth, rx=radius, fill=PAPER, **_LINE)
    for hole in shape.holes:
        svg.circle(hole.x, -hole.y, hole.diameter / 2, fill=WHITE, **_LINE)


def _keys(svg: Svg, shape: CircuitBoard) -> None:
    size = geometry.SWITCH_WIDTH
    for key, (x, y) in shape.keys.items():
        svg.box(x, -y, size, size, fill=WHITE, stroke=FAINT, stroke_width=0.3)
        svg.label(x, -y, key, 3.4, fit=size, fill=MUTED)


def _box(svg: Svg, box: Box, colour: str, **style: str | float) -> None:
    svg.box(box.x, -box.y, box.width, box.depth, fill=colour, **_LINE, **style)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("projects", type=Path, help="the folder that holds base/ and tray/")
    parser.add_argument("output", type=Path)
    arguments = parser.parse_args()
    for name, text in draw(arguments.projects).items():
        (arguments.output / name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
