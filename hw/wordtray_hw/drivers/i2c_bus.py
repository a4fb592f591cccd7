"""The I2C bus and its multiplexer.

Adafruit's TCA9548A driver stays locked after one failed transfer and reselects the channel
around every message, so the channel is selected here.
"""

import errno
import logging
from collections import deque
from collections.abc import Callable
from typing import Protocol

EREMOTEIO = 121  # Linux's "nobody answered", which Python does not name on other systems
ATTEMPTS = 4  # a glitch loses one transfer; a chip that misses four running is gone
BITS_PER_BYTE = 9  # eight and the acknowledge
TRANSFER_S = 150e-6  # what Linux adds to each; an estimate
HELD_CLOCK_S = 0.030  # a held clock and a refusal can both be EIO, but the first takes 35 ms
TIMED_BYTES = 20  # a shorter write says little of the bus's speed
TIMINGS_KEPT = 8  # the quickest counts: the system can only delay a transfer
VACANT_ADDRESS = 0x03  # reserved: only a data line that is held low acknowledges it
NOISE_WINDOW_S = 5.0
NOISY_GLITCHES = 3  # within the window
# A Pi 5 cannot send an empty message. This one closes the multiplexer's channels, and to every
# other chip it is a register number or control byte with nothing behind it.
PROBE = b"\0"

log = logging.getLogger("wordtray.bus")

Clock = Callable[[], float]
Buffer = bytes | bytearray


class I2C(Protocol):
    """The part of Blinka's `busio.I2C` that drivers use."""

    def try_lock(self) -> bool: ...

    def unlock(self) -> None: ...

    def writeto(
        self, address: int, buffer: Buffer, *, start: int = 0, end: int | None = None
    ) -> None: ...

    def readfrom_into(
        self, address: int, buffer: bytearray, *, start: int = 0, end: int | None = None
    ) -> None: ...

    def writeto_then_readfrom(
        self,
        address: int,
        buffer_out: Buffer,
        buffer_in: bytearray,
        *,
        out_start: int = 0,
        out_end: int | None = None,
        in_start: int = 0,
        in_end: int | None = None,
    ) -> None: ...


def is_unanswered(error: OSError) -> bool:
    """Return whether no chip acknowledged, as against the bus itself failing."""
    return error.errno in (EREMOTEIO, errno.EIO, errno.ENXIO)


class Bus:
    """Opens the bus when it appears, keeps one channel selected and retries glitches."""

    def __init__(
        self, open_i2c: Callable[[], I2C], mux_address: int | None, hertz: int, clock: Clock
    ) -> None:
        self.byte_s = self._set_byte_s = BITS_PER_BYTE / hertz
        self._timings: deque[float] = deque(maxlen=TIMINGS_KEPT)
        self._open_i2c = open_i2c
        self._mux_address = mux_address
        self._clock = clock
        self._i2c: I2C | None = None
        self._selected: int | None = None
        self._glitches: deque[float] = deque(maxlen=NOISY_GLITCHES)
        self._noisy_until = 0.0

    @property
    def noisy(self) -> bool:
        return self._clock() < self._noisy_until

    def segment(self, channel: int | None) -> "Segment":
        return Segment(self, channel)

    def answers(self, channel: int | None, address: int) -> bool:
        """Return whether a chip acknowledges its address. Raises OSError if the bus is down."""
        if address == self._mux_address:
            self._selected = None
        try:
            self.transfer(channel, address, lambda i2c: i2c.writeto(address, PROBE))
        except OSError as error:
            if is_unanswered(error):
                return False
            raise
        return True

    def check_data_line(self) -> None:
        """Raise OSError if the bus is down or SDA is held low, which Linux takes for success."""
        try:
            (self._i2c or self._open()).writeto(VACANT_ADDRESS, PROBE)
        except OSError as error:
            if not is_unanswered(error):
                raise
        else:
            log.debug("I2C: the data line is held low")
            raise OSError(errno.EBUSY, "the data line is held low")

    def close(self) -> None:
        """Leave the bus to its next owner."""
        if self._i2c:
            self._i2c.unlock()
        self._i2c = self._selected = None

    def forget_selection(self) -> None:
        self._selected = None

    def write(self, channel: int | None, address: int, data: bytes) -> None:
        """Write to a chip, and time a long write, as the bus slows with the Pi's core clock."""
        began = self._clock()
        self.transfer(channel, address, lambda i2c: i2c.writeto(address, data))
        if len(data) >= TIMED_BYTES:
            self._timings.append((self._clock() - began - TRANSFER_S) / (1 + len(data)))
            self.byte_s = max(self._set_byte_s, min(self._timings))

    def transfer(self, channel: int | None, address: int, operation: Callable[[I2C], None]) -> None:
        """Run one transaction, which must be safe to repeat."""
        i2c = self._i2c or self._open()
        began = 0.0
        for attempt in range(1, ATTEMPTS + 1):
            try:
                if channel is not None and channel != self._selected:
                    self._select(i2c, channel)
                operation(i2c)
            except OSError as error:
                self._log_failure(channel, address, error)
                self._selected = None  # the multiplexer may have been reset
                if error.errno == errno.ENODEV:
                    self._i2c = None
                now = self._clock()
                if error.errno == errno.EIO and attempt > 1 and now - began >= HELD_CLOCK_S:
                    raise OSError(errno.ETIMEDOUT, "the clock line is held low") from error
                if attempt == ATTEMPTS or not is_unanswered(error):
                    raise
                began = now
            else:
                if attempt > 1:
                    self._note_glitch()
                return

    def _log_failure(self, channel: int | None, address: int, error: OSError) -> None:
        """Log a failed transfer without its bytes, which may draw a secret word."""
        if channel is not None and channel != self._selected:
            assert self._mux_address is not None
            channel, address = None, self._mux_address
        place = "" if channel is None else f" on channel {channel}"
        log.debug("I2C: 0x%02X%s failed: errno %s, %s", address, place, error.errno, error.strerror)

    def _open(self) -> I2C:
        self._i2c = self._open_i2c()
        self._i2c.try_lock()  # held for good: this is the bus's one owner
        return self._i2c

    def _select(self, i2c: I2C, channel: int) -> None:
        assert self._mux_address is not None
        i2c.writeto(self._mux_address, bytes([1 << channel]))
        self._selected = channel

    def _note_glitch(self) -> None:
        now = self._clock()
        self._glitches.append(now)
        often = len(self._glitches) == NOISY_GLITCHES and now - self._glitches[0] < NOISE_WINDOW_S
        if often or self.noisy:
            self._noisy_until = now + NOISE_WINDOW_S


class Segment:
    """One channel of the bus, in the shape that Adafruit's drivers expect."""

    def __init__(self, bus: Bus, channel: int | None) -> None:
        self._bus = bus
        self._channel = channel

    def try_lock(self) -> bool:
        return True

    def unlock(self) -> None:
        """Do nothing, as one loop makes every transfer."""

    def writeto(
        self, address: int, buffer: Buffer, *, start: int = 0, end: int | None = None
    ) -> None:
        self._bus.write(self._channel, address, bytes(buffer[start:end]))

    def readfrom_into(
        self, address: int, buffer: bytearray, *, start: int = 0, end: int | None = None
    ) -> None:
        self._bus.transfer(
            self._channel,
            address,
            lambda i2c: i2c.readfrom_into(address, buffer, start=start, end=end),
        )

    def writeto_then_readfrom(
        self,
        address: int,
        buffer_out: Buffer,
        buffer_in: bytearray,
        *,
        out_start: int = 0,
        out_end: int | None = None,
        in_start: int = 0,
        in_end: int | None = None,
    ) -> None:
        request = bytes(buffer_out[out_start:out_end])  # a copy: drivers read into the same buffer
        self._bus.transfer(
            self._channel,
            address,
            lambda i2c: i2c.writeto_then_readfrom(
                address, request, buffer_in, in_start=in_start, in_end=in_end
            ),
        )
