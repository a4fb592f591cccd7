"""The mistakes that a builder can make in a board's wiring, one joint at a time."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from wordtray.maintenance.wizard.wiring import diode_name
from wordtray_hw.board.model import Board
from wordtray_hw.board.wires import wires
from wordtray_sim.bench.bench import Bench

Kind = Literal["open", "reversed", "swapped"]


@dataclass(frozen=True)
class WiringMistake:
    kind: Kind
    culprits: tuple[str, ...]  # the names of a wire, a diode, or two wires

    def __str__(self) -> str:
        return f"{'+'.join(self.culprits)}:{self.kind}"

    def make(self, bench: Bench, made: bool = True) -> None:
        if self.kind == "open":
            (bench.harness.cut if made else bench.harness.mend)(*self.culprits)
        elif self.kind == "swapped":
            bench.harness.swap(*self.culprits)
        else:
            panel, _diode, key = self.culprits[0].split(".")
            bench.matrix_of(panel, key).diodes[panel, key] = "reversed" if made else "sound"


def every_break(board: Board) -> Iterator[WiringMistake]:
    """Return every break: a wire open, a diode reversed, or two neighbouring wires swapped."""
    bundles = defaultdict(list)
    for wire in wires(board):
        yield WiringMistake("open", (wire.name,))
        if wire.kind in ("coil", "row", "column"):
            bundles[wire.target.rpartition(".")[0], wire.kind].append(wire.name)
    for matrix in board.matrices:
        for panel, key, _row, _column in matrix.switches():
            yield WiringMistake("reversed", (diode_name(panel, key),))
    for bundle in bundles.values():
        for neighbours in pairwise(bundle):
            yield WiringMistake("swapped", neighbours)
