"""The wire list in the pieces that a builder does at one sitting."""

from dataclasses import dataclass, field

from wordtray_hw.board.model import Board
from wordtray_hw.board.wires import Wire, wires
from wordtray_wiring.documents import names


@dataclass
class Section:
    slug: str
    title: str
    wires: list[Wire] = field(default_factory=list)


def sections(board: Board) -> list[Section]:
    found: dict[str, Section] = {}
    for wire in wires(board):
        slug, title = _place(wire)
        found.setdefault(slug, Section(slug, title)).wires.append(wire)
    return list(found.values())


def _place(wire: Wire) -> tuple[str, str]:
    device = names.split(wire.target)[0]
    tray = names.tray_of(device)
    if names.kind_of(device) == "matrix":
        owner = device.partition(".")[0]
        if owner == "keys":
            return "keys", "Key matrix"
        return f"keys-{owner}", names.capital(f"{names.panel_name(owner)} keys")
    if tray is None:
        return "base", "Base"
    if names.kind_of(device) == "ribbon":
        return f"ribbon-{tray}", f"Ribbon {tray.upper()}, at the base"
    return f"tray-{tray}", f"Tray {tray.upper()}"
