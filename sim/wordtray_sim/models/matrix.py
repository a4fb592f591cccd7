"""A key matrix: switches, each in series with a diode from its row to its column."""

from collections.abc import Mapping, Sequence
from functools import partial
from random import Random
from typing import Literal

from wordtray_sim.models.clock import Clock
from wordtray_sim.models.errors import MisuseError
from wordtray_sim.models.harness import STRONG_DOWN, STRONG_UP, Terminal
from wordtray_sim.models.switches import Switch, Switches

Diode = Literal["sound", "reversed", "missing"]  # "missing" is a plain wire in its place


class KeyMatrix(Switches):
    """A low column pulls its closed keys' rows down, and a row driven high lifts their columns."""

    def __init__(
        self,
        places: Mapping[Switch, tuple[int, int]],
        rows: Sequence[Terminal],
        columns: Sequence[Terminal],
        bounce_s: float,
        clock: Clock,
        rng: Random,
    ) -> None:
        super().__init__({key: row for key, (row, _) in places.items()}, bounce_s, clock, rng)
        self.places = places  # each switch's row and column
        self.diodes: dict[Switch, Diode] = dict.fromkeys(places, "sound")
        self._rows, self._columns = rows, columns
        self._low_rows: set[int] = set()
        self._high_columns: set[int] = set()
        self._paths: list[tuple[int, int, Switch]] = []  # of the closed switches
        for index, column in enumerate(columns):
            column.on_change = partial(self._column_changed, index)
        for row in rows:
            row.on_change = partial(self._row_changed, row)

    def _connect(self, closed: set[Switch]) -> None:
        self._paths = [(*self.places[switch], switch) for switch in closed]
        self._lift_columns()
        self._lower_rows()

    def _column_changed(self, index: int) -> None:
        for _row, column, _switch in self._paths:
            if column == index:
                if self._high_columns:
                    self._lift_columns()
                self._lower_rows()
                return

    def _row_changed(self, row: Terminal) -> None:
        if self._high_columns or (row.level == 1 and self._paths and row.driven):
            self._lift_columns()

    def _lift_columns(self) -> None:
        columns = set()
        for row, column, switch in self._paths:
            source, sink = self._rows[row], self._columns[column]
            if source.level == 1 and source.driven and self.diodes[switch] != "reversed":
                if sink.level == 0 and sink.driven:
                    raise MisuseError(f"outputs fight through a key: {source.name} and {sink.name}")
                columns.add(column)
        changed, self._high_columns = columns ^ self._high_columns, columns
        for column in changed:
            self._columns[column].set(None, STRONG_UP if column in columns else None)

    def _lower_rows(self) -> None:
        paths = [(row, column, self.diodes[switch]) for row, column, switch in self._paths]
        low_columns = {column for _, column, _ in paths if self._columns[column].level == 0}
        while True:
            rows = {r for r, c, diode in paths if c in low_columns and diode != "reversed"}
            backwards = {c for r, c, diode in paths if r in rows and diode != "sound"} - low_columns
            if not backwards:
                break
            for column in backwards:
                if self._columns[column].driven:
                    raise MisuseError(f"keys short {self._columns[column].name} to a low column")
            low_columns |= backwards
        changed, self._low_rows = rows ^ self._low_rows, rows
        for row in changed:
            self._rows[row].set(None, STRONG_DOWN if row in rows else None)
