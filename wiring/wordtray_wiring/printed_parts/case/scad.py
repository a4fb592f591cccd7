"""Solids from the dial's OpenSCAD sources, which the hand-wired builds print too.

OpenSCAD only flattens a source into its CSG tree. Its own booleans take a minute; these do not.
"""

import json
import re
import tempfile
from collections.abc import Iterator
from functools import reduce
from operator import add, sub, xor
from pathlib import Path
from typing import Any

import numpy as np
from manifold3d import CrossSection, Manifold

from wordtray_hw.errors import UserError
from wordtray_wiring.documents import programs
from wordtray_wiring.printed_parts.solids.dimensions import SOURCES

_BOOLEANS = {"group": add, "union": add, "difference": sub, "intersection": xor}
_ARGUMENT = re.compile(r"([$\w]+) = (.*?)(?=, [$\w]+ = |$)")


def solid(part: str, **sizes: float) -> Manifold:
    """The module `part` of part.scad, with `sizes` in place of those in dimensions.scad."""
    with tempfile.TemporaryDirectory() as folder:
        source, tree = Path(folder, "part.scad"), Path(folder, "part.csg")
        source.write_text(f"use <{SOURCES / part}.scad>\n{part}();\n", encoding="utf-8")
        options = [f"-D{name}={value}" for name, value in sizes.items()]
        programs.run("openscad", "--hardwarnings", *options, "-o", tree, source)
        shape: Manifold = reduce(add, _shapes(iter(tree.read_text("utf-8").split("\n"))))
    return shape


def _shapes(lines: Iterator[str]) -> Iterator[Any]:
    """One node stands on each line; these are the nodes up to the next closing brace."""
    for line in lines:
        node = re.fullmatch(r"(\w+)\((.*)\)(;| \{)", line.strip())
        if not node:
            return
        name, arguments, end = node.groups()
        if end == ";" and name not in _BOOLEANS:
            yield _primitive(name, _named(arguments))
        elif end != ";" and (children := list(_shapes(lines))):
            yield _operation(name, arguments, children)


def _named(arguments: str) -> dict[str, Any]:
    return {key: json.loads(text) for key, text in _ARGUMENT.findall(arguments) if text != "undef"}


def _primitive(name: str, given: dict[str, Any]) -> Manifold | CrossSection:
    match name:
        case "cube":
            return Manifold.cube(given["size"], given["center"])
        case "cylinder":
            sizes = given["h"], given["r1"], given["r2"]
            return Manifold.cylinder(*sizes, given["$fn"], given["center"])
        case "square":
            return CrossSection.square(given["size"], given["center"])
        case "circle":
            return CrossSection.circle(given["r"], given["$fn"])
        case "polygon":
            return CrossSection.even_odd(np.array(given["points"], dtype=float))
    raise UserError(f"the dial's sources use {name}(), which the kit's case cannot build")


def _operation(name: str, arguments: str, children: list[Any]) -> Any:
    shape = reduce(_BOOLEANS.get(name, add), children)
    match name:
        case "hull":
            return shape.hull()
        case "linear_extrude":
            return shape.extrude(_named(arguments)["height"])
        case "multmatrix":
            matrix = np.array(json.loads(arguments), dtype=float)
            flat = isinstance(shape, CrossSection)
            return shape.transform(matrix[:2, [0, 1, 3]].copy() if flat else matrix[:3].copy())
    if name not in _BOOLEANS:
        raise UserError(f"the dial's sources use {name}(), which the kit's case cannot build")
    return shape
