"""The manual's steps, on the solids: each part reaches its place, and stays until the next."""

import math
from dataclasses import dataclass, replace

import numpy as np
import pytest

from tests.wiring.printed_parts.case.support import VARIANTS, along, built, struck, swept
from wordtray_wiring.printed_parts.case import arch, base_box, bottom, console, drive
from wordtray_wiring.printed_parts.case.oleds import OLEDS
from wordtray_wiring.printed_parts.screws import AWAY, DOWN, UP
from wordtray_wiring.printed_parts.shapes import union

SLIP_MM = 2.0  # a part that can move so far is not held
DRIVER_MM = 60.0  # of a screwdriver's blade, as wide as the screw's head
LIFT, PULL = [(0, 0, 40)], [(0, -25, 0)]
BOARD = ("circuit", "tall parts", "switches", "plungers", "sockets")
ROTOR = ("wheel", "papers", "cap", "magnet", "hub", "motor")


@dataclass(frozen=True)
class Step:
    parts: tuple[str, ...]  # they move as one; a name also stands for all that begin with it
    onto: tuple[str, ...]
    way_out: list  # straight moves, from its place to the open air
    down: tuple = DOWN  # as the work lies
    screws: tuple = ()  # driven before the hand lets go


def tray_steps():
    slot, tilt = math.radians(drive.MOTOR_DEGREES), math.radians(console.TILT_DEGREES)
    along_slot = np.array([-math.sin(slot), 0, -math.cos(slot)])
    slope = np.array([0, math.cos(tilt), math.sin(tilt)])
    behind = np.array([0, math.sin(tilt), -math.cos(tilt)])
    dial = (*ROTOR, "hood", "sensor", "face")
    upper = (*dial, "console", "oled")
    return [
        Step(("cap",), ROTOR[:2], PULL, AWAY),
        Step(("magnet",), ROTOR[:3], PULL, AWAY),
        Step(("hub",), ROTOR[:4], PULL, AWAY),
        Step(("motor",), ROTOR[:5], PULL, AWAY, (drive.WHEEL_SCREW,)),
        Step(ROTOR, ("hood",), [30 * along_slot, (0, 0, -130)], screws=drive.MOTOR_SCREWS),
        Step(("sensor",), ("face",), PULL, AWAY, drive.SENSOR_SCREWS),
        Step((*ROTOR, "hood"), ("sensor", "face"), PULL, AWAY, arch.EAR_SCREWS),
        Step(("oled",), ("console",), [25 * slope, 12 * behind, (0, 0, -20), (0, 40, 0)]),
        Step(("console", "oled"), dial, [(0, -55, 0), (0, -7, 14), (0, -60, 0)], AWAY),
        Step(BOARD, ("bottom",), LIFT),
        Step(("key",), ("bottom", *BOARD), LIFT),
        Step(("deck",), ("bottom", *BOARD, "key"), LIFT),
        Step(upper, ("bottom", *BOARD, "key", "deck"), LIFT, screws=bottom.SCREWS),
    ]


def base_steps(model):
    screws = built(model).screws
    into_spacers = tuple(it for it in screws if it.into == "spacers" and it.points == UP)
    others = tuple(it for it in screws if it not in (*into_spacers, base_box.DOOR_SCREW))
    pi = tuple(name for name in built(model).bodies if name.startswith("pi ") and name != "pi card")
    below = ("bottom", *pi, "spacers")
    return [
        Step(pi, ("bottom",), LIFT),
        Step(("spacers",), below[:-1], LIFT, screws=into_spacers),
        Step(BOARD, below, LIFT),
        Step(("key",), (*below, *BOARD), LIFT),
        Step(("lid",), (*below, *BOARD, "key"), LIFT, screws=others),
        Step(("pi card",), ("bottom", "lid"), [(-20, 0, 0)]),
        Step(("door",), ("bottom", "lid"), [(0, 0, -32)], screws=(base_box.DOOR_SCREW,)),
    ]


def steps(variant):
    return tray_steps() if variant in OLEDS else base_steps(variant)


def pick(variant, names):
    bodies = built(variant).bodies
    return {name: bodies[name] for name in bodies if name in names or name.split()[0] in names}


def in_the_way(variant, step):
    """Return the bodies that the step's parts strike on their way in.

    Two bought parts may overlap, since each includes the room round it.
    """
    parts, fixed, bought = (
        pick(variant, step.parts),
        pick(variant, step.onto),
        built(variant).bought,
    )
    printed = {name: body for name, body in fixed.items() if name not in bought}
    moving = [
        (union(body for name, body in parts.items() if name not in bought), fixed),
        (union(body for name, body in parts.items() if name in bought), printed),
    ]
    return {
        name
        for offset in along(step.way_out)
        for solid, others in moving
        for name in struck(solid.translate(offset), others)
    }


def slips(variant, names, onto, down):
    """Return the directions in which the parts can fall or slide."""
    sideways = [sign * axis for axis in np.eye(3) for sign in (1, -1) if not axis @ down]
    solid, fixed = union(pick(variant, names).values()), pick(variant, onto)
    return [
        tuple(way)
        for way in (np.array(down), *sideways)
        if not any(struck(solid.translate(at), fixed) for at in along([SLIP_MM * way], 0.5))
    ]


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_steps_use_every_part_and_every_screw(variant):
    used = {name for step in steps(variant) for name in pick(variant, step.parts + step.onto)}
    parts = built(variant)
    assert {*parts.printed, *parts.bought} - used <= {"feet", "plugs", "led"}
    assert {screw for step in steps(variant) for screw in step.screws} == set(parts.screws)


@pytest.mark.kit
@pytest.mark.parametrize("variant", VARIANTS)
def test_each_part_reaches_its_place(variant):
    struck_by = {step.parts: in_the_way(variant, step) for step in steps(variant)}
    assert {parts: names for parts, names in struck_by.items() if names} == {}


@pytest.mark.kit
def test_the_motor_does_not_go_straight_in():
    assert in_the_way("2.4", replace(tray_steps()[4], way_out=PULL)) == {"hood"}


@pytest.mark.kit
@pytest.mark.parametrize("variant", VARIANTS)
def test_each_part_stays_until_the_next_step(variant):
    loose = [step for step in steps(variant) if not step.screws and step.parts != ("pi card",)]
    free = {
        names: slips(variant, names, step.onto, step.down)
        for step in loose
        for names in (
            [(it,) for it in pick(variant, ["key"])] if "key" in step.parts else [step.parts]
        )
    }
    assert {names: ways for names, ways in free.items() if ways} == {}


@pytest.mark.parametrize("size", OLEDS)
def test_console_and_oled_stay_in_the_hood_while_it_is_lowered(size):
    assert DOWN not in slips(size, ("console",), ("hood",), DOWN)
    assert slips(size, ("oled",), ("console", "hood"), DOWN) == []
    assert UP not in slips(size, ("oled",), ("console", "hood"), UP)
    assert DOWN in slips(size, ("oled",), ("hood",), DOWN)


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_screwdriver_reaches_each_screw(variant):
    for step in steps(variant):
        bodies = pick(variant, step.parts + step.onto)
        for screw in step.screws:
            back = -np.array(screw.points)
            head = screw.solid().trim_by_plane(back, back @ screw.at - 0.05).translate(back * 0.2)
            assert struck(swept(head.hull(), DRIVER_MM * back), bodies) == set(), screw
