"""Who uses which pin and address, so that a second user can be told of the first."""

from collections.abc import Sequence

from wordtray_hw.board import header
from wordtray_hw.files.toml import Section


class Claims:
    """Reads pins and addresses from a board file, and refuses one that is already in use."""

    def __init__(self) -> None:
        self._pins: dict[int, str] = {}
        self._addresses: list[tuple[int | None, int, str]] = []

    def pin(self, section: Section, key: str) -> int:
        return self._claim_pin(section, key, section.get(key, int))

    def optional_pin(self, section: Section, key: str) -> int | None:
        return self.pin(section, key) if key in section else None

    def pins(self, section: Section, key: str) -> tuple[int, ...]:
        return tuple(self._claim_pin(section, key, pin) for pin in section.items(key, int))

    def address(self, section: Section, channel: int | None, possible: Sequence[int]) -> int:
        address = section.get("address", int, possible[0])
        if address not in possible:
            choices = ", ".join(f"0x{choice:02X}" for choice in possible)
            problem = f"this chip cannot be at 0x{address:02X}; use one of: {choices}"
            raise section.error("address", problem)
        for other_channel, other_address, owner in self._addresses:
            # A chip on the Pi's own bus hears what is said on every channel.
            same_segment = channel == other_channel or None in (channel, other_channel)
            if same_segment and address == other_address:
                raise section.error(
                    "address",
                    f"0x{address:02X} is also {owner} on the same bus segment; "
                    "give one of them another address or multiplexer channel",
                )
        self._addresses.append((channel, address, section.name("address")))
        return address

    def _claim_pin(self, section: Section, key: str, pin: int) -> int:
        if pin not in header.GPIOS:
            problem = f"there is no GPIO {pin}; give the BCM number (0 to 27), not the position"
        elif pin in header.RESERVED:
            problem = f"GPIO {pin} is reserved for {header.RESERVED[pin]}; choose another pin"
        elif pin in self._pins:
            problem = f"GPIO {pin} is also used by {self._pins[pin]}; give one of them another pin"
        else:
            self._pins[pin] = section.name(key)
            return pin
        raise section.error(key, problem)
