"""A sheet in millimetres, with a ruler by which to catch a printer that scales."""

from wordtray_wiring.svg import INK, MUTED, Svg, Value

WIDTH_MM, HEIGHT_MM = 186, 250  # inside 12 mm margins on both A4 and Letter
MIDDLE_MM = WIDTH_MM / 2
RULER_MM = 100

CUT: dict[str, Value] = {"fill": "none", "stroke": INK, "stroke_width": 0.25}
GUIDE: dict[str, Value] = {**CUT, "stroke": MUTED, "stroke_dasharray": "1.2 1"}


def sheet(title: str, *instructions: str) -> Svg:
    svg = Svg(title, WIDTH_MM, HEIGHT_MM, "mm")
    svg.text(1, 4, title, 6, font_weight="bold")
    for index, line in enumerate(instructions):
        svg.text(1, 11.5 + 4.6 * index, line, 3.2, fill=MUTED)
    with svg.at(2, HEIGHT_MM - 5, stroke_width=0.2):
        svg.line((0, 0), (RULER_MM, 0), id="ruler")
        for x in range(0, RULER_MM + 1, 5):
            svg.line((x, 0), (x, -1.6 if x % 10 else -3))
            if x % 10 == 0:
                svg.label(x, 2.6, str(x), 2.4, fill=MUTED)
        note = f"Print at 100%: this ruler must measure {RULER_MM} mm."
        svg.text(RULER_MM + 6, -1, note, 3, fill=MUTED)
    return svg


def note(svg: Svg, x: float, y: float, text: str) -> None:
    svg.label(x, y, text, 2.8, fill=MUTED)


def cross(svg: Svg, x: float, y: float) -> None:
    """Draw a cross where the drill is to be set."""
    svg.line((x - 1.5, y), (x + 1.5, y), stroke_width=0.15)
    svg.line((x, y - 1.5), (x, y + 1.5), stroke_width=0.15)
