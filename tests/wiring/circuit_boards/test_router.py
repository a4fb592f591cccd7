import math

import pytest

from wordtray_wiring.circuit_boards.geometry import Point
from wordtray_wiring.circuit_boards.kicad.router import (
    CLEARANCE_MM,
    THIN_MM,
    WIDE_MM,
    Net,
    Shape,
    route,
)

SIZE = Point(14, 14)


def pad(x, y):
    return Shape(Point(x - 0.5, y - 0.5), Point(x + 0.5, y + 0.5), 0, (0,), box=True)


def wall(x, y0, y1):
    return Shape(Point(x, y0), Point(x, y1), 0.1)


def points(shape):
    (x0, y0), (x1, y1) = shape.start, shape.end
    return [(x0 + (x1 - x0) * n / 50, y0 + (y1 - y0) * n / 50) for n in range(51)]


def test_nets_that_must_cross_change_sides_and_keep_apart():
    nets = [Net("x", pads=[pad(1, 7), pad(13, 7)]), Net("y", pads=[pad(7, 1), pad(7, 13)])]
    copper, _ = route(SIZE, nets, [], [], "x")
    x, y = ([shape for name, shape in copper if name == net.name] for net in nets)
    assert sum(len(shape.sides) == 2 for shape in x + y) == 2
    gaps = [
        other.distance(*at) - one.radius
        for one in x
        for other in y
        for at in points(one)
        if set(one.sides) & set(other.sides)
    ]
    assert min(gaps) > 0.8 * CLEARANCE_MM
    for net, shapes in zip(nets, (x, y), strict=True):
        ends = {end for shape in shapes for end in (shape.start, shape.end)}
        assert {each.middle for each in net.pads} <= ends


def test_a_wide_track_narrows_only_in_a_gap():
    net = Net("power", wide=True, pads=[pad(2, 7), pad(12, 7)])
    copper, _ = route(SIZE, [net], [wall(7, 0, 6.5), wall(7, 7.5, 14)], [], "power")
    thin = [shape for _, shape in copper if shape.radius == THIN_MM / 2]
    assert 0 < sum(math.dist(shape.start, shape.end) for shape in thin) < 2
    assert {shape.radius for _, shape in copper} == {THIN_MM / 2, WIDE_MM / 2}


def test_a_net_with_no_way_is_named():
    with pytest.raises(ValueError, match="no way was found for SDA"):
        route(Point(6, 4), [Net("SDA", pads=[pad(1, 2), pad(5, 2)])], [wall(3, 0, 4)], [], "SDA")
