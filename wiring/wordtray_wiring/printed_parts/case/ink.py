"""What is printed on the wheel's two papers, as thin solids in their place in a tray."""

from manifold3d import CrossSection, Manifold

from wordtray_hw import dial_face
from wordtray_wiring.printed_parts import lettering
from wordtray_wiring.printed_parts.case import drive
from wordtray_wiring.printed_parts.dial.sizes import KIT_WHEEL, Disc
from wordtray_wiring.printed_parts.shapes import circle, merged, prism, stroke
from wordtray_wiring.svg import CAPITAL_HEIGHT

_THICKNESS = 0.05


def drawing(disc: Disc, stage: int, degrees: float, motif: str = "gallows") -> Manifold:
    """Return a stage's drawing, once the wheel has turned that far forward of the blank stage."""
    strokes = merged(_stroke(disc, each) for each in dial_face.strokes(stage, motif))
    return _on_wheel(disc, strokes, stage, degrees)


def number(disc: Disc, stage: int, degrees: float) -> Manifold:
    digits = lettering.text(str(stage), CAPITAL_HEIGHT * disc.number_size, 1.1 * disc.number_size)
    return _on_wheel(disc, digits.translate((0, disc.number_radius)), stage, degrees)


def _on_wheel(disc: Disc, marks: CrossSection, stage: int, degrees: float) -> Manifold:
    back = KIT_WHEEL.face - KIT_WHEEL.web - drive.PAPER - _THICKNESS
    start = KIT_WHEEL.face + drive.PAPER if disc.turning > 0 else back
    turned = marks.scale((disc.turning, 1)).rotate(dial_face.stage_degrees(stage) - degrees)
    return drive.in_tray(prism(turned, start, start + _THICKNESS))


def _stroke(disc: Disc, line: dial_face.Stroke) -> CrossSection:
    def at(x: int, y: int) -> tuple[float, float]:
        return disc.scale * x - disc.width / 2, disc.top - disc.scale * y

    if isinstance(line, dial_face.Circle):
        middle, size = at(line.x, line.y), 2 * disc.scale * line.radius
        return circle(*middle, size + disc.pen) - circle(*middle, size - disc.pen)
    return stroke(at(line.x1, line.y1), at(line.x2, line.y2), disc.pen)
