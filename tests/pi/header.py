"""The 40-pin header of the emulated Pi: answers peripherals.c from a bench of chip models."""

import struct

from wordtray_hw.board import header
from wordtray_sim.models.clock import VirtualClock

REQUEST, REPLY = struct.Struct("=q6I"), struct.Struct("=q4I")
TICK, GPIO_READ, GPIO_WRITE, GPIO_POST, TRANSFER = range(5)
GPFSEL2, GPSET0, GPCLR0, GPLEV0, GPEDS0 = 0x08, 0x1C, 0x28, 0x34, 0x40
GPREN0, GPFEN0, GPPUD, GPPUDCLK0 = 0x4C, 0x58, 0x94, 0x98
OUTPUT, ALT0 = 1, 4
NO_CUT = 0, 0
TICK_S = 0.005
PULLS = {0: None, 1: 0, 2: 1}


class GuestClock(VirtualClock):
    def spend(self, seconds):
        """The time of a transfer has passed in the guest already."""


class GpioBlock:
    """The BCM2837's registers for pins 0 to 27."""

    def __init__(self, bench):
        self.on_change = lambda: None
        self._pins = bench.pins
        self._terminals = bench.pins.terminals
        self._pulls = {pin: int(pin in header.BOOTS_HIGH) for pin in header.GPIOS}
        self._registers = {}
        self._latches = self._events = self._grounded = 0
        for watchers in self._pins.watchers:
            watchers[:] = [self._latch_edge]  # in place of the last boot's

    def function(self, pin):
        return self._registers.get(pin // 10 * 4, 0) >> pin % 10 * 3 & 7

    def level(self, pin):
        return self._terminals[pin].level

    def ground(self, pin):
        """As the shutdown button does, which the bench has no model of."""
        self._grounded |= 1 << pin
        self._latch_edge(pin, 0)

    def release(self, pin):
        self._grounded &= ~(1 << pin)
        self._latch_edge(pin, 1)

    def interrupting(self):
        return bool(self._events)

    def read(self, register):
        if register == GPLEV0:
            return self._levels()
        return self._events if register == GPEDS0 else self._registers.get(register, 0)

    def write(self, register, value):
        if register == GPSET0:
            self._latches |= value
        elif register == GPCLR0:
            self._latches &= ~value
        elif register == GPEDS0:
            self._events &= ~value
        else:
            self._registers[register] = value
        for pin, terminal in enumerate(self._terminals):
            if register == GPPUDCLK0 and value >> pin & 1:
                self._pulls[pin] = PULLS[self._registers[GPPUD]]
            if register <= GPFSEL2 or value >> pin & 1:
                driven = self.function(pin) == OUTPUT
                terminal.set(self._latches >> pin & 1 if driven else None, self._pulls[pin])
        self.on_change()

    def _latch_edge(self, pin, level):
        self._events |= self._registers.get(GPREN0 if level else GPFEN0, 0) & 1 << pin

    def _levels(self):
        return sum(self._pins.read(pin) << pin for pin in header.GPIOS) & ~self._grounded


class Header:
    """Serves one boot."""

    def __init__(self, bench, connection):
        self.gpio = GpioBlock(bench)
        self.seconds = 0.0  # since power-on, by the guest's clock
        self.card_writes = 0
        self.bus_divider = 0
        self._cut = NO_CUT
        self._bench = bench
        self._powered_at = bench.clock.now
        self._connection = connection
        self._requests = connection.makefile("rb")

    def close(self):
        self._requests.close()
        self._connection.close()

    def cut_after(self, sectors, below):
        """QEMU kills itself when it has written so many more, of those below this byte."""
        self._cut = sectors, below

    def serve(self):
        """Answers one request and returns its kind. Raises ConnectionError once QEMU has ended."""
        request = self._requests.read(REQUEST.size)
        if len(request) < REQUEST.size:
            raise ConnectionError
        ns, kind, address, value, length, self.card_writes, self.bus_divider = REQUEST.unpack(
            request
        )
        self.seconds = ns / 1e9
        self._bench.clock.now = self._powered_at + self.seconds
        self._bench.clock.catch_up()
        answer, data = 0, b""
        if kind == GPIO_READ:
            answer = self.gpio.read(address)
        elif kind in (GPIO_WRITE, GPIO_POST):
            self.gpio.write(address, value)
        elif kind == TRANSFER:
            answer, data = self._transfer(address, self._requests.read(length), value)
        if kind != GPIO_POST:
            # A tick comes at each event too, so that a contact interrupts at its own instant.
            tick_in_s = min(TICK_S, self._bench.clock.next_event - self._bench.clock.now)
            tick_in_ns = max(0, round(tick_in_s * 1e9)) + 1
            reply = REPLY.pack(answer, self.gpio.interrupting(), *self._cut, tick_in_ns)
            self._cut = NO_CUT
            self._connection.sendall(reply + data)
        return kind

    def _transfer(self, address, written, read_count):
        if {self.gpio.function(header.SDA), self.gpio.function(header.SCL)} != {ALT0}:
            return False, b""
        only_reads = read_count and not written
        try:
            return True, self._bench.bus.transfer(
                address, None if only_reads else written, read_count
            )
        except OSError:
            return False, b""
