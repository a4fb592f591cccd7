"""The case's files to print: each part as it lies on the bed, and how many a set needs."""

from collections.abc import Iterator

from wordtray_wiring.circuit_boards.geometry import BASE, PIS, TRAY, CircuitBoard
from wordtray_wiring.printed_parts.case import assembly, console, electronics, gauge, keycaps
from wordtray_wiring.printed_parts.case.oleds import OLEDS
from wordtray_wiring.printed_parts.shapes import union
from wordtray_wiring.printed_parts.stl import (
    ON_FAR_END,
    ON_LEFT_SIDE,
    UPRIGHT,
    UPSIDE_DOWN,
    Print,
    lying,
)

_ON_NEAR_END = (90, 0, 0)
_ON_PANEL = (180 - console.TILT_DEGREES, 0, 0)


def prints() -> Iterator[Print]:
    for size, oled in OLEDS.items():
        yield lying(f"test-piece-{size}-inch", 1, gauge.with_key(oled), UPRIGHT, pieces=2)
    tray = assembly.of_tray("2.4").printed
    yield lying("tray-bottom", 2, tray["bottom"], UPRIGHT)
    yield lying("tray-deck", 2, tray["deck"], UPSIDE_DOWN)
    yield _keys(TRAY, 2)
    for size in OLEDS:
        panel = assembly.of_tray(size).printed["console"]
        yield lying(f"tray-console-{size}-inch", 2, panel, _ON_PANEL)
    yield lying("tray-hood", 2, tray["hood"], ON_FAR_END)
    yield lying("dial-face", 2, tray["face"], ON_FAR_END)
    yield lying("dial-wheel", 2, tray["wheel"], ON_FAR_END)
    yield lying("dial-hub", 2, tray["hub"], _ON_NEAR_END)
    yield lying("dial-cap", 2, tray["cap"], ON_FAR_END)
    yield _keys(BASE, 1)
    for model in PIS:
        base, suffix = assembly.of_base(model).printed, model.replace(" ", "-")
        yield lying(f"base-bottom-{suffix}", 1, base["bottom"], UPRIGHT)
        yield lying(f"base-lid-{suffix}", 1, base["lid"], UPSIDE_DOWN)
        yield lying(f"base-door-{suffix}", 1, base["door"], ON_LEFT_SIDE)


def _keys(board: CircuitBoard, copies: int) -> Print:
    """Lay the caps out as on the board, a little further apart."""
    keys = electronics.keys(board)
    caps = (keycaps.cap(key).translate((1.1 * x, 1.1 * y, 0)) for key, (x, y) in keys.items())
    return lying(f"{board.name}-keys", copies, union(caps), UPRIGHT, len(keys))
