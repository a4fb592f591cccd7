"""The two lists from which JLCPCB places a board's surface-mounted parts."""

import csv
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from wordtray_wiring.circuit_boards import catalog, exported
from wordtray_wiring.circuit_boards.catalog import Part
from wordtray_wiring.circuit_boards.exported import Footprint

NOT_CHECKED = "NOT CHECKED"
BOM, PLACEMENT = "{board}-bom.csv", "{board}-placement.csv"

_BOM_HEADS = (
    *("Comment", "Designator", "Footprint", "LCSC Part #", "Quantity"),
    *("Manufacturer", "MPN", "Checked"),
)
_PLACEMENT_HEADS = ("Designator", "Mid X", "Mid Y", "Layer", "Rotation")


def write(project: Path, output: Path) -> list[str]:
    """Write both lists, and return the references whose angle at the house is not known."""
    bom, placement, unknown = [], [], []
    for part, group in by_part(project).items():
        if group[0].through_hole:
            continue
        references = [each.reference for each in group]
        what = part.value, ",".join(references), group[0].package, part.lcsc, len(group)
        bom.append((*what, part.maker, part.number, part.checked or NOT_CHECKED))
        known = catalog.BY_LCSC.get(part.lcsc)
        unknown += [] if known else references
        for each in group:
            x, y = (f"{mm:.3f}mm" for mm in each.origin)
            degrees = (each.degrees + (known.house_degrees if known else 0)) % 360
            placement.append((each.reference, x, y, each.side.title(), f"{degrees:g}"))
    output.mkdir(parents=True, exist_ok=True)
    write_csv(output / BOM.format(board=project.name), _BOM_HEADS, bom)
    write_csv(output / PLACEMENT.format(board=project.name), _PLACEMENT_HEADS, placement)
    return unknown


def by_part(project: Path) -> dict[Part, list[Footprint]]:
    """Group a board's footprints by what is bought for them, as its KiCad project has it."""
    placed, groups = exported.footprints(project), defaultdict(list)
    for row in exported.rows(project / exported.PARTS):
        known = catalog.BY_NUMBER.get(row["MPN"]) or Part(row["Value"], row["Description"])
        part = replace(known, maker=row["Manufacturer"], number=row["MPN"], lcsc=row["LCSC"])
        groups[part].append(placed[row["Reference"]])
    return groups


def write_csv(
    file: Path, heads: Sequence[str], rows: Iterable[Sequence[object]], encoding: str = "utf-8"
) -> None:
    with file.open("w", encoding=encoding, newline="") as stream:
        csv.writer(stream).writerows([heads, *rows])
