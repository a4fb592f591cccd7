"""The lists to order by: a board house's two for each board, and one for everything in a set.

They are made from KiCad's exports, and so follow a change made to a project by hand.
"""

import argparse
import csv
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from wordtray_wiring.circuit_boards import catalog, exported
from wordtray_wiring.circuit_boards.catalog import Part
from wordtray_wiring.printed_parts.case import hardware

NOT_CHECKED = "NOT CHECKED"
_SET_HEADS = (
    *("Group", "Quantity", "Part", "Maker", "Part number", "LCSC", "Part number checked"),
    *("Each (USD, estimate)", "Together (USD, estimate)", "Where"),
)


@dataclass(frozen=True)
class Line:
    group: str
    quantity: int
    part: Part
    where: str = ""


def write_lists(
    projects: Path, output: Path, case_parts: Iterable[tuple[int, str, float]]
) -> float:
    """Returns the estimated price of a set."""
    (output / "boards").mkdir(parents=True, exist_ok=True)
    for name in exported.BOARDS:
        _house_lists(projects / name, output / "boards")
    lines = [
        *(
            Line("bare boards", 1, Part(name, f"Five of {name}-gerbers.zip", usd=usd))
            for name, usd in catalog.BARE_BOARDS_USD.items()
        ),
        *sorted(_soldered(projects), key=lambda line: (line.group, line.part.description)),
        *(Line("to plug in", count, part) for count, part in catalog.PLUG_IN),
        *(Line("case", count, Part("", text, usd=usd)) for count, text, usd in case_parts),
    ]
    # With a byte order mark, or Excel garbles Ω and µ.
    _write(output / "parts.csv", _SET_HEADS, map(_cells, lines), "utf-8-sig")
    return sum(line.quantity * line.part.usd for line in lines)


def _by_part(folder: Path) -> dict[Part, list[exported.Footprint]]:
    placed, groups = exported.footprints(folder), defaultdict(list)
    for row in exported.rows(folder / exported.PARTS):
        known = catalog.BY_NUMBER.get(row["MPN"]) or Part(row["Value"], row["Description"])
        part = replace(known, maker=row["Manufacturer"], number=row["MPN"], lcsc=row["LCSC"])
        groups[part].append(placed[row["Reference"]])
    return groups


def _house_lists(folder: Path, output: Path) -> None:
    """The surface-mounted parts only, under the headings that JLCPCB reads."""
    parts, places = [], []
    for part, group in _by_part(folder).items():
        if not group[0].through_hole:
            what = part.value, _references(group, ","), group[0].package, part.lcsc, len(group)
            parts.append((*what, part.maker, part.number, part.checked or NOT_CHECKED))
            for each in group:
                x, y = (f"{mm:.3f}mm" for mm in each.origin)
                places.append((each.reference, x, y, each.side.title(), f"{each.degrees % 360:g}"))
    heads = ("Comment", "Designator", "Footprint", "LCSC Part #", "Quantity")
    _write(output / f"{folder.name}-bom.csv", (*heads, "Manufacturer", "MPN", "Checked"), parts)
    heads = ("Designator", "Mid X", "Mid Y", "Layer", "Rotation")
    _write(output / f"{folder.name}-placement.csv", heads, places)


def _soldered(projects: Path) -> Iterator[Line]:
    uses = defaultdict(list)
    for name in exported.BOARDS:
        for part, group in _by_part(projects / name).items():
            uses[part, group[0].through_hole].append((name, group))
    for (part, through_hole), groups in uses.items():
        yield Line(
            "through-hole" if through_hole else "surface-mounted",
            sum(exported.BOARDS[name] * len(group) for name, group in groups),
            part,
            "; ".join(f"{name}: {_references(group, ' ')}" for name, group in groups),
        )


def _references(group: list[exported.Footprint], separator: str) -> str:
    return separator.join(each.reference for each in group)


def _cells(line: Line) -> tuple[object, ...]:
    part = line.part
    checked = (part.checked or NOT_CHECKED) if part.number else ""
    prices = f"{part.usd:.2f}", f"{line.quantity * part.usd:.2f}"
    numbers = part.maker, part.number, part.lcsc, checked
    return line.group, line.quantity, part.description, *numbers, *prices, line.where


def _write(
    file: Path, heads: Sequence[str], rows: Iterable[Sequence[object]], encoding: str = "utf-8"
) -> None:
    with file.open("w", encoding=encoding, newline="") as stream:
        csv.writer(stream).writerows([heads, *rows])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("projects", type=Path, help="the folder that holds base/ and tray/")
    parser.add_argument("output", type=Path)
    arguments = parser.parse_args()
    try:
        usd = write_lists(arguments.projects, arguments.output, hardware.PARTS)
    except OSError as error:
        print(f"{error.filename}: {error.strerror}", file=sys.stderr)
        return 2
    print(f"Wrote {arguments.output / 'parts.csv'}: about ${usd:.0f} for a set, without postage")
    return 0


if __name__ == "__main__":
    sys.exit(main())
