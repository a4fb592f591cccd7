"""Shots as an animated GIF."""

import math
from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageDraw

from wordtray.ui import font
from wordtray_hw import dial_face
from wordtray_hw.dial_face import Circle, Line
from wordtray_hw.errors import UserError
from wordtray_sim.demo.film import Shot, TrayShot

SIZE = (872, 396)
TRAY_SIZE = (416, 344)
OLED_SCALE = 3
WINDOW_SIZE = (92, 108)
DRAWING_SCALE = 2.4
DISC_RADIUS = 220  # from the dial's axle to the middle of a drawing

_PALETTE = ("#f4efe6", "#c9483b", "#2d6cb5", "#0b1016", "#aee9ff", "#fffaf0", "#ffd23f", "#3a2f2a")
TABLE, TRAY_A, TRAY_B, GLASS, GLOW, PAPER, LAMP, INK = range(len(_PALETTE))


def save_gif(shots: Sequence[Shot], path: Path) -> None:
    first, *others = map(_frame, shots)
    durations_ms = [round(shot.seconds * 1000) for shot in shots]
    try:
        first.save(path, "GIF", save_all=True, append_images=others, duration=durations_ms, loop=0)
    except OSError as error:
        raise UserError(f"cannot write {path}: {error.strerror}") from None


def _frame(shot: Shot) -> Image.Image:
    frame = Image.new("P", SIZE, TABLE)
    frame.putpalette(bytes.fromhex("".join(colour[1:] for colour in _PALETTE)))
    for index, tray in enumerate(shot.trays):
        frame.paste(_tray("AB"[index], TRAY_A + index, tray), (13 + index * 430, 12))
    if shot.caption:
        frame.paste(
            INK, ((SIZE[0] - font.width(shot.caption, 2)) // 2, 370), font.mask(shot.caption, 2)
        )
    return frame


def _tray(name: str, colour: int, tray: TrayShot) -> Image.Image:
    picture = Image.new("P", TRAY_SIZE, TABLE)
    pen = ImageDraw.Draw(picture)
    pen.rounded_rectangle((0, 0, TRAY_SIZE[0] - 1, TRAY_SIZE[1] - 1), 18, colour)
    pen.rounded_rectangle((9, 129, 406, 334), 8, GLASS)
    glass = tray.oled.resize((tray.oled.width * OLED_SCALE, tray.oled.height * OLED_SCALE))
    picture.paste(GLOW, (16, 136), glass)
    picture.paste(PAPER, (28, 44), font.mask(name, 6))
    pen.ellipse((76, 54, 98, 76), LAMP if tray.led else INK)
    if tray.dial_degrees is not None:
        picture.paste(_window(tray.dial_degrees), (162, 12))
        pen.rounded_rectangle((310, 42, 382, 88), 8, PAPER)
        number = str(tray.stage)
        picture.paste(INK, (346 - font.width(number, 4) // 2, 51), font.mask(number, 4))
    return picture


def _window(degrees: float) -> Image.Image:
    """Draw a dial's window. The disc turns clockwise behind it."""
    window = Image.new("P", WINDOW_SIZE, PAPER)
    pen = ImageDraw.Draw(window)
    for stage in dial_face.STAGES:
        angle = math.radians(degrees - dial_face.stage_degrees(stage))
        for stroke in dial_face.strokes(stage):
            match stroke:
                case Line(x1, y1, x2, y2):
                    pen.line((*_turned(x1, y1, angle), *_turned(x2, y2, angle)), INK, 3)
                case Circle(x, y, radius):
                    (x0, y0), r = _turned(x, y, angle), radius * DRAWING_SCALE
                    pen.ellipse((x0 - r, y0 - r, x0 + r, y0 + r), outline=INK, width=3)
    return window


def _turned(x: int, y: int, angle: float) -> tuple[float, float]:
    across = (x - dial_face.WIDTH / 2) * DRAWING_SCALE
    up = DISC_RADIUS - (y - dial_face.HEIGHT / 2) * DRAWING_SCALE
    return (
        WINDOW_SIZE[0] / 2 + across * math.cos(angle) + up * math.sin(angle),
        WINDOW_SIZE[1] / 2 + DISC_RADIUS + across * math.sin(angle) - up * math.cos(angle),
    )
