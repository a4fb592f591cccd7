"""The routed boards are those that were checked, and have the shapes that the case is made for."""

import json
import math
import re

import pytest

from tests.wiring.circuit_boards.support import PROJECTS, RIBBON_HEADERS, named, parts
from wordtray_hw.board.loader import load_board
from wordtray_wiring.circuit_boards import exported, geometry
from wordtray_wiring.circuit_boards.circuits.design import REVISION

SHAPES = {"base": geometry.BASE, "tray": geometry.TRAY}
both_boards = pytest.mark.parametrize("board", SHAPES)


def near(point, mm=0.01):
    return pytest.approx(tuple(point), abs=mm)


def board_text(board):
    return (PROJECTS / board / f"{board}.kicad_pcb").read_text("utf-8")


@both_boards
def test_nothing_has_changed_since_erc_and_drc_passed(board):
    stamp = (PROJECTS / board / exported.STAMP).read_text("utf-8")
    assert exported.stamp(PROJECTS / board) == stamp, "run make kit-boards"


@both_boards
def test_no_rule_is_switched_off_and_no_violation_excluded(board):
    project = json.loads((PROJECTS / board / f"{board}.kicad_pro").read_text("utf-8"))
    drc, erc = project["board"]["design_settings"], project["erc"]
    severities = drc["rule_severities"] | erc["rule_severities"]
    assert "ignore" not in severities.values()
    assert not drc.get("drc_exclusions")
    assert not erc.get("erc_exclusions")
    assert not list((PROJECTS / board).glob("*.kicad_dru"))
    assert min(drc["rules"]["min_clearance"], drc["rules"]["min_track_width"]) > 0.1524  # 6 mil


@both_boards
def test_holes_and_keys_are_where_the_case_has_them(board):
    shape = SHAPES[board]
    holes = [(*at, size) for at, size in exported.mounting_holes(PROJECTS / board)]
    rounded = {tuple(round(mm, 1) for mm in hole) for hole in holes}
    assert rounded == {(hole.x, hole.y, hole.diameter) for hole in shape.holes}
    for key, place in shape.keys.items():
        assert tuple(named(board, key).middle) == near(place)


@pytest.mark.parametrize(
    ("board", "value", "box"),
    [
        ("base", "Pi", geometry.BASE.parts["pi socket"]),
        ("base", "piezo", geometry.BASE.parts["piezo"]),
        ("base", "shutdown", geometry.BASE.parts["shutdown"]),
        ("tray", "LED", geometry.TRAY.parts["led"]),
    ],
)
def test_tall_parts_are_where_the_case_has_them(board, value, box):
    assert tuple(named(board, value).middle) == near(box.middle)


def test_the_pi_socket_is_as_in_kicads_template_for_a_hat():
    """RaspberryPi-uHAT has it underneath, with these pins, from the corner by the card."""
    socket = named("base", "Pi")
    pads = dict(socket.pads)
    assert socket.side == "bottom"
    for pad, place in {"1": (8.37, 25.23), "2": (8.37, 27.77), "40": (56.63, 27.77)}.items():
        assert tuple(pads[pad]) == near(place)


@pytest.mark.parametrize(
    ("value", "plug"), [("OLED", "oled"), ("AS5600", "sensor"), ("motor", "motor")]
)
def test_the_trays_sockets_are_where_the_case_has_them(value, plug):
    socket = geometry.TRAY.plugs[plug].socket
    for _, at in named("tray", value).pads:
        assert abs(at.x - socket.x) < socket.width / 2
        assert abs(at.y - socket.y) < socket.depth / 2


def test_each_ribbon_header_opens_outwards():
    for board, value in RIBBON_HEADERS:
        plug, pads = SHAPES[board].plugs[value.lower()], dict(named(board, value).pads)
        assert (pads["2"].x > pads["1"].x) == (plug.opens == "right")  # the mouth is beyond pin 2
        assert named(board, value).middle.y == pytest.approx(plug.socket.y, abs=0.01)


@both_boards
def test_no_soldered_leg_stands_on_a_support(board):
    legs = [at for part in parts(board).values() if part.through_hole for _, at in part.pads]
    for support in SHAPES[board].supports:
        assert min(math.dist(support, at) for at in legs) > geometry.SUPPORT_DIAMETER / 2 + 1


@both_boards
def test_the_house_places_parts_on_one_side_only(board):
    assert {part.side for part in parts(board).values() if not part.through_hole} == {"top"}


def legends(board):
    found = re.findall(r'\(gr_text "(.*)"\s+\(at (\S+) ([-\d.]+)', board_text(board))
    return [(text, (float(x) - 20, SHAPES[board].depth + 20 - float(y))) for text, x, y in found]


def nearest_legend(board, place):
    return min(legends(board), key=lambda legend: math.dist(legend[1], place))[0]


@pytest.mark.parametrize(("board", "value"), RIBBON_HEADERS)
def test_the_silkscreen_names_each_ribbon_pin_as_the_self_test_does(board, value):
    pads = dict(named(board, value).pads)
    printed = tuple(nearest_legend(board, pads[str(pin)]) for pin in range(1, 17))
    assert printed == load_board("kit").ribbon


@pytest.mark.parametrize(
    ("board", "words"),
    [
        ("base", "ribbon A|ribbon B|Pi|TCA9548A|piezo|shutdown|3V3|5V|GND|VCC|SDA|SCL|RESET"),
        ("tray", "ribbon|OLED|AS5600|MCP23017|ULN2003|motor|GND1, GND|SDA|SCL|RESET"),
        ("tray", "3V3, MCP23017 VCC|OLED, AS5600 VCC"),
    ],
)
def test_the_silkscreen_names_every_key_beside_it_and_every_plug(board, words):
    assert set(words.split("|")) <= {text for text, _ in legends(board)}
    for key, place in SHAPES[board].keys.items():
        assert nearest_legend(board, place) == key


@both_boards
def test_the_silkscreen_and_the_schematic_give_the_revision(board):
    assert f"wordtray {board}, rev {REVISION}" in dict(legends(board))
    assert f'(rev "{REVISION}")' in (PROJECTS / board / f"{board}.kicad_sch").read_text("utf-8")
