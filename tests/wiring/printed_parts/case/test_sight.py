"""Who sees what, by lines of sight. Eyes are in the tray's coordinates."""

import math
from itertools import product

import numpy as np
import pytest

from tests.wiring.printed_parts.case.support import built, without
from wordtray_hw.dial_face import DRAWINGS, STAGES, stage_degrees
from wordtray_wiring.circuit_boards.geometry import OLEDS, TRAY
from wordtray_wiring.printed_parts.case import assembly, dial, hood, keycaps, tray
from wordtray_wiring.printed_parts.case.shapes import around, union

BACK_Y = tray.OUTSIDE.bounds()[3]
STOP_DEGREES = 2  # how far from a stage the dial may stop


def eye(aside, y, above_table):
    return dial.X + aside, y, tray.UNDERSIDE + above_table


PLAYERS = [eye(x, y, z) for x in (-50, 50) for y, z in ((-150, 200), (-150, 450), (-50, 300))]
CHILD_LEANING_BACK = eye(0, -300, 200)  # too far off to read a small OLED


def seen(points, eyes, obstacle):
    return [(p, e) for p, e in product(points, eyes) if not obstacle.ray_cast(e, tuple(p))]


def spots(x, y, width, depth, z):
    return [(*at, z) for at in product((x, *around(x, width)), (y, *around(y, depth)))]


def secrets(size):
    lit, top = OLEDS[size].picture, keycaps.TOP + keycaps.LEGEND_HEIGHT + 0.05
    keys = [spots(*at, keycaps.WIDTH, keycaps.WIDTH, top) for at in TRAY.keys.values()]
    return spots(lit.x, lit.y, lit.width, lit.depth, lit.top + 0.05), np.concatenate(keys)


def ink(solid):
    """Its corners, about one in each 0.2 mm."""
    corners = solid.to_mesh().vert_properties[:, :3].astype(float)
    return corners[np.unique((corners / 0.2).round(), axis=0, return_index=True)[1]]


def opponents(steepest):
    """From the tray's back edge onward, far to each side, and up to that slope from its front."""
    return [
        eye(x, y, share * steepest * y)
        for x in (-1000, -400, -150, -60, 0, 60, 150, 400, 1000)
        for y in (BACK_Y + 1, 350, 600, 1000)
        for share in (0.1, 0.4, 0.7, 1)
    ]


@pytest.mark.parametrize("size", OLEDS)
def test_the_opponent_sees_no_key_and_nothing_of_the_oled(size):
    picture, keys = secrets(size)
    shell = built(size).printed["hood"]
    assert seen(picture, opponents(math.tan(math.radians(55))), shell) == []
    if size == "2.4":
        assert seen(keys, opponents(math.tan(math.radians(52))), shell) == []


def test_one_who_leans_right_over_does():
    picture, keys = secrets("2.4")
    shell = built("2.4").printed["hood"]
    assert seen(keys, [eye(0, 300, 600)], shell)
    assert seen(picture, [eye(0, -20, 600)], shell)


@pytest.mark.parametrize("size", OLEDS)
def test_the_player_sees_the_whole_picture_the_led_and_every_key(size):
    picture, keys = secrets(size)
    led = built(size).bought["led"].bounding_box()[5]
    points = [*picture, *keys[::9], (*TRAY.parts["led"].middle, led)]
    eyes = PLAYERS + [CHILD_LEANING_BACK] * (size == "2.4")
    assert len(seen(points, eyes, union(built(size).printed.values()))) == len(points) * len(eyes)


@pytest.fixture
def table():
    """The tray but for its wheel, and the opponent's own hood, which they look over."""
    own = union(without(built("2.4").printed, "wheel").values())
    return own + assembly.opposite(built("2.4").printed["hood"])


def seated():
    """A child and an adult, 10 cm and 25 cm back from the other tray."""
    edge = 2 * BACK_Y + assembly.TRAY_GAP
    return [eye(x, edge + y, z) for x in (-120, 0, 120) for y in (100, 250) for z in (300, 500)]


@pytest.mark.parametrize("motif", DRAWINGS)
@pytest.mark.parametrize(
    "stage", [0, *(pytest.param(n, marks=pytest.mark.kit) for n in STAGES[1:])]
)
def test_the_opponent_sees_one_whole_stage_and_none_of_its_neighbours(stage, motif, table):
    degrees, eyes = stage_degrees(stage), seated()
    own = ink(dial.drawing(stage, degrees, motif)) if stage < STAGES[-1] else []
    assert len(seen(own, eyes, table)) == len(own) * len(eyes)
    assert seen(ink(dial.numbers(stage, degrees)[0]), eyes, table) == []  # not even half of it
    for off, step in product((-STOP_DEGREES, STOP_DEGREES), (-1, 1)):
        other = (stage + step) % len(STAGES)
        marks = dial.drawing(other, degrees + off, motif) + dial.numbers(other, degrees + off)[0]
        assert seen(ink(marks), eyes, table) == []


def test_a_dial_between_two_stages_shows_both(table):
    for stage in (0, 1):
        assert seen(ink(dial.drawing(stage, stage_degrees(0) - 15)), seated(), table)


def test_the_roof_shows_one_number_to_both_players(table):
    above = [eye(0, dial.RIM_Y + way * 400, hood.TOP + 400) for way in (-1, 1)]
    own = ink(dial.numbers(10, stage_degrees(10))[1])
    middle = own[abs(own[:, 1] - dial.RIM_Y) < 2.4]
    assert len(seen(middle, above, table)) == 2 * len(middle) > 0
    for other in (9, 11):
        assert seen(ink(dial.numbers(other, stage_degrees(10))[1]), above, table) == []
