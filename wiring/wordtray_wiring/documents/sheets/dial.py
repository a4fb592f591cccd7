"""The dial's disc and rim, and the housing with a window for each."""

import math

from wordtray_hw import dial_face
from wordtray_wiring.documents.sheets.paper import CUT, GUIDE, MIDDLE_MM, cross, note, sheet
from wordtray_wiring.printed_parts.solids.dimensions import size_mm
from wordtray_wiring.svg import FAINT, INK, MUTED, Svg

RADIUS_MM = size_mm("wheel_diameter") / 2
RIM_MM = size_mm("rim_width")

DRAWING_MM = 0.37 * RADIUS_MM  # high; any larger and its neighbours reach into the window
DRAWING_TOP_MM = RADIUS_MM - 3  # from the axis
SCALE = DRAWING_MM / (dial_face.HEIGHT - 1)
PEN_MM = 0.8
NUMBER_MM = DRAWING_TOP_MM - DRAWING_MM - 13.5  # from the axis; below the kit's window
WINDOW_WIDTH_MM, WINDOW_HEIGHT_MM = SCALE * (dial_face.WIDTH - 1) + 3, DRAWING_MM + 3
WINDOW_MIDDLE_MM = DRAWING_TOP_MM - DRAWING_MM / 2  # from the axis


def disc(drawing: str = "gallows") -> Svg:
    svg = sheet(
        f"Dial with the {drawing}",
        "Print one for each dial. Glue the disc on the wheel's face, turned any way.",
        "Glue the strips round the rim, each number over its drawing and its foot toward the disc.",
    )
    with svg.at(MIDDLE_MM, 30 + RADIUS_MM):
        svg.circle(0, 0, RADIUS_MM, **CUT)
        svg.circle(0, 0, size_mm("boss_diameter") / 2 + 0.5, **CUT)
        cross(svg, 0, 0)
        for stage in dial_face.STAGES:
            # Turning clockwise brings up what lay anticlockwise of the window.
            with svg.at(0, 0, -dial_face.stage_degrees(stage), id=f"stage-{stage}"):
                _sector(svg, stage, drawing)
    half = len(dial_face.STAGES) // 2
    for index, stages in enumerate((dial_face.STAGES[:half], dial_face.STAGES[half:])):
        with svg.at(MIDDLE_MM, 52 + 2 * RADIUS_MM + index * (RIM_MM + 10)):
            _strip(svg, stages)
    with svg.at(MIDDLE_MM, 52 + 2 * RADIUS_MM + 2 * (RIM_MM + 10)):
        _owner_labels(svg)
    return svg


def _sector(svg: Svg, stage: int, drawing: str) -> None:
    with svg.at(0, 0, dial_face.STAGE_DEGREES / 2):
        svg.line((0, -0.3 * RADIUS_MM), (0, -RADIUS_MM), stroke=FAINT, stroke_width=0.15)
    _number(svg, 0, -NUMBER_MM, stage, 4.5, MUTED)
    left = -SCALE * (dial_face.WIDTH - 1) / 2
    with svg.at(left, -DRAWING_TOP_MM, stroke_width=PEN_MM, stroke_linecap="round"):
        for stroke in dial_face.strokes(stage, drawing):
            if isinstance(stroke, dial_face.Circle):
                x, y, radius = (SCALE * value for value in (stroke.x, stroke.y, stroke.radius))
                svg.circle(x, y, radius, fill="none", stroke=INK)
            else:
                ends = (stroke.x1, stroke.y1), (stroke.x2, stroke.y2)
                svg.line(*((SCALE * x, SCALE * y) for x, y in ends))


def _strip(svg: Svg, stages: range) -> None:
    cell = RADIUS_MM * math.radians(dial_face.STAGE_DEGREES)
    svg.box(0, 0, cell * len(stages), RIM_MM, **CUT)
    for index, stage in enumerate(stages):
        _number(svg, (index + 0.5 - len(stages) / 2) * cell, 0, stage, 0.75 * RIM_MM, INK)


def _owner_labels(svg: Svg) -> None:
    """A dial counts for the player who faces it, and not for the one whose tray it stands on."""
    for x, tray, counted in ((-32, "A", "B"), (32, "B", "A")):
        with svg.at(x, 0):
            svg.box(0, 0, 52, 10, **CUT)
            svg.label(0, 0, f"{counted}'s tries left", 5.5, font_weight="bold")
            note(svg, 0, 9, f"beside the number on tray {tray}")


def _number(svg: Svg, x: float, y: float, stage: int, size: float, colour: str) -> None:
    svg.label(x, y, str(stage), size, fill=colour, font_weight="bold")
    if stage in (6, 9):  # one of the players sees them upside down
        svg.box(x, y + 0.48 * size, 0.5 * size, 0.07 * size, fill=colour)


def housing() -> Svg:
    svg = sheet(
        "Dial housing: cut-outs",
        "Tape on card or plywood and cut out the solid shapes. Dashed lines show what lies behind.",
        "The front faces the opponent, its inner face level with that of the sensor's post.",
    )
    gap = size_mm("running_gap")
    width = 2 * (RADIUS_MM + gap + 4)
    with svg.at(MIDDLE_MM, 80):
        _top(svg, width)
    with svg.at(MIDDLE_MM, 94 + RADIUS_MM + gap):
        _front(svg, width)
    return svg


def _top(svg: Svg, width: float) -> None:
    """The origin is on the inner face of the front wall."""
    depth = size_mm("foot_depth") + size_mm("wheel_face") + size_mm("running_gap")
    rim_middle = -size_mm("running_gap") - RIM_MM / 2
    svg.rect(-width / 2, -depth, width, depth, **CUT)
    svg.box(0, rim_middle, 2 * RADIUS_MM, RIM_MM, **GUIDE)
    svg.box(0, rim_middle, WINDOW_WIDTH_MM, RIM_MM - 1, **CUT)
    note(svg, 0, rim_middle - RIM_MM, f"number: {WINDOW_WIDTH_MM:.1f} × {RIM_MM - 1:g} mm")
    svg.label(0, 7 - depth, "Top", 4.5, font_weight="bold")
    note(svg, 0, 3.5, "this edge meets the front wall")


def _front(svg: Svg, width: float) -> None:
    """The origin is on the axis."""
    top = -RADIUS_MM - size_mm("running_gap")
    floor, side, slot = size_mm("wall") - top, width / 2, size_mm("post_width") / 2 + 0.5
    left = [(-side, top), (-side, floor), (-slot, floor), (-slot, -slot)]
    svg.polygon(*left, *((-x, y) for x, y in reversed(left)), **CUT)
    svg.circle(0, 0, RADIUS_MM, **GUIDE)
    svg.box(0, 0, size_mm("sensor_size"), size_mm("sensor_size"), **GUIDE)
    cross(svg, 0, 0)
    svg.box(0, -WINDOW_MIDDLE_MM, WINDOW_WIDTH_MM, WINDOW_HEIGHT_MM, **CUT)
    window = f"drawing: {WINDOW_WIDTH_MM:.1f} × {WINDOW_HEIGHT_MM:.1f} mm"
    note(svg, 0, WINDOW_HEIGHT_MM / 2 + 4 - WINDOW_MIDDLE_MM, window)
    note(svg, 0, floor / 2, "slot for the post")
    svg.text(4 - side, top + 7, "Front", 4.5, font_weight="bold")
