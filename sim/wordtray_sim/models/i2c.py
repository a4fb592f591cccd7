"""The I2C bus, as Linux shows it. The errors are those of its driver i2c-bcm2835.c."""

import errno
import os
from collections import deque
from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from wordtray_hw.board.wires import PI_SCL, PI_SDA
from wordtray_sim.models.chip import BusLine, Chip
from wordtray_sim.models.clock import Clock
from wordtray_sim.models.errors import MisuseError
from wordtray_sim.models.harness import Harness
from wordtray_sim.models.tca9548a import Tca9548a
from wordtray_sim.models.warner import Warner

BITS_PER_BYTE = 9
FRAMING_BITS = 2  # start and stop
LINUX_S = 150e-6  # around each transfer; an estimate, from one report on a Pi Zero
STRETCH_S = 0.035  # the controller's own timer gives up on a clock held low after this long
ADAPTER_TIMEOUT_S = 1.0  # Linux gives up on any transfer, until I2C_TIMEOUT sets another time
EREMOTEIO = 121  # Linux's number, which other systems' errno lacks
FIRST_ADDRESS = 0x08  # those below are reserved
TRAFFIC_KEPT = 200


class Transfer(NamedTuple):
    ended: float
    address: int
    chip: str | None  # None if nobody answered
    written: bytes
    read: bytes
    errno: int = 0  # what Linux made of it
    held_low: BusLine | None = None


class _Route(NamedTuple):
    chip: Chip
    mux: Tca9548a | None = None
    channel: int = 0


def os_error(number: int) -> OSError:
    return OSError(number, "Remote I/O error" if number == EREMOTEIO else os.strerror(number))


class I2cBus:
    def __init__(
        self,
        hertz: int,
        harness: Harness,
        chips: Sequence[Chip],
        clock: Clock,
        rng: Random,
        warner: Warner,
    ) -> None:
        self.hertz: float = hertz
        self.missing = False  # no /dev/i2c-1
        self.scl_shorted = self.sda_shorted = False
        self.sends_empty_messages = True  # a Pi 5's controller does not
        self.stretch_timer = True  # Raspberry Pi's kernel has it on, and mainline off
        self.timeout_s = ADAPTER_TIMEOUT_S
        self.loss_rate = 0.0  # the share of transfers that noise breaks off
        self.traffic: deque[Transfer] = deque(maxlen=TRAFFIC_KEPT)
        self.on_transfer: Callable[[Transfer], None] | None = None
        self.chips = chips
        self._warner = warner
        self._clock = clock
        self._rng = rng
        self._sda, self._scl = harness[PI_SDA], harness[PI_SCL]
        self._routes: dict[int, list[_Route]] = {}
        self._hung: list[Chip] = []
        harness.on_rewire.append(self._find_routes)

    @property
    def held_clock_s(self) -> float:
        """How long a transfer waits for a clock line that is held low."""
        return min(STRETCH_S, self.timeout_s) if self.stretch_timer else self.timeout_s

    def hang(self, chip: Chip, line: BusLine) -> None:
        """Make a chip lose count of the clock, and hold a line low until it is reset."""
        chip.holds_low = line
        self._hung.append(chip)

    def transfer(self, address: int, data: bytes | None, read_count: int = 0) -> bytes:
        """Write `data` unless it is None, then read after a repeated start."""
        if self.missing:
            raise os_error(errno.ENODEV)
        if data == b"" and not self.sends_empty_messages:
            raise os_error(errno.EOPNOTSUPP)
        self._clock.spend(LINUX_S / 2)
        self._clock.catch_up()
        transfer = self._clock_out(address, data, read_count)
        silence = transfer.errno == EREMOTEIO and self._explain_silence(address, data, read_count)
        self.traffic.append(transfer)
        if self.on_transfer:
            self.on_transfer(transfer)
        self._clock.spend(LINUX_S / 2)
        if transfer.errno:
            error = os_error(transfer.errno)
            if silence:
                error.add_note(silence)
            raise error
        return transfer.read

    def _clock_out(self, address: int, data: bytes | None, read_count: int) -> Transfer:
        now = self._clock.time
        held = self._held_line()
        if held == "scl":
            self._clock.spend(self.held_clock_s)
            number = errno.EIO if self.held_clock_s < self.timeout_s else errno.ETIMEDOUT
            return Transfer(now(), address, None, b"", b"", number, held)
        if held == "sda":  # which reads as an acknowledge, and as zeros
            self._spend(1 + len(data or b"") + read_count)
            return Transfer(now(), address, None, data or b"", bytes(read_count), 0, held)
        chips = self._addressed(address)
        if not chips or (self.loss_rate and self._rng.random() < self.loss_rate):
            arrived = data[: self._rng.randrange(len(data))] if chips and data else b""
            self._spend(1 + len(arrived))
            self._deliver(chips, arrived)
            # A refusal in the middle leaves bytes over, and the driver reports that instead.
            number = errno.EIO if arrived else EREMOTEIO
            return Transfer(now(), address, None, arrived, b"", number)
        in_time = int(self.timeout_s * self.hertz) // BITS_PER_BYTE - 1  # bytes
        if len(data or b"") + read_count > in_time:
            arrived = (data or b"")[: max(in_time, 0)]
            self._clock.spend(self.timeout_s)
            self._deliver(chips, arrived)
            return Transfer(now(), address, chips[0].name, arrived, b"", errno.ETIMEDOUT)
        reply = b""
        if data is not None:
            self._spend(1 + len(data))
            self._deliver(chips, data)
        if read_count:
            self._spend(1 + read_count)
            self._clock.catch_up()
            reply = chips[0].read(read_count)
            for other in chips[1:]:  # whoever pulls the line low is heard
                reply = bytes(map(int.__and__, reply, other.read(read_count)))
        return Transfer(now(), address, chips[0].name, data or b"", reply)

    def _held_line(self) -> BusLine | None:
        if self.scl_shorted or self.sda_shorted:
            return "scl" if self.scl_shorted else "sda"
        if self._hung:
            self._hung = [chip for chip in self._hung if chip.holds_low]
            for chip in self._hung:
                if chip in self._addressed(chip.address):
                    return chip.holds_low
        return None

    def _deliver(self, chips: list[Chip], data: bytes) -> None:
        for chip in chips:
            chip.bytes_received += 1 + len(data)
            chip.write(data)

    def _spend(self, byte_count: int) -> None:
        self._clock.spend((byte_count * BITS_PER_BYTE + FRAMING_BITS) / self.hertz)

    def _addressed(self, address: int) -> list[Chip]:
        found = []
        for chip, mux, channel in self._routes.get(address, ()):
            if chip.running and (mux is None or mux.open_channels >> channel & 1):
                found.append(chip)
        if len(found) > 1:
            names = " and ".join(chip.name for chip in found)
            self._warner.object(MisuseError(f"{names} clash at 0x{address:02X}"))
        return found

    def _explain_silence(self, address: int, data: bytes | None, read_count: int) -> str:
        """Say why an address did not answer, and warn of it unless the bus is being scanned."""
        routes = {route.chip: route for route in self._routes.get(address, ())}
        causes = [
            self._why_silent(chip, routes.get(chip))
            for chip in self.chips
            if chip.address == address
        ]
        probing = not causes and data == b"\0" and not read_count  # is anybody there?
        if not causes:
            chips = sorted(self.chips, key=lambda chip: chip.address)
            places = ", ".join(f"{chip.name} at 0x{chip.address:02X}" for chip in chips)
            causes = [f"no chip is at 0x{address:02X}; the circuit has {places or 'none at all'}"]
        text = "; ".join(causes)
        last = self.traffic[-1].address if self.traffic else None
        scanning = not data and last in (address - 1, address)  # Blinka tries each one twice
        if address > FIRST_ADDRESS and not scanning and not probing:
            self._warner.warn(text)
        return text

    def _why_silent(self, chip: Chip, route: _Route | None) -> str:
        place = f"0x{chip.address:02X}"
        if not chip.powered:
            return f"{chip.name} at {place} has no power"
        if route is None:
            return f"{chip.name} at {place} is cut off from the bus"
        if not chip.running:
            return f"{chip.name} at {place} is held in reset; drive its reset pin high"
        if route.mux and not route.mux.open_channels >> route.channel & 1:
            cure = f"write 0x{1 << route.channel:02X} to 0x{route.mux.address:02X} first"
            where = f"behind the multiplexer, channel {route.channel}"
            return f"{place} is {where} ({chip.name}): {cure}"
        return f"noise broke off a transfer to {chip.name} at {place}"

    def _on_main_bus(self, chip: Chip) -> bool:
        return chip.sda.net is self._sda.net and chip.scl.net is self._scl.net

    def _find_routes(self) -> None:
        direct = [chip for chip in self.chips if self._on_main_bus(chip)]
        routes = [_Route(chip) for chip in direct] + [
            _Route(chip, mux, channel)
            for mux in direct
            if isinstance(mux, Tca9548a)
            for chip in self.chips
            if (channel := mux.channel_of(chip)) is not None
        ]
        self._routes = {}
        for route in routes:
            self._routes.setdefault(route.chip.address, []).append(route)
