"""The faults that can be put into a bench, and taken out again."""

from collections.abc import Callable, Iterator
from difflib import get_close_matches
from functools import cached_property, partial

from wordtray_hw.board import header
from wordtray_hw.board.model import keys_part
from wordtray_hw.board.wires import has_ribbon
from wordtray_hw.errors import UserError
from wordtray_hw.keys import DICE
from wordtray_sim.bench.bench import Bench
from wordtray_sim.bench.mistakes import every_break
from wordtray_sim.models.chip import Chip

NOISY_LOSS_RATE = 0.05
IDLE_CLOCK_SHARE = 0.4  # of the bus's speed, on a Pi 4 whose core clock is not held
SLIPPING_GRIP = 0.1
PASSING = ("reset", "holds_sda", "holds_scl", "pulled")  # these end by themselves
PALM_KEYS = ("K", "L", "M", "S", "T", "U", "GUESS", "ENTER")

Action = Callable[[], None]
Remedy = tuple[Action, Action]  # how to cause a fault, and how to repair it


class Faults:
    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        self._known = {(part, fault): remedy for part, fault, remedy in self._catalogue()}
        self.active: list[tuple[str, str]] = []

    @property
    def known(self) -> list[tuple[str, str]]:
        return list(self._known)

    @property
    def extra(self) -> list[tuple[str, str]]:
        return list(self._extra)

    def names(self) -> list[str]:
        """For a command line: without those that are over at a program's start."""
        return [f"{part}:{fault}" for part, fault in self._all if fault not in PASSING]

    def inject_named(self, name: str) -> None:
        if name not in (names := self.names()):
            guess = "".join(f' did you mean "{it}"?' for it in get_close_matches(name, names, n=1))
            advice = "wordtray-sim selftest --list-faults shows them all"
            raise UserError(f'this board has no fault "{name}";{guess} {advice}')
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
        """Single wires and diodes, pins held from the next start, hung chips and a slow bus."""
        bench, holders = self._bench, self._bench.pins.holders
        remedies: dict[tuple[str, str], Remedy] = {
            ("+".join(it.culprits), it.kind): (
                partial(it.make, bench),
                partial(it.make, bench, False),
            )
            for it in every_break(bench.board)
        }
        for pin in header.GPIOS:
            hold = partial(holders.__setitem__, pin, "an overlay")
            remedies[f"gpio{pin}", "busy"] = hold, partial(holders.__delitem__, pin)
        for name, chip in bench.expanders.items():
            for line in ("sda", "scl"):
                cure = partial(setattr, chip, "holds_low", None)
                remedies[keys_part(name), f"holds_{line}"] = (
                    partial(bench.bus.hang, chip, line),
                    cure,
                )
        remedies["bus", "slow"] = _set(bench.bus, "hertz", bench.bus.hertz * IDLE_CLOCK_SHARE)
        remedies["stick", "pulled"] = _set(bench.stick, "pulled_in_next_job", True)
        for trouble in ("unreadable", "full", "locked"):
            remedies["stick", trouble] = _set(bench.stick, "trouble", trouble)
        return remedies

    @cached_property
    def _all(self) -> dict[tuple[str, str], Remedy]:
        return self._known | self._extra

    def _require_part(self, part: str) -> None:
        if not any(owner == part for owner, _ in self._all):
            devices = ", ".join(dict.fromkeys(owner for owner, _ in self._known))
            raise ValueError(f'this board has no part "{part}"; it has: {devices}, and its wires')

    def _catalogue(self) -> Iterator[tuple[str, str, Remedy]]:
        bench = self._bench
        for name in bench.board.trays:
            yield from self._of_tray(name)
        if bench.board.has_dice and not bench.keyboards:
            yield DICE, "unplugged", self._cut_rows(DICE)
            yield DICE, "stuck_key", self._weld(DICE, "purple")
        if bench.mux:
            yield "mux", "unplugged", self._unplug("mux")
            yield "mux", "reset", _brown_out(bench.mux)
        yield "bus", "noisy", _set(bench.bus, "loss_rate", NOISY_LOSS_RATE)
        yield "bus", "stuck", _set(bench.bus, "scl_shorted", True)
        yield "bus", "sda_low", _set(bench.bus, "sda_shorted", True)
        yield "bus", "missing", _set(bench.bus, "missing", True)
        yield "disk", "full", _set(bench.disk, "fault", "full")
        yield "disk", "read_only", _set(bench.disk, "fault", "read_only")

    def _of_tray(self, name: str) -> Iterator[tuple[str, str, Remedy]]:
        bench, keys = self._bench, keys_part(name)
        chips = [group[name] for group in (bench.oleds, bench.expanders) if name in group]
        if has_ribbon(bench.board.trays[name]):
            yield name, "unplugged", self._unplug(f"{name}.ribbon")
            yield name, "reset", _brown_out(*chips)
        yield f"{name}.oled", "unplugged", self._unplug(f"{name}.oled")
        yield f"{name}.oled", "reset", _brown_out(bench.oleds[name])
        if expander := bench.board.expander(name):
            yield keys, "unplugged", self._unplug(f"{name}.expander")
            yield keys, "reset", _brown_out(bench.expanders[name])
            if expander.interrupt_pin is not None:
                line = f"{name}.expander.INTB"
                yield keys, "interrupt_lost", self._cut(line)
                yield keys, "interrupt_stuck", self._short_to_ground(line)
        elif keyboard := bench.keyboards.get(name):
            yield keys, "unplugged", (keyboard.unplug, keyboard.plug)
            yield keys, "reset", (keyboard.reconnect, lambda: None)
            covet = keyboard.set_coveted
            yield keys, "grabbed", (partial(covet, True), partial(covet, False))
        else:
            yield keys, "unplugged", self._cut_rows(name)
        yield keys, "stuck_key", self._weld(name, "Z")
        yield keys, "palm", self._weld(name, *PALM_KEYS)
        if motor := bench.motors.get(name):
            yield f"{name}.sensor", "unplugged", self._unplug(f"{name}.sensor")
            yield f"{name}.sensor", "no_magnet", _set(bench.sensors[name], "has_magnet", False)
            yield f"{name}.dial", "jammed", _set(motor, "grip", 0.0)
            yield f"{name}.dial", "slipping", _set(motor, "grip", SLIPPING_GRIP)
            yield f"{name}.dial", "no_power", self._cut(f"{name}.motor.VCC")

    def _cut(self, *wires: str) -> Remedy:
        harness = self._bench.harness
        return partial(harness.cut, *wires), partial(harness.mend, *wires)

    def _unplug(self, device: str) -> Remedy:
        wires = self._bench.harness.wires.values()
        return self._cut(*(wire.name for wire in wires if wire.target.startswith(f"{device}.")))

    def _cut_rows(self, panel: str) -> Remedy:
        return self._cut(
            *(
                f"{matrix.name}.matrix.ROW{index}"
                for matrix in self._bench.board.matrices
                for index, row in enumerate(matrix.rows)
                if row.panel == panel
            )
        )

    def _short_to_ground(self, wire: str) -> Remedy:
        """The wire comes off its chip and touches ground."""
        harness = self._bench.harness
        loose_end = harness.wires[wire].source

        def short() -> None:
            harness.cut(wire)
            harness.short(loose_end, True)

        def free() -> None:
            harness.short(loose_end, False)
            harness.mend(wire)

        return short, free

    def _weld(self, panel: str, *keys: str) -> Remedy:
        weld = partial(self._bench.weld_keys, panel, keys)
        return partial(weld, True), partial(weld, False)


def _set(model: object, attribute: str, faulty: object) -> Remedy:
    sound = getattr(model, attribute)
    return partial(setattr, model, attribute, faulty), partial(setattr, model, attribute, sound)


def _brown_out(*chips: Chip) -> Remedy:
    def reset() -> None:
        for chip in chips:
            chip.reset()

    return reset, lambda: None
