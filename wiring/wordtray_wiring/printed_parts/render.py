"""A picture of solids in perspective and with shadows, drawn with a depth buffer and no screen."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from manifold3d import Manifold
from numpy.typing import NDArray
from PIL import Image, ImageColor, ImageFilter

from wordtray_wiring.printed_parts.shapes import Vector, triangles

Painted = tuple[Manifold, str]
Floats = NDArray[np.float64]

_OVERSAMPLE = 2
_SHADOW_PIXELS = 2000
_SHADOW_BIAS_MM = 0.9
_LIGHT = (-0.55, -0.42, 0.72)  # as the camera has it: right, forward along the table, up


@dataclass(frozen=True)
class Camera:
    """An eye and where it looks. The picture is as wide as what is in it, unless `degrees` says."""

    eye: Vector
    target: Vector
    degrees: float | None = None
    aspect: float = 0.75  # height over width, with `degrees`

    @classmethod
    def toward(cls, solids: Sequence[Painted], turn: float, tilt: float) -> "Camera":
        """Return a view from the near side, `turn` degrees to the right and `tilt` above."""
        boxes = np.array([solid.bounding_box() for solid, _ in solids])
        low, high = boxes[:, :3].min(axis=0), boxes[:, 3:].max(axis=0)
        a, b = math.radians(turn), math.radians(tilt)
        way = np.array([math.sin(a) * math.cos(b), -math.cos(a) * math.cos(b), math.sin(b)])
        middle = (low + high) / 2
        return cls(tuple(middle + 3 * np.linalg.norm(high - low) * way), tuple(middle))


def render(
    solids: Sequence[Painted], camera: Camera, width: int, table: tuple[float, str] | None = None
) -> Image.Image:
    """Draw the solids on white, or on a `table` of that height and colour."""
    meshes = [triangles(solid) for solid, _ in solids]
    paints = [ImageColor.getrgb(colour) for _, colour in solids]
    colours = np.repeat(paints, [len(mesh) for mesh in meshes], axis=0)
    corners = np.concatenate(meshes).astype(float)
    normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    normals /= np.linalg.norm(normals, axis=1, keepdims=True).clip(1e-12)

    eye = np.array(camera.eye, dtype=float)
    axes = _axes(np.array(camera.target) - eye)
    face, nearness, rays = _view(corners - eye, axes, camera, width * _OVERSAMPLE)
    empty = face < 0
    below = (table[0] - eye[2]) / rays[..., 2].clip(max=-1e-3) if table else 1e4
    distance = np.where(empty, below, 1 / nearness.clip(1e-9))
    normal = np.vstack([normals, (0, 0, 1)])[face]
    paint = np.vstack([colours, ImageColor.getrgb(table[1] if table else "white")])[face]

    light = np.array(_LIGHT) @ np.array([axes[0], np.cross((0, 0, 1), axes[0]), (0, 0, 1)])
    places = eye + rays * distance[..., None] + normal * _SHADOW_BIAS_MM
    sun = (normal @ light).clip(0) * _unshadowed(corners, places, light)
    sky = 0.62 + 0.1 * normal[..., 2] - 0.14 * (normal @ axes[2])
    brightness = (sky + 0.36 * sun) * np.where(_edges(normal, distance), 0.72, 1)
    if not table:
        brightness[empty] = 1
    pixels = (paint * brightness[..., None]).clip(0, 255).astype(np.uint8)
    return Image.fromarray(pixels).reduce(_OVERSAMPLE)


def _axes(forward: Floats) -> Floats:
    """Return the directions right, down and forward."""
    forward = forward / np.linalg.norm(forward)
    right = np.cross(forward, (0, 0, 1))
    right /= np.linalg.norm(right)
    return np.array([right, np.cross(forward, right), forward])


def _view(
    corners: Floats, axes: Floats, camera: Camera, width: int
) -> tuple[NDArray[np.int64], Floats, Floats]:
    """Return for each pixel its triangle, the inverse of its depth, and its ray."""
    seen = corners @ axes.T
    flat = seen[..., :2] / seen[..., 2:]
    if camera.degrees:
        high = math.tan(math.radians(camera.degrees / 2)) * np.array([1, camera.aspect])
        low = -high
    else:
        low, high = flat.min(axis=(0, 1)), flat.max(axis=(0, 1))
        low, high = low - 0.04 * (high - low)[0], high + 0.04 * (high - low)[0]
    scale = width / (high - low)[0]
    height = _OVERSAMPLE * round((high - low)[1] * scale / _OVERSAMPLE)
    face, nearness = _nearest(np.dstack([(flat - low) * scale, 1 / seen[..., 2]]), width, height)
    x, y = np.meshgrid(np.arange(width) / scale + low[0], np.arange(height) / scale + low[1])
    return face, nearness, np.dstack([x, y, np.ones_like(x)]) @ axes


def _unshadowed(corners: Floats, places: Floats, light: Floats) -> Floats:
    """Return how much of the light reaches each place, from 0 to 1."""
    axes = _axes(-light) * np.array([[1], [1], [-1]])
    lit = corners @ axes.T
    low = lit.min(axis=(0, 1)) - 5
    scale = np.array([*[_SHADOW_PIXELS / (np.ptp(lit[..., :2], axis=(0, 1)).max() + 10)] * 2, 1])
    _, top = _nearest((lit - low) * scale, _SHADOW_PIXELS, _SHADOW_PIXELS)
    at = (places @ axes.T - low) * scale
    x, y = (at[..., axis].round().clip(0, _SHADOW_PIXELS - 1).astype(int) for axis in (0, 1))
    clear = Image.fromarray(np.uint8(255) * ((top[y, x] == 0) | (at[..., 2] >= top[y, x] - 0.3)))
    return np.asarray(clear.filter(ImageFilter.GaussianBlur(2)), np.float64) / 255


def _edges(normal: Floats, distance: Floats) -> NDArray[np.bool_]:
    found = np.zeros(distance.shape, bool)
    for axis in (0, 1):
        crease = np.abs(normal - np.roll(normal, 1, axis)).sum(axis=2) > 0.6
        bend = np.roll(distance, 1, axis) + np.roll(distance, -1, axis) - 2 * distance
        found |= crease | (np.abs(bend) > 2)
    found[[0, -1]] = found[:, [0, -1]] = False
    return found


def _nearest(corners: Floats, width: int, height: int) -> tuple[NDArray[np.int64], Floats]:
    """Return for each pixel the facing triangle with the greatest z, or -1, and that z."""
    face, depth = np.full((height, width), -1), np.zeros((height, width))
    lows = np.ceil(corners[..., :2].min(axis=1)).clip(0).astype(int)
    highs = np.minimum(np.floor(corners[..., :2].max(axis=1)) + 1, (width, height)).astype(int)
    ab, ac = corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]
    areas = ab[:, 0] * ac[:, 1] - ac[:, 0] * ab[:, 1]
    for index in np.flatnonzero((highs > lows).all(axis=1) & (areas < -1e-6)):
        (ax, ay, az), (bx, by, bz), (cx, cy, cz) = corners[index].tolist()
        (left, top), (right, bottom), area = lows[index], highs[index], areas[index]
        x, y = np.arange(left, right) - ax, np.arange(top, bottom)[:, None] - ay
        u, v = (x * (cy - ay) - y * (cx - ax)) / area, (y * (bx - ax) - x * (by - ay)) / area
        z = az + u * (bz - az) + v * (cz - az)
        window = np.s_[top:bottom, left:right]
        nearer = (u >= -1e-9) & (v >= -1e-9) & (u + v <= 1 + 1e-9) & (z > depth[window])
        depth[window][nearer], face[window][nearer] = z[nearer], index
    return face, depth
