"""A two-layer maze router on a grid, with 45° bends. It knows nothing of KiCad.

Each net is cut into the links of its shortest spanning tree, and all links are routed by A*, the
shortest first. When one finds no way, it moves to the front of the queue and all begins again,
which suits boards as roomy as these. KiCad's DRC has the last word.
"""

import heapq
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise, product
from typing import NamedTuple

from wordtray_wiring.circuit_boards.geometry import Point

GRID_MM = 0.25
THIN_MM, WIDE_MM = 0.25, 0.6
VIA_MM, VIA_DRILL_MM = WIDE_MM, 0.3  # as wide as a wide track, so that one map serves both
CLEARANCE_MM = 0.2  # at the grid's points; a diagonal may pass a corner a little nearer
EDGE_MM = 1.0
STITCH_MM = 6.0
FINE_PAD_MM, EXIT_MM = 0.7, 0.9
WIDE_PRECEDENCE = 0.4  # a wide link takes its turn as a thin one of this share of its length
ATTEMPTS = 30

# In steps of the grid.
VIA_COST, BEND_COST, NECK_COST = 24.0, 3.0, 15.0
CROSSWISE_COST = 1.35  # the front prefers to run along x, and the back along y
GREED = 1.3  # above 1, A* gives up the very shortest way for speed

FREE, NOBODY = 0, -1  # who may use a cell; otherwise a net's number
SIDES = (0, 1)


@dataclass(frozen=True)
class Shape:
    """All within `radius` of a line, or with `box` of the rectangle that has it as a diagonal."""

    start: Point
    end: Point
    radius: float
    sides: tuple[int, ...] = SIDES
    box: bool = False

    @property
    def middle(self) -> Point:
        return Point((self.start.x + self.end.x) / 2, (self.start.y + self.end.y) / 2)

    def distance(self, x: float, y: float) -> float:
        (x0, y0), (x1, y1) = self.start, self.end
        dx, dy = x1 - x0, y1 - y0
        if self.box:
            near = min(max(x, x0), x1), min(max(y, y0), y1)
        else:
            t = min(max(((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy or 1), 0), 1)
            near = x0 + t * dx, y0 + t * dy
        return math.hypot(x - near[0], y - near[1]) - self.radius


@dataclass
class Net:
    name: str
    wide: bool = False
    pads: list[Shape] = field(default_factory=list)
    laid: list[Shape] = field(default_factory=list)  # copper there already, in one piece
    joined: list[Shape] = field(default_factory=list)  # the pads that those reach


Copper = list[tuple[str, Shape]]  # by net; a shape on both sides is a via


def route(
    size: Point,
    nets: Sequence[Net],
    keep_out: Sequence[Shape],
    legends: Sequence[Shape],
    ground: str,
) -> tuple[Copper, list[Shape]]:
    """Return the copper that joins every net, and where vias could stitch the ground planes."""
    numbers = {net.name: number for number, net in enumerate(nets, start=1)}
    bare = _Grid(size)
    for shape in keep_out:
        bare.occupy(shape, NOBODY)
    for shape in legends:
        bare.forbid_vias(shape, VIA_DRILL_MM)
    for net in nets:
        for shape in (*net.pads, *net.joined, *net.laid):
            bare.occupy(shape, numbers[net.name])
    for net in nets:
        for pad in net.pads if len(net.pads) + len(net.joined) > 1 else ():
            bare.reserve_exits(pad, numbers[net.name])
    queue = sorted(
        (link for net in nets for link in _links(net)),
        key=lambda link: link.length * (WIDE_PRECEDENCE if link.net.wide else 1),
    )
    for _attempt in range(ATTEMPTS):
        grid, copper = bare.copy(), Copper()
        pieces = {pad: cells for net in nets for pad, cells in grid.pieces(net)}
        for link in queue:
            shapes = grid.connect(link, numbers[link.net.name], pieces)
            if shapes is None:
                queue.remove(link)
                queue.insert(0, link)
                break
            copper += [(link.net.name, shape) for shape in shapes]
        else:
            return copper, list(grid.stitch(numbers[ground]))
    raise ValueError(f"no way was found for {queue[0].net.name}; give its parts more room")


class _Link(NamedTuple):
    net: Net
    start: Shape
    end: Shape

    @property
    def length(self) -> float:
        return math.dist(self.start.middle, self.end.middle)


def _links(net: Net) -> Iterator[_Link]:
    """Yield the links of the net's shortest spanning tree, by Prim's algorithm."""
    reached = net.joined.copy() or net.pads[:1]
    while waiting := [pad for pad in net.pads if pad not in reached]:
        links = (_Link(net, start, end) for start in waiting for end in reached)
        yield (link := min(links, key=lambda link: link.length))
        reached.append(link.start)


class _Grid:
    """Who may use each cell of the board. A cell is numbered by side, row and column."""

    def __init__(self, size: Point) -> None:
        self.size = size
        self.columns, self.rows = (round(length / GRID_MM) + 1 for length in size)
        self.area = self.columns * self.rows
        edge = math.ceil(EDGE_MM / GRID_MM)
        row = [NOBODY] * edge + [FREE] * (self.columns - 2 * edge) + [NOBODY] * edge
        border = [NOBODY] * self.columns * edge
        self.thin = (border + row * (self.rows - 2 * edge) + border) * 2  # where a middle may run
        self.wide = self.thin.copy()
        self.no_via: set[int] = set()

    def copy(self) -> "_Grid":
        twin = _Grid(self.size)
        twin.thin, twin.wide, twin.no_via = self.thin.copy(), self.wide.copy(), self.no_via.copy()
        return twin

    def occupy(self, shape: Shape, net: int) -> None:
        for cell, distance in self._near(shape, WIDE_MM / 2 + CLEARANCE_MM):
            maps = [self.wide] + [self.thin] * (distance < THIN_MM / 2 + CLEARANCE_MM - 1e-6)
            for side in shape.sides:
                for users in maps:
                    at = side * self.area + cell
                    users[at] = net if users[at] in (FREE, net) else NOBODY
        if shape.box or shape.sides == SIDES:  # a via in a pad drinks its solder
            self.forbid_vias(shape, VIA_MM)

    def forbid_vias(self, shape: Shape, reach: float) -> None:
        self.no_via.update(cell for cell, _ in self._near(shape, reach))

    def reserve_exits(self, pad: Shape, net: int) -> None:
        """Keep others from running past the ends of a chip's pad and shutting it in."""
        (x0, y0), (x1, y1), (x, y) = pad.start, pad.end, pad.middle
        if pad.sides != SIDES and min(x1 - x0, y1 - y0) < FINE_PAD_MM:
            if x1 - x0 > y1 - y0:
                ends = Point(x0 - EXIT_MM, y), Point(x1 + EXIT_MM, y)
            else:
                ends = Point(x, y0 - EXIT_MM), Point(x, y1 + EXIT_MM)
            self.occupy(Shape(*ends, THIN_MM / 2, pad.sides), net)

    def pieces(self, net: Net) -> Iterator[tuple[Shape, set[int]]]:
        """Yield each pad, and the cells that are one piece of copper with it."""
        laid = {
            side * self.area + cell
            for shape in net.laid
            for cell, _ in self._near(shape, 1e-3 - shape.radius)
            for side in shape.sides
        }
        yield from ((pad, laid) for pad in net.joined)
        yield from ((pad, self._cells(pad)) for pad in net.pads)

    def connect(self, link: _Link, net: int, pieces: dict[Shape, set[int]]) -> list[Shape] | None:
        starts, ends = sorted((pieces[link.start], pieces[link.end]), key=len)
        goal = link.end if ends is pieces[link.end] else link.start
        path = self._search(starts, ends, goal.middle, net, link.net.wide)
        if path is None:
            return None
        ends |= {*starts, *path}
        pieces |= {pad: ends for pad, cells in pieces.items() if cells is starts}
        shapes = list(self._shapes(path, net, link.net.wide))
        for shape in shapes:
            self.occupy(shape, net)
        return shapes

    def stitch(self, ground: int) -> Iterator[Shape]:
        """Yield ground vias on a coarse grid, each with room for the planes to reach it."""
        pitch, room = round(STITCH_MM / GRID_MM), (0, 2, -2, 2 * self.columns, -2 * self.columns)
        leeway = range(2 - pitch // 2, pitch // 2 - 1)
        shifts = sorted(product(leeway, leeway), key=lambda shift: math.hypot(*shift))
        for row in range(pitch // 2, self.rows - pitch // 2, pitch):
            for column in range(pitch // 2, self.columns - pitch // 2, pitch):
                for up, right in shifts:
                    cell = (row + up) * self.columns + column + right
                    if all(self._via_fits(cell + step, ground) for step in room):
                        yield Shape(self._point(cell), self._point(cell), VIA_MM / 2)
                        break

    def _search(
        self, starts: set[int], ends: set[int], goal: Point, net: int, wide: bool
    ) -> list[int] | None:
        """Return a path that makes for the goal, and stops at the first end that it meets."""
        columns, area, thin_users, wide_users = self.columns, self.area, self.thin, self.wide
        goal_column, goal_row = (length / GRID_MM for length in goal)
        steps = (1, columns + 1, columns, columns - 1, -1, -columns - 1, -columns, 1 - columns)
        diagonal = math.sqrt(2) * (1 + CROSSWISE_COST) / 2
        lengths = (
            (1, diagonal, CROSSWISE_COST, diagonal) * 2,
            (CROSSWISE_COST, diagonal, 1, diagonal) * 2,
        )
        came_from: dict[int, int] = {}
        best = dict.fromkeys(starts, 0.0)
        heap = [(0.0, 0.0, cell, -1, -1) for cell in sorted(starts)]
        while heap:
            _, cost, cell, heading, previous = heapq.heappop(heap)
            if cell in came_from:
                continue
            came_from[cell] = previous
            if cell in ends:
                path = [cell]
                while came_from[path[-1]] >= 0:
                    path.append(came_from[path[-1]])
                return path
            side, flat = divmod(cell, area)
            ways = range(8) if heading < 0 else (heading, (heading + 1) % 8, (heading - 1) % 8)
            moves = [
                (cell + steps[way], way, lengths[side][way] + BEND_COST * (0 <= heading != way))
                for way in ways
            ]
            if self._via_fits(flat, net):
                moves.append((flat + area * (1 - side), -1, VIA_COST))
            for target, way, price in moves:
                if thin_users[target] not in (FREE, net):
                    continue
                total = cost + price + NECK_COST * (wide and wide_users[target] not in (FREE, net))
                if total < best.get(target, math.inf):
                    best[target] = total
                    row, column = divmod(target % area, columns)
                    left = math.hypot(row - goal_row, column - goal_column)
                    heapq.heappush(heap, (total + GREED * left, total, target, way, cell))
        return None

    def _shapes(self, path: list[int], net: int, wide: bool) -> Iterator[Shape]:
        """Yield the path's tracks and vias. A wide track narrows only where it must."""

        def kind(step: tuple[int, int]) -> tuple[int, bool]:
            return step[1] - step[0], wide and all(self.wide[at] in (FREE, net) for at in step)

        for (stride, is_wide), run in groupby(pairwise(path), kind):
            cells = [cell for step in run for cell in step]
            start, end = self._point(cells[0]), self._point(cells[-1])
            if abs(stride) == self.area:
                yield Shape(start, end, VIA_MM / 2)
            else:
                width = WIDE_MM if is_wide else THIN_MM
                yield Shape(start, end, width / 2, (cells[0] // self.area,))

    def _via_fits(self, cell: int, net: int) -> bool:
        allowed = (FREE, net)
        both = self.wide[cell] in allowed and self.wide[cell + self.area] in allowed
        return both and cell not in self.no_via

    def _cells(self, pad: Shape) -> set[int]:
        column, row = (round(length / GRID_MM) for length in pad.middle)
        return {side * self.area + row * self.columns + column for side in pad.sides}

    def _point(self, cell: int) -> Point:
        row, column = divmod(cell % self.area, self.columns)
        return Point(column * GRID_MM, row * GRID_MM)

    def _near(self, shape: Shape, reach: float) -> Iterator[tuple[int, float]]:
        def span(ends: tuple[float, float], count: int) -> range:
            margin = shape.radius + reach
            first = math.floor((min(ends) - margin) / GRID_MM)
            return range(max(first, 0), min(math.ceil((max(ends) + margin) / GRID_MM) + 1, count))

        for row in span((shape.start.y, shape.end.y), self.rows):
            for column in span((shape.start.x, shape.end.x), self.columns):
                distance = shape.distance(column * GRID_MM, row * GRID_MM)
                if distance < reach - 1e-6:
                    yield row * self.columns + column, distance
