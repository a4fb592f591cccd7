"""Any small circuit on a simulated Pi, in virtual time."""

import contextlib
import logging
import sys
from collections import deque
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, Self
from unittest.mock import patch

from wordtray_hw.errors import UserError
from wordtray_sim.bench.breadboard import Breadboard
from wordtray_sim.bench.circuit_file import load_circuit
from wordtray_sim.bench.part_faults import PartFaults
from wordtray_sim.bench.trace import Trace
from wordtray_sim.host.i2c import SimulatedI2C
from wordtray_sim.host.libraries import redirected
from wordtray_sim.host.pins import CircuitPins
from wordtray_sim.host.virtual_loop import VirtualLoop
from wordtray_sim.host.virtual_threads import VirtualThread
from wordtray_sim.models.clock import VirtualClock
from wordtray_sim.models.i2c import Transfer
from wordtray_sim.models.stepper import Stepper
from wordtray_sim.table.parts import Parts

TRANSFERS_KEPT = 100_000


class Circuit:
    """The circuit that a file describes. Inside `with`, a Pi's libraries lead to its parts."""

    def __init__(self, file: str | Path, seed: int = 1, *, trace: str | Path | None = None) -> None:
        self._clock = VirtualClock()
        self._breadboard = breadboard = Breadboard(load_circuit(file), self._clock, seed)
        breadboard.warner.listener = partial(logging.getLogger("wordtray_sim").warning, "%s")
        breadboard.bus.traffic = deque(maxlen=TRANSFERS_KEPT)
        breadboard.set_power(True)
        self._faults = PartFaults(breadboard)
        self._parts = Parts(breadboard, self.wait)
        self._trace_file = trace
        self._scripts: list[dict[str, Any]] = []  # their globals, which keep their devices alive
        self._stack = contextlib.ExitStack()
        self._pins: CircuitPins | None = None

    def __enter__(self) -> Self:
        if self._pins:
            raise UserError("a Circuit can be entered once; make another")
        with contextlib.ExitStack() as stack:
            if self._trace_file is not None:
                stack.callback(Trace(self._breadboard, Path(self._trace_file)).close)
            loop = VirtualLoop(self._clock)  # type: ignore[abstract]  # it has no sockets
            stack.callback(loop.close)
            self._pins = pins = CircuitPins(self._breadboard, loop)
            stack.callback(pins.detach)
            self._i2c = SimulatedI2C(self._breadboard.bus, pins.threads.take_turns)
            stack.callback(self._i2c.detach)
            stack.enter_context(redirected(pins, self._i2c))
            stack.callback(pins.threads.close)  # while their libraries still lead here
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_error: object) -> None:
        self._stack.close()

    def __getitem__(self, name: str) -> Any:
        """Return the part of this name, to press or to look at."""
        return self._parts[name]

    @property
    def now(self) -> float:
        """Virtual seconds since the circuit was made."""
        return self._clock.now

    @property
    def pin_factory(self) -> CircuitPins:
        if self._pins is None or self._pins.detached:
            raise UserError("a Circuit runs only inside its block: with Circuit(file) as circuit")
        return self._pins

    @property
    def i2c(self) -> SimulatedI2C:
        """The bus, in the shape of Blinka's `busio.I2C`."""
        assert self.pin_factory
        return self._i2c

    @property
    def faults(self) -> list[tuple[str, str]]:
        """Each (part, fault) that `inject` knows. It also takes any wire, with "open"."""
        return self._faults.known

    @property
    def transfers(self) -> list[Transfer]:
        """The I2C transfers so far, or the latest 100,000."""
        return list(self._breadboard.bus.traffic)

    @property
    def warnings(self) -> list[str]:
        """What the simulator has explained or warned of so far. It is logged too."""
        for motor in self._breadboard.parts_of(Stepper).values():
            motor.catch_up()
        return list(self._breadboard.warner.warnings.values())

    def wait(self, seconds: float) -> None:
        if not seconds >= 0:
            raise ValueError(f"cannot wait {seconds} seconds")
        self.pin_factory.threads.sleep(seconds)

    def start(self, program: Callable[..., object] | str | Path, *arguments: Any) -> None:
        """Run a function, or a Python file as `__main__`, beside the test.

        It runs whenever the test lets time pass, and its error comes out of that call.
        """
        threads = self.pin_factory.threads
        work = partial(program, *arguments) if callable(program) else self._load(program, arguments)
        VirtualThread(work, threads).resume()

    def inject(self, part: str, fault: str) -> None:
        self._faults.inject(part, fault)
        self.wait(0)

    def repair(self, part: str) -> None:
        self._faults.repair(part)
        self.wait(0)

    def _load(self, file: str | Path, arguments: tuple[Any, ...]) -> Callable[[], None]:
        path = Path(file).absolute()
        code = compile(path.read_bytes(), path, "exec")
        self._stack.enter_context(patch.object(sys, "argv", [str(path), *map(str, arguments)]))
        self._stack.enter_context(patch.object(sys, "path", [str(path.parent), *sys.path]))
        self._scripts.append({"__name__": "__main__", "__file__": str(path)})
        return partial(exec, code, self._scripts[-1])
