"""The routed boards, as KiCad exported them."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from wordtray_wiring.circuit_boards import exported

ROOT = Path(__file__).parents[3]
PROJECTS = ROOT / "wiring/kit"
RIBBON_HEADERS = (("base", "ribbon A"), ("base", "ribbon B"), ("tray", "ribbon"))


@cache
def parts(board):
    return exported.footprints(PROJECTS / board)


def named(board, value):
    (part,) = (part for part in parts(board).values() if part.value == value)
    return part


def boards(swap=None):
    """Base and tray. `swap` is a board, a part's value, and two of its pads that change nets."""
    both = {name: dict(parts(name)) for name in ("base", "tray")}
    if swap:
        board, value, one, other = swap
        part = named(board, value)
        nets = {str(one): part.nets[str(other)], str(other): part.nets[str(one)]}
        both[board][part.reference] = replace(part, nets=part.nets | nets)
    return both["base"], both["tray"]


def pieces(links):
    """For each end of a link, all that is joined to it."""
    piece = {}
    for one, other in links:
        joined = piece.get(one, {one}) | piece.get(other, {other})
        piece |= dict.fromkeys(joined, joined)
    return piece
