"""The files to print: each part as it lies on the bed, and how many a set needs."""

import struct
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from manifold3d import Manifold

from wordtray_wiring.circuit_boards.geometry import BASE, OLEDS, PIS, TRAY, CircuitBoard
from wordtray_wiring.printed_parts.case import assembly, electronics, keycaps
from wordtray_wiring.printed_parts.case.shapes import Vector, triangles, union
from wordtray_wiring.printed_parts.solids.mesh import Mesh

BED = 220.0
_UPRIGHT, _UPSIDE_DOWN = (0, 0, 0), (180, 0, 0)
_ON_NEAR_END, _ON_FAR_END, _ON_LEFT_SIDE = (90, 0, 0), (-90, 0, 0), (0, -90, 0)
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
        """Judged on the rounded coordinates that the file holds."""
        pieces = self.solid.decompose()
        if len(pieces) != self.pieces:
            return f"it is in {len(pieces)} pieces, not {self.pieces}"
        if max(self.size) > BED:
            return f"it does not fit a {BED:g} mm bed"
        for piece in pieces:
            faces = triangles(piece).tolist()
            if defect := Mesh(tuple((tuple(a), tuple(b), tuple(c)) for a, b, c in faces)).defect():
                return defect
        return None


def prints() -> Iterator[Print]:
    tray = assembly.of_tray("2.4").printed
    yield _lying("tray-bottom", 2, tray["bottom"], _UPRIGHT)
    yield _lying("tray-key-plate", 2, tray["plate"], _UPSIDE_DOWN)
    yield _lying("tray-hood", 2, tray["hood"], _UPSIDE_DOWN)
    yield _keys(TRAY, 2)
    for size in OLEDS:
        bezel = assembly.of_tray(size).printed["bezel"]
        yield _lying(f"tray-bezel-{size}-inch", 2, bezel, _UPSIDE_DOWN)
    yield _lying("dial-mount", 2, tray["mount"], _UPRIGHT)
    yield _lying("dial-wheel", 2, tray["wheel"], _ON_FAR_END)
    yield _lying("dial-hub", 2, tray["hub"], _ON_NEAR_END)
    yield _lying("dial-cap", 2, tray["cap"], _ON_FAR_END)
    yield _keys(BASE, 1)
    for model in PIS:
        base, suffix = assembly.of_base(model).printed, model.replace(" ", "-")
        yield _lying(f"base-bottom-{suffix}", 1, base["bottom"], _UPRIGHT)
        yield _lying(f"base-lid-{suffix}", 1, base["lid"], _UPSIDE_DOWN)
        yield _lying(f"base-door-{suffix}", 1, base["door"], _ON_LEFT_SIDE)


def _keys(board: CircuitBoard, copies: int) -> Print:
    """Laid out as on the board, a little further apart."""
    keys = electronics.keys(board)
    caps = (keycaps.cap(key).translate((1.1 * x, 1.1 * y, 0)) for key, (x, y) in keys.items())
    return _lying(f"{board.name}-keys", copies, union(caps), _UPRIGHT, len(keys))


def _lying(name: str, copies: int, solid: Manifold, rotation: Vector, pieces: int = 1) -> Print:
    solid = solid.rotate(rotation).as_original().simplify(0.002)
    x, y, z = solid.bounding_box()[:3]
    return Print(name, copies, solid.translate((-x, -y, -z)), pieces)
