"""The screws, and the holes that they need. Each cuts its own thread in the plastic."""

from dataclasses import dataclass

import numpy as np
from manifold3d import Manifold

from wordtray_wiring.printed_parts.shapes import Vector, turned

UP, DOWN = (0, 0, 1), (0, 0, -1)
RIGHT, LEFT = (1, 0, 0), (-1, 0, 0)
AWAY, NEARER = (0, 1, 0), (0, -1, 0)
_FROM_UP: dict[Vector, Vector] = {
    UP: (0, 0, 0),
    DOWN: (180, 0, 0),
    RIGHT: (0, 90, 0),
    LEFT: (0, -90, 0),
    AWAY: (-90, 0, 0),
    NEARER: (90, 0, 0),
}


@dataclass(frozen=True)
class Kind:
    name: str
    thread: float
    pilot: float
    length: float
    head: float
    pan_height: float = 0.0  # a countersunk head counts in the length instead


M3_LONG = Kind("M3 × 20", 3.0, 2.5, 20.0, 6.0)
M3_SHORT = Kind("M3 × 8", 3.0, 2.5, 8.0, 6.0)
M2_5 = Kind("M2.5 × 12", 2.5, 2.1, 12.0, 4.7)
M2 = Kind("M2 × 6", 2.0, 1.7, 6.0, 4.0, pan_height=1.6)


@dataclass(frozen=True)
class Screw:
    kind: Kind
    at: Vector  # where its length begins
    points: Vector  # one of the six directions above
    into: str  # the name of the body that its thread holds

    def solid(self, shank: float | None = None) -> Manifold:
        """Return the screw without its thread, unless a `shank` diameter is given."""
        kind = self.kind
        shank = shank or kind.pilot - 0.1
        if kind.pan_height:
            head = (kind.head, -kind.pan_height), (kind.head, 0.0), (shank, 0.0)
            return self._placed(*head, (shank, kind.length))
        return self._placed((kind.head, 0), (shank, (kind.head - shank) / 2), (shank, kind.length))

    def passage(self, sunk: float = 0.0) -> Manifold:
        """Return the countersunk hole in a part that it clamps, after a bore `sunk` deep."""
        head, shank = self.kind.head + 0.4, self.kind.thread + 0.4
        bore = (head, -sunk - 0.1), (head, 0.0)
        return self._placed(*bore, (shank, (head - shank) / 2), (shank, self.kind.length + 1))

    def pilot(self, beyond: float = 1.0) -> Manifold:
        """Return the hole in which it cuts its thread, which ends `beyond` its tip."""
        return self._placed((self.kind.pilot, 0), (self.kind.pilot, self.kind.length + beyond))

    def level_hole(self, up: Vector, diameter: float | None = None) -> Manifold:
        """Return a pilot, or a wider hole, pointed toward the print's `up` to need no support."""
        diameter, length = diameter or self.kind.pilot, self.kind.length + 1
        ridge = self._placed((0.01, 0), (0.01, length)).translate(np.multiply(up, 0.72 * diameter))
        return (self._placed((diameter, 0), (diameter, length)) + ridge).hull()

    def _placed(self, *profile: tuple[float, float]) -> Manifold:
        return turned(*profile).rotate(_FROM_UP[self.points]).translate(self.at)
