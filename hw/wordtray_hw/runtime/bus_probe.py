"""Measuring the bus, with messages that change nothing in the chips."""

import asyncio
import math

from wordtray_hw.board.model import Chip
from wordtray_hw.drivers.i2c_bus import BITS_PER_BYTE, Bus

TIMED_BYTES = 256
TIMINGS = 8  # the quickest counts: the system can only delay a transfer
NOISE_CALLS = 200

_OLED_COMMANDS, _OLED_NOP = b"\x00", b"\xe3"


async def measure_hertz(bus: Bus, oled: Chip) -> float:
    """Return the bus's speed. Raises OSError.

    It times a long message less a short one, so that the cost of a call cancels.
    """
    clock, segment = asyncio.get_running_loop().time, bus.segment(oled.channel)
    quickest = {1: math.inf, 1 + TIMED_BYTES: math.inf}
    for _ in range(TIMINGS):
        segment.writeto(oled.address, _OLED_COMMANDS)  # not timed: it may switch the multiplexer
        for length in quickest:
            began = clock()
            segment.writeto(oled.address, _OLED_COMMANDS + _OLED_NOP * length)
            quickest[length] = min(quickest[length], clock() - began)
        await asyncio.sleep(0)
    return TIMED_BYTES * BITS_PER_BYTE / abs(quickest[1 + TIMED_BYTES] - quickest[1])


async def loses_transfers(bus: Bus, chip: Chip) -> bool:
    """Return whether calls to a chip that is there go unanswered. Raises OSError."""
    for _ in range(NOISE_CALLS):
        if not bus.answers(chip.channel, chip.address):
            return True
        await asyncio.sleep(0)
    return bus.noisy
