from collections import Counter
from itertools import combinations, pairwise

import pytest

from tests.wiring.printed_parts.case.support import VARIANTS, built, overlap, struck, swept, without
from wordtray_wiring.circuit_boards import geometry
from wordtray_wiring.circuit_boards.geometry import OLEDS, PIS, TRAY
from wordtray_wiring.printed_parts.case import dial, hardware, scad, screws, tray
from wordtray_wiring.printed_parts.case.shapes import block, rod, union
from wordtray_wiring.printed_parts.solids import stl
from wordtray_wiring.printed_parts.solids.dimensions import size_mm


def collisions(parts, bodies):
    """Bought parts are drawn with the room round them, so two of those may overlap."""
    return [
        (one, other)
        for one, other in combinations(bodies, 2)
        if not {one, other} <= set(parts.bought) and overlap(bodies[one], bodies[other])
    ]


@pytest.mark.parametrize("variant", VARIANTS)
def test_nothing_collides(variant):
    parts = built(variant)
    assert collisions(parts, parts.bodies) == []


def test_a_part_out_of_place_does():
    parts = built("zero")
    bodies = parts.bodies | {"lid": parts.printed["lid"].translate((0, 0.6, 0))}
    assert {("lid", "key red"), ("lid", "circuit")} <= set(collisions(parts, bodies))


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


@pytest.mark.parametrize("model", PIS)
def test_the_parts_list_has_enough_screws(model):
    used = Counter(screw.kind for screw in 2 * built("2.4").screws + built(model).screws)
    for kind, count in used.items():
        (listed,) = (number for number, text, _ in hardware.PARTS if f"{kind.name}," in text)
        assert count == listed or (kind, model, count < listed) == (screws.M2_5, "model b", True)


def test_the_wheel_turns_freely():
    parts = built("2.4")
    still = union(without(parts.bodies, "wheel", "hub", "cap", "magnet", "motor").values())
    face = size_mm("wheel_face")
    turning = rod(0, 0, 2 * dial.RADIUS, face - 4, face) + (
        rod(0, 0, 2 * dial.RADIUS, face - size_mm("rim_width"), face)
        - rod(0, 0, 2 * (dial.RADIUS - size_mm("wheel_wall")), 0, face)
    )
    assert dial.in_tray(turning).min_gap(still, 3) > 1.9
    assert parts.printed["cap"].min_gap(still, 3) > 0.6
    assert parts.bought["magnet"].min_gap(parts.bought["sensor"], 3) == pytest.approx(1.5)


@pytest.mark.parametrize(
    ("variant", "part", "off"),
    [
        ("2.4", "hood", ()),
        ("2.4", "plate", ("hood", "bezel")),
        *((model, "lid", ()) for model in PIS),
    ],
)
def test_a_cover_is_lowered_straight_into_place(variant, part, off):
    parts = built(variant)
    others = without(parts.printed | parts.bought, part, *off)
    for lift in (1, 3, 8, 15, 30, 60, 100):
        assert struck(parts.printed[part].translate((0, 0, lift)), others) == set(), lift


@pytest.mark.parametrize("model", PIS)
def test_the_base_is_lowered_in_with_its_pi(model):
    parts = built(model)
    stack = union(without(parts.bought, "pi card", "plugs").values())
    for lift in range(1, 30, 2):
        assert not overlap(stack.translate((0, 0, lift)), parts.printed["bottom"]), lift


@pytest.mark.parametrize("size", OLEDS)
def test_an_oled_slides_into_its_bezel_and_rests_there(size):
    parts = built(size)
    module, bezel = (
        parts.bought["oled circuit"] + parts.bought["oled glass"],
        parts.printed["bezel"],
    )
    assert not any(overlap(module.translate((0, y, 0)), bezel) for y in (1, 3, 5))
    rests = (module.translate((0, 0, -0.2)) ^ bezel).decompose()
    assert len(rests) == 2


def test_the_dials_cables_have_a_way_that_they_are_long_enough_for():
    bodies = without(built("2.4").bodies, "plugs", "sensor", "motor")
    sensor, motor = (TRAY.plugs[name].plug for name in ("sensor", "motor"))
    low, beyond, high = tray.FLOOR_TOP + 2.5, dial.FACE_Y + 9, dial.AXIS_Z
    to_sensor = [(sensor.x, sensor.y, 13), (sensor.x, 140, 13), (sensor.x, 150, low)]
    to_sensor += [(sensor.x, beyond, low), (dial.X - 22, beyond, high)]
    to_motor = [(motor.x, motor.y, 13), (motor.x, 140, 13), (110, 140, 36), (dial.X, 148, 36)]
    for way, length in (
        (to_sensor, geometry.SENSOR_CABLE_LENGTH),
        (to_motor, geometry.MOTOR_CABLE_LENGTH),
    ):
        for start, end in pairwise(way):
            step = tuple(b - a for a, b in zip(start, end, strict=True))
            wire = block((-2, 2), (-2, 2), (-2, 2)).translate(start)
            assert struck(swept(wire, step), bodies) == set(), start
            length -= sum(each**2 for each in step) ** 0.5
        assert length > 20


@pytest.mark.long
@pytest.mark.parametrize("part", stl.PARTS)
def test_a_solid_is_the_one_that_openscad_builds(part, tmp_path):
    _, mesh = stl.build(part, tmp_path)
    assert scad.solid(part).volume() == pytest.approx(mesh.volume_mm3, rel=1e-4)
