"""A shaded, outlined picture of solids, drawn with a depth buffer so that no screen is needed."""

import math
from collections.abc import Sequence

import numpy as np
from manifold3d import Manifold
from numpy.typing import NDArray
from PIL import Image, ImageColor

from wordtray_wiring.printed_parts.case.shapes import triangles

Painted = tuple[Manifold, str]

_OVERSAMPLE = 2
_MARGIN = 12 * _OVERSAMPLE  # pixels
_LIGHT = np.array([-0.35, -0.6, 0.72])  # in the picture: right, down, toward the eye


def render(solids: Sequence[Painted], turn: float, tilt: float, width: int) -> Image.Image:
    """Seen from the near side, `turn` degrees round to the right and `tilt` degrees above."""
    meshes = [triangles(solid) for solid, _ in solids]
    paints = [ImageColor.getrgb(colour) for _, colour in solids]
    colours = np.repeat(paints, [len(mesh) for mesh in meshes], axis=0)
    corners = np.concatenate(meshes) @ _view(turn, tilt).T
    corners -= corners.min(axis=(0, 1))
    corners = corners * (width * _OVERSAMPLE - 2 * _MARGIN) / corners[..., 0].max() + _MARGIN
    normals = np.cross(corners[:, 2] - corners[:, 0], corners[:, 1] - corners[:, 0])
    facing = normals[:, 2] > 1e-6
    corners, colours, normals = corners[facing], colours[facing], normals[facing]
    normals /= np.linalg.norm(normals, axis=1, keepdims=True)

    face, depth = _nearest(corners, width * _OVERSAMPLE, int(corners[..., 1].max()) + _MARGIN)
    shaded = colours * (0.62 + 0.42 * (normals @ _LIGHT).clip(0))[:, None]
    pixels = np.vstack([shaded, (255, 255, 255)])[face]
    normal = np.vstack([normals, (0, 0, 0)])[face]
    for axis in (0, 1):
        crease = np.abs(normal - np.roll(normal, 1, axis)).sum(axis=2) > 0.5
        step = np.abs(np.roll(depth, 1, axis) + np.roll(depth, -1, axis) - 2 * depth) > 4
        pixels[crease | step] *= 0.55
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8)).reduce(_OVERSAMPLE)


def _view(turn: float, tilt: float) -> NDArray[np.float64]:
    a, b = math.radians(turn), math.radians(tilt)
    right = np.array([math.cos(a), math.sin(a), 0])
    toward_eye = np.array([math.sin(a) * math.cos(b), -math.cos(a) * math.cos(b), math.sin(b)])
    return np.array([right, np.cross(right, toward_eye), toward_eye])


def _nearest(
    corners: NDArray[np.float64], width: int, height: int
) -> tuple[NDArray[np.int64], NDArray[np.float64]]:
    """For each pixel the triangle nearest the eye, or -1, and how near it is."""
    face, depth = np.full((height, width), -1), np.zeros((height, width))
    lows, highs = np.ceil(corners.min(axis=1)).astype(int), corners.max(axis=1).astype(int) + 1
    for index in np.flatnonzero((highs > lows)[:, :2].all(axis=1)):
        (ax, ay, az), (bx, by, bz), (cx, cy, cz) = corners[index].tolist()
        (left, top, _), (right, bottom, _) = lows[index], highs[index]
        x, y = np.arange(left, right) - ax, np.arange(top, bottom)[:, None] - ay
        area = (bx - ax) * (cy - ay) - (cx - ax) * (by - ay)
        u, v = (x * (cy - ay) - y * (cx - ax)) / area, (y * (bx - ax) - x * (by - ay)) / area
        z = az + u * (bz - az) + v * (cz - az)
        window = np.s_[top:bottom, left:right]
        nearer = (u >= -1e-9) & (v >= -1e-9) & (u + v <= 1 + 1e-9) & (z > depth[window])
        depth[window][nearer], face[window][nearer] = z[nearer], index
    return face, depth
