"""The MCP23017 port expander, with its registers paired (IOCON.BANK = 0)."""

from functools import partial
from random import Random

from wordtray_sim.models.chip import Chip
from wordtray_sim.models.errors import MisuseError, NotModelledError
from wordtray_sim.models.harness import Harness
from wordtray_sim.models.warner import Warner

# Port A's register; port B's is the next.
IODIR, IPOL, GPINTEN, DEFVAL, INTCON, IOCON, GPPU, INTF, INTCAP, GPIO, OLAT = range(0, 22, 2)
REGISTER_COUNT = 22
BANK, MIRROR, SEQOP, ODR, INTPOL = 0x80, 0x40, 0x20, 0x04, 0x02


class Mcp23017(Chip):
    def __init__(self, name: str, harness: Harness, warner: Warner, rng: Random) -> None:
        super().__init__(name, harness, warner, has_reset_pin=True)
        self._rng = rng
        self._pins = [[harness[f"{name}.GP{port}{bit}"] for bit in range(8)] for port in "AB"]
        self._interrupt_pins = [harness[f"{name}.INT{port}"] for port in "AB"]
        self._registers = bytearray(REGISTER_COUNT)
        self._pointer = 0
        self._previous = [0, 0]
        for pin in self._pins[0]:
            pin.on_change = partial(self._watch, 0)
        for pin in self._pins[1]:
            pin.on_change = partial(self._watch, 1)

    @property
    def address(self) -> int:
        return self._strapped_address(0x20)

    @property
    def levels(self) -> dict[str, int | None]:
        """Each pin's level by its name; None where it floats."""
        return {pin.name.rpartition(".")[2]: pin.level for port in self._pins for pin in port}

    def reset(self) -> None:
        self._registers[:] = bytes(REGISTER_COUNT)
        self._registers[IODIR] = self._registers[IODIR + 1] = 0xFF
        self._pointer = 0
        for port in (0, 1):
            self._drive_pins(port, 0xFF)
        self._drive_interrupts()

    def write(self, data: bytes) -> None:
        if not data:
            return
        if data[0] >= REGISTER_COUNT:
            self._warner.object(NotModelledError(f"{self.name} has no register 0x{data[0]:02X}"))
            return
        self._pointer = data[0]
        for value in data[1:]:
            self._store(self._pointer & ~1, self._pointer & 1, value)
            self._advance()

    def read(self, count: int) -> bytes:
        reply = bytearray()
        for _ in range(count):
            register, port = self._pointer & ~1, self._pointer & 1
            if register == GPIO:
                inverted = self._registers[IPOL + port] & self._registers[IODIR + port]
                reply.append(self._levels(port) ^ inverted)
            else:
                reply.append(self._registers[self._pointer])
            if register in (GPIO, INTCAP) and self._registers[INTF + port]:
                self._registers[INTF + port] = 0
                if not self._latch(port):  # a difference from DEFVAL that lasts interrupts again
                    self._drive_interrupts()
            self._advance()
        return bytes(reply)

    def _store(self, register: int, port: int, value: int) -> None:
        registers = self._registers
        if register in (GPIO, OLAT):
            changed, registers[OLAT + port] = registers[OLAT + port] ^ value, value
            self._drive_pins(port, changed)
        elif register == IOCON:
            if value & BANK:
                self._warner.object(NotModelledError(f"{self.name}: IOCON.BANK = 1"))
            registers[IOCON] = registers[IOCON + 1] = value & 0xFE
            self._drive_interrupts()
        elif register not in (INTF, INTCAP):  # those two are read-only
            if register in (GPINTEN, GPPU) and value & 0x80:
                problem = "GPA7 and GPB7 must not be used as inputs, as that can corrupt a read"
                self._warner.object(MisuseError(f"{self.name}: {problem}"))
            changed, registers[register + port] = registers[register + port] ^ value, value
            if registers[GPINTEN + port]:
                self._previous[port] = self._levels(port)
            if register in (IODIR, GPPU):
                self._drive_pins(port, changed)
            self._watch(port)

    def _advance(self) -> None:
        if self._registers[IOCON] & SEQOP:
            self._pointer ^= 1  # byte mode toggles within the pair
        else:
            self._pointer = (self._pointer + 1) % REGISTER_COUNT

    def _levels(self, port: int) -> int:
        levels = 0
        for bit, pin in enumerate(self._pins[port]):
            if pin.level or (pin.level is None and self._rng.getrandbits(1)):
                levels |= 1 << bit
        return levels

    def _drive_pins(self, port: int, which: int) -> None:
        inputs, pulled = self._registers[IODIR + port], self._registers[GPPU + port]
        latch = self._registers[OLAT + port]
        for bit, pin in enumerate(self._pins[port]):
            if which >> bit & 1:
                if inputs >> bit & 1:
                    pin.set(None, pulled >> bit & 1 or None)
                else:
                    pin.set(latch >> bit & 1)

    def _watch(self, port: int) -> None:
        if self._registers[GPINTEN + port] and self._latch(port):
            self._drive_interrupts()

    def _latch(self, port: int) -> bool:
        """Latch an interrupt if one is due, and return whether a new one has begun."""
        registers = self._registers
        enabled = registers[GPINTEN + port] & registers[IODIR + port]
        if not enabled or registers[INTF + port]:
            return False
        levels, by_default = self._levels(port), registers[INTCON + port]
        expected = registers[DEFVAL + port] & by_default | self._previous[port] & ~by_default
        self._previous[port] = levels
        if causes := (levels ^ expected) & enabled:
            registers[INTF + port], registers[INTCAP + port] = causes, levels
        return causes != 0

    def _drive_interrupts(self) -> None:
        options, flags = self._registers[IOCON], self._registers[INTF : INTF + 2]
        for port, pin in enumerate(self._interrupt_pins):
            active = any(flags) if options & MIRROR else bool(flags[port])
            if not self.powered:
                pin.set(None)
            elif options & ODR:
                pin.set(0 if active else None)
            else:
                pin.set(int(active == bool(options & INTPOL)))
