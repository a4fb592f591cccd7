"""Drawing a design as one A3 sheet.

A pin is joined to its net's rail if its block has one, else by a plain wire if the net is
unnamed, and else it gets a short wire with a label or a supply's symbol.
"""

import uuid
from collections import Counter, defaultdict
from itertools import pairwise
from typing import NamedTuple

from wordtray_wiring.circuit_boards.circuits.design import (
    GND,
    REVISION,
    V3,
    V5,
    Block,
    Component,
    Design,
    Place,
    Rail,
)
from wordtray_wiring.circuit_boards.kicad import symbols
from wordtray_wiring.circuit_boards.kicad.sexpr import dump
from wordtray_wiring.circuit_boards.kicad.symbols import UNIT_MM, Pin

XY = tuple[float, float]

_STEPS = {0: (1, 0), 90: (0, -1), 180: (-1, 0), 270: (0, 1)}  # on the sheet, y down
_SUPPLY_POINTS = {GND: 270, V3: 90, V5: 90, "PWR_FLAG": 90}  # which way each symbol points
_FONT = "(font (size 1.27 1.27))"


class End(NamedTuple):
    """Where a wire may be attached, and the way in which it leaves."""

    at: XY
    degrees: int

    def out(self, length: float) -> XY:
        dx, dy = _STEPS[self.degrees]
        return self.at[0] + dx * length, self.at[1] + dy * length


def pin_nets(component: Component) -> dict[Pin, str | None]:
    pins = symbols.load(component.part.symbol).pins
    if unknown := set(component.nets).difference(*((pin.number, *pin.names) for pin in pins)):
        raise ValueError(f"{component.part.symbol} has no pin {', '.join(sorted(unknown))}")
    return {
        pin: next(
            (component.nets[k] for k in (pin.number, *pin.names) if k in component.nets), None
        )
        for pin in pins
    }


def draw(design: Design) -> str:
    sheet = _Sheet(design.shape.name)
    for block in design.blocks:
        sheet.draw_block(block)
    return sheet.text()


def _mm(*units: float) -> str:
    return " ".join(f"{round(each * UNIT_MM, 4):g}" for each in units)


def _end(pin: Pin, at: Place) -> End:
    cos, minus_sin = _STEPS[at.degrees]
    x, y = pin.x * cos + pin.y * minus_sin, pin.x * minus_sin - pin.y * cos
    return End((at.x + x, at.y + y), (pin.degrees + at.degrees + 180) % 360)


class _Sheet:
    def __init__(self, name: str) -> None:
        self._name = name
        self._items: list[str] = []
        self._used: set[str] = set()
        self._wire_ends: Counter[XY] = Counter()
        self._supply_count = 0

    def text(self) -> str:
        for at, count in self._wire_ends.items():
            if count > 2:
                self._add(f"junction (at {_mm(*at)})")
        library = "\n    ".join(dump(symbols.load(name).node) for name in sorted(self._used))
        return "\n  ".join(
            (
                '(kicad_sch (version 20250114) (generator "wordtray")',
                f'(uuid "{self._uuid("sheet")}") (paper "A3")',
                f'(title_block (title "wordtray {self._name}") (rev "{REVISION}")'
                ' (comment 1 "Checked by ERC, DRC and simulation only: nobody has built it yet"))',
                f"(lib_symbols\n    {library})",
                *self._items,
                '(sheet_instances (path "/" (page "1"))))\n',
            )
        )

    def draw_block(self, block: Block) -> None:
        left, top, width, height = block.frame
        corners = f"(start {_mm(left, top)}) (end {_mm(left + width, top + height)})"
        self._add(f"rectangle {corners} (stroke (width 0) (type dash)) (fill (type none))")
        self._note(block.title, (left + 1, top + 1), "(font (size 2 2) (bold yes))")
        if block.note:
            self._note(block.note, (left + 1, top + 2.6), _FONT)
        ends: dict[str, list[End]] = defaultdict(list)
        for component in block.components:
            at = component.drawn._replace(x=left + component.drawn.x, y=top + component.drawn.y)
            self._component(component, at)
            for end, net in {
                _end(pin, at): net
                for pin, net in pin_nets(component).items()
                if not pin.unconnectable
            }.items():
                if net:
                    ends[net].append(end)
                    self._wire_ends[end.at] += 1
                else:
                    self._add(f"no_connect (at {_mm(*end.at)})")
        for rail in block.rails:
            self._rail(rail, rail.at + (top if rail.axis == "x" else left), ends.pop(rail.net))
        labelled = {end for net in ends.keys() - _SUPPLY_POINTS.keys() for end in ends[net]}
        for net, pins in ends.items():
            if net.startswith("."):
                first, second = pins
                self._wire(first.at, (first.at[0], second.at[1]), second.at)
            else:
                self._stubs(net, pins, labelled)
        for net, (x, y, _) in block.supplies:
            flag = End((left + x, top + y), (_SUPPLY_POINTS[net] + 180) % 360)
            self._supply("PWR_FLAG", flag)
            self._stubs(net, [End(flag.at, _SUPPLY_POINTS[net])], set())

    def _stubs(self, net: str, ends: list[End], labelled: set[End]) -> None:
        """Give each pin a short wire and a name. Neighbouring grounds share one symbol."""
        for end in ends:
            above, below = (End((end.at[0], end.at[1] + dy), end.degrees) for dy in (-1, 1))
            shared = net == GND and (above in ends or below in ends)
            # A supply's symbol is wider than a row of pins, so it stands beyond the next label.
            crowded = net in _SUPPLY_POINTS and (above in labelled or below in labelled)
            tip = end.out(6 if crowded and not shared else 1)
            self._wire(end.at, tip)
            if shared and below in ends:
                self._wire(tip, below.out(1))
            elif shared:
                self._wire(tip, (tip[0], tip[1] + 1))
                self._supply(net, End((tip[0], tip[1] + 1), 270))
            else:
                self._name_net(net, End(tip, end.degrees))

    def _rail(self, rail: Rail, across: float, ends: list[End]) -> None:
        def on_rail(along: float) -> XY:
            return (along, across) if rail.axis == "x" else (across, along)

        taps = set()
        for end in ends:
            taps.add(along := end.at[0 if rail.axis == "x" else 1])
            self._wire(end.at, on_rail(along))
        stops = sorted(taps)
        if on_rail(stops[0]) in (end.at for end in ends):  # it begins at a pin: label it beside
            start = End(on_rail(stops[0] + 1), 0)
        else:
            stops.insert(0, stops[0] - (2 if rail.axis == "x" else 7))
            start = End(on_rail(stops[0]), 180 if rail.axis == "x" else 90)
        self._wire(*map(on_rail, stops))
        self._name_net(rail.net, start)

    def _name_net(self, net: str, end: End) -> None:
        if net in _SUPPLY_POINTS:
            self._supply(net, end)
        else:
            justify = "left" if end.degrees < 180 else "right"
            effects = f"(effects {_FONT} (justify {justify} bottom))"
            self._add(f'label "{net}" (at {_mm(*end.at)} {end.degrees}) {effects}')

    def _supply(self, name: str, end: End) -> None:
        self._supply_count += 1
        at = Place(*end.at, (end.degrees - _SUPPLY_POINTS[name]) % 360)
        reference = f"#{'FLG' if name == 'PWR_FLAG' else 'PWR'}{self._supply_count:03}"
        fields = [
            _field("Reference", reference, at),
            _field("Value", name, at, end.out(1.5 if end.degrees % 180 else 2.2)),
        ]
        self._symbol(f"power:{name}", reference, at, fields, in_bom=True)

    def _component(self, component: Component, at: Place) -> None:
        part, symbol = component.part, symbols.load(component.part.symbol)
        reference_at, value_at = _field_places(component, at)
        fields = [
            _field("Reference", component.reference, at, reference_at),
            _field("Value", component.value, at, value_at),
            _field("Footprint", part.footprint, at),
            _field("Datasheet", symbol.field("Datasheet"), at),
            _field("Description", part.description, at),
        ]
        if part.number:
            numbers = {"Manufacturer": part.maker, "MPN": part.number, "LCSC": part.lcsc}
            fields += [_field(name, value, at) for name, value in numbers.items()]
        self._symbol(part.symbol, component.reference, at, fields, in_bom=bool(part.number))

    def _symbol(
        self, name: str, reference: str, at: Place, fields: list[str], *, in_bom: bool
    ) -> None:
        self._used.add(name)
        path = f'(path "/{self._uuid("sheet")}" (reference "{reference}") (unit 1))'
        pins = [
            f'(pin "{pin.number}" (uuid "{self._uuid(f"{reference}.{pin.number}")}"))'
            for pin in symbols.load(name).pins
        ]
        self._add(
            f'symbol (lib_id "{name}") (at {_mm(at.x, at.y)} {at.degrees}) (unit 1) '
            f"(in_bom {'yes' if in_bom else 'no'}) (on_board yes) {' '.join(fields + pins)} "
            f'(instances (project "{self._name}" {path}))',
            reference,
        )

    def _wire(self, *points: XY) -> None:
        for start, end in pairwise(points):
            if start != end:
                self._wire_ends.update((start, end))
                self._add(f"wire (pts (xy {_mm(*start)}) (xy {_mm(*end)}))")

    def _note(self, text: str, at: XY, font: str) -> None:
        escaped = text.replace("\n", "\\n")
        self._add(f'text "{escaped}" (at {_mm(*at)} 0) (effects {font} (justify left top))')

    def _add(self, item: str, identity: str = "") -> None:
        self._items.append(f'({item} (uuid "{self._uuid(identity or item)}"))')

    def _uuid(self, what: str) -> uuid.UUID:
        """Return an ID that is the same on every run, to keep changes to the file small."""
        return uuid.uuid5(uuid.NAMESPACE_OID, f"wordtray/{self._name}/{what}")


def _field(name: str, value: str, symbol: Place, shown_at: XY | None = None) -> str:
    """Return a symbol's field, turned against the symbol so that it reads level."""
    at = f"(at {_mm(*(shown_at or symbol[:2]))} {symbol.degrees % 180})"
    return (
        f'(property "{name}" "{value}" {at} (effects {_FONT}{"" if shown_at else " (hide yes)"}))'
    )


def _field_places(component: Component, at: Place) -> tuple[XY, XY]:
    """Return where the reference and the value stand clear of the symbol and its wires."""
    ends = [_end(pin, at) for pin in symbols.load(component.part.symbol).pins]
    half_value, half_reference = len(component.value) / 4, len(component.reference) / 4
    if len(ends) == 1:
        return (at.x + 2.5 + half_reference, at.y), (at.x + 5.5 + half_value, at.y)
    if len(ends) == 2 and ends[0].at[0] == ends[1].at[0]:
        x = at.x + 2 if ends[0].degrees == ends[1].degrees else at.x + 1.3
        return (x + half_reference, at.y - 0.4), (x + half_value, at.y + 0.4)
    if component.part.symbol == "Device:R":
        return (at.x, at.y - 1), (at.x, at.y)
    if component.part.symbol.startswith("Diode"):
        return (at.x, at.y - 1.1), (at.x - 0.5, at.y + 1.1)
    top = min((end.at[1] for end in ends), default=at.y)
    if any(end.degrees == 90 for end in ends):  # a supply pin stands on top
        return (at.x + 3 + half_reference, top - 0.8), (at.x + 3 + half_value, top)
    return (at.x, top - 2.4), (at.x, top - 1.6)
