"""The TCA9548A multiplexer: one control register, a bit for each channel."""

from wordtray_sim.models.chip import Chip
from wordtray_sim.models.harness import Harness
from wordtray_sim.models.warner import Warner


class Tca9548a(Chip):
    def __init__(self, name: str, harness: Harness, warner: Warner) -> None:
        super().__init__(name, harness, warner, has_reset_pin=True)
        self.open_channels = 0
        self._lines = [(harness[f"{name}.SD{n}"], harness[f"{name}.SC{n}"]) for n in range(8)]

    @property
    def address(self) -> int:
        return self._strapped_address(0x70)

    def channel_of(self, chip: Chip) -> int | None:
        """Return the channel that both of a chip's lines reach, if they are pulled up."""
        for channel, (sda, scl) in enumerate(self._lines):
            if chip.sda.net is sda.net and chip.scl.net is scl.net:
                return channel if sda.level == scl.level == 1 else None
        return None

    def reset(self) -> None:
        self.open_channels = 0

    def write(self, data: bytes) -> None:
        if data:
            self.open_channels = data[-1]  # of several bytes it keeps the last

    def read(self, count: int) -> bytes:
        return bytes([self.open_channels]) * count
