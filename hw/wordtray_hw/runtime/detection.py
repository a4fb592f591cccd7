"""Finding which stock board the Pi is on, without driving a pin.

It calls each I2C address that a stock board uses, and reads the reset pin as an input. The only
thing that it changes in any chip is the multiplexer's channel.
"""

import contextlib
import time
from typing import Any

from wordtray_hw.board.loader import OLED_ADDRESSES, load_board
from wordtray_hw.board.model import Board
from wordtray_hw.board.stock import StockBoard
from wordtray_hw.drivers.i2c_bus import Bus
from wordtray_hw.errors import PinTakenError
from wordtray_hw.runtime.devices import Connections

Place = tuple[int | None, int]  # a channel of the multiplexer, or None, and an address

BUS_TRIES, BUS_RETRY_S = 15, 0.2
SETTLE_S = 0.001  # for a pull of 50 kΩ to move a line with up to 10 nF on it


def detect_board(connections: Connections, before: StockBoard | None) -> StockBoard | None:
    """Return the stock board that answers, or `before` if nothing tells them apart.

    The base decides, so a tray that is unplugged changes nothing: the boards with ribbons have a
    pull-up on RESET, the keyboards have a multiplexer without one, and the starter has neither.
    """
    reference = load_board("reference")
    if before is None:
        _wait_for_bus(connections)
    found = _answering(connections, reference)
    addresses = {address for _channel, address in found}
    if not found:
        return before
    if reference.mux_address not in addresses:
        return StockBoard("starter")
    tray_chips = addresses - {reference.mux_address, *OLED_ADDRESSES}
    if tray_chips or _has_pull_up(connections, reference.reset_pin):
        return _with_addresses(StockBoard("reference"), reference, found, before)
    if before and not addresses & {*OLED_ADDRESSES}:  # its RESET wire may have come off too
        return before
    return _with_addresses(StockBoard("keyboards"), reference, found, before)


def _wait_for_bus(connections: Connections) -> None:
    """Give udev a moment: early in a boot, the bus may not be there yet."""
    for _ in range(BUS_TRIES):
        with contextlib.suppress(OSError):
            connections.open_i2c()
            return
        time.sleep(BUS_RETRY_S)


def _answering(connections: Connections, reference: Board) -> set[Place]:
    """Return where chips answer. A bus that is missing or stuck has none."""
    mux = reference.mux_address
    assert mux is not None
    bus = Bus(connections.open_i2c, mux, reference.bus_hertz, time.monotonic)
    try:
        bus.check_data_line()
        if not bus.answers(None, mux):
            return {(None, address) for address in OLED_ADDRESSES if bus.answers(None, address)}
        places = {(chip.channel, chip.address) for chip in reference.chips()}
        places |= {(channel, address) for channel, _ in places for address in OLED_ADDRESSES}
        found = set()
        for place in sorted(places):
            if bus.answers(*place):
                bus.check_data_line()  # with this channel open
                found.add(place)
        bus.answers(None, mux)  # which closes its channels
        return {(None, mux), *found}
    except OSError:
        return set()
    finally:
        bus.close()


def _with_addresses(
    stock: StockBoard, reference: Board, found: set[Place], before: StockBoard | None
) -> StockBoard:
    """Add the OLEDs' addresses. One that is silent is as before, or else like the other."""
    heard: list[Any] = [
        next((address for address in OLED_ADDRESSES if (tray.channel, address) in found), None)
        for tray in reference.trays.values()
    ]
    known = before.oled_addresses if before and before.name == stock.name else None
    fallback = known or heard[::-1]
    a, b = heard[0] or fallback[0], heard[1] or fallback[1]
    return StockBoard(stock.name, (a, b) if a and b else None)


def _has_pull_up(connections: Connections, number: int | None) -> bool:
    """Return whether a resistor holds the pin high against the Pi's weak pull-down."""
    try:
        pin = connections.pins.pin(number)
    except PinTakenError:
        return False
    pin.input_with_pull("down")
    connections.lines.pause(SETTLE_S)
    high = bool(pin.state)
    pin.input_with_pull("up")  # as the Pi boots
    return high
