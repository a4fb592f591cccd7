"""Where a ball can roll, worked out on a grid. Rounding errs toward letting it through."""

import math

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage

from wordtray_wiring.printed_parts.shapes import union


class Ball:
    def __init__(self, obstacles, diameter, cell):
        solid = union(obstacles)
        box = np.array(solid.bounding_box())
        # Off the round numbers, on which the faces lie.
        self.origin, self.cell = box[:3] - diameter - 0.013, cell
        self.shape = np.ceil((box[3:] + diameter - self.origin) / cell).astype(int)
        self.radius = diameter / 2
        slack = cell * math.sqrt(3) / 2
        room = ndimage.distance_transform_edt(~self._cells(solid), cell)
        self._spaces, _ = ndimage.label(room >= self.radius - slack, np.ones((3, 3, 3)))
        self._outside = self._spaces == self._spaces[0, 0, 0]
        self._reach = None

    def gets_out_from(self, point):
        index = tuple(np.rint((np.array(point) - self.origin) / self.cell).astype(int))
        assert self._spaces[index], "the ball does not fit there"
        return bool(self._outside[index])

    def touches_from_outside(self, solid):
        if self._reach is None:
            self._reach = ndimage.distance_transform_edt(~self._outside, self.cell) <= self.radius
        cells = self._cells(solid)
        assert cells.any()
        return bool((self._reach & cells).any())

    def _cells(self, solid):
        cells = np.zeros(self.shape, bool)
        for layer in range(self.shape[2]):
            rings = solid.slice(self.origin[2] + layer * self.cell).to_polygons()
            picture = Image.new("1", tuple(4 * self.shape[:2]))
            pen = ImageDraw.Draw(picture)
            for ring in sorted(rings, key=lambda ring: -abs(_area(ring))):
                points = np.rint(4 * (ring - self.origin[:2]) / self.cell)
                pen.polygon(points.ravel().tolist(), fill=int(_area(ring) > 0))
            cells[:, :, layer] = np.asarray(picture)[::4, ::4].T
        return cells


def _area(ring):
    """Negative for a hole."""
    x, y = ring.T
    return (x @ np.roll(y, -1) - y @ np.roll(x, -1)) / 2
