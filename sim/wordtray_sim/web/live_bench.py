"""A simulated board as its pages see it, whatever program drives it."""

import asyncio
import traceback
from collections.abc import Callable, Sequence

from wordtray.storage.settings import Settings
from wordtray.ui.notices import Notice
from wordtray_hw.errors import UserError
from wordtray_sim.bench.bench import Bench
from wordtray_sim.bench.faults import Faults
from wordtray_sim.table.controls import DialView
from wordtray_sim.web.key_presses import KeyPresser
from wordtray_sim.web.oled_frame import OledFrame
from wordtray_sim.web.secret_mask import SecretMask

FRAME_S = 1 / 60


class LiveBench:
    """Samples the simulated parts for the page, whatever program drives them."""

    def __init__(self, bench: Bench, faults: Faults) -> None:
        self.bench = bench
        self.faults = faults
        self.settings = Settings()
        self.oled_frames = {name: OledFrame() for name in bench.oleds}
        self.masks = {name: SecretMask() for name in bench.oleds}
        self.masked_oled_frames = {name: OledFrame() for name in bench.oleds}
        self.dials = {name: DialView(motor) for name, motor in bench.motors.items()}
        self.presser = KeyPresser(bench.set_key)
        self.on_frame: set[Callable[[], None]] = set()
        self.failure = ""  # what a model, or the program, has raised
        self._timer: asyncio.TimerHandle | None = None

    @property
    def now(self) -> float:
        return self.bench.clock.time()

    @property
    def powered(self) -> bool:
        return True

    @property
    def at_rest(self) -> bool:
        return True

    @property
    def keys_wanted(self) -> Sequence[str]:
        return ()

    @property
    def notices(self) -> Sequence[Notice]:
        return ()

    @property
    def dials_count_rivals(self) -> bool:
        return False

    def start(self) -> None:
        self._tick(asyncio.get_running_loop().time())

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()

    def advance(self, seconds: float) -> None:
        """Make the next frame, so many seconds after the last."""
        self._run(seconds)
        if self.on_frame:
            self._attempt(self._look)
        for listener in self.on_frame:
            listener()

    def _tick(self, last: float) -> None:
        loop = asyncio.get_running_loop()
        now = loop.time()
        self._timer = loop.call_at(now + FRAME_S, self._tick, now)
        self.advance(now - last)

    def _run(self, seconds: float) -> None:
        self._attempt(lambda: self.presser.move(self.now))
        self._attempt(self.bench.clock.catch_up)

    def _look(self) -> None:
        for name, chip in self.bench.oleds.items():
            image = chip.image()
            self.oled_frames[name].update(image, self.now)
            self.masked_oled_frames[name].update(self.masks[name].apply(image), self.now)

    def _attempt(self, work: Callable[[], None]) -> None:
        """Do the work, and keep its error for the page to show."""
        try:
            work()
        except Exception as error:
            self._fail(error)

    def _fail(self, error: Exception) -> None:
        failure = str(error) or type(error).__name__
        if failure != self.failure and not isinstance(error, UserError):
            traceback.print_exception(error)
        self.failure = failure
