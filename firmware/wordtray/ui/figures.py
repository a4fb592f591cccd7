"""The drawing at each stage, the figure who got away, stars and fireworks."""

import math
from functools import cache

from PIL import Image, ImageDraw

from wordtray.ui.canvas import Canvas
from wordtray_hw import dial_face
from wordtray_hw.dial_face import Circle, Line, Stroke

LEFT, TOP = 104, 10
GROW_FRAMES, JUMP_FRAMES, BURST_FRAMES = 6, 6, 4
GROW_S, CHEER_S = 0.6, 1.8  # for a screen's `animation_s`

_GROUND = Line(0, 35, 23, 35)
_TRUNK = (Circle(12, 10, 4), Line(12, 14, 12, 23))
_STANDING = (
    *(Line(12, 18, 4, 12), Line(12, 18, 20, 12), Line(12, 23, 6, 31), Line(12, 23, 18, 31)),
    *(Line(1, 3, 3, 5), Line(7, 0, 8, 2), Line(16, 2, 17, 0), Line(21, 5, 23, 3)),  # sparks
)
_CROUCHING = (Line(12, 17, 5, 22), Line(12, 17, 19, 22), Line(12, 23, 9, 34), Line(12, 23, 15, 34))
_LEAPING = (Line(12, 17, 2, 17), Line(12, 17, 22, 17), Line(12, 23, 3, 28), Line(12, 23, 21, 28))
_JUMP = (_CROUCHING, _CROUCHING, _LEAPING, _STANDING, _STANDING, _LEAPING)


def draw_figure(canvas: Canvas, drawing: str, stage: int, *, growing: bool = False) -> None:
    """Draw the gallows or the snowman. A growing one gets its newest part stroke by stroke."""
    strokes = dial_face.strokes(stage, drawing)
    share = 1.0
    if growing and canvas.frame is not None:
        share = min((canvas.frame + 1) / GROW_FRAMES, 1)
    older = dial_face.strokes(min(stage + 1, dial_face.BLANK_STAGE), drawing)
    canvas.image.paste(_picture(older, strokes[len(older) :], share), (LEFT, TOP))


def draw_cheering(canvas: Canvas) -> None:
    """Draw the figure who got away. It jumps for as long as its screen is animated."""
    limbs = _STANDING if canvas.frame is None else _JUMP[canvas.frame % JUMP_FRAMES]
    canvas.image.paste(_picture((_GROUND, *_TRUNK, *limbs)), (LEFT, TOP))


def draw_firework(canvas: Canvas, x: int, y: int, *, delay_frames: int = 0) -> None:
    """Draw bursts 15 pixels across, round this point, for as long as the screen is animated."""
    if canvas.frame is not None and canvas.frame >= delay_frames:
        radius = 1 + 2 * ((canvas.frame - delay_frames) % BURST_FRAMES)
        for eighth in range(8):
            across, down = math.cos(eighth * math.pi / 4), math.sin(eighth * math.pi / 4)
            ends = [(x + round(r * across), y + round(r * down)) for r in (radius - 1, radius)]
            canvas.pen.line(ends, fill=255)


def draw_star(canvas: Canvas, x: int, y: int, radius: int) -> None:
    """Draw a filled star of five points round this centre."""
    corners = []
    for tenth in range(10):
        reach, angle = radius * (0.45 if tenth % 2 else 1), tenth * math.pi / 5
        corners.append((x + round(reach * math.sin(angle)), y - round(reach * math.cos(angle))))
    canvas.pen.polygon(corners, fill=255)


@cache
def _picture(
    whole: tuple[Stroke, ...], begun: tuple[Stroke, ...] = (), share: float = 1
) -> Image.Image:
    picture = Image.new("1", (dial_face.WIDTH, dial_face.HEIGHT))
    pen = ImageDraw.Draw(picture)
    for stroke in whole:
        _draw_stroke(pen, stroke, 1)
    for index, stroke in enumerate(begun):
        if (own_share := min(share * len(begun) - index, 1)) > 0:
            _draw_stroke(pen, stroke, own_share)
    return picture


def _draw_stroke(pen: ImageDraw.ImageDraw, stroke: Stroke, share: float) -> None:
    match stroke:
        case Line(x1, y1, x2, y2):
            end = x1 + round((x2 - x1) * share), y1 + round((y2 - y1) * share)
            pen.line(((x1, y1), end), fill=255)
        case Circle(x, y, radius):
            square = (x - radius, y - radius, x + radius, y + radius)
            pen.arc(square, -90, 360 * share - 90, fill=255)
