"""A Table that exposes its internals to this project's own tools and tests. Not a public name."""

from collections import deque
from collections.abc import Mapping
from typing import Any

from wordtray.daemon.daemon import Daemon
from wordtray.system.paths import Folders
from wordtray_hw.board.model import Board
from wordtray_sim.bench.bench import Bench
from wordtray_sim.bench.faults import Faults
from wordtray_sim.host.boot import Boot
from wordtray_sim.models.harness import Harness
from wordtray_sim.models.i2c import TRAFFIC_KEPT
from wordtray_sim.models.stepper import Mechanism
from wordtray_sim.table.table import Table

RECENT_TONES = 1000


class Rig(Table):
    _transfers_kept = TRAFFIC_KEPT  # it may run for days

    def __init__(
        self,
        *arguments: Any,
        calibrated: bool = True,
        mechanisms: Mapping[str, Mechanism] = {},
        raise_game_errors: bool = True,
        harness: Harness | None = None,
        **options: Any,
    ) -> None:
        self._raises_game_errors = raise_game_errors
        self._calibrated = calibrated
        self._mechanisms = mechanisms
        self._harness = harness
        super().__init__(*arguments, **options)

    @property
    def bench(self) -> Bench:
        return self._bench

    @property
    def folders(self) -> Folders:
        return self._folders

    @property
    def fault_box(self) -> Faults:
        """Injects and repairs without letting time pass."""
        return self._faults

    @property
    def current_boot(self) -> Boot | None:
        return self._boot

    @property
    def daemon(self) -> Daemon | None:
        return self._daemon

    def start_daemon(self) -> None:
        """Boot, without waiting for rest."""
        self._start_daemon()

    def rest(self) -> None:
        self._settle(0)

    def _build(self, board: Board, seed: int) -> Bench:
        bench = Bench(board, self._clock, seed, self._mechanisms, self._harness)
        bench.piezo.tones = deque(maxlen=RECENT_TONES)
        if self._calibrated:
            bench.calibrate_once(self._folders.state)
        return bench
