"""What a child must not get at."""

import numpy as np
import pytest

from tests.wiring.printed_parts.case.probe import Ball
from tests.wiring.printed_parts.case.support import VARIANTS, built, overlap, without
from wordtray_wiring.circuit_boards.geometry import BASE, OLEDS, TRAY
from wordtray_wiring.printed_parts.case import dial, electronics, scad
from wordtray_wiring.printed_parts.case.shapes import FAR, grown, prism, rod
from wordtray_wiring.printed_parts.solids.dimensions import size_mm

# A ball stands for a finger of any length that bends any way.
FINGER_MM = 5.6


def out_of_bounds(variant):
    bodies = built(variant).bodies
    # A board's bare edge shows under a ribbon's socket.
    edge = electronics.outline(TRAY if variant in OLEDS else BASE)
    bodies["circuit"] ^= prism(grown(edge, -0.5), -FAR, FAR)
    if variant not in OLEDS:
        return {name: bodies[name] for name in ("circuit", "tall parts", "pi circuit")}
    face, rim = size_mm("wheel_face"), size_mm("rim_width")
    smooth = rod(0, 0, 2 * dial.RADIUS - 2.4, face - 1.6, FAR)
    smooth += rod(0, 0, FAR, face - rim + 1.2, face - 1.2) - rod(0, 0, 2 * dial.RADIUS - 4, 0, FAR)
    names = "circuit", "tall parts", "oled circuit", "motor", "sensor", "hub", "cap"
    return {name: bodies[name] for name in names} | {
        "wheel's edges and spokes": bodies["wheel"] - dial.in_tray(smooth)
    }


def touched(variant, *taken_off):
    """With no cable plugged in."""
    bodies = without(built(variant).bodies, "plugs", *taken_off)
    finger = Ball(bodies.values(), FINGER_MM, cell=0.7 if variant in OLEDS else 0.4)
    return {n for n, body in out_of_bounds(variant).items() if finger.touches_from_outside(body)}


@pytest.mark.kit
@pytest.mark.parametrize("variant", VARIANTS)
def test_a_finger_touches_no_circuit_and_no_moving_edge(variant):
    assert touched(variant) == set()


@pytest.mark.kit
@pytest.mark.parametrize(
    ("variant", "taken_off", "then"),
    [("zero", "door", "pi circuit"), ("2.4", "bezel", "wheel's edges and spokes")],
)
def test_it_does_with_a_part_left_off(variant, taken_off, then):
    assert then in touched(variant, taken_off)


def magnet_escapes(pulled_mm):
    """With wheel and cap pulled that far off the hub. The ball is smaller than the magnet."""
    hub, cap = scad.solid("hub"), scad.solid("cap").translate((0, 0, pulled_mm))
    ball = Ball([hub, cap], size_mm("magnet_height") - 0.5, cell=0.3)
    return ball.gets_out_from((0, 0, hub.bounding_box()[5] + size_mm("magnet_height") / 2))


def test_the_magnet_stays_in_without_glue_however_the_wheel_is_pulled():
    """In the hand-wired builds' mount, with no sensor and no case to help."""
    wheel, cap, mount = (scad.solid(part) for part in ("wheel", "cap", "mount"))
    assert overlap(cap.translate((0, 0, 0.5)), wheel)
    play = next(mm for mm in np.arange(0, 20, 0.5) if overlap(wheel.translate((0, 0, mm)), mount))
    assert not magnet_escapes(play + 0.5)
    assert magnet_escapes(15)
    # Nor can the hub leave the shaft, which is screwed to the mount with the motor.
    assert scad.solid("hub").bounding_box()[2] + play < size_mm("shaft_length") - 1


def test_the_hub_turns_the_wheel_and_the_wheel_the_cap():
    hub, wheel, cap = (scad.solid(part) for part in ("hub", "wheel", "cap"))
    assert overlap(wheel.rotate((0, 0, 3)), hub)
    assert overlap(wheel.rotate((0, 0, 3)), cap)
