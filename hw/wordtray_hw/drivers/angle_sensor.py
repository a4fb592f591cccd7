"""The AS5600 angle sensor, read and never written.

Adafruit's driver writes four registers as it starts. This chip has one that burns settings
for good, so here the only byte ever sent to it is the number of the register to read.
"""

from dataclasses import dataclass

from wordtray_hw.drivers.i2c_bus import I2C

COUNTS_PER_TURN = 4096

_STATUS = 0x0B  # RAW ANGLE follows it
_MAGNET_FOUND, _TOO_WEAK, _TOO_STRONG = 0x20, 0x10, 0x08


@dataclass(frozen=True)
class Reading:
    degrees: float
    magnet_found: bool
    too_weak: bool
    too_strong: bool


class AngleSensor:
    def __init__(self, address: int, i2c: I2C) -> None:
        self.present = True
        self._address = address
        self._i2c = i2c

    def read(self) -> Reading:
        """Read the raw angle and the magnet's status. Raises OSError."""
        reply = bytearray(3)
        self._i2c.writeto_then_readfrom(self._address, bytes([_STATUS]), reply)
        status, high, low = reply
        return Reading(
            degrees=((high & 0x0F) << 8 | low) * 360 / COUNTS_PER_TURN,
            magnet_found=bool(status & _MAGNET_FOUND),
            too_weak=bool(status & _TOO_WEAK),
            too_strong=bool(status & _TOO_STRONG),
        )
