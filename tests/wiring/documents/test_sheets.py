"""The printed sheets, measured in millimetres."""

import math
import re
from itertools import pairwise
from xml.etree import ElementTree

import pytest

from wordtray_hw import dial_face
from wordtray_wiring.documents.sheets import dial
from wordtray_wiring.printed_parts.dial.sizes import HAND_WIRED_WHEEL


def numbers(text):
    return [float(number) for number in re.findall(r"-?[\d.]+", text)]


def turned(x, y, degrees):
    """Clockwise, with y downwards."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return x * cos - y * sin, x * sin + y * cos


def points(element):
    """The corners of all that is drawn, in the coordinates of the element's parent."""
    found = numbers(element.get("points", ""))
    own = list(zip(found[::2], found[1::2], strict=True))
    if element.tag.endswith("rect"):
        x, y, width, height = (float(element.get(name)) for name in ("x", "y", "width", "height"))
        own = [(x, y), (x + width, y + height)]
    own += [point for child in element for point in points(child)]
    left, top, degrees = numbers(element.get("transform", "0 0 0"))
    return [(left + x, top + y) for x, y in (turned(*point, degrees) for point in own)]


def sheet(documents, name):
    return ElementTree.fromstring(documents[f"print/{name}.svg"])


def assert_true_size_and_on_the_paper(documents):
    for name in re.findall(r"print/([\w-]+)", " ".join(documents)):
        root = sheet(documents, name)
        _, _, width, height = numbers(root.get("viewBox"))
        assert (root.get("width"), root.get("height")) == (f"{width:g}mm", f"{height:g}mm")
        assert width <= 210 - 20 and height <= 279.4 - 20  # A4's width, Letter's height
        assert points(root.find(".//*[@id='ruler']")) == [(0, 0), (100, 0)]
        assert all(0 <= x <= width and 0 <= y <= height for x, y in points(root)), name


def test_every_sheet_is_true_size_and_fits_both_papers(reference):
    assert len([path for path in reference if path.startswith("print/")]) == 9
    assert_true_size_and_on_the_paper(reference)


@pytest.mark.parametrize(("width", "first_row"), [(10, "ABCDEFGHIJ"), (11, "ABCDEFGH")])
def test_keys_lie_as_they_are_wired_while_that_fits(width, first_row, generate, edited):
    moved = " ".join("IJK"[: width - 8])
    columns = {"26, 20]": "26, 20, 12, 13, 21]"}
    found = generate(edited("starter", {**columns, f'"{moved} ': '"', 'G H"': f'G H {moved}"'}))
    assert_true_size_and_on_the_paper(found)
    labels = [text for text in sheet(found, "tray-a").iterfind(".//{*}text") if text.text.isupper()]
    top = next(text.get("y") for text in labels if text.text == "A")
    assert "".join(text.text for text in labels if text.get("y") == top) == first_row


@pytest.mark.parametrize("error_degrees", [-2, 0, 2])
@pytest.mark.parametrize("stage", dial_face.STAGES)
@pytest.mark.parametrize(("file", "figure"), [("dial", "gallows"), ("dial-snowman", "snowman")])
def test_the_window_shows_the_whole_of_one_drawing_and_no_other(
    file, figure, stage, error_degrees, reference
):
    def in_window(point):
        x, y = turned(*point, dial_face.stage_degrees(stage) + error_degrees)
        across, up = abs(x), abs(y + dial.WINDOW_MIDDLE_MM)
        return across < dial.WINDOW_WIDTH_MM / 2 and up < dial.WINDOW_HEIGHT_MM / 2

    root = sheet(reference, file)
    for other in dial_face.STAGES:
        sector = root.find(f".//*[@id='stage-{other}']")
        drawing = sector.find("*[@stroke-linecap]")
        assert len(drawing) == len(dial_face.strokes(other, figure))
        degrees = numbers(sector.get("transform"))[2]
        seen = [in_window(turned(*point, degrees)) for point in points(drawing)]
        assert all(seen) if other == stage else not any(seen)


def test_the_strips_go_once_round_the_wheel_and_rise_clockwise_as_the_disc_does(reference):
    root = sheet(reference, "dial")
    strips = [group for group in root if group.find("{*}rect") is not None]
    length = sum(float(strip[0].get("width")) for strip in strips)
    assert length == pytest.approx(math.tau * HAND_WIRED_WHEEL.radius, abs=0.05)
    shown = [int(text.text) for strip in strips for text in strip.iterfind("{*}text")]
    angles = [numbers(root.find(f".//*[@id='stage-{n}']").get("transform"))[2] for n in shown]
    assert [after - before for before, after in pairwise(angles)] == [30] * 11


def test_the_lettergraph_has_the_boxs_blue_row(reference):
    row = sheet(reference, "lettergraph").find(".//*[@id='blue']")
    assert [text.text for text in row.iterfind("{*}text")] == ["blue", *"ENQTA"]
