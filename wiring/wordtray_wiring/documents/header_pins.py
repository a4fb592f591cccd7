"""What each of the header's 40 pins does on this board."""

from dataclasses import dataclass

from wordtray_hw.board import header
from wordtray_hw.board.model import Board
from wordtray_hw.board.wires import Wire, wires
from wordtray_wiring.documents import names


@dataclass(frozen=True)
class HeaderPin:
    position: int
    name: str
    use: str
    family: str | None  # None while nothing is connected


def header_pins(board: Board) -> list[HeaderPin]:
    every_wire = wires(board)
    return [_header_pin(position, every_wire) for position in names.POSITIONS]


def _header_pin(position: int, every_wire: list[Wire]) -> HeaderPin:
    terminal = names.header_terminal(position)
    name = names.pin_name(terminal)
    leaving = [wire for wire in every_wire if wire.source == terminal]
    if not leaving:
        pin = header.HEADER[position - 1]
        reserved = header.RESERVED.get(pin) if isinstance(pin, int) else None
        return HeaderPin(position, name, f"kept for {reserved}" if reserved else "not used", None)
    family = names.family(leaving[0], every_wire)
    if terminal in names.RAILS:
        use = {"3.3 V": "3.3 V for all logic", "5 V": "5 V for the motors only"}.get(family, family)
    else:
        use = _list_by_pin([end for wire in leaving for end in _far_ends(wire, every_wire)])
        pull_ups = (wire for wire in every_wire if wire.target == terminal)
        use += "".join(f"; {wire.through} to {names.pin_name(wire.source)}" for wire in pull_ups)
    return HeaderPin(position, name, use, family)


def _far_ends(wire: Wire, every_wire: list[Wire]) -> list[Wire]:
    """Return the wire itself, or what carries on from it at the end of a ribbon."""
    return [other for other in every_wire if other.source == wire.target] or [wire]


def _list_by_pin(ends: list[Wire]) -> str:
    devices: dict[str, list[str]] = {}
    for wire in ends:
        pin = names.pin_name(wire.target) + (f", through {wire.through}" if wire.through else "")
        devices.setdefault(pin, []).append(names.device_name(names.split(wire.target)[0]))
    return "; ".join(f"{', '.join(group)} {pin}" for pin, group in devices.items())
