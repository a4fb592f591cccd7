"""The papers for the dials' wheels, and the hand-wired housing with its two windows."""

import math

from wordtray_hw import dial_face
from wordtray_wiring.documents.sheets.paper import CUT, GUIDE, MIDDLE_MM, cross, note, sheet
from wordtray_wiring.printed_parts.dial import sizes
from wordtray_wiring.printed_parts.dial.sizes import HAND_WIRED_DISC, HAND_WIRED_WHEEL, Disc
from wordtray_wiring.svg import FAINT, INK, MUTED, Svg

RADIUS_MM, RIM_MM = HAND_WIRED_WHEEL.radius, HAND_WIRED_WHEEL.rim
WINDOW_WIDTH_MM, WINDOW_HEIGHT_MM = HAND_WIRED_DISC.width + 3, HAND_WIRED_DISC.height + 3
WINDOW_MIDDLE_MM = HAND_WIRED_DISC.top - HAND_WIRED_DISC.height / 2  # from the axis
_CAP_HOLE_MM = sizes.CAP_DIAMETER / 2 + 0.5


def disc(drawing: str = "gallows") -> Svg:
    svg = sheet(
        f"Dial with the {drawing}",
        "Print one for each dial. Glue the disc on the wheel's face, turned any way.",
        "Glue the strips round the rim, each number over its drawing and its foot toward the disc.",
    )
    with svg.at(MIDDLE_MM, 30 + RADIUS_MM):
        _ring(svg, HAND_WIRED_DISC, drawing, (_CAP_HOLE_MM, RADIUS_MM), MUTED)
    half = len(dial_face.STAGES) // 2
    for index, stages in enumerate((dial_face.STAGES[:half], dial_face.STAGES[half:])):
        with svg.at(MIDDLE_MM, 52 + 2 * RADIUS_MM + index * (RIM_MM + 10)):
            _strip(svg, stages)
    with svg.at(MIDDLE_MM, 52 + 2 * RADIUS_MM + 2 * (RIM_MM + 10)):
        _owner_labels(svg)
    return svg


def kit_front(drawing: str) -> Svg:
    radius = sizes.KIT_WHEEL.radius
    svg = _kit_sheet("flat face", sizes.KIT_FRONT, drawing, (_CAP_HOLE_MM, radius))
    with svg.at(MIDDLE_MM, 50 + 2 * radius):
        _owner_labels(svg)
    return svg


def kit_back(drawing: str) -> Svg:
    return _kit_sheet("back", sizes.KIT_BACK, drawing, sizes.KIT_BACK_RADII)


def _kit_sheet(side: str, layout: Disc, drawing: str, radii: tuple[float, float]) -> Svg:
    svg = sheet(
        f"Dial with the {drawing}: the wheel's {side}",
        "Print one for each dial, on stiff paper. Cut along both circles.",
        f"Glue it on the wheel's {side}, with a pin through the cross and the wheel's small hole.",
    )
    with svg.at(MIDDLE_MM, 30 + radii[1]):
        _ring(svg, layout, drawing, radii, INK)
        cross(svg, 0, -sizes.PIN_HOLE_RADIUS)
    return svg


def _ring(svg: Svg, layout: Disc, drawing: str, radii: tuple[float, float], ink: str) -> None:
    """Draw the twelve stages between two circles, with their numbers in `ink`."""
    for radius in radii:
        svg.circle(0, 0, radius, **CUT)
    for stage in dial_face.STAGES:
        # Turning clockwise brings up what lay anticlockwise of the window.
        with svg.at(0, 0, -layout.turning * dial_face.stage_degrees(stage), id=f"stage-{stage}"):
            with svg.at(0, 0, dial_face.STAGE_DEGREES / 2):
                svg.line((0, -0.3 * radii[1]), (0, -radii[1]), stroke=FAINT, stroke_width=0.15)
            _number(svg, 0, -layout.number_radius, stage, layout.number_size, ink)
            _drawing(svg, layout, stage, drawing)


def _drawing(svg: Svg, layout: Disc, stage: int, drawing: str) -> None:
    scale = layout.scale
    with svg.at(-layout.width / 2, -layout.top, stroke_width=layout.pen, stroke_linecap="round"):
        for stroke in dial_face.strokes(stage, drawing):
            if isinstance(stroke, dial_face.Circle):
                x, y, radius = (scale * value for value in (stroke.x, stroke.y, stroke.radius))
                svg.circle(x, y, radius, fill="none", stroke=INK)
            else:
                ends = (stroke.x1, stroke.y1), (stroke.x2, stroke.y2)
                svg.line(*((scale * x, scale * y) for x, y in ends))


def _strip(svg: Svg, stages: range) -> None:
    cell = RADIUS_MM * math.radians(dial_face.STAGE_DEGREES)
    svg.box(0, 0, cell * len(stages), RIM_MM, **CUT)
    for index, stage in enumerate(stages):
        _number(svg, (index + 0.5 - len(stages) / 2) * cell, 0, stage, 0.75 * RIM_MM, INK)


def _owner_labels(svg: Svg) -> None:
    """Draw the labels. A dial counts for the player who faces it, not for its own tray's."""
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
    gap = sizes.RUNNING_GAP
    width = 2 * (RADIUS_MM + gap + 4)
    with svg.at(MIDDLE_MM, 80):
        _top(svg, width)
    with svg.at(MIDDLE_MM, 94 + RADIUS_MM + gap):
        _front(svg, width)
    return svg


def _top(svg: Svg, width: float) -> None:
    """Draw the housing's top, with the origin on the inner face of the front wall."""
    depth = sizes.FOOT_DEPTH + HAND_WIRED_WHEEL.face + sizes.RUNNING_GAP
    rim_middle = -sizes.RUNNING_GAP - RIM_MM / 2
    svg.rect(-width / 2, -depth, width, depth, **CUT)
    svg.box(0, rim_middle, 2 * RADIUS_MM, RIM_MM, **GUIDE)
    svg.box(0, rim_middle, WINDOW_WIDTH_MM, RIM_MM - 1, **CUT)
    note(svg, 0, rim_middle - RIM_MM, f"number: {WINDOW_WIDTH_MM:.1f} × {RIM_MM - 1:g} mm")
    svg.label(0, 7 - depth, "Top", 4.5, font_weight="bold")
    note(svg, 0, 3.5, "this edge meets the front wall")


def _front(svg: Svg, width: float) -> None:
    """Draw the housing's front, with the origin on the axis."""
    top = -RADIUS_MM - sizes.RUNNING_GAP
    floor, side, slot = sizes.MOUNT_WALL - top, width / 2, sizes.POST_WIDTH / 2 + 0.5
    left = [(-side, top), (-side, floor), (-slot, floor), (-slot, -slot)]
    svg.polygon(*left, *((-x, y) for x, y in reversed(left)), **CUT)
    svg.circle(0, 0, RADIUS_MM, **GUIDE)
    svg.box(0, 0, sizes.SENSOR_SIZE, sizes.SENSOR_SIZE, **GUIDE)
    cross(svg, 0, 0)
    svg.box(0, -WINDOW_MIDDLE_MM, WINDOW_WIDTH_MM, WINDOW_HEIGHT_MM, **CUT)
    window = f"drawing: {WINDOW_WIDTH_MM:.1f} × {WINDOW_HEIGHT_MM:.1f} mm"
    note(svg, 0, WINDOW_HEIGHT_MM / 2 + 4 - WINDOW_MIDDLE_MM, window)
    note(svg, 0, floor / 2, "slot for the post")
    svg.text(4 - side, top + 7, "Front", 4.5, font_weight="bold")
