"""5 V reaches the motors through wide copper and no via, and the regulators have copper to cool."""

import math
from functools import cache
from itertools import combinations, pairwise

import pytest

from tests.wiring.circuit_boards.support import PROJECTS, named, parts, pieces
from wordtray_wiring.circuit_boards import geometry
from wordtray_wiring.circuit_boards.kicad.sexpr import child, children, parse

DEPTHS = {"base": geometry.BASE.depth, "tray": geometry.TRAY.depth}


@cache
def layout(board):
    return parse((PROJECTS / board / f"{board}.kicad_pcb").read_text("utf-8"))


def point(board, node):
    return round(float(node[1]) - 20, 3), round(DEPTHS[board] + 20 - float(node[2]), 3)


def pours(board, net):
    """Return the filled outline of each pour of the net. The ground planes have no priority."""
    return [
        tuple(point(board, xy) for xy in children(child(filled, "pts"), "xy"))
        for zone in children(layout(board), "zone")
        if child(zone, "net_name")[1] == net and list(children(zone, "priority"))
        for filled in children(zone, "filled_polygon")
    ]


def edges(outline):
    return pairwise((*outline, outline[0]))


def inside(at, outline):
    x, y = at
    crossed = [(a, b) for a, b in edges(outline) if (a[1] > y) != (b[1] > y)]
    return sum(x < x0 + (y - y0) * (x1 - x0) / (y1 - y0) for (x0, y0), (x1, y1) in crossed) % 2


def square_mm(outline):
    return abs(sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in edges(outline))) / 2


def joined_on_the_front(board, one, other, width_mm):
    """Return whether pours and tracks of this width join two pads, each a part and a number."""
    net = one[0].nets[one[1]]
    (number,) = (node[1] for node in children(layout(board), "net") if node[2] == net)
    links = [
        (point(board, child(track, "start")), point(board, child(track, "end")))
        for track in children(layout(board), "segment")
        if (child(track, "net")[1], child(track, "layer")[1]) == (number, "F.Cu")
        and float(child(track, "width")[1]) >= width_mm
    ]
    start, end = (dict(part.pads)[pad] for part, pad in (one, other))
    places = {start, end, *(at for link in links for at in link)}
    links += [(a, b) for a, b in combinations(places, 2) if math.dist(a, b) < width_mm / 2]
    links += [(at, pour) for pour in pours(board, net) for at in places if inside(at, pour)]
    return end in pieces(links).get(start, ())


@pytest.mark.parametrize("ribbon", ["ribbon A", "ribbon B"])
def test_five_volts_reach_each_ribbon_through_wide_copper_and_no_via(ribbon):
    pi, header = named("base", "Pi"), named("base", ribbon)
    fuses = (part for name, part in parts("base").items() if name[0] == "F")
    (fuse,) = (part for part in fuses if part.nets["2"] == header.nets["1"])
    for pin in ("2", "4"):
        assert joined_on_the_front("base", (pi, pin), (fuse, "1"), 1.5)
    for pin in ("1", "16"):
        assert joined_on_the_front("base", (fuse, "2"), (header, pin), 1.5)


def test_and_from_there_the_motor():
    header, motor = named("tray", "ribbon"), named("tray", "motor")
    assert joined_on_the_front("tray", (header, "1"), (motor, "5"), 1.5)


@pytest.mark.parametrize("reference", ["U2", "U3"])
def test_each_power_pin_of_a_regulator_lies_in_a_pour(reference):
    regulator = parts("base")[reference]
    for pad in ("1", "2", "5"):
        at = dict(regulator.pads)[pad]
        of_its_net = pours("base", regulator.nets[pad])
        (pour,) = (pour for pour in of_its_net if inside(at, pour))
        cooling = of_its_net if pad == "1" else [pour]  # the input's is a tab of the 5 V band
        assert sum(map(square_mm, cooling)) > 25
