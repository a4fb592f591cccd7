"""Outlines and solids, placed by their spans."""

from collections.abc import Iterable

import numpy as np
from manifold3d import CrossSection, Manifold, OpType
from numpy.typing import NDArray

from wordtray_wiring.circuit_boards.geometry import Box

Span = tuple[float, float]
Vector = tuple[float, float, float]

SEGMENTS = 32  # of a circle
FAR = 500.0  # beyond every part


def around(middle: float, size: float) -> Span:
    return middle - size / 2, middle + size / 2


def rectangle(x: Span, y: Span, radius: float = 0.0) -> CrossSection:
    core = CrossSection.square((x[1] - x[0] - 2 * radius, y[1] - y[0] - 2 * radius))
    core = core.translate((x[0] + radius, y[0] + radius))
    return grown(core, radius) if radius else core


def polygon(*points: tuple[float, float]) -> CrossSection:
    return CrossSection.even_odd(np.array(points, dtype=float))


def circle(x: float, y: float, diameter: float) -> CrossSection:
    segments = SEGMENTS * max(1, round((diameter / 8) ** 0.5))
    return CrossSection.circle(diameter / 2, segments).translate((x, y))


def stroke(start: tuple[float, float], end: tuple[float, float], width: float) -> CrossSection:
    """Return a line with round ends."""
    return (circle(*start, width) + circle(*end, width)).hull()


def rounded(outline: CrossSection, radius: float) -> CrossSection:
    """Return the outline with its outer corners rounded."""
    return grown(grown(outline, -radius), radius)


def grown(outline: CrossSection, by: float) -> CrossSection:
    return outline.offset(by, quality=SEGMENTS)


def footprint(box: Box, margin: float = 0.0) -> CrossSection:
    return rectangle(around(box.x, box.width + 2 * margin), around(box.y, box.depth + 2 * margin))


def prism(outline: CrossSection, bottom: float, top: float) -> Manifold:
    return outline.extrude(top - bottom).translate((0, 0, bottom))


def prism_along_x(side_view: CrossSection, x: Span) -> Manifold:
    """Extrude an outline that is drawn in y and z."""
    return prism(side_view, *x).rotate((90, 0, 90))


def prism_along_y(front_view: CrossSection, y: Span) -> Manifold:
    """Extrude an outline that is drawn in x and z."""
    return prism(front_view, -y[1], -y[0]).rotate((90, 0, 0))


def block(x: Span, y: Span, z: Span) -> Manifold:
    return prism(rectangle(x, y), *z)


def room(box: Box, margin: float = 0.0) -> Manifold:
    low, high = sorted((box.bottom, box.top))
    return prism(footprint(box, margin), low - margin, high + margin)


def rod(x: float, y: float, diameter: float, bottom: float, top: float) -> Manifold:
    return prism(circle(x, y, diameter), bottom, top)


def turned(*profile: tuple[float, float]) -> Manifold:
    """Return a solid that is round about the z axis, through each (diameter, z) in order."""
    points = [(diameter / 2, z) for diameter, z in profile]
    return polygon((0, profile[0][1]), *points, (0, profile[-1][1])).revolve(SEGMENTS)


def flared(opening: CrossSection, inside: float, outside: float) -> Manifold:
    """Return a window through a wall between two heights, which widens upward at 45°."""
    depth = outside - inside + 0.1
    mouth = prism(grown(opening, depth), inside + depth, inside + depth + 0.1)
    return (prism(opening, inside - 0.1, inside) + mouth).hull()


def mirrored(solid: Manifold, x: float = 0.0) -> Manifold:
    """Return the solid together with its mirror image on the other side of `x`."""
    return solid + solid.mirror((1, 0, 0)).translate((2 * x, 0, 0))


def union(solids: Iterable[Manifold]) -> Manifold:
    return Manifold.batch_boolean(list(solids), OpType.Add)


def merged(outlines: Iterable[CrossSection]) -> CrossSection:
    return CrossSection.batch_boolean(list(outlines), OpType.Add)


def triangles(solid: Manifold) -> NDArray[np.float32]:
    """Return the corners of the surface, indexed by triangle, corner and axis."""
    mesh = solid.to_mesh()
    return np.asarray(mesh.vert_properties[:, :3][mesh.tri_verts], dtype=np.float32)
