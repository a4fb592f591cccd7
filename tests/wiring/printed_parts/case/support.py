"""Questions to ask of solids."""

import math
from itertools import combinations, pairwise

import numpy as np

from wordtray_wiring.circuit_boards.geometry import PIS
from wordtray_wiring.printed_parts.case import assembly
from wordtray_wiring.printed_parts.case.oleds import OLEDS
from wordtray_wiring.printed_parts.shapes import union

VARIANTS = (*OLEDS, *PIS)
TOUCHING_MM3 = 0.01  # two faces that rest on each other share no more than this


def built(variant):
    return assembly.of_tray(variant) if variant in OLEDS else assembly.of_base(variant)


def overlap(one, other):
    a, b = one.bounding_box(), other.bounding_box()
    if any(a[axis] >= b[axis + 3] or b[axis] >= a[axis + 3] for axis in range(3)):
        return False
    return (one ^ other).volume() > TOUCHING_MM3


def struck(solid, bodies):
    return {name for name, body in bodies.items() if overlap(solid, body)}


def collisions(bodies, bought=()):
    """Return the pairs that overlap. Bought parts include the room round them, so two may."""
    return [
        (one, other)
        for one, other in combinations(bodies, 2)
        if not {one, other} <= set(bought) and overlap(bodies[one], bodies[other])
    ]


def without(bodies, *names):
    assert set(names) <= set(bodies)
    return {name: body for name, body in bodies.items() if name not in names}


def swept(convex, way):
    return union([convex, convex.translate(way)]).hull()


def length(points):
    return sum(math.dist(*ends) for ends in pairwise(points))


def along(moves, spacing=1.0):
    """Yield the offsets on a path of straight moves. No wall is thinner than half the spacing."""
    start = np.zeros(3)
    for move in moves:
        count = math.ceil(np.linalg.norm(move) / spacing)
        yield from (start + np.multiply(move, step / count) for step in range(1, count + 1))
        start = start + move
