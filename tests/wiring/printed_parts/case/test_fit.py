from collections import Counter
from itertools import combinations, pairwise

import numpy as np
import pytest

from tests.wiring.printed_parts.case.support import (
    VARIANTS,
    built,
    collisions,
    length,
    overlap,
    struck,
    swept,
    without,
)
from wordtray_wiring.circuit_boards import geometry
from wordtray_wiring.circuit_boards.geometry import PIS, TRAY
from wordtray_wiring.printed_parts.case import (
    assembly,
    console,
    drive,
    face_plate,
    gauge,
    hardware,
    keycaps,
    ribbons,
)
from wordtray_wiring.printed_parts.case.dimensions import TABLE_Z
from wordtray_wiring.printed_parts.case.oleds import OLEDS
from wordtray_wiring.printed_parts.dial import bought, rotor, sizes
from wordtray_wiring.printed_parts.dial.sizes import KIT_WHEEL
from wordtray_wiring.printed_parts.shapes import block, rod, union

USUAL_FIRST = [
    pytest.param(each, marks=[] if each in ("2.4", "zero") else pytest.mark.kit)
    for each in VARIANTS
]


@pytest.mark.parametrize("variant", USUAL_FIRST)
def test_nothing_collides(variant):
    parts = built(variant)
    assert collisions(parts.bodies, parts.bought) == []


def test_a_part_out_of_place_does():
    parts = built("zero")
    assert {"key red", "circuit"} <= struck(
        parts.printed["lid"].translate((0, 0.6, 0)), parts.bodies
    )


@pytest.mark.parametrize("variant", ["2.4", *PIS])
def test_every_screw_bites_into_its_part_and_no_other(variant):
    parts = built(variant)
    for screw in parts.screws:
        kind = screw.kind
        thread = screw.solid(kind.thread)
        assert struck(thread, parts.printed | parts.bought) == {screw.into}, screw
        cut = (thread ^ parts.bodies[screw.into]).volume()
        assert cut / (0.785 * (kind.thread**2 - kind.pilot**2)) > 1.3 * kind.thread, screw
    for one, other in combinations(parts.screws, 2):
        assert not overlap(one.solid(), other.solid())


def test_the_parts_list_has_the_screws_of_the_largest_set_and_they_are_thirty_at_most():
    zero, larger = (
        Counter(screw.kind.name for screw in 2 * built("2.4").screws + built(model).screws)
        for model in PIS
    )
    listed = {text.split(", ")[1]: count for count, text, _ in hardware.PARTS if "Screw" in text}
    assert zero <= larger == Counter(listed)
    assert larger.total() <= 30


@pytest.mark.parametrize("variant", ["2.4", *PIS])
def test_it_stands_on_four_feet(variant):
    parts = built(variant)
    feet = parts.bought["feet"]
    others = without(parts.bodies, "feet").values()
    assert len(feet.decompose()) == 4
    assert min(body.bounding_box()[2] for body in others) > feet.bounding_box()[2] + 1.5


@pytest.mark.parametrize("variant", ["2.4", *PIS])
def test_its_corners_are_rounded(variant):
    outline = built(variant).printed["bottom"].project().hull()
    (points,) = outline.simplify(0.01).to_polygons()
    sides = np.diff(points, axis=0, append=points[:2])
    assert np.diff(np.unwrap(np.arctan2(sides[:, 1], sides[:, 0]))).max() < np.radians(30)


def test_the_wheel_turns_freely():
    parts, wheel = built("2.4"), KIT_WHEEL
    turning = "wheel", "papers", "hub", "cap", "magnet", "motor", "screw 0"
    still = union(without(parts.bodies, *turning).values())
    assert parts.screws[0] == drive.WHEEL_SCREW
    disc = rod(0, 0, 2 * wheel.radius, wheel.face - wheel.rim, wheel.face)
    assert drive.in_tray(disc).min_gap(still - parts.bought["sensor"], 3) > 1.9
    rotating = union(parts.bodies[name] for name in ("wheel", "hub", "screw 0"))
    centred = rotating.translate(np.negative(drive.point(0, 0, 0)))
    middle = centred ^ block((-15, 15), (0, 30), (-15, 15))
    for degrees in range(0, 360, 30):
        turned = middle.rotate((0, degrees, 0)).translate(drive.point(0, 0, 0))
        assert turned.min_gap(still, 1) > 0.6, degrees
    assert parts.printed["cap"].min_gap(still, 3) > 0.6
    assert parts.bought["magnet"].min_gap(parts.bought["sensor"], 3) == pytest.approx(1.5)


def cable_ways():
    """Return each cable's length, and its way from its module to the board."""
    motor, sensor, oled = (TRAY.plugs[name].plug for name in ("motor", "sensor", "oled"))
    angle, clipped = np.radians(face_plate.CABLE_DEGREES), drive.FACE_INSIDE - 1.9
    to_sensor = [drive.point(r * np.cos(angle), r * np.sin(angle), clipped) for r in (24, 77)]
    to_sensor += [drive.point(66, -52, clipped), drive.point(66, -52, 0)]
    pins = console.OLED_TOP - OLEDS["2.4"].pins_down
    return [
        (geometry.SENSOR_CABLE_LENGTH, [*to_sensor, (sensor.x, sensor.y, sensor.top + 3)]),
        (geometry.MOTOR_CABLE_LENGTH, [drive.point(-19, -22, -9), (motor.x, motor.y, motor.top)]),
        (geometry.OLED_CABLE_LENGTH, [console.point(0, pins, -27), (oled.x, oled.y, oled.top)]),
    ]


def test_each_cable_has_a_way_and_is_long_enough_to_be_plugged_in_under_the_lifted_hood():
    bodies = without(built("2.4").bodies, "plugs", "sensor", "motor", "oled circuit")
    for cable_mm, way in cable_ways():
        for start, end in pairwise(way):
            wire = block((-1.2, 1.2), (-1.2, 1.2), (-1.2, 1.2)).translate(start)
            assert struck(swept(wire, np.subtract(end, start)), bodies) == set(), start
        assert cable_mm - length(way) > 80


@pytest.mark.parametrize("tray", "ab")
def test_a_ribbon_is_long_enough_and_goes_through_both_lugs(tray):
    shell = built("2.4").printed["bottom"]
    bottoms = shell + assembly.opposite(shell) + assembly.beside(built("zero").printed["bottom"])
    ribbon = ribbons.ribbon(tray)
    assert not overlap(ribbon, bottoms)
    assert len((ribbon.translate((2, 2, 0)) ^ bottoms).decompose()) >= 2
    rising = ribbon.bounding_box()[5] - TABLE_Z + 10
    assert length(ribbons.corners(tray)) + 2 * rising < geometry.RIBBON_LENGTH


@pytest.mark.parametrize("size", OLEDS)
def test_the_test_piece_takes_each_part_with_little_play(size):
    oled = OLEDS[size]
    piece = gauge.gauge(oled)
    shaft = bought.motor().trim_by_plane((0, 0, 1), sizes.SHAFT_LENGTH - 5)
    module = (oled.circuit() + oled.panel(max(oled.glass_heights))).translate(
        (0, oled.height, console.oled_back(oled))
    )
    magnet = rod(0, 0, sizes.MAGNET_DIAMETER, 0, sizes.MAGNET_HEIGHT)
    cap = keycaps.cap(gauge.KEY).mirror((0, 0, 1))
    fits = {
        "shaft": (shaft.translate((*gauge.SHAFT_AT, -5)), 0.15),
        "magnet": (magnet.translate((*gauge.MAGNET_AT, 0)), 0.15),
        "collar": (rod(*gauge.COLLAR_AT, sizes.COLLAR_DIAMETER, 0, 2), 0.3),
        "key": (cap.translate((*gauge.KEY_AT, keycaps.height(gauge.KEY).top - 1)), 0.4),
        "oled": (module.mirror((0, 0, 1)).translate((0, 0, -0.1)), 0.5),
    }
    for name, (part, play) in fits.items():
        assert not overlap(part, piece), name
        assert all(overlap(part.translate((x, 0, 0)), piece) for x in (-play, play)), name


def test_the_wheels_screw_ends_on_a_flat_of_the_shaft():
    screw, motor = rotor.SCREW.solid(), bought.motor()
    assert not overlap(screw, motor)
    assert overlap(screw.translate((-0.1, 0, 0)), motor)
    assert not overlap(screw.translate((-0.1, 0, 0)), rotor.wheel(KIT_WHEEL))
