"""The faults of a wordtray board, under the names that its status gives its parts."""

from collections.abc import Iterator
from functools import partial

from wordtray_hw.board.model import keys_part
from wordtray_hw.board.wires import has_ribbon
from wordtray_hw.keys import DICE
from wordtray_sim.bench.bench import Bench
from wordtray_sim.bench.mistakes import every_break
from wordtray_sim.bench.part_faults import Entry, PartFaults, Remedy, brown_out, setting

PALM_KEYS = ("K", "L", "M", "S", "T", "U", "GUESS", "ENTER")


class Faults(PartFaults):
    _noun = "board"
    _where_listed = "selftest --list-faults"

    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        super().__init__(bench)

    def _extra_catalogue(self) -> Iterator[Entry]:
        """Yield those of single wires, diodes and pins, of hung chips, and of the USB stick."""
        bench = self._bench
        for it in every_break(bench.board):
            remedy = partial(it.make, bench), partial(it.make, bench, False)
            yield "+".join(it.culprits), it.kind, remedy
        yield from (entry for entry in super()._extra_catalogue() if entry[1] != "open")
        for name, chip in bench.expanders.items():
            for line in ("sda", "scl"):
                hang, cure = (
                    partial(bench.bus.hang, chip, line),
                    setting(chip, "holds_low", None)[0],
                )
                yield keys_part(name), f"holds_{line}", (hang, cure)
        yield "stick", "pulled", setting(bench.stick, "pulled_in_next_job", True)
        for trouble in ("unreadable", "full", "locked"):
            yield "stick", trouble, setting(bench.stick, "trouble", trouble)

    def _catalogue(self) -> Iterator[Entry]:
        bench = self._bench
        for name in bench.board.trays:
            yield from self._of_tray(name)
        if bench.board.has_dice and not bench.keyboards:
            yield DICE, "unplugged", self._cut_rows(DICE)
            yield DICE, "stuck_key", self._weld(DICE, "purple")
        if bench.mux:
            yield "mux", "unplugged", self._unplug("mux")
            yield "mux", "reset", brown_out(bench.mux)
        yield from self._of_bus()
        yield "disk", "full", setting(bench.disk, "fault", "full")
        yield "disk", "read_only", setting(bench.disk, "fault", "read_only")

    def _of_tray(self, name: str) -> Iterator[Entry]:
        bench, keys = self._bench, keys_part(name)
        chips = [group[name] for group in (bench.oleds, bench.expanders) if name in group]
        if has_ribbon(bench.board.trays[name]):
            yield name, "unplugged", self._unplug(f"{name}.ribbon")
            yield name, "reset", brown_out(*chips)
        yield f"{name}.oled", "unplugged", self._unplug(f"{name}.oled")
        yield f"{name}.oled", "reset", brown_out(bench.oleds[name])
        if expander := bench.board.expander(name):
            yield keys, "unplugged", self._unplug(f"{name}.expander")
            yield keys, "reset", brown_out(bench.expanders[name])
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
            yield from self._of_model(f"{name}.sensor", bench.sensors[name])
            yield from self._of_model(f"{name}.dial", motor)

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
        """Return the remedy of a wire that comes off its chip and touches ground."""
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
