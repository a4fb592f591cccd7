"""One boot of a simulated Pi, from power-on to the cut."""

import asyncio
import contextlib
import logging
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

from wordtray.system.rng import Rng
from wordtray.system.services import Services
from wordtray_hw.runtime.devices import Connections
from wordtray_sim.bench.bench import Bench
from wordtray_sim.host.i2c import SimulatedI2C
from wordtray_sim.host.inputs import SimulatedInputs
from wordtray_sim.host.lines import SimulatedLines
from wordtray_sim.host.pins import SimulatedPins
from wordtray_sim.host.stick_mounter import StickMounter
from wordtray_sim.host.virtual_loop import VirtualLoop
from wordtray_sim.models.clock import VirtualClock

T = TypeVar("T")

OFFLOAD_S = 0.010  # a job runs halfway through, so a cut can land on either side of it
SHUTDOWN_DEBOUNCE_S = 0.100  # of gpio-shutdown


class Boot:
    def __init__(self, bench: Bench, clock: VirtualClock, rng: Rng, log: logging.Logger) -> None:
        bench.set_power(True)
        self.loop = VirtualLoop(clock)  # type: ignore[abstract]  # it has no sockets
        self.pins = SimulatedPins(bench, self.loop)
        self.i2c = SimulatedI2C(bench.bus)
        self.cleanup = contextlib.ExitStack()  # what the kernel frees with the process
        wired = connections(self.pins, self.i2c)
        stick = StickMounter(bench.stick)
        disk = bench.disk
        self.services = Services(wired, _offload, rng, log, disk.connect, stick, disk.sync)
        self.halted = False
        self._bench = bench

    def start(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        """Start a task. If it fails, its error comes out of whichever call lets time pass."""
        task = self.loop.create_task(work)
        task.add_done_callback(lambda done: done.cancelled() or done.result())
        return task

    def halt_on_button(self, pin: int, service: asyncio.Task[None]) -> None:
        """Stop the service and halt once this pin has stayed low, as gpio-shutdown does."""
        timer = self.loop.call_soon(lambda: None)

        def shut_down() -> None:
            service.add_done_callback(lambda _: setattr(self, "halted", True))
            if not service.cancelling():
                service.cancel()

        def changed(_pin: int, level: int | None) -> None:
            nonlocal timer
            timer.cancel()
            if level == 0:
                timer = self.loop.call_later(SHUTDOWN_DEBOUNCE_S, shut_down)

        self._bench.pins.terminals[pin].set(None, 1)
        self.pins.watch(pin, changed)

    def cut_power(self) -> None:
        """Take away pins, bus and disk before the loop, so that no `finally` can tidy up."""
        self.pins.detach()
        self.i2c.detach()
        self._bench.disk.cut_power()
        self._bench.set_power(False)
        self.loop.close()
        self.cleanup.close()


def connections(pins: SimulatedPins, i2c: SimulatedI2C) -> Connections:
    assert isinstance(pins.bench, Bench)
    return Connections(pins, SimulatedLines(pins), i2c.open, SimulatedInputs(pins.bench.inputs))


async def _offload(job: Callable[[], T], /) -> T:
    await asyncio.sleep(OFFLOAD_S / 2)
    try:
        return job()
    finally:
        await asyncio.sleep(OFFLOAD_S / 2)
