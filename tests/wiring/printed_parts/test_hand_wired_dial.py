import sys

import numpy as np
import pytest

from tests.wiring.printed_parts.case.probe import Ball
from tests.wiring.printed_parts.case.support import along, collisions, overlap, struck, without
from wordtray_wiring.cli import main
from wordtray_wiring.printed_parts.dial import bought, mount, rotor, sizes
from wordtray_wiring.printed_parts.dial.sizes import HAND_WIRED_WHEEL, KIT_WHEEL
from wordtray_wiring.printed_parts.shapes import around, block, union

WHEELS = pytest.mark.parametrize("size", [HAND_WIRED_WHEEL, KIT_WHEEL], ids=["hand-wired", "kit"])


@pytest.fixture(scope="module")
def dial():
    size, side = HAND_WIRED_WHEEL, around(0, sizes.SENSOR_SIZE)
    sensor = block(side, side, (size.sensor_face, size.sensor_face + 1.6))
    sensor += block((-2.5, 2.5), (-2, 2), (size.sensor_face - sizes.CHIP_HEIGHT, size.sensor_face))
    return {
        **{
            part.__name__: part(size) for part in (rotor.hub, rotor.cap, rotor.wheel, bought.magnet)
        },
        "screw": rotor.SCREW.solid(),
        "motor": bought.motor(),
        "mount": mount.mount(),
        "sensor": sensor,
    }


def test_the_command_writes_four_parts_with_no_outside_program(tmp_path, no_programs, capsys):
    assert main(["--parts", str(tmp_path)]) == 0
    assert capsys.readouterr().out.count(".stl: watertight") == 4
    assert {file.stem for file in tmp_path.iterdir()} == {"hub", "cap", "wheel", "mount"}


def test_a_missing_library_is_named(tmp_path, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "manifold3d", None)
    assert main(["--parts", str(tmp_path)]) == 2
    assert 'pip install ".[case]"' in capsys.readouterr().err


def test_no_two_parts_collide(dial):
    assert collisions(dial) == []
    assert struck(dial["cap"].translate((0, 0, 1)), without(dial, "cap")) == {"wheel", "sensor"}


def test_the_hub_holds_the_magnet_at_the_air_gap(dial):
    assert dial["magnet"].min_gap(dial["sensor"], 3) == pytest.approx(sizes.AIR_GAP)
    assert overlap(dial["hub"].translate((0, 0, -0.1)), dial["motor"])
    for way, stop in ((-0.1, "hub"), (0.1, "cap")):
        assert overlap(dial["magnet"].translate((0, 0, way)), dial[stop])


def test_motor_and_wheel_are_lowered_into_the_mount_together(dial):
    lowered = union(without(dial, "mount", "sensor").values())
    assert not any(overlap(lowered.translate(at), dial["mount"]) for at in along([(0, 72, 0)], 3))


def test_the_slot_takes_a_collar_of_9_4_mm_with_room_to_spare():
    assert pytest.approx(9.8) == sizes.COLLAR_SLOT


def magnet_escapes(size, pulled_mm):
    """Return whether a ball smaller than the magnet leaves a cap pulled so far off the hub."""
    hub, cap = rotor.hub(size), rotor.cap(size).translate((0, 0, pulled_mm))
    ball = Ball([hub, cap], sizes.MAGNET_HEIGHT - 0.5, cell=0.3)
    return ball.gets_out_from((0, 0, hub.bounding_box()[5] + sizes.MAGNET_HEIGHT / 2))


def test_the_mount_keeps_the_magnet_in_without_glue_or_the_wheels_screw(dial):
    wheel, stand = dial["wheel"], dial["mount"]
    play = next(mm for mm in np.arange(0, 20, 0.5) if overlap(wheel.translate((0, 0, mm)), stand))
    assert not magnet_escapes(HAND_WIRED_WHEEL, play + 0.5)
    assert magnet_escapes(HAND_WIRED_WHEEL, 15)
    # Nor can the hub leave the shaft, which is screwed to the mount with the motor.
    assert dial["hub"].bounding_box()[2] + play < sizes.SHAFT_LENGTH - 1


@WHEELS
def test_the_wheels_screw_keeps_the_magnet_in_even_off_the_shaft(size):
    wheel, thread, play = rotor.wheel(size), rotor.SCREW.solid(rotor.SCREW.kind.thread), 0.5
    assert overlap(rotor.cap(size).translate((0, 0, play)), wheel)
    assert overlap(rotor.hub(size).translate((0, 0, -play)), thread)
    assert not magnet_escapes(size, 2 * play)


@WHEELS
def test_the_hub_turns_the_wheel_and_the_wheel_the_cap(size):
    turned = rotor.wheel(size).rotate((0, 0, 3))
    assert overlap(turned, rotor.hub(size))
    assert overlap(turned, rotor.cap(size))
