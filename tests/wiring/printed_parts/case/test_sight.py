"""Who sees and reaches what. Eyes are in the tray's coordinates; body sizes are estimates."""

import math
from functools import cache
from itertools import product

import numpy as np
import pytest
from manifold3d import Manifold

from tests.wiring.printed_parts.case.support import built, overlap, swept, without
from wordtray_hw.dial_face import DRAWINGS, STAGES, stage_degrees
from wordtray_wiring.circuit_boards.geometry import BASE, PIS, TRAY
from wordtray_wiring.printed_parts.case import assembly, bottom, console, face_plate, ink, keycaps
from wordtray_wiring.printed_parts.case.dimensions import MIDDLE_X, TABLE_Z
from wordtray_wiring.printed_parts.case.oleds import OLEDS, area
from wordtray_wiring.printed_parts.dial.sizes import KIT_BACK, KIT_FRONT
from wordtray_wiring.printed_parts.shapes import around, union

BACK_Y = bottom.OUTSIDE.bounds()[3]
OTHER_FRONT_Y = 2 * assembly.TABLE_MIDDLE_Y
STOP_DEGREES = 2  # how far from a stage the dial may stop
TALL_ADULT_MM = 560  # of the eyes over the table
CHILDS_ARM_MM = 480  # from the shoulder to the fingertip
RELEASED_DRAWING_MM, RELEASED_WINDOW_MM2 = 20.35, 16 * 31


def eye(aside, y, above_table):
    return MIDDLE_X + aside, y, TABLE_Z + above_table


CHILDREN = [eye(*at) for at in product((-50, 0, 50), (-150, -300), (200, 300))]
ADULTS = [eye(*at) for at in product((-50, 0, 50), (-150, -300), (450, TALL_ADULT_MM))]
LEANING_IN = [eye(x, -50, 300) for x in (-50, 50)]
PLAYERS = CHILDREN + ADULTS + LEANING_IN


def seen(points, eyes, obstacle):
    return [(p, e) for p, e in product(points, eyes) if not obstacle.ray_cast(e, tuple(p))]


def hidden(points, eyes, obstacle):
    return [(p, e) for p, e in product(points, eyes) if obstacle.ray_cast(e, tuple(p))]


def spots(x, y, width, depth):
    return product((x, *around(x, width)), (y, *around(y, depth)))


def picture(size, glass_height):
    """Return the middle of the OLED's lit area, and then eight points round its edge."""
    oled = OLEDS[size]
    left, low, right, high = area(oled.picture).bounds()
    z = console.oled_back(oled) + 1.2 + glass_height + 0.05
    places = spots(0, (low + high) / 2, right - left, high - low)
    return [console.point(x, console.OLED_TOP + y, z) for x, y in places]


def key_tops(width):
    top = keycaps.height("A").top + keycaps.LEGEND_HEIGHT + 0.05
    return [(*spot, top) for at in TRAY.keys.values() for spot in spots(*at, width, width)]


def marks(solid):
    """Return the corners of some ink, about one in each 0.2 mm."""
    corners = solid.to_mesh().vert_properties[:, :3].astype(float)
    return corners[np.unique((corners / 0.2).round(), axis=0, return_index=True)[1]]


@cache
def shell(size):
    """Return a tray without its wheel, which is paper in the windows."""
    return union(without(built(size).printed, "wheel").values())


@cache
def table():
    """Return the tray, and the opponent's own hood and face, which they look over."""
    printed = built("2.4").printed
    return shell("2.4") + assembly.opposite(printed["hood"] + printed["face"])


def opponents(degrees):
    """Return eyes behind the tray, far to each side, and up to that slope from its front."""
    return [
        eye(x, y, share * math.tan(math.radians(degrees)) * y)
        for x in (-1000, -400, -150, -60, 0, 60, 150, 400, 1000)
        for y in (BACK_Y + 1, 350, 600, 1000)
        for share in (0.1, 0.4, 0.7, 1)
    ]


def seated_adults():
    """Return eyes from right over the other tray's front edge backward, and 40 cm to each side."""
    places = product(range(-400, 401, 100), (0, 100, 250), (350, 450, TALL_ADULT_MM))
    return [eye(x, OTHER_FRONT_Y + y, z) for x, y, z in places]


def secret_hider(size):
    return shell(size) + built(size).bought["papers"]


def test_a_seated_adult_sees_no_key_and_nothing_of_the_oled():
    secrets = key_tops(keycaps.WIDTH) + picture("2.4", max(OLEDS["2.4"].glass_heights))
    assert seen(secrets, seated_adults(), secret_hider("2.4")) == []


@pytest.mark.kit
@pytest.mark.parametrize("size", OLEDS)
def test_nor_does_anyone_behind_the_tray_and_below_45_degrees(size):
    hider = secret_hider(size)
    assert seen(picture(size, max(OLEDS[size].glass_heights)), opponents(52), hider) == []
    assert seen(key_tops(keycaps.WIDTH), opponents(45), hider) == []


def test_one_who_stands_and_leans_over_does():
    assert seen(key_tops(keycaps.WIDTH), [eye(0, 400, 700)], shell("2.4"))
    assert seen(picture("2.4", 4), [eye(0, -20, 600)], shell("2.4"))


@pytest.mark.parametrize("size", OLEDS)
def test_child_and_adult_see_the_whole_picture_the_led_and_every_key(size):
    led = *TRAY.parts["led"].middle, built(size).bought["led"].bounding_box()[5] - 1
    pictures = [point for glass in OLEDS[size].glass_heights for point in picture(size, glass)]
    assert hidden([*pictures, *key_tops(0)[::9], led], PLAYERS, shell(size)) == []


@pytest.mark.parametrize("size", OLEDS)
def test_the_oled_is_within_35_degrees_of_facing_a_child(size):
    middle, left, _, below, *_ = np.array(picture(size, 2))[[0, 3, 6, 1]]
    normal = np.cross(left - middle, below - middle)
    ways = np.array(CHILDREN) - middle
    cosines = ways @ normal / np.linalg.norm(ways, axis=1) / np.linalg.norm(normal)
    print(f"{np.degrees(np.arccos(cosines.min())):.0f}° at most")
    assert cosines.min() > math.cos(math.radians(35))


def test_the_drawing_and_its_window_have_twice_the_released_area():
    assert (KIT_FRONT.height / RELEASED_DRAWING_MM) ** 2 >= 2
    assert face_plate.WINDOW.area() >= 2 * RELEASED_WINDOW_MM2


def across():
    """Return the eyes of a child and an adult, 10 cm and 25 cm back from the other tray."""
    places = product((-120, 0, 120), (100, 250), (260, 300, 500))
    return [eye(x, OTHER_FRONT_Y + y, z) for x, y, z in places]


def shown(disc, stage, degrees, motif):
    number = ink.number(disc, stage, degrees)
    return marks(number + ink.drawing(disc, stage, degrees, motif))


def one_quick_stage():
    slow = pytest.mark.kit
    cases = product(STAGES, DRAWINGS)
    return [pytest.param(*case, marks=[] if case == (0, "gallows") else slow) for case in cases]


@pytest.mark.parametrize(("stage", "motif"), one_quick_stage())
@pytest.mark.parametrize("disc", [KIT_FRONT, KIT_BACK], ids=["opponent", "owner"])
def test_a_window_shows_one_whole_stage_and_none_of_its_neighbours(disc, stage, motif):
    degrees, eyes = stage_degrees(stage), across() if disc is KIT_FRONT else CHILDREN + ADULTS
    assert hidden(shown(disc, stage, degrees, motif), eyes, table()) == []
    for off, step in product((-STOP_DEGREES, STOP_DEGREES), (-1, 1)):
        other = (stage + step) % len(STAGES)
        assert seen(shown(disc, other, degrees + off, motif), eyes, table()) == []


def test_a_dial_between_two_stages_shows_both():
    for stage in (0, 1):
        assert seen(marks(ink.drawing(KIT_FRONT, stage, stage_degrees(0) - 15)), across(), table())


def moved(point, move):
    return move(Manifold.cube(center=True).translate(point)).bounding_box()


@pytest.mark.parametrize("model", PIS)
@pytest.mark.parametrize("seat", [lambda solid: solid, assembly.opposite], ids=["b", "a"])
def test_both_players_see_and_a_child_reaches_every_dice_key(seat, model):
    def placed(solid):
        return seat(assembly.beside(solid))

    things = table() + placed(built(model).printed["lid"])
    top = keycaps.height("red").top + keycaps.LEGEND_HEIGHT + 0.1
    keys = [np.add(moved((*at, top), placed)[:3], 0.5) for at in BASE.keys.values()]
    assert hidden(keys, PLAYERS, things) == []
    shoulder = eye(math.copysign(120, keys[0][0] - MIDDLE_X), -120, 80)
    for key in keys:
        assert math.dist(shoulder, key) < CHILDS_ARM_MM
        wrist = np.add(key, (0, 0, 36))
        assert not overlap(swept(Manifold.sphere(35).translate(shoulder), wrist - shoulder), things)
