"""The faults that can be put into any circuit, by its parts' names, and taken out again."""

from collections.abc import Callable, Iterator
from difflib import get_close_matches
from functools import cached_property, partial

from wordtray_hw.board import header
from wordtray_hw.errors import UserError
from wordtray_sim.bench.breadboard import Breadboard, Model
from wordtray_sim.models.as5600 import As5600
from wordtray_sim.models.chip import Chip
from wordtray_sim.models.stepper import Stepper
from wordtray_sim.models.switches import Switches

NOISY_LOSS_RATE = 0.05
IDLE_CLOCK_SHARE = 0.4  # of the bus's speed, on a Pi 4 whose core clock is not held
SLIPPING_GRIP = 0.1
PASSING = ("reset", "holds_sda", "holds_scl", "pulled")  # these end by themselves

Action = Callable[[], None]
Remedy = tuple[Action, Action]  # how to cause a fault, and how to repair it
Entry = tuple[str, str, Remedy]  # a part, its fault, and the remedy


class PartFaults:
    _noun = "circuit"
    _where_listed = "exec --list-faults"

    def __init__(self, breadboard: Breadboard) -> None:
        self._breadboard = breadboard
        self._known = {(part, fault): remedy for part, fault, remedy in self._catalogue()}
        self.active: list[tuple[str, str]] = []

    @property
    def known(self) -> list[tuple[str, str]]:
        return list(self._known)

    @property
    def extra(self) -> list[tuple[str, str]]:
        return list(self._extra)

    def names(self) -> list[str]:
        """Return the faults as a command line takes them, without those that end by themselves."""
        return [f"{part}:{fault}" for part, fault in self._all if fault not in PASSING]

    def inject_named(self, name: str) -> None:
        if name not in (names := self.names()):
            guess = "".join(f' did you mean "{it}"?' for it in get_close_matches(name, names, n=1))
            advice = f"wordtray-sim {self._where_listed} shows them all"
            raise UserError(f'this {self._noun} has no fault "{name}";{guess} {advice}')
        self.inject(*name.split(":"))

    def inject(self, part: str, fault: str) -> None:
        self._require_part(part)
        if (part, fault) not in self._all:
            choices = ", ".join(name for owner, name in self._all if owner == part)
            raise ValueError(f'"{part}" has no fault "{fault}"; it has: {choices}')
        if (part, fault) not in self.active:
            self._all[part, fault][0]()
            if fault not in PASSING:
                self.active.append((part, fault))

    def repair(self, part: str) -> None:
        self._require_part(part)
        for fault in [fault for fault in self.active if fault[0] == part]:
            self.active.remove(fault)
            self._all[fault][1]()

    @cached_property
    def _extra(self) -> dict[tuple[str, str], Remedy]:
        return {(part, fault): remedy for part, fault, remedy in self._extra_catalogue()}

    @cached_property
    def _all(self) -> dict[tuple[str, str], Remedy]:
        return self._known | self._extra

    def _require_part(self, part: str) -> None:
        if not any(owner == part for owner, _ in self._all):
            parts = ", ".join(dict.fromkeys(owner for owner, _ in self._known))
            problem = f'this {self._noun} has no part "{part}"; it has: {parts}, and its wires'
            raise ValueError(problem)

    def _catalogue(self) -> Iterator[Entry]:
        for name, model in self._breadboard.parts.items():
            yield name, "unplugged", self._unplug(name)
            yield from self._of_model(name, model)
        yield from self._of_bus()

    def _extra_catalogue(self) -> Iterator[Entry]:
        for wire in self._breadboard.harness.wires:
            yield wire, "open", self._cut(wire)
        holders, bus = self._breadboard.pins.holders, self._breadboard.bus
        for pin in header.GPIOS:
            hold = partial(holders.__setitem__, pin, "an overlay")
            yield f"gpio{pin}", "busy", (hold, partial(holders.__delitem__, pin))
        yield "bus", "slow", setting(bus, "hertz", bus.hertz * IDLE_CLOCK_SHARE)

    def _of_model(self, name: str, model: Model) -> Iterator[Entry]:
        """Yield what can go wrong with a model besides its plug, under this name."""
        if isinstance(model, As5600):
            yield name, "no_magnet", setting(model, "has_magnet", False)
        elif isinstance(model, Chip):
            yield name, "reset", brown_out(model)
        elif isinstance(model, Stepper):
            yield name, "jammed", setting(model, "grip", 0.0)
            yield name, "slipping", setting(model, "grip", SLIPPING_GRIP)
            yield name, "no_power", self._cut(f"{model.name}.VCC")
        elif isinstance(model, Switches):
            weld = partial(model.weld, model.switches[0])
            yield name, "stuck", (partial(weld, True), partial(weld, False))

    def _of_bus(self) -> Iterator[Entry]:
        bus = self._breadboard.bus
        yield "bus", "noisy", setting(bus, "loss_rate", NOISY_LOSS_RATE)
        yield "bus", "stuck", setting(bus, "scl_shorted", True)
        yield "bus", "sda_low", setting(bus, "sda_shorted", True)
        yield "bus", "missing", setting(bus, "missing", True)

    def _cut(self, *wires: str) -> Remedy:
        harness = self._breadboard.harness
        return partial(harness.cut, *wires), partial(harness.mend, *wires)

    def _unplug(self, device: str) -> Remedy:
        wires = self._breadboard.harness.wires.values()
        return self._cut(*(wire.name for wire in wires if wire.target.startswith(f"{device}.")))


def setting(model: object, attribute: str, faulty: object) -> Remedy:
    """Return the remedy of a fault that is one value of a model's attribute."""
    sound = getattr(model, attribute)
    return partial(setattr, model, attribute, faulty), partial(setattr, model, attribute, sound)


def brown_out(*chips: Chip) -> Remedy:
    def reset() -> None:
        for chip in chips:
            chip.reset()

    return reset, lambda: None
