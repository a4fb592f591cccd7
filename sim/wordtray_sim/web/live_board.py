"""The daemon on a simulated board whose virtual time keeps pace with the wall clock."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Sequence

from wordtray.engine.engine import Engine
from wordtray.engine.match_screen import MatchScreen
from wordtray.engine.rematch_screen import RematchScreen
from wordtray.menus.power_off import POWER_OFF_FILE
from wordtray.ui.notices import Notice
from wordtray.ui.screen import Status
from wordtray_hw.keys import TRAYS
from wordtray_sim.table.rig import Rig
from wordtray_sim.web.live_bench import FRAME_S, LiveBench
from wordtray_sim.web.refusals import RefusedError

STEP_S = 0.005  # how often fingers move
LONGEST_CATCH_UP_S = 0.250  # after a longer stall the board has simply stood still
SHUTDOWN_S = 2.0  # from "Switch off" until the Pi is down


class LiveBoard(LiveBench):
    """Runs the daemon on the bench, and tells the pages what it waits for.

    The daemon's loop cannot run inside a task of the server's, so `advance` and `set_power`
    are called from plain callbacks only.
    """

    def __init__(self, rig: Rig) -> None:
        super().__init__(rig.bench, rig.fault_box)
        self.rig = rig
        self.keyboard_at = TRAYS[0]  # where a table view last had it, for one that is reloaded
        self._due = rig.now
        self._down_at: float | None = None
        self._forget_shutdown()

    @property
    def powered(self) -> bool:
        return self.rig.current_boot is not None

    @property
    def at_rest(self) -> bool:
        return self.rig.daemon is None or self.rig.daemon.at_rest

    @property
    def keys_wanted(self) -> Sequence[str]:
        return self.rig.daemon.keys_wanted() if self.rig.daemon else ()

    @property
    def notices(self) -> Sequence[Notice]:
        return self.rig.daemon.engine.problems.current if self.rig.daemon else ()

    @property
    def engine(self) -> Engine | None:
        return self.rig.daemon.engine if self.rig.daemon else None

    @property
    def game(self) -> str | None:
        return self._status.get("game")

    @property
    def dials_count_rivals(self) -> bool:
        return self.game == "hangman"

    @property
    def is_voting(self) -> bool:
        return self._status.get("prompt") == "verdict"

    @property
    def is_played_alone(self) -> bool:
        """Whether the computer has a tray to itself, so that there is nobody to hide from."""
        screen = self.rig.daemon.screens.screen if self.rig.daemon else None
        screen = screen.game if isinstance(screen, RematchScreen) else screen
        return isinstance(screen, MatchScreen) and len(screen.people_at()) == 1

    def chips(self, tray: str) -> list[tuple[int, str, list[int]]] | None:
        """In Word's Out, the number, word and covered circles of each player at this tray."""
        if self.game != "wordsout":
            return None
        seats = list(enumerate(self._status["players"], start=1))
        own = seats[TRAYS.index(tray) :: len(TRAYS)]
        return [(number, player["word"] or "", player["covered"]) for number, player in own]

    @property
    def _status(self) -> Status:
        return self.rig.daemon.status if self.rig.daemon else {}

    def running_engine(self) -> Engine:
        """Return the daemon's engine. Raises RefusedError if the board is off."""
        if not self.engine:
            raise RefusedError(503, "The board is off.")
        return self.engine

    @contextlib.asynccontextmanager
    async def changing(self) -> AsyncIterator[Engine]:
        """Lend the engine to a route, and then wait until the daemon has saved what it changed."""
        engine, daemon = self.running_engine(), self.rig.daemon
        assert daemon
        before = engine.saved.current
        try:
            yield engine
        finally:
            if engine.saved.current is not before:
                daemon.refresh()
        while self.rig.daemon is daemon and not daemon.is_saved:
            await asyncio.sleep(FRAME_S)
        if self.rig.daemon is not daemon:
            raise RefusedError(503, "The board is off.")
        if any(notice.part == "disk" for notice in self.notices):
            raise RefusedError(507, "The board cannot save, so this lasts only until it is off.")

    def set_power(self, on: bool) -> None:
        self._forget_shutdown()
        if not on:
            self.rig.cut_power()
        elif not self.powered:
            self.failure = ""
            self._attempt(self.rig.start_daemon)

    def _run(self, seconds: float) -> None:
        rig = self.rig
        # A bus transfer may overrun a frame. The next one is then shorter, or skipped.
        self._due = max(self._due, rig.now - FRAME_S) + min(seconds, LONGEST_CATCH_UP_S)
        while rig.now < self._due:
            self.presser.move(rig.now)
            self._attempt(lambda: rig.wait(STEP_S))
            self._follow_secrets()
        if rig.daemon:
            self.settings = rig.daemon.settings
        self._follow_shutdown()

    def _follow_secrets(self) -> None:
        daemon = self.rig.daemon
        for tray, mask in self.masks.items():
            if daemon is None:
                mask.follow((), oled_is_current=True)  # without power it is dark
            else:
                driver = daemon.maintenance.devices.oleds[tray]
                is_current = driver.present and not driver.has_work
                mask.follow(daemon.secret_boxes(tray), is_current, whole=self.game == "spelling")

    def _fail(self, error: Exception) -> None:
        super()._fail(error)
        self.rig.cut_power()

    def _follow_shutdown(self) -> None:
        """Cut the power after "Switch off", as systemd would."""
        if self._down_at is None:
            if (self.rig.folders.runtime / POWER_OFF_FILE).exists():
                self._down_at = self.rig.now + SHUTDOWN_S
        elif self.rig.now >= self._down_at:
            self.set_power(False)

    def _forget_shutdown(self) -> None:
        self._down_at = None
        with contextlib.suppress(OSError):
            (self.rig.folders.runtime / POWER_OFF_FILE).unlink()
