"""When and how to scan a key matrix, on expander pins and on the Pi's alike."""

import math
from functools import cache

from wordtray_hw.board.model import MatrixSpec
from wordtray_hw.drivers.debounce import Debouncer, Switch
from wordtray_hw.drivers.key_ports import LINE_STRIKES, Port
from wordtray_hw.drivers.timing import next_multiple
from wordtray_hw.keys import Press

HELD_RESCAN_S = 0.008
BOUNCE_S = 0.005  # at most, for a tactile switch
SEARCH_S = 0.002  # for one key of an expander
BOUNCE_RESCAN_S = 0.001  # the hint fired, but the contact had bounced open again
BOUNCE_RETRIES = 3  # of one step of the search, which is quicker than starting afresh
CHECK_S = 0.250  # the hint is only a hint, and a chip may have been reset


class Scanner:
    def __init__(self, spec: MatrixSpec, port: Port) -> None:
        self.spec = spec
        self.port = port
        self.keys = Debouncer()
        self.due = 0.0
        self.check_s = CHECK_S
        self.descriptor = port.hint.fileno() if port.hint else None  # readable as the hint falls
        self._all_columns = (1 << len(spec.columns)) - 1
        self._columns: dict[Switch, int] = {}
        self._switches: dict[int, list[tuple[int, Switch]]] = {}  # by column, with their rows
        for panel, key, row, column in spec.switches():
            self._columns[panel, key] = 1 << column
            self._switches.setdefault(1 << column, []).append((row, (panel, key)))
        self._check_due = 0.0
        self._bounce_ends = -math.inf
        self._order = 1
        self._hinted = False
        self._listening = False  # a key that is down at the first scan was not pressed

    @property
    def line_faulty(self) -> bool:
        return self.port.strikes >= LINE_STRIKES

    @property
    def needs_polling(self) -> bool:
        return self.descriptor is None or self.port.strikes > 0

    def poll(self, now: float) -> None:
        hint = self.port.hint
        if not self.keys.down and (hint is None or self.port.strikes or hint.low()):
            self._hinted = hint is not None and not self.port.strikes
            self.due = now

    def take_edge(self, now: float) -> bool:
        """Note that the hint has fallen, and return whether that calls for a scan."""
        assert self.port.hint
        self.port.hint.forget_edges()
        if self.keys.down or not self.port.present:
            return False
        if now >= self._bounce_ends:
            self._bounce_ends = now + BOUNCE_S
        self._hinted, self.due = True, min(self.due, now)
        return True

    def seeking(self, now: float) -> bool:
        """Return whether a key has just landed, and is not found yet."""
        return now < self._bounce_ends + SEARCH_S and not self.keys.down

    def start_over(self) -> None:
        self.due = self._check_due = 0.0

    def miss(self) -> None:
        """Note that the keypad is gone, so that a key that is down at its return is no press."""
        self._listening = False

    def scan(self, now: float) -> list[Press]:
        """Read the matrix, and return the new presses. Raises OSError."""
        if self._hinted and self._bounce_ends - SEARCH_S < now < self._bounce_ends:
            self.due = self._bounce_ends  # a search that a bounce spoils would end after that
            return []
        checking = now >= self._check_due and not self.seeking(now)
        if checking:
            self.port.verify()
        closed = self._first_key() if self._hinted and self._listening else self._closed()
        # The rows of a chip that was just reset float, and read as any keys at all.
        if closed - self.keys.down and not self.port.verify():
            closed = self._closed()
        presses = self.keys.sample(closed, now)
        if checking:
            if not self.keys.down:
                self.port.rest()
                self.port.test_line()
            self._check_due = next_multiple(now, CHECK_S if self.port.strikes else self.check_s)
        self.due = self._next_scan(now)
        listening, self._listening = self._listening, True
        return presses if listening else []

    def _first_key(self) -> set[Switch]:
        """Find the key that has just landed by halving the columns, and probing one half only.

        A second key in the same row is left to the next scan.
        """
        columns = self._all_columns
        if self.keys.down or (rows := self.port.probe(columns)).bit_count() > 1:
            return self._closed()
        if not rows:
            return set()
        while columns.bit_count() > 1:
            lower, upper = _halves(columns)
            rows = self.port.probe(lower)
            columns = lower if rows else upper
        return self._search(columns, rows or self.port.probe(columns))

    def _closed(self) -> set[Switch]:
        """Look at the held keys' columns singly, and search the others by halving them.

        Following one held key takes 3 transfers, where a sweep of eight columns takes 16.
        """
        held = sorted({self._columns[switch] for switch in self.keys.down})
        closed = set()
        self._order = -self._order  # start with the columns that the last scan left low
        for columns in (*held, self._all_columns - sum(held))[:: self._order]:
            if columns and (rows := self.port.probe(columns)):
                closed |= self._search(columns, rows)
        return closed

    def _search(self, columns: int, rows: int) -> set[Switch]:
        """Return the closed keys among these columns, which just pulled these rows low."""
        if columns.bit_count() == 1:
            return {switch for row, switch in self._switches.get(columns, ()) if rows >> row & 1}
        for _ in range(1 + BOUNCE_RETRIES):
            hits = [(half, low) for half in _halves(columns) if (low := self.port.probe(half))]
            if hits:
                return set().union(*(self._search(half, low) for half, low in hits))
        return set()

    def _next_scan(self, now: float) -> float:
        missed, self._hinted = self._hinted, False
        if self.keys.down:
            return min(now + HELD_RESCAN_S, self.keys.next_release)
        self.port.rest()
        if self.needs_polling:
            return now + BOUNCE_RESCAN_S if missed else self._check_due
        assert self.port.hint
        self.port.hint.forget_edges()  # the scan's own; a key that came meanwhile still shows
        if self.port.hint.low():
            self._hinted = True
            return now if self.seeking(now) else now + BOUNCE_RESCAN_S
        return max(self._check_due, self._bounce_ends + SEARCH_S)


@cache
def _halves(columns: int) -> tuple[int, int]:
    bits = [1 << index for index in range(columns.bit_length()) if columns >> index & 1]
    lower = sum(bits[: len(bits) // 2])
    return lower, columns - lower
