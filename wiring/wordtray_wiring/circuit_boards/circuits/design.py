"""The terms in which a board is described.

On the schematic a unit is 2.54 mm and y runs down. On the board, coordinates are geometry.py's.
"""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from wordtray_wiring.circuit_boards.catalog import Part
from wordtray_wiring.circuit_boards.geometry import CircuitBoard, Point

GND, V3, V5 = "GND", "+3V3", "+5V"
FRONT, BACK = 0, 1
SUPPLY_TRACK_MM = 1.5  # for the 5 V of the motors
REVISION = "2"  # printed on both boards; raise it with any change to the copper


class Place(NamedTuple):
    x: float
    y: float
    degrees: int = 0  # anticlockwise


@dataclass
class Component:
    reference: str
    part: Part
    value: str
    drawn: Place
    placed: Place  # of the middle of its numbered pads
    nets: dict[str, str]  # by a pin's number or name; any other pin is marked as unused
    side: int = FRONT
    labelled: bool = True  # whether its reference may be printed


@dataclass(frozen=True)
class Rail:
    """A straight wire of the schematic, which every pin of its net in the block is joined to."""

    net: str
    axis: Literal["x", "y"]  # along which it runs
    at: float


@dataclass
class Block:
    """A titled frame of the schematic. Its contents are drawn from its top left corner."""

    title: str
    frame: tuple[float, float, float, float]  # left, top, width, height
    note: str
    components: list[Component] = field(default_factory=list)
    rails: list[Rail] = field(default_factory=list)
    supplies: list[tuple[str, Place]] = field(default_factory=list)  # that come from off the board


@dataclass(frozen=True)
class Track:
    """A track that the design lays itself, not the router. With one point it is a via."""

    pad: tuple[str, str]  # a reference and a pad number, whose net it has
    side: int
    points: tuple[Point, ...]
    width_mm: float | None = None  # a signal's, unless given


@dataclass(frozen=True)
class Pour:
    """Solid copper on the front, which carries current or spreads heat. No track crosses it."""

    pad: tuple[str, str]  # a reference and a pad number, whose net it has
    rectangles: tuple[tuple[Point, Point], ...]  # each by two opposite corners


@dataclass(frozen=True)
class Legend:
    text: str
    at: Place
    height: float = 1.0
    align: Literal["left", "centre", "right"] = "centre"
    side: int = FRONT


@dataclass
class Design:
    """A board's circuit, with where each part is drawn and placed.

    A net whose name begins with a dot joins two pins by a plain wire, and has no label.
    """

    shape: CircuitBoard
    power_nets: set[str]  # they get wide tracks
    blocks: list[Block] = field(default_factory=list)
    tracks: list[Track] = field(default_factory=list)
    pours: list[Pour] = field(default_factory=list)
    legends: list[Legend] = field(default_factory=list)

    @property
    def components(self) -> list[Component]:
        return [component for block in self.blocks for component in block.components]

    def block(self, title: str, frame: tuple[float, float, float, float], note: str = "") -> Block:
        self.blocks.append(Block(title, frame, note))
        return self.blocks[-1]

    def add(
        self, part: Part, drawn: Place, placed: Place, nets: dict[str, str], value: str = ""
    ) -> Component:
        """Add a part to the latest block, under the next free reference."""
        prefix = _PREFIXES.get(part.symbol) or _PREFIXES[part.symbol.partition(":")[0]]
        taken = sum(other.reference.rstrip("0123456789") == prefix for other in self.components)
        component = Component(
            f"{prefix}{taken + 1}", part, value or part.value, drawn, placed, nets
        )
        self.blocks[-1].components.append(component)
        return component

    def write(
        self,
        text: str,
        x: float,
        y: float,
        height: float = 1.0,
        align: Literal["left", "centre", "right"] = "centre",
        degrees: int = 0,
    ) -> None:
        self.legends.append(Legend(text, Place(x, y, degrees), height, align))


_PREFIXES = {
    "Connector": "J",
    "Connector:TestPoint": "TP",
    "Connector_Generic": "J",
    "Connector_Generic_MountingPin": "J",
    "Device:Buzzer": "BZ",
    "Device:C": "C",
    "Device:D_TVS": "D",
    "Device:LED": "D",
    "Device:Fuse": "F",
    "Device:R": "R",
    "Diode": "D",
    "Interface_Expansion": "U",
    "Mechanical": "H",
    "Regulator_Linear": "U",
    "Switch": "SW",
    "Transistor_Array": "U",
    "Transistor_BJT": "Q",
    "Transistor_FET": "Q",
}
