"""The real daemon on a simulated board, in virtual time."""

import contextlib
import copy
import logging
import tempfile
from collections import deque
from collections.abc import Iterator, Sequence
from pathlib import Path
from types import TracebackType
from typing import Any, Self

from wordtray.daemon.daemon import Daemon
from wordtray.engine.game import AnyGame
from wordtray.engine.registry import installed_games
from wordtray.storage.config_files import Config
from wordtray.system.lock import board_lock
from wordtray.system.paths import Folders
from wordtray_hw.board.model import Board
from wordtray_hw.errors import UserError
from wordtray_hw.keys import DICE
from wordtray_sim.bench.bench import Bench
from wordtray_sim.bench.faults import Faults
from wordtray_sim.bench.trace import Trace
from wordtray_sim.host.boot import Boot
from wordtray_sim.host.i2c import SimulatedI2C
from wordtray_sim.host.pins import SimulatedPins
from wordtray_sim.models.clock import VirtualClock
from wordtray_sim.models.i2c import Transfer
from wordtray_sim.table.controls import Keypad, Tray
from wordtray_sim.table.parts import Parts
from wordtray_sim.table.stacked_decks import StackedRng, stack_tops

HOLD_S = 0.060  # longer than a sleeping board's poll
LIFT_S = 0.040  # for the release to bounce and be believed
NOTICE_S = 1.5  # for the daemon to notice a fault or a repair
REST_CHECK_S = 0.020
RESTLESS_S = 600.0
LOG_LINES_KEPT = 10_000

PathLike = str | Path


class _Lines(logging.Handler):
    def __init__(self) -> None:
        super().__init__()
        self.lines: deque[str] = deque(maxlen=LOG_LINES_KEPT)
        self.game_errors: list[BaseException] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.lines.append(record.getMessage())
        if error := getattr(record, "game_error", None):
            self.game_errors.append(error)


@contextlib.contextmanager
def _installed(games: Sequence[AnyGame]) -> Iterator[None]:
    """Count these games as installed while a daemon starts, each in place of one of its class."""
    installed = installed_games()
    before, classes = list(installed), {type(game) for game in games}
    installed[:] = [*(game for game in before if type(game) not in classes), *games]
    try:
        yield
    finally:
        installed[:] = before


class Table:
    """A built and calibrated board, with its dials at 11."""

    _raises_game_errors = True
    _transfers_kept = 100_000

    def __init__(
        self,
        state_dir: PathLike | None = None,
        config_dir: PathLike | None = None,
        board: PathLike | None = None,
        seed: int = 1,
        *,
        words: Sequence[str] | None = None,
        cards: Sequence[str] | None = None,
        boot: bool = True,
        trace: PathLike | None = None,
        games: Sequence[AnyGame | type[AnyGame]] = (),
    ) -> None:
        self._games = [game() if isinstance(game, type) else game for game in games]
        if config_dir is not None and not Path(config_dir).is_dir():
            raise UserError(f"the config folder {config_dir} does not exist")
        tops = stack_tops(words, cards)
        self._scratch = None if state_dir else tempfile.TemporaryDirectory(prefix="wordtray-")
        state = Path(self._scratch.name if self._scratch else str(state_dir)).absolute()
        self._folders = Folders(state, state, (Path(config_dir),) if config_dir else ())
        self._folders.create()
        self._board_file = board
        self._clock = VirtualClock()
        self._bench = self._build(Config(self._folders, board).board, seed)
        self._bench.bus.traffic = deque(maxlen=self._transfers_kept)
        self._trace = None if trace is None else Trace(self._bench, Path(trace))
        self._faults = Faults(self._bench)
        self._rng = StackedRng(seed)
        self._rng.tops = tops
        self._lines = _Lines()
        self._logger = logging.Logger("wordtray")  # its own, so that two tables do not mix
        self._logger.addHandler(self._lines)
        self._boot: Boot | None = None
        self._daemon: Daemon | None = None
        self.a = Tray("a", self._bench, self._tap, lambda: self._daemon is not None)
        self.b = Tray("b", self._bench, self._tap, lambda: self._daemon is not None)
        self._parts = Parts(self._bench, self._settle)
        self.dice = Keypad(DICE, self._bench, self._tap)
        try:
            self.boot() if boot else self._power_on()
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type | None, error: object, traceback: TracebackType | None) -> None:
        self.close()

    def __getitem__(self, name: str) -> Any:
        """Return a part of the board's circuit, such as "shutdown" or "a.motor"."""
        return self._parts[name]

    @property
    def now(self) -> float:
        """Virtual seconds since the table was made."""
        return self._clock.now

    @property
    def faults(self) -> list[tuple[str, str]]:
        """Each (part, fault) that `inject` knows on this board."""
        return self._faults.known

    @property
    def extra_faults(self) -> list[tuple[str, str]]:
        """The faults of single wires, pins and chips, which `inject` knows too."""
        return self._faults.extra

    @property
    def transfers(self) -> list[Transfer]:
        """The I2C transfers so far, or the latest 100,000."""
        return list(self._bench.bus.traffic)

    @property
    def sounds(self) -> list[tuple[float, float]]:
        """The tones so far, as (hertz, seconds)."""
        return list(self._bench.piezo.tones)

    @property
    def log(self) -> list[str]:
        return list(self._lines.lines)

    @property
    def pin_factory(self) -> SimulatedPins:
        return self._powered().pins

    @property
    def i2c(self) -> SimulatedI2C:
        return self._powered().i2c

    def status(self) -> dict[str, Any]:
        """Return the same as `wordtray status --json`."""
        if self._daemon is None:
            raise UserError("wordtray is not running; call boot()")
        return copy.deepcopy(self._daemon.status)

    def wait(self, seconds: float) -> None:
        if not seconds >= 0:
            raise ValueError(f"cannot wait {seconds} seconds")
        self._pass_time(seconds)
        self._raise_game_error()

    def inject(self, part: str, fault: str) -> None:
        """Cause a fault, and give the daemon a moment to notice."""
        self._faults.inject(part, fault)
        self._settle(NOTICE_S)

    def repair(self, part: str) -> None:
        self._faults.repair(part)
        self._settle(NOTICE_S)

    def plug_stick(self, folder: PathLike) -> None:
        """Plug in a USB stick that holds this folder's files. What the board writes lands there."""
        if not Path(folder).is_dir():
            raise UserError(f"the stick's folder {folder} does not exist")
        if self._bench.stick.folder:
            self.unplug_stick()
        self._bench.stick.folder = Path(folder).absolute()
        self._settle(NOTICE_S)

    def unplug_stick(self) -> None:
        self._bench.stick.unplug()
        self._settle(NOTICE_S)

    def cut_power(self) -> None:
        """Pull the plug: no clean-up runs, and the dials stay where they stand."""
        if self._boot:
            self._boot.cut_power()
        self._boot = self._daemon = None

    def boot(self) -> None:
        """Power on, start the daemon and wait until it is at rest."""
        self._start_daemon()
        self._settle(REST_CHECK_S)

    def close(self) -> None:
        self.cut_power()
        if self._trace:
            self._trace.close()
        if self._scratch:
            self._scratch.cleanup()

    def _build(self, board: Board, seed: int) -> Bench:
        bench = Bench(board, self._clock, seed)
        bench.calibrate_once(self._folders.state)
        return bench

    def _power_on(self) -> Boot:
        self.cut_power()
        self._boot = Boot(self._bench, self._clock, self._rng, self._logger)
        return self._boot

    def _start_daemon(self) -> None:
        boot = self._power_on()
        boot.cleanup.enter_context(board_lock(self._folders.runtime))

        async def main() -> None:
            with _installed(self._games):
                self._daemon = Daemon(boot.services, Config(self._folders, self._board_file))
            await self._daemon.run()

        service = boot.start(main())
        if (pin := self._bench.board.shutdown_pin) is not None:
            boot.halt_on_button(pin, service)
        self._pass_time(0)

    def _powered(self) -> Boot:
        if self._boot is None:
            raise UserError("the power is cut; call boot()")
        return self._boot

    def _tap(self, panel: str, key: str) -> None:
        self._bench.set_key(panel, key, True)
        self._pass_time(HOLD_S)
        self._bench.set_key(panel, key, False)
        self._settle(LIFT_S)

    def _settle(self, at_least_s: float) -> None:
        self._pass_time(at_least_s)
        give_up = self.now + RESTLESS_S
        while self._daemon and not self._daemon.at_rest:
            if self.now > give_up:
                raise AssertionError(f"the board did not come to rest in {RESTLESS_S:.0f} s")
            self._pass_time(REST_CHECK_S)
        self._raise_game_error()

    def _pass_time(self, seconds: float) -> None:
        if self._boot:
            self._boot.loop.run_until_time(self.now + seconds)
            if self._boot.halted:
                self.cut_power()
        else:
            self._clock.spend(seconds)

    def _raise_game_error(self) -> None:
        """Raise what a game raised, which the board survives and a test must not."""
        errors, self._lines.game_errors = self._lines.game_errors, []
        if errors and self._raises_game_errors:
            raise errors[0]
