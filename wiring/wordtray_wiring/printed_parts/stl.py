"""A part as it lies on the printer's bed: checking it, and writing its STL file."""

import struct
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from manifold3d import Manifold
from numpy.typing import NDArray

from wordtray_wiring.printed_parts.shapes import Vector, triangles

BED = 220.0
UPRIGHT, UPSIDE_DOWN = (0, 0, 0), (180, 0, 0)
ON_FAR_END, ON_LEFT_SIDE = (-90, 0, 0), (0, -90, 0)
_FACET = np.dtype([("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("spare", "<u2")])


@dataclass(frozen=True)
class Print:
    name: str
    copies: int
    solid: Manifold
    pieces: int = 1

    @property
    def file_name(self) -> str:
        return f"{self.name}.stl"

    @property
    def size(self) -> tuple[float, ...]:
        return tuple(self.solid.bounding_box()[3:])

    def write(self, folder: Path) -> Path:
        corners = triangles(self.solid)
        facets = np.zeros(len(corners), _FACET)
        normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
        facets["normal"] = normals / np.linalg.norm(normals, axis=1, keepdims=True).clip(1e-12)
        facets["corners"] = corners
        file = folder / self.file_name
        file.write_bytes(struct.pack("<80sI", b"wordtray", len(facets)) + facets.tobytes())
        return file

    def defect(self) -> str | None:
        """Return why the part cannot be printed, judged on the coordinates that its file holds."""
        pieces = self.solid.decompose()
        if len(pieces) != self.pieces:
            return f"it is in {len(pieces)} pieces, not {self.pieces}"
        if max(self.size) > BED:
            return f"it does not fit a {BED:g} mm bed"
        if bad := open_edges(triangles(self.solid)):
            return f"{bad} edges do not join exactly two faces"
        return None


def open_edges(corners: NDArray[np.float32]) -> int:
    """Count the edges that are not walked once in each direction, as a closed surface's are."""
    faces = (map(tuple, face) for face in corners.tolist())
    edges = Counter(edge for a, b, c in faces for edge in ((a, b), (b, c), (c, a)))
    return sum(count != 1 or edges[end, start] != 1 for (start, end), count in edges.items())


def lying(name: str, copies: int, solid: Manifold, rotation: Vector, pieces: int = 1) -> Print:
    """Turn a part, and set it on the corner of the bed."""
    solid = solid.rotate(rotation).as_original().simplify(0.002)
    x, y, z = solid.bounding_box()[:3]
    return Print(name, copies, solid.translate((-x, -y, -z)), pieces)


def write_all(parts: Iterable[Print], folder: Path) -> int:
    """Write each sound part and print a line about it. Return 1 if any has a defect, else 0."""
    folder.mkdir(parents=True, exist_ok=True)
    status = 0
    for part in parts:
        file = folder / part.file_name
        if defect := part.defect():
            print(f"{file}: cannot be printed: {defect}")
            file.unlink(missing_ok=True)  # nobody should print an old one
            status = 1
        else:
            size = " × ".join(f"{length:.0f}" for length in part.size)
            volume = f"{part.solid.volume() / 1000:.1f} cm³"
            print(f"{part.write(folder)}: watertight, {size} mm, {volume}, print {part.copies}")
    return status
