"""Writes the lists to order the kit by: the board house's, the parts of a set, and its cost.

They are made from KiCad's exports, and so follow a change made to a project by hand.
"""

import argparse
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from wordtray_wiring.circuit_boards import catalog, exported, house_lists, house_preview
from wordtray_wiring.circuit_boards.catalog import Part
from wordtray_wiring.circuit_boards.house_lists import NOT_CHECKED, by_part, write_csv
from wordtray_wiring.printed_parts.case import hardware

# Estimates, before tax and duty.
POSTAGE_USD = {
    "the board house": 25.0,
    "a parts distributor": 8.0,
    "Adafruit": 10.0,
    "a Pi shop": 8.0,
    "a marketplace: OLEDs, motors, magnets, screws, filament": 6.0,
}
PACKS_USD = 15.0  # screws, spacers, magnets and small parts are sold by ten to a hundred
# From JLCPCB's "PCB Assembly FAQs".
SETUP_AND_STENCIL_USD, JOINT_USD, FEEDER_USD = 9.5, 0.0017, 3.0
FEWEST_ASSEMBLED = 2

_EXCEL = "utf-8-sig"  # with a byte order mark, or Excel garbles Ω and µ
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


class Cost(NamedTuple):
    """The estimated cost of a set. Each figure includes the one before it."""

    parts_usd: float
    delivered_usd: float
    assembled_usd: float  # with the surface-mounted parts placed by the house


def write_lists(projects: Path, output: Path, case_parts: Iterable[tuple[int, str, float]]) -> Cost:
    """Write parts.csv, cost.csv and the board house's files, and return the cost of a set."""
    boards = output / "boards"
    for name in exported.BOARDS:
        if unknown := house_lists.write(projects / name, boards):
            what = f"{name}: JLCPCB's angle for {', '.join(unknown)} is not known"
            print(f"{what}, so KiCad's is given: check it in their preview", file=sys.stderr)
    (boards / "placement.svg").write_text(house_preview.draw(projects, boards), encoding="utf-8")
    lines = [
        *(
            Line("bare boards", 1, Part(name, f"Five of {name}-gerbers.zip", usd=usd))
            for name, usd in catalog.BARE_BOARDS_USD.items()
        ),
        *sorted(_soldered(projects), key=lambda line: (line.group, line.part.description)),
        *(Line("to plug in", count, part) for count, part in catalog.PLUG_IN),
        *(Line("case", count, Part("", text, usd=usd)) for count, text, usd in case_parts),
    ]
    write_csv(output / "parts.csv", _SET_HEADS, map(_cells, lines), _EXCEL)
    return _write_cost(projects, output, sum(line.quantity * line.part.usd for line in lines))


def _write_cost(projects: Path, output: Path, parts_usd: float) -> Cost:
    delivery = {"The rest of each pack": PACKS_USD}
    delivery |= {f"Postage from {seller}": usd for seller, usd in POSTAGE_USD.items()}
    assembly = {
        f"Assembly of the {name}, if the house does it": _assembly_usd(projects / name)
        for name in exported.BOARDS
    }
    delivered_usd = parts_usd + sum(delivery.values())
    cost = Cost(parts_usd, delivered_usd, delivered_usd + sum(assembly.values()))
    rows = {"All of parts.csv": parts_usd, **delivery, **assembly, "Together": cost.assembled_usd}
    heads = ("For", "USD, estimate, before tax and duty")
    write_csv(output / "cost.csv", heads, ((text, f"{usd:.2f}") for text, usd in rows.items()))
    return cost


def _assembly_usd(project: Path) -> float:
    """Return the house's fees for a board, and the parts of any copy that a set does not need."""
    usd, spare = SETUP_AND_STENCIL_USD, FEWEST_ASSEMBLED - exported.BOARDS[project.name]
    for part, group in by_part(project).items():
        if not group[0].through_hole:
            joints = FEWEST_ASSEMBLED * sum(len(each.pads) for each in group)
            usd += FEEDER_USD * part.feeder_fee + JOINT_USD * joints + spare * len(group) * part.usd
    return usd


def _soldered(projects: Path) -> Iterator[Line]:
    uses = defaultdict(list)
    for name in exported.BOARDS:
        for part, group in by_part(projects / name).items():
            uses[part, group[0].through_hole].append((name, [each.reference for each in group]))
    for (part, through_hole), groups in uses.items():
        yield Line(
            "through-hole" if through_hole else "surface-mounted",
            sum(exported.BOARDS[name] * len(references) for name, references in groups),
            part,
            "; ".join(f"{name}: {' '.join(references)}" for name, references in groups),
        )


def _cells(line: Line) -> tuple[object, ...]:
    part = line.part
    checked = (part.checked or NOT_CHECKED) if part.number else ""
    prices = f"{part.usd:.2f}", f"{line.quantity * part.usd:.2f}"
    numbers = part.maker, part.number, part.lcsc, checked
    return line.group, line.quantity, part.description, *numbers, *prices, line.where


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("projects", type=Path, help="the folder that holds base/ and tray/")
    parser.add_argument("output", type=Path)
    arguments = parser.parse_args()
    try:
        cost = write_lists(arguments.projects, arguments.output, hardware.PARTS)
    except OSError as error:
        print(f"{error.filename}: {error.strerror}", file=sys.stderr)
        return 2
    print(
        f"Wrote {arguments.output / 'parts.csv'}. A set is about ${cost.parts_usd:.0f} in parts, "
        f"${cost.delivered_usd:.0f} delivered, and ${cost.assembled_usd:.0f} with assembly"
    )
    return 0


if __name__ == "__main__":
    sys.exit(main())
