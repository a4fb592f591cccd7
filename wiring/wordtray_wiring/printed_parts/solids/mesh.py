"""Whether an STL file is one closed solid that a slicer can fill."""

import re
from collections import Counter
from dataclasses import dataclass

Point = tuple[float, ...]
Triangle = tuple[Point, Point, Point]


@dataclass(frozen=True)
class Mesh:
    triangles: tuple[Triangle, ...]

    @classmethod
    def from_stl(cls, text: str) -> "Mesh":
        found = re.findall(r"vertex\s+(\S+)\s+(\S+)\s+(\S+)", text)
        points = [tuple(map(float, point)) for point in found]
        return cls(tuple(zip(points[::3], points[1::3], points[2::3], strict=True)))

    @property
    def size_mm(self) -> tuple[float, ...]:
        axes = zip(*(point for triangle in self.triangles for point in triangle), strict=True)
        return tuple(max(axis) - min(axis) for axis in axes)

    @property
    def volume_mm3(self) -> float:
        """Negative when the faces look inwards."""
        return sum(
            a[i] * (b[i - 2] * c[i - 1] - b[i - 1] * c[i - 2]) / 6
            for a, b, c in self.triangles
            for i in range(3)
        )

    def defect(self) -> str | None:
        if not self.triangles:
            return "it is empty"
        # In a closed surface each edge is walked once in each direction.
        edges = Counter(edge for a, b, c in self.triangles for edge in ((a, b), (b, c), (c, a)))
        if bad := sum(
            count != 1 or edges[end, start] != 1 for (start, end), count in edges.items()
        ):
            return f"{bad} edges do not join exactly two faces"
        if not _connected(list(edges)):
            return "it falls into separate pieces"
        return "it is inside out" if self.volume_mm3 <= 0 else None


def _connected(edges: list[tuple[Point, Point]]) -> bool:
    neighbours: dict[Point, list[Point]] = {}
    for start, end in edges:
        neighbours.setdefault(start, []).append(end)
    waiting = [edges[0][0]]
    while waiting:
        waiting += neighbours.pop(waiting.pop(), [])
    return not neighbours
