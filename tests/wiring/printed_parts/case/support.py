"""Questions to ask of solids."""

from wordtray_wiring.circuit_boards.geometry import OLEDS, PIS
from wordtray_wiring.printed_parts.case import assembly
from wordtray_wiring.printed_parts.case.shapes import union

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


def without(bodies, *names):
    assert set(names) <= set(bodies)
    return {name: body for name, body in bodies.items() if name not in names}


def swept(convex, way):
    return union([convex, convex.translate(way)]).hull()
