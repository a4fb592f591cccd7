"""Symbols from KiCad's own library. Their pins' names and numbers are never typed again here."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from wordtray_wiring.circuit_boards.kicad.sexpr import Node, Quoted, child, children, parse

KICAD_SHARE = Path("/usr/share/kicad")
UNIT_MM = 2.54


@dataclass(frozen=True)
class Pin:
    number: str
    names: tuple[str, ...]  # each of its functions
    x: float  # in schematic units, y upwards
    y: float
    degrees: int  # from its free end towards the body
    unconnectable: bool


@dataclass(frozen=True)
class Symbol:
    node: Node
    pins: tuple[Pin, ...]

    def field(self, name: str) -> str:
        return next(str(each[2]) for each in children(self.node, "property") if each[1] == name)


@cache
def load(identifier: str) -> Symbol:
    node = _flattened(*identifier.split(":"))
    pins = [_pin(pin) for unit in children(node, "symbol") for pin in children(unit, "pin")]
    return Symbol(["symbol", Quoted(identifier), *node[2:]], tuple(pins))


def _flattened(library: str, name: str) -> Node:
    """Return a symbol merged with any that it extends, as a schematic must hold it."""
    text = (KICAD_SHARE / "symbols" / f"{library}.kicad_sym").read_text(encoding="utf-8")
    start = text.index(f'\n\t(symbol "{name}"\n')
    node = parse(text[start : text.index("\n\t)", start) + 3])
    for _, parent_name in children(node, "extends"):
        own = {field[1]: field for field in children(node, "property")}
        merged: Node = []
        for item in _flattened(library, parent_name)[2:]:
            if item[0] == "symbol":
                item[1] = Quoted(name + item[1].removeprefix(parent_name))
            merged.append(own.pop(item[1], item) if item[0] == "property" else item)
        return ["symbol", name, *merged, *own.values()]
    return node


def _pin(node: Node) -> Pin:
    _, x, y, degrees = child(node, "at")
    names = re.sub(r"[~{}]", "", child(node, "name")[1]).split("/")
    return Pin(
        child(node, "number")[1],
        tuple(names),
        round(float(x) / UNIT_MM, 3),
        round(float(y) / UNIT_MM, 3),
        int(degrees),
        node[1] == "no_connect",
    )
