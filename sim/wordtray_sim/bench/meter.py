"""A multimeter, set to volts."""

from wordtray_hw.board.wires import V5
from wordtray_sim.models.harness import Harness


def read_volts(harness: Harness, red: str, black: str) -> float:
    """Return the volts between two terminals; 0 if nothing reaches one of them."""

    def potential(name: str) -> float | None:
        terminal = harness[name]
        high = 5.0 if terminal.net is harness[V5].net else 3.3
        return None if terminal.level is None else terminal.level * high

    plus, minus = potential(red), potential(black)
    return 0.0 if plus is None or minus is None else plus - minus
