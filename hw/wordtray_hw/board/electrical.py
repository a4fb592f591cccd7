"""Mistakes in a board that the loader accepts but that the electronics will not like."""

from collections.abc import Iterator

from wordtray_hw.board import header
from wordtray_hw.board.model import Board, TraySpec
from wordtray_hw.board.wires import has_ribbon

MAX_START_STEPS_PER_SECOND = 500  # a 28BYJ-48 starts this fast without a ramp
FAST_BUS_HERTZ = 400_000
FRAME_BITS = 1044 * 9  # a whole OLED picture, each byte with its acknowledge

MIN_PULL_UP_OHMS = 970  # a chip need only sink 3 mA at 0.4 V
PI_PULL_UP_OHMS = 1800
OLED_PULL_UP_OHMS = 4700  # estimates of what the modules come with
MODULE_PULL_UP_OHMS = 10_000

_BOOTS_LOW = f"GPIO {header.BOOTS_HIGH.stop} or above"


def warnings(board: Board) -> list[str]:
    """Return the warnings. Each begins with its key of board.toml, and ends with the cure."""
    found = [warning for tray in board.trays.values() for warning in _tray(tray)]
    return [*found, *_reset(board), *_bus(board), *_keys(board)]


def pull_up_ohms(board: Board, channel: int | None, *, modules: bool) -> float:
    """Return the resistance that holds an I2C line high while that channel is open.

    `modules` adds the pull-ups that modules come with. The MCP23017 is a bare chip, and has none.
    """
    ohms = [PI_PULL_UP_OHMS] + [board.channel_pull_up_ohms] * (channel is not None)
    if modules:
        ohms += [MODULE_PULL_UP_OHMS] * (board.mux_address is not None)
        for tray in board.trays.values():
            if tray.channel in (None, channel):
                ohms += [OLED_PULL_UP_OHMS] + [MODULE_PULL_UP_OHMS] * (tray.dial is not None)
    return 1 / sum(1 / each for each in ohms)


def _tray(tray: TraySpec) -> Iterator[str]:
    if tray.dial:
        for pin in tray.dial.pins:
            if pin in header.BOOTS_HIGH:
                yield (
                    f"{tray.name}.dial.pins: GPIO {pin} boots high, so its coil draws current "
                    f"and warms the motor until wordtray starts; use {_BOOTS_LOW}"
                )
        if tray.dial.steps_per_second > MAX_START_STEPS_PER_SECOND:
            yield (
                f"{tray.name}.dial.steps_per_second: at {tray.dial.steps_per_second} a 28BYJ-48 "
                f"may stall as it starts; use {MAX_START_STEPS_PER_SECOND} or less"
            )
    if tray.led_pin in header.BOOTS_HIGH:
        yield (
            f"{tray.name}.led.pin: GPIO {tray.led_pin} boots high, so the LED glows until "
            f"wordtray starts; use {_BOOTS_LOW}"
        )


def _reset(board: Board) -> Iterator[str]:
    resettable = board.mux_address is not None or any(m.expander for m in board.matrices)
    if board.reset_pin is None:
        if board.mux_address is not None and not board.qwiic:  # whose cable has no wire for it
            yield (
                "bus.reset_pin: without it, a tray that holds the bus low stops the other tray "
                "too, until the power is cut; wire the multiplexer's RESET to a GPIO"
            )
    elif not resettable:
        yield "bus.reset_pin: there is no multiplexer or expander to reset; remove this line"
    elif board.reset_pin not in header.BOOTS_HIGH:
        yield (
            f"bus.reset_pin: GPIO {board.reset_pin} boots low and pulls against the 10 kΩ "
            "pull-up, so chips may stay in reset until wordtray starts; "
            f"use a GPIO below {header.BOOTS_HIGH.stop}"
        )


def _bus(board: Board) -> Iterator[str]:
    # Behind a Qwiic multiplexer, which has no pull-ups, the lines rise too slowly for more.
    if board.bus_hertz < FAST_BUS_HERTZ and not board.qwiic:
        yield (
            f"bus.hertz: at {board.bus_hertz} a whole picture takes "
            f"{1000 * FRAME_BITS / board.bus_hertz:.0f} ms, so screens lag; "
            f"use {FAST_BUS_HERTZ} unless the cables are too long for it"
        )
    if board.mux_address is not None and all(t.channel is None for t in board.trays.values()):
        yield "mux: no tray is behind it; give each tray a channel or remove [mux]"
    # Behind a multiplexer the modules' pull-ups always come off; the manual says so.
    ohms = pull_up_ohms(board, None, modules=True)
    if ohms < MIN_PULL_UP_OHMS:
        yield (
            f"bus: the usual pull-ups of the modules on the Pi's own bus come to about {ohms:.0f} "
            f"Ω, below the {MIN_PULL_UP_OHMS} Ω that a chip can pull low; take them off"
        )


def _keys(board: Board) -> Iterator[str]:
    for number, matrix in enumerate(board.matrices, start=1):
        home = matrix.expander.tray if matrix.expander else None
        for panel in matrix.panels:
            if panel != home and panel in board.trays and has_ribbon(board.trays[panel]):
                yield (
                    f"matrix[{number}]: tray {panel.upper()}'s ribbon has no wires for rows and "
                    "columns; run a second cable or give that tray its own expander"
                )
        used = max(len(row.keys) for row in matrix.rows)
        if unused := [matrix.pin_name(pin) for pin in matrix.columns[used:]]:
            yield f"matrix[{number}].columns: no key is on {', '.join(unused)}; remove the spare"
