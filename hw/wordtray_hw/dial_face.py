"""The twelve drawings on a dial. The OLEDs and the printed disc draw these same strokes."""

from dataclasses import dataclass

BLANK_STAGE = 11
STAGES = range(BLANK_STAGE + 1)
STAGE_DEGREES = 30.0

WIDTH, HEIGHT = 24, 36  # the drawing's grid, y downwards; on an OLED one unit is one pixel


@dataclass(frozen=True)
class Line:
    x1: int
    y1: int
    x2: int
    y2: int


@dataclass(frozen=True)
class Circle:
    x: int
    y: int
    radius: int


Stroke = Line | Circle
Part = tuple[Stroke, ...]  # what one miss adds

_GALLOWS: tuple[Part, ...] = (
    (Line(0, 35, 23, 35),),  # ground
    (Line(3, 35, 3, 0),),  # post
    (Line(3, 0, 16, 0),),  # beam
    (Line(3, 7, 10, 0),),  # brace
    (Line(16, 0, 16, 5),),  # rope
    (Circle(16, 9, 4),),  # head
    (Line(16, 13, 16, 23),),  # body
    (Line(16, 15, 11, 20),),  # arms
    (Line(16, 15, 21, 20),),
    (Line(16, 23, 12, 31),),  # legs
    (Line(16, 23, 20, 31),),
)
_SNOWMAN: tuple[Part, ...] = (
    (Line(0, 35, 23, 35),),  # ground
    (Circle(12, 27, 8),),  # body
    (Circle(12, 12, 7),),  # head
    (Line(5, 23, 0, 18), Line(2, 20, 2, 17)),  # arms
    (Line(19, 23, 23, 19), Line(21, 21, 21, 18)),
    (Line(12, 23, 12, 24), Line(12, 27, 12, 28), Line(12, 31, 12, 32)),  # buttons
    (Line(9, 9, 9, 10), Line(15, 9, 15, 10)),  # eyes
    (Line(12, 12, 14, 13),),  # nose
    (Line(9, 15, 11, 16), Line(11, 16, 13, 16), Line(13, 16, 15, 15)),  # smile
    (Line(5, 5, 19, 5),),  # brim
    (Line(8, 5, 8, 0), Line(8, 0, 16, 0), Line(16, 0, 16, 5)),  # hat
)
DRAWINGS = {"gallows": _GALLOWS, "snowman": _SNOWMAN}


def strokes(stage: int, drawing: str = "gallows") -> tuple[Stroke, ...]:
    return tuple(stroke for part in DRAWINGS[drawing][: BLANK_STAGE - stage] for stroke in part)


def stage_degrees(stage: int) -> float:
    """Return a stage's angle from the blank one, clockwise as seen from the drawings' side."""
    return (BLANK_STAGE - stage) * STAGE_DEGREES


def shortest_turn(degrees: float) -> float:
    return (degrees + 180) % 360 - 180
