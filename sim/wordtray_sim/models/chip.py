"""What all chips on the bus share: power, a reset pin, address pins."""

from abc import ABC, abstractmethod
from typing import Literal

from wordtray_sim.models.harness import Harness
from wordtray_sim.models.warner import Warner

BusLine = Literal["sda", "scl"]


class Chip(ABC):
    """A chip on the I2C bus. A floating control pin takes the level that does the most harm."""

    def __init__(
        self, name: str, harness: Harness, warner: Warner, *, has_reset_pin: bool = False
    ) -> None:
        self.name = name
        self._warner = warner
        self.running = False
        self.bytes_received = 0
        self.holds_low: BusLine | None = None
        self.sda, self.scl = harness[f"{name}.SDA"], harness[f"{name}.SCL"]
        self._harness = harness
        self._supply, self._ground = harness[f"{name}.VCC"], harness[f"{name}.GND"]
        self._reset_pin = harness[f"{name}.RESET"] if has_reset_pin else None
        for terminal in (self._supply, self._ground, self._reset_pin):
            if terminal:
                terminal.on_change = self._follow_power

    @property
    def powered(self) -> bool:
        return self._supply.level == 1 and self._ground.level == 0

    @property
    @abstractmethod
    def address(self) -> int: ...

    @abstractmethod
    def reset(self) -> None:
        """Take the values that the chip has at power-on."""

    @abstractmethod
    def write(self, data: bytes) -> None: ...

    @abstractmethod
    def read(self, count: int) -> bytes: ...

    def _strapped_address(self, base: int) -> int:
        straps = (self._harness[f"{self.name}.A{bit}"].level != 0 for bit in range(3))
        return base + sum(high << bit for bit, high in enumerate(straps))

    def _follow_power(self) -> None:
        running = self.powered and (self._reset_pin is None or self._reset_pin.level == 1)
        if running != self.running or not running:
            self.running, self.holds_low = running, None
            self.reset()
