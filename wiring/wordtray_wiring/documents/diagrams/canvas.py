"""What every diagram starts with."""

from wordtray_wiring.svg import MUTED, Svg

MARGIN = 32
TOP = 96  # below the heading


def canvas(title: str, subtitle: str, width: float, height: float) -> Svg:
    svg = Svg(title, width, height)
    svg.text(MARGIN, 38, title, 22, fit=width - 2 * MARGIN, font_weight="bold")
    svg.text(MARGIN, 64, subtitle, 13, fill=MUTED)
    return svg
