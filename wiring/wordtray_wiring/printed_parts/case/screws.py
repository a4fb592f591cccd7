"""The screws, and the holes that they need. Each cuts its own thread in the plastic."""

from dataclasses import dataclass

from manifold3d import Manifold

from wordtray_wiring.printed_parts.case.shapes import Vector, turned

UP, DOWN, RIGHT, AWAY, NEARER = (0, 0, 0), (180, 0, 0), (0, 90, 0), (-90, 0, 0), (90, 0, 0)


@dataclass(frozen=True)
class Kind:
    name: str
    thread: float
    pilot: float
    length: float
    head: float
    pan_height: float = 0.0  # a countersunk head counts in the length instead


M3 = Kind("M3 × 12", 3.0, 2.5, 12.0, 6.0)
M2_5 = Kind("M2.5 × 12", 2.5, 2.1, 12.0, 4.7)
M2 = Kind("M2 × 6", 2.0, 1.7, 6.0, 4.0, pan_height=1.6)


@dataclass(frozen=True)
class Screw:
    kind: Kind
    at: Vector  # where its length begins
    points: Vector  # the rotation from pointing up
    into: str  # the name of the body that its thread holds

    def solid(self, shank: float | None = None) -> Manifold:
        """Without its thread, unless a `shank` diameter is given."""
        kind = self.kind
        shank = shank or kind.pilot - 0.1
        if kind.pan_height:
            head = (kind.head, -kind.pan_height), (kind.head, 0.0), (shank, 0.0)
            return self._placed(*head, (shank, kind.length))
        return self._placed((kind.head, 0), (shank, (kind.head - shank) / 2), (shank, kind.length))

    def passage(self, sunk: float = 0.0) -> Manifold:
        """The countersunk hole in a part that it clamps, at the end of a bore `sunk` deep."""
        head, shank = self.kind.head + 0.4, self.kind.thread + 0.4
        bore = (head, -sunk - 0.1), (head, 0.0)
        return self._placed(*bore, (shank, (head - shank) / 2), (shank, self.kind.length + 1))

    def pilot(self) -> Manifold:
        return self._placed((self.kind.pilot, 0), (self.kind.pilot, self.kind.length + 1))

    def level_pilot(self) -> Manifold:
        """Pointed at the top, so that it needs no support."""
        ridge = self._placed((0.01, 0), (0.01, self.kind.length + 1))
        return (self.pilot() + ridge.translate((0, 0, 0.75 * self.kind.pilot))).hull()

    def _placed(self, *profile: tuple[float, float]) -> Manifold:
        return turned(*profile).rotate(self.points).translate(self.at)
