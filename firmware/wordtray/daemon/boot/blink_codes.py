"""Telling by the LEDs and the piezo what no OLED can."""

import asyncio
from collections.abc import Collection
from enum import IntEnum
from typing import TYPE_CHECKING

from gpiozero import OutputDevice

from wordtray_hw.drivers.piezo import Piezo

if TYPE_CHECKING:  # it needs the chips' libraries, which may be what is broken
    from wordtray_hw.runtime.devices import Devices

ROUNDS = 3
BLINK_S = 0.25
PAUSE_S = 1.25
BEEP_HERTZ = 880
FIRST_LOOK_S = 2.0  # by then the drivers have met their chips


class Cause(IntEnum):
    """Why the board cannot play. The value is the number of blinks."""

    NO_DISPLAY = 1
    PINS = 2
    FILES = 3
    PROGRAM = 4
    KILLED = 5


async def blink(cause: Cause, leds: Collection[OutputDevice], piezo: Piezo | None) -> None:
    for _round in range(ROUNDS):
        for _blink in range(cause):
            if piezo:
                piezo.play([(BEEP_HERTZ, BLINK_S)])
            for lit in (True, False):
                for led in leds:
                    led.value = lit
                await asyncio.sleep(BLINK_S)
        await asyncio.sleep(PAUSE_S)


async def blink_if_no_display(devices: "Devices") -> None:
    """Blink if no OLED answers, as to its owner the board has then not started."""
    await asyncio.sleep(FIRST_LOOK_S)
    if not any(oled.present for oled in devices.oleds.values()):
        await blink(Cause.NO_DISPLAY, devices.leds.values(), devices.piezo)
