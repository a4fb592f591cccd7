"""The AS5600 angle sensor."""

from collections.abc import Callable
from random import Random

from wordtray_sim.models.chip import Chip
from wordtray_sim.models.errors import MisuseError, NotModelledError
from wordtray_sim.models.harness import Harness
from wordtray_sim.models.warner import Warner

STATUS, RAW_ANGLE, ANGLE, AGC, MAGNITUDE, BURN = 0x0B, 0x0C, 0x0E, 0x1A, 0x1B, 0xFF
MAGNET_FOUND, TOO_WEAK = 0x20, 0x10
COUNTS = 4096
NOISE_DEGREES = 0.05  # RMS; the datasheet's noisiest filter setting gives 0.043


class As5600(Chip):
    def __init__(
        self,
        name: str,
        harness: Harness,
        warner: Warner,
        magnet_degrees: Callable[[], float],
        rng: Random,
    ) -> None:
        super().__init__(name, harness, warner)
        self.has_magnet = True
        self._magnet_degrees = magnet_degrees
        self._by_hand_degrees = 0.0
        self._written: dict[int, int] = {}  # settings, which read back and do nothing
        self._rng = rng
        self._direction_pin = harness[f"{name}.DIR"]
        self._pointer = 0

    @property
    def address(self) -> int:
        return 0x36

    @property
    def degrees(self) -> float:
        """The magnet's true angle."""
        return self._magnet_degrees() + self._by_hand_degrees

    def turn_by_hand(self, degrees: float) -> None:
        self._by_hand_degrees += degrees

    def reset(self) -> None:
        self._pointer = 0
        self._written.clear()

    def write(self, data: bytes) -> None:
        if len(data) > 1:
            if data[0] + len(data) - 2 >= BURN:
                raise MisuseError(f"{self.name}: writing register 0xFF burns the chip for good")
            self._warner.object(NotModelledError(f"{self.name}: writing register 0x{data[0]:02X}"))
            self._written.update(enumerate(data[1:], start=data[0]))
        if data:
            self._pointer = data[0]

    def read(self, count: int) -> bytes:
        registers, start = self._registers(), self._pointer
        if start in (RAW_ANGLE, ANGLE, MAGNITUDE):  # read from their high byte, these repeat
            return bytes(registers[start + index % 2] for index in range(count))
        self._pointer = (start + count) % 256
        return bytes(registers.get((start + index) % 256, 0) for index in range(count))

    def _registers(self) -> dict[int, int]:
        degrees = self.degrees + self._rng.gauss(0, NOISE_DEGREES)
        if not self.has_magnet:
            degrees = self._rng.uniform(0, 360)
        pin = self._direction_pin.level
        if pin or (pin is None and self._rng.getrandbits(1)):
            degrees = -degrees
        high, low = divmod(round(degrees * COUNTS / 360) % COUNTS, 256)
        return self._written | {
            STATUS: MAGNET_FOUND if self.has_magnet else TOO_WEAK,
            RAW_ANGLE: high,
            RAW_ANGLE + 1: low,
            ANGLE: high,
            ANGLE + 1: low,
            AGC: 64 if self.has_magnet else 128,
            MAGNITUDE: 8 if self.has_magnet else 0,
            MAGNITUDE + 1: 0,
        }
