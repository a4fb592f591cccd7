"""What a child must not get at."""

import pytest

from tests.wiring.printed_parts.case.probe import Ball
from tests.wiring.printed_parts.case.support import VARIANTS, built, overlap, without
from wordtray_wiring.circuit_boards.geometry import BASE, TRAY
from wordtray_wiring.printed_parts.case import drive, electronics
from wordtray_wiring.printed_parts.case.oleds import OLEDS
from wordtray_wiring.printed_parts.dial.sizes import KIT_WHEEL
from wordtray_wiring.printed_parts.shapes import FAR, grown, prism, rod

# A ball stands for a finger of any length that bends any way.
FINGER_MM = 5.6


def out_of_bounds(variant):
    bodies = built(variant).bodies
    # A board's bare edge shows under a ribbon's socket.
    edge = electronics.outline(TRAY if variant in OLEDS else BASE)
    bodies["circuit"] ^= prism(grown(edge, -0.5), -FAR, FAR)
    if variant not in OLEDS:
        return {name: bodies[name] for name in ("circuit", "tall parts", "pi circuit")}
    # Paper covers both sides of the rings and spokes.
    smooth = rod(0, 0, 2 * KIT_WHEEL.radius - 2.4, KIT_WHEEL.face - KIT_WHEEL.web, FAR)
    names = "circuit", "oled circuit", "motor", "sensor", "hub", "cap"
    return {name: bodies[name] for name in names} | {
        "wheel's edges and ribs": bodies["wheel"] - drive.in_tray(smooth)
    }


def touched(variant, *taken_off):
    """Return what a finger reaches, with no cable plugged in."""
    bodies = without(built(variant).bodies, "plugs", *taken_off)
    if "papers" in bodies:  # they are too thin for the ball's grid, so fill the space between them
        bodies["papers"] = bodies["papers"].hull()
    finger = Ball(bodies.values(), FINGER_MM, cell=0.5 if variant in OLEDS else 0.4)
    return {n for n, body in out_of_bounds(variant).items() if finger.touches_from_outside(body)}


@pytest.mark.kit
@pytest.mark.parametrize("variant", VARIANTS)
def test_a_finger_touches_no_circuit_and_no_moving_edge(variant):
    assert touched(variant) == set()


@pytest.mark.kit
@pytest.mark.parametrize(
    ("variant", "taken_off", "then"),
    [("zero", "door", "pi circuit"), ("2.4", "console", "wheel's edges and ribs")],
)
def test_it_does_with_a_part_left_off(variant, taken_off, then):
    assert then in touched(variant, taken_off)


def test_the_face_keeps_the_magnets_cap_on_the_hub_even_without_the_wheels_screw():
    bodies = built("2.4").bodies
    pulled = bodies["cap"].translate((0, 1, 0))
    assert overlap(pulled, bodies["sensor"])
    assert overlap(pulled.translate((0.3, 0, 0)), bodies["hub"])
