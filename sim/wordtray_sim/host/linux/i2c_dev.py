"""/dev/i2c-1: the kernel's i2c-dev.c, and its SMBus calls made of plain transfers."""

import errno
import struct
from typing import Protocol

from wordtray_sim.host.linux.open_files import OpenFile
from wordtray_sim.models.errors import NotModelledError
from wordtray_sim.models.i2c import I2cBus, os_error

IOCTL_TYPE = 0x07
_RETRIES, _TIMEOUT, _SLAVE, _TEN_BIT, _FUNCTIONS, _SLAVE_FORCE, _MESSAGES, _PEC = range(
    0x701, 0x709
)
_SMBUS = 0x720
_QUICK, _BYTE, _BYTE_DATA, _WORD_DATA, _PROCESS_CALL, _BLOCK, _OLD_I2C_BLOCK = range(7)
_I2C_BLOCK = 8
_PLAIN_I2C_AND_EMULATED_SMBUS = 0x0EFF0009
_READ = 1
_TIMEOUT_UNIT_S = 0.010
_MOST_MESSAGES, _LONGEST_BYTES, _BLOCK_BYTES = 42, 8192, 32
_MESSAGE = struct.Struct("HHHP")


class Memory(Protocol):
    """The memory of the program that made a call."""

    def read(self, address: int, size: int) -> bytes: ...

    def write(self, address: int, data: bytes) -> None: ...


class I2cFile(OpenFile):
    watched = True

    def __init__(self, bus: I2cBus) -> None:
        if bus.missing:
            raise os_error(errno.ENOENT)
        self._bus = bus
        self._address = 0

    def read(self, count: int) -> bytes:
        return self._bus.transfer(self._address, None, min(count, _LONGEST_BYTES))

    def write(self, data: bytes) -> int:
        self._bus.transfer(self._address, data[:_LONGEST_BYTES])
        return min(len(data), _LONGEST_BYTES)

    def ioctl(self, call: Memory, command: int, argument: int) -> int:
        if command in (_SLAVE, _SLAVE_FORCE):
            if argument > 0x7F:
                raise os_error(errno.EINVAL)
            self._address = argument
        elif command == _FUNCTIONS:
            call.write(argument, struct.pack("L", _PLAIN_I2C_AND_EMULATED_SMBUS))
        elif command == _MESSAGES:
            return self._messages(call, *struct.unpack("PI", call.read(argument, 12)))
        elif command == _SMBUS:
            self._smbus(call, *struct.unpack("BBIP", call.read(argument, 16)))
        elif command == _TIMEOUT:  # for the whole adapter, until the next boot
            self._bus.timeout_s = argument * _TIMEOUT_UNIT_S
        elif command in (_TEN_BIT, _PEC) and argument:
            raise NotModelledError("I2C with ten-bit addresses or packet error codes")
        elif command not in (_RETRIES, _TEN_BIT, _PEC):
            raise os_error(errno.ENOTTY)
        return 0

    def _messages(self, call: Memory, pointer: int, count: int) -> int:
        if not 0 < count <= _MOST_MESSAGES:
            raise os_error(errno.EINVAL)
        messages = list(_MESSAGE.iter_unpack(call.read(pointer, count * _MESSAGE.size)))
        if any(length > _LONGEST_BYTES for _, _, length, _ in messages):
            raise os_error(errno.EINVAL)
        if any(flags & _READ for _, flags, _, _ in messages[:-1]):
            raise os_error(errno.EOPNOTSUPP)  # the Pi's controller can read only at the end
        reading = messages.pop() if messages[-1][1] & _READ else None
        writes = [(address, call.read(buffer, length)) for address, _, length, buffer in messages]
        joined = writes.pop()[1] if reading and writes and writes[-1][0] == reading[0] else None
        for address, data in writes:
            self._bus.transfer(address, data)
        if reading:
            address, _flags, length, buffer = reading
            call.write(buffer, self._bus.transfer(address, joined, length))
        return count

    def _smbus(self, call: Memory, reads: int, register: int, kind: int, pointer: int) -> None:
        command = bytes([register])
        if kind == _QUICK:
            self._bus.transfer(self._address, b"")
        elif kind == _BYTE:
            reply = self._bus.transfer(self._address, None if reads else command, reads)
            call.write(pointer, reply)
        elif kind in (_BYTE_DATA, _WORD_DATA, _PROCESS_CALL):
            size, both = 1 if kind == _BYTE_DATA else 2, kind == _PROCESS_CALL
            data = call.read(pointer, size) if both or not reads else b""
            call.write(
                pointer, self._bus.transfer(self._address, command + data, size * (both or reads))
            )
        elif kind in (_OLD_I2C_BLOCK, _I2C_BLOCK) or (kind == _BLOCK and not reads):
            size = _BLOCK_BYTES if kind == _OLD_I2C_BLOCK and reads else call.read(pointer, 1)[0]
            if size > _BLOCK_BYTES:
                raise os_error(errno.EINVAL)
            if reads:
                call.write(
                    pointer, bytes([size]) + self._bus.transfer(self._address, command, size)
                )
            else:
                counted = call.read(pointer, 1 + size)
                self._bus.transfer(
                    self._address, command + (counted if kind == _BLOCK else counted[1:])
                )
        else:
            raise NotModelledError("SMBus block reads, which the Pi's controller lacks")
