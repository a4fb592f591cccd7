"""Laying out a board with KiCad's `pcbnew`: its outline, parts, tracks, planes and legends."""

import math
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

import pcbnew  # type: ignore[import-not-found]

from wordtray_wiring.circuit_boards import geometry
from wordtray_wiring.circuit_boards.circuits.design import (
    BACK,
    FRONT,
    GND,
    REVISION,
    Component,
    Design,
    Legend,
    Pour,
)
from wordtray_wiring.circuit_boards.geometry import Point
from wordtray_wiring.circuit_boards.kicad import router
from wordtray_wiring.circuit_boards.kicad.router import SIDES, Net, Shape
from wordtray_wiring.circuit_boards.kicad.sexpr import Node, child, children
from wordtray_wiring.circuit_boards.kicad.symbols import KICAD_SHARE

PAGE_MARGIN_MM = 20.0
HOLE_MARGIN_MM = 0.15  # an unplated hole is drilled less exactly than copper is etched
PLANE_CLEARANCE_MM, PLANE_SPOKE_MM = 0.25, 0.35
HEADER_PINS, HEADER_MARGIN_MM = 16, 0.4
SILK_STROKE_MM, SILK_GAP_MM = 0.15, 0.2

_COPPER = (pcbnew.F_Cu, pcbnew.B_Cu)
_SILK = (pcbnew.F_SilkS, pcbnew.B_SilkS)
_ALIGN = {
    "left": pcbnew.GR_TEXT_H_ALIGN_LEFT,
    "centre": pcbnew.GR_TEXT_H_ALIGN_CENTER,
    "right": pcbnew.GR_TEXT_H_ALIGN_RIGHT,
}


def lay_out(design: Design, netlist: Node, file: Path) -> None:
    """Write the routed board, with the schematic's nets. The project file must be there."""
    pcbnew.KIID.SeedGenerator(1)
    layout = _Layout(design, netlist)
    layout.outline()
    stitches = layout.route(layout.silkscreen())
    layout.planes()
    layout.pours()
    pcbnew.SaveBoard(str(file), layout.board, True)
    layout.board = pcbnew.LoadBoard(str(file))  # now with the project's rules, for the filler
    layout.fill(stitches)
    pcbnew.SaveBoard(str(file), layout.board, True)


def _nm(mm: float) -> int:
    return round(mm * 1e6)


class _Layout:
    def __init__(self, design: Design, netlist: Node) -> None:
        self.design = design
        self.board = pcbnew.BOARD()
        self.board.GetDesignSettings().SetAuxOrigin(self._vector(0, 0))
        self.board.GetTitleBlock().SetTitle(f"wordtray {design.shape.name}")
        self.board.GetTitleBlock().SetRevision(REVISION)
        symbols = {child(c, "ref")[1]: c for c in children(child(netlist, "components"), "comp")}
        self.footprints = {
            c.reference: self._place(c, symbols[c.reference]) for c in design.components
        }
        for node in children(child(netlist, "nets"), "net"):
            net = pcbnew.NETINFO_ITEM(self.board, _net_name(child(node, "name")[1]))
            self.board.Add(net)
            for pin in children(node, "node"):
                for pad in self.footprints[child(pin, "ref")[1]].Pads():
                    if pad.GetNumber() == child(pin, "pin")[1]:
                        pad.SetNet(net)

    def outline(self) -> None:
        shape, radius = self.design.shape, geometry.CORNER_RADIUS
        right, far = shape.width - radius, shape.depth - radius
        arcs = [
            [
                self._vector(x + radius * math.cos(angle), y + radius * math.sin(angle))
                for angle in (math.radians(90 * quarter + more) for more in (0, 45, 90))
            ]
            for quarter, (x, y) in enumerate(
                ((right, far), (radius, far), (radius, radius), (right, radius))
            )
        ]
        for arc, following in pairwise([*arcs, arcs[0]]):
            corner = pcbnew.PCB_SHAPE(self.board, pcbnew.SHAPE_T_ARC)
            corner.SetArcGeometry(*arc)
            side = pcbnew.PCB_SHAPE(self.board, pcbnew.SHAPE_T_SEGMENT)
            side.SetStart(arc[-1])
            side.SetEnd(following[0])
            for line in (corner, side):
                line.SetLayer(pcbnew.Edge_Cuts)
                line.SetWidth(_nm(0.05))
                self.board.Add(line)

    def route(self, legends: list[Shape]) -> list[Shape]:
        """Lay every track, and return the vias that could stitch the planes."""
        shape, nets = self.design.shape, dict[str, Net]()
        keep_out = [Shape(at := Point(h.x, h.y), at, h.clear_diameter / 2) for h in shape.holes]
        keep_out += [Shape(at, at, 0.5, (BACK,)) for at in shape.supports]
        for component in self.design.components:
            for pad in self.footprints[component.reference].Pads():
                if name := pad.GetNetname():
                    wide = name.lstrip("/") in self.design.power_nets
                    nets.setdefault(name, Net(name, wide)).pads.append(self._pad_shape(pad))
                else:
                    keep_out.append(self._pad_shape(pad))
        for track in self.design.tracks:
            nets[self._net_of(track.pad)].laid += [
                Shape(start, end, (track.width_mm or router.THIN_MM) / 2, (track.side,))
                for start, end in pairwise(track.points)
            ] or [Shape(track.points[0], track.points[0], router.VIA_MM / 2)]
        ordered = [nets[name] for name in sorted(nets)]
        tracks = [(net.name, laid) for net in ordered for laid in net.laid]
        for pour in self.design.pours:
            nets[self._net_of(pour.pad)].laid += _pour_shapes(pour)
        # Ground's pours are apart from each other, so the router must still join their pads.
        for net in (net for net in ordered if net.name != GND):
            net.joined = [
                pad for pad in net.pads if any(laid.distance(*pad.middle) <= 0 for laid in net.laid)
            ]
            net.pads = [pad for pad in net.pads if pad not in net.joined]
        size = Point(shape.width, shape.depth)
        routed, stitches = router.route(size, ordered, keep_out, legends, GND)
        for name, piece in tracks + routed:
            self._add_copper(name, piece)
        return stitches

    def planes(self) -> None:
        """Cover both faces with ground, but not among a header's pins, where it makes slivers."""
        for footprint in self.footprints.values():
            pins = [pad.GetBoundingBox() for pad in footprint.Pads() if pad.HasHole()]
            if len(pins) >= HEADER_PINS:
                for pin in pins[1:]:
                    pins[0].Merge(pin)
                area = self._zone(pins[0].GetInflated(_nm(HEADER_MARGIN_MM)))
                area.SetLayerSet(pcbnew.LSET.AllCuMask(2))
                area.SetIsRuleArea(True)
                area.SetDoNotAllowCopperPour(True)
                for allowed in ("Tracks", "Vias", "Pads", "Footprints"):
                    getattr(area, f"SetDoNotAllow{allowed}")(False)
        for layer in _COPPER:
            plane = self._zone(self.board.GetBoardEdgesBoundingBox())
            plane.SetLayer(layer)
            plane.SetNet(self.board.FindNet(GND))
            plane.SetLocalClearance(_nm(PLANE_CLEARANCE_MM))
            plane.SetThermalReliefGap(_nm(PLANE_CLEARANCE_MM))
            plane.SetThermalReliefSpokeWidth(_nm(PLANE_SPOKE_MM))
            plane.SetMinThickness(_nm(router.THIN_MM))
            plane.SetIslandRemovalMode(pcbnew.ISLAND_REMOVAL_MODE_ALWAYS)

    def pours(self) -> None:
        """Add the design's pours, which meet their pads without a thermal relief."""
        for priority, pour in enumerate(self.design.pours, start=1):
            first, *others = (self._box(*corners) for corners in pour.rectangles)
            zone = self._zone(first)
            for box in others:
                zone.Outline().BooleanAdd(_polygon(box, pcbnew.SHAPE_POLY_SET()))
            zone.SetLayer(pcbnew.F_Cu)
            zone.SetNet(self.board.FindNet(self._net_of(pour.pad)))
            zone.SetAssignedPriority(priority)
            zone.SetPadConnection(pcbnew.ZONE_CONNECTION_FULL)
            zone.SetLocalClearance(_nm(router.CLEARANCE_MM))
            zone.SetMinThickness(_nm(router.THIN_MM))

    def fill(self, stitches: list[Shape]) -> None:
        """Fill the zones, and keep each stitching via that then meets both planes."""

        def pour() -> None:
            self.board.BuildConnectivity()
            pcbnew.ZONE_FILLER(self.board).Fill(self.board.Zones())

        def planes_at(via: Shape) -> int:
            at = self._vector(*via.start)
            planes = (zone for zone in self.board.Zones() if not zone.GetIsRuleArea())
            return sum(plane.HitTestFilledArea(plane.GetFirstLayer(), at) for plane in planes)

        pour()
        vias = {via: self._add_copper(GND, via) for via in stitches if planes_at(via)}
        pour()
        for via, item in vias.items():
            if planes_at(via) < len(SIDES):
                self.board.Delete(item)
        pour()

    def silkscreen(self) -> list[Shape]:
        """Print the legends and references. Return where the legends are, for vias to avoid."""
        texts = [self._write(legend) for legend in self.design.legends]
        taken = [text.GetBoundingBox() for text in texts if text.GetLayer() == pcbnew.F_SilkS]
        bodies = {name: _body(footprint) for name, footprint in self.footprints.items()}
        taken += bodies.values()
        page = self.board.GetBoardEdgesBoundingBox()
        page.Inflate(-_nm(0.5))
        for component in self.design.components:
            reference = self.footprints[component.reference].Reference()
            # Keys, plugs and test points have a legend, and diodes of a kind are all alike.
            if not component.labelled or component.reference[0] not in "CDFQRU":
                reference.SetVisible(False)
                continue
            for _ in _try_places(reference, bodies[component.reference]):
                box = reference.GetBoundingBox()
                if page.Contains(box) and not any(box.Intersects(other) for other in taken):
                    taken.append(box)
                    break
            else:
                raise ValueError(f"there is no room to print {component.reference}")
        return [self._box_shape(text.GetBoundingBox()) for text in texts]

    def _place(self, component: Component, symbol: Node) -> Any:
        library, name = component.part.footprint.split(":")
        footprint = pcbnew.FootprintLoad(str(KICAD_SHARE / f"footprints/{library}.pretty"), name)
        self.board.Add(footprint)
        footprint.SetFPIDAsString(component.part.footprint)
        footprint.SetReference(component.reference)
        footprint.SetValue(component.value)
        footprint.SetPath(pcbnew.KIID_PATH(f"/{child(symbol, 'tstamps')[1]}"))
        for _, (_, field), *value in children(child(symbol, "fields"), "field"):
            if field != "Footprint":
                footprint.SetField(str(field), "".join(value))
                footprint.GetFieldByName(str(field)).SetVisible(False)
        if component.side == BACK:
            footprint.Flip(footprint.GetPosition(), pcbnew.FLIP_DIRECTION_TOP_BOTTOM)
        footprint.SetOrientationDegrees(component.placed.degrees)
        pads = [pad.GetPosition() for pad in footprint.Pads() if pad.GetNumber().isdigit()]
        xs, ys = [pad.x for pad in pads] or [0], [pad.y for pad in pads] or [0]
        middle = pcbnew.VECTOR2I((min(xs) + max(xs)) // 2, (min(ys) + max(ys)) // 2)
        footprint.Move(self._vector(*component.placed[:2]) - middle)
        return footprint

    def _net_of(self, pad: tuple[str, str]) -> str:
        reference, number = pad
        return str(self.footprints[reference].FindPadByNumber(number).GetNetname())

    def _pad_shape(self, pad: Any) -> Shape:
        box = pad.GetBoundingBox()
        x, y = self._point(pad.GetPosition())
        half_width, half_depth = box.GetWidth() / 2e6, box.GetHeight() / 2e6
        is_round = pad.GetShape() in (pcbnew.PAD_SHAPE_CIRCLE, pcbnew.PAD_SHAPE_OVAL)
        radius = min(half_width, half_depth) if is_round else 0
        dx, dy = half_width - radius, half_depth - radius
        radius += HOLE_MARGIN_MM * (pad.GetAttribute() == pcbnew.PAD_ATTRIB_NPTH)
        sides = SIDES if pad.HasHole() else (0,)
        return Shape(Point(x - dx, y - dy), Point(x + dx, y + dy), radius, sides, box=True)

    def _box(self, one: Point, other: Point) -> Any:
        box = pcbnew.BOX2I(self._vector(*one), self._vector(*other) - self._vector(*one))
        box.Normalize()
        return box

    def _box_shape(self, box: Any) -> Shape:
        (left, far), (right, near) = self._point(box.GetOrigin()), self._point(box.GetEnd())
        return Shape(Point(left, near), Point(right, far), 0, box=True)

    def _add_copper(self, net: str, shape: Shape) -> Any:
        if len(shape.sides) > 1:
            item = pcbnew.PCB_VIA(self.board)
            item.SetPosition(self._vector(*shape.start))
            item.SetDrill(_nm(router.VIA_DRILL_MM))
            item.SetWidth(pcbnew.F_Cu, _nm(2 * shape.radius))
        else:
            item = pcbnew.PCB_TRACK(self.board)
            item.SetStart(self._vector(*shape.start))
            item.SetEnd(self._vector(*shape.end))
            item.SetLayer(_COPPER[shape.sides[0]])
            item.SetWidth(_nm(2 * shape.radius))
        item.SetNet(self.board.FindNet(net))
        self.board.Add(item)
        return item

    def _zone(self, box: Any) -> Any:
        zone = pcbnew.ZONE(self.board)
        self.board.Add(zone)
        _polygon(box, zone.Outline())
        return zone

    def _write(self, legend: Legend) -> Any:
        text = pcbnew.PCB_TEXT(self.board)
        text.SetText(legend.text)
        text.SetLayer(_SILK[legend.side])
        text.SetMirrored(legend.side == BACK)
        text.SetPosition(self._vector(legend.at.x, legend.at.y))
        text.SetTextAngleDegrees(legend.at.degrees)
        text.SetHorizJustify(_ALIGN[legend.align])
        text.SetTextSize(pcbnew.VECTOR2I(_nm(legend.height), _nm(legend.height)))
        text.SetTextThickness(_nm(SILK_STROKE_MM * legend.height))
        self.board.Add(text)
        return text

    def _vector(self, x: float, y: float) -> Any:
        top = PAGE_MARGIN_MM + self.design.shape.depth
        return pcbnew.VECTOR2I(_nm(PAGE_MARGIN_MM + x), _nm(top - y))

    def _point(self, vector: Any) -> Point:
        origin = self._vector(0, 0)
        return Point((vector.x - origin.x) / 1e6, (origin.y - vector.y) / 1e6)


def _net_name(exported: str) -> str:
    """Return a net's name as a board spells it, with any slash in a pin's name escaped."""
    return exported[0] + exported[1:].replace("/", "{slash}")


def _pour_shapes(pour: Pour) -> Iterator[Shape]:
    for one, other in pour.rectangles:
        corners = Point(*map(min, one, other)), Point(*map(max, one, other))
        yield Shape(*corners, 0, (FRONT,), box=True)


def _polygon(box: Any, polygons: Any) -> Any:
    """Add the box to the set of polygons, and return the set."""
    polygons.NewOutline()
    left, top, right, bottom = box.GetLeft(), box.GetTop(), box.GetRight(), box.GetBottom()
    for x, y in ((left, top), (right, top), (right, bottom), (left, bottom)):
        polygons.Append(x, y)
    return polygons


def _body(footprint: Any) -> Any:
    return footprint.GetBoundingBox(False)


def _try_places(text: Any, body: Any) -> Iterator[None]:
    """Move the text to each place beside the body in turn, the most readable first."""
    for gap in (_nm(SILK_GAP_MM), _nm(1.2)):
        for degrees in (0, 90):
            text.SetTextAngleDegrees(degrees)
            box, middle = text.GetBoundingBox(), body.GetCenter()
            dx = (body.GetWidth() + box.GetWidth()) // 2 + gap
            dy = (body.GetHeight() + box.GetHeight()) // 2 + gap
            for x, y in ((dx, 0), (-dx, 0), (0, -dy), (0, dy)):
                text.SetPosition(pcbnew.VECTOR2I(middle.x + x, middle.y + y))
                yield
