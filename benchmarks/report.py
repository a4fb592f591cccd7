"""One line of the benchmarks' table."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Line:
    """A figure, with the limit past which the run fails, and an aim that is only reported."""

    measure: str
    value: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None
    aim: float | None = None  # at most

    @property
    def failed(self) -> bool:
        too_high = self.at_most is not None and self.value > self.at_most
        return too_high or (self.at_least is not None and self.value < self.at_least)

    def __str__(self) -> str:
        limit = aim = ""
        if self.at_most is not None or self.at_least is not None:
            bound = f"≤ {self.at_most:.3g}" if self.at_least is None else f"≥ {self.at_least:g}"
            limit = f"limit {bound}{' FAILED' * self.failed}"
        if self.aim is not None:
            aim = f"aim {self.aim:.3g} {'missed' if self.value > self.aim else 'reached'}"
        digits = next((n for n, low in enumerate((100, 10, 1)) if self.value >= low), 3)
        figure = f"{self.value:9,.{digits}f} {self.unit:6}"
        return f"{self.measure:68} {figure} {limit:14} {aim}".rstrip()


def p99(samples: Sequence[float]) -> float:
    return sorted(samples)[len(samples) * 99 // 100]
