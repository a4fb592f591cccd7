"""The bench's bus in the shape of Blinka's `busio.I2C`. It serves one boot."""

import errno
from collections.abc import Callable
from typing import Self

from wordtray_sim.models.errors import MisuseError
from wordtray_sim.models.i2c import I2cBus, os_error

Buffer = bytes | bytearray
SCANNED_ADDRESSES = range(0x08, 0x78)


class SimulatedI2C:
    def __init__(self, bus: I2cBus, before_transfer: Callable[[], None] | None = None) -> None:
        self._before_transfer = before_transfer
        self._bus = bus
        self._locked = False
        self._detached = False

    def open(self) -> "SimulatedI2C":
        if self._bus.missing:
            raise os_error(errno.ENOENT)
        return self

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.deinit()

    def deinit(self) -> None:
        self._locked = False

    def detach(self) -> None:
        self._detached = True

    def try_lock(self) -> bool:
        was_free, self._locked = not self._locked, True
        return was_free

    def unlock(self) -> None:
        if not self._locked:
            raise MisuseError("the bus was not locked")
        self._locked = False

    def scan(self) -> list[int]:
        return [address for address in SCANNED_ADDRESSES if self._answers(address)]

    def writeto(
        self, address: int, buffer: Buffer, *, start: int = 0, end: int | None = None
    ) -> None:
        self._transfer(address, bytes(buffer[start:end]), 0)

    def readfrom_into(
        self, address: int, buffer: bytearray, *, start: int = 0, end: int | None = None
    ) -> None:
        buffer[start:end] = self._transfer(address, None, len(buffer[start:end]))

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
        request, count = bytes(buffer_out[out_start:out_end]), len(buffer_in[in_start:in_end])
        buffer_in[in_start:in_end] = self._transfer(address, request, count)

    def _answers(self, address: int) -> bool:
        try:
            self._transfer(address, b"", 0)
        except OSError:
            return False
        return True

    def _transfer(self, address: int, data: bytes | None, read_count: int) -> bytes:
        if self._before_transfer:
            self._before_transfer()
        if self._detached:
            raise os_error(errno.ENODEV)
        return self._bus.transfer(address, data, read_count)
