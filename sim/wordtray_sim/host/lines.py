"""The key lines as gpiod gives them, on the bench. They serve one boot."""

from collections.abc import Sequence

from wordtray_sim.host.descriptor import Descriptor
from wordtray_sim.host.pins import SimulatedPins
from wordtray_sim.models.harness import Level


class SimulatedLines:
    def __init__(self, pins: SimulatedPins) -> None:
        self._pins = pins
        self.pause = pins.bench.clock.spend

    def inputs(self, pins: Sequence[int]) -> "_Inputs":
        return _Inputs(self._pins, pins)

    def open_drains(self, pins: Sequence[int]) -> "_OpenDrains":
        return _OpenDrains(self._pins, pins)


class _Group:
    def __init__(self, factory: SimulatedPins, pins: Sequence[int]) -> None:
        for pin in pins:
            factory.require_free(pin)
        factory.reserve_pins(self, *pins)
        self._factory, self._pins = factory, pins
        self._header = factory.bench.pins

    def _conflicts_with(self, _other: object) -> bool:
        """Tell gpiozero that nothing may share these pins."""
        return True


class _Inputs(_Group):
    def __init__(self, factory: SimulatedPins, pins: Sequence[int]) -> None:
        super().__init__(factory, pins)
        self._edges = Descriptor()
        factory.on_detach.callback(self._edges.close)
        for pin in pins:
            self._header.terminals[pin].set(None, 1)
            factory.watch(pin, self._changed)

    def low(self) -> int:
        return sum([1 << n for n, pin in enumerate(self._pins) if not self._header.read(pin)])

    def fileno(self) -> int:
        return self._edges.fileno()

    def forget_edges(self) -> None:
        self._edges.set_readable(False)

    def _changed(self, _pin: int, level: Level) -> None:
        if level == 0:
            self._edges.set_readable(True)


class _OpenDrains(_Group):
    def __init__(self, factory: SimulatedPins, pins: Sequence[int]) -> None:
        super().__init__(factory, pins)
        self.pull_low((1 << len(pins)) - 1)

    def pull_low(self, mask: int) -> None:
        if not self._factory.detached:
            for index, pin in enumerate(self._pins):
                self._header.terminals[pin].set(0 if mask >> index & 1 else None)
