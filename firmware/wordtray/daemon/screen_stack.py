"""Which screen gets a key, and which screen each tray sees.

Every call into a screen is made here, and raises GameStoppedError if a game fails in it.
"""

import json
import math
from collections.abc import Callable
from typing import NamedTuple

from wordtray.engine.game_error import GameError, Kinds, check_types
from wordtray.engine.game_host import GameHost
from wordtray.engine.problems import Problems
from wordtray.menus.home import Home
from wordtray.ui import notices
from wordtray.ui.canvas import Canvas
from wordtray.ui.screen import CLOSE, NO_GAME, BackgroundTask, Screen, Status
from wordtray_hw.dial_face import BLANK_STAGE
from wordtray_hw.drivers.oled import HEIGHT, WIDTH
from wordtray_hw.keys import TRAYS, Press

COMMITTING_KEYS = ("ENTER", "GUESS")
ENTER_GUARD_S = 0.7
INSTANT_S = 0.001
MOST_INSTANT_TASKS = 200  # in a row, with no key between them

_SCREEN_TYPES: Kinds = {"animation_s": (int | float, "a number of seconds")}
_CANVAS_SHAPE = ("1", (WIDTH, HEIGHT))


class Indicators(NamedTuple):
    stage: int | None
    led: bool


class ScreenStack:
    def __init__(
        self, screen: Screen, host: GameHost, problems: Problems, clock: Callable[[], float]
    ) -> None:
        self.screen = screen
        self._host = host
        self._problems = problems
        self._clock = clock
        self._private: dict[str, Screen] = {}
        self._enter_ignored_until = dict.fromkeys(TRAYS, 0.0)
        self._animated_since = dict.fromkeys(TRAYS, -math.inf)  # nothing is, after a boot
        self._checked_status: Status = {}
        self._instant_tasks = 0
        self._forget_game_at_home()

    @property
    def guarding_enter(self) -> bool:
        return self._clock() < max(self._enter_ignored_until.values())

    @property
    def animating(self) -> bool:
        with self._host.guard():
            check_types(self.screen, _SCREEN_TYPES, "a screen's")
            return self._clock() - max(self._animated_since.values()) < self.screen.animation_s

    def guard_enter(self, tray: str) -> None:
        self._enter_ignored_until[tray] = self._clock() + ENTER_GUARD_S

    def press(self, press: Press, now: float) -> None:
        trays = [press.panel] if press.panel in TRAYS else TRAYS  # both show a keyed roll
        for tray in trays:
            self._problems.dismiss(tray)
        self._instant_tasks = 0
        with self._host.guard():
            screen = self._private.get(press.panel, self.screen)
            guarded = press.key == "ENTER" and now < self._enter_ignored_until[press.panel]
            too_soon = guarded and not screen.private
            by_a_palm = press.crowded and press.key in COMMITTING_KEYS
            if (too_soon or by_a_palm) and not screen.takes_every_key:
                return
            # A key waits for no animation, nor for the other tray to be repainted without it.
            self._animated_since |= dict.fromkeys(trays, -math.inf)
            following = screen.press(press)
            if following and following.private:
                self._private[press.panel] = following
            elif following:
                self._private.pop(press.panel, None)
                if following is not CLOSE:
                    self.go_to(following)

    def go_to(self, screen: Screen) -> None:
        if not isinstance(screen, Screen):
            raise GameError(f"the next screen must be a Screen, not {type(screen).__name__}")
        if screen.scope is None or screen.scope != self.screen.scope:
            for tray in self._private:  # its next ENTER may still be meant for the menu
                self.guard_enter(tray)
            self._private.clear()
        if screen is not self.screen:
            self._animated_since = dict.fromkeys(TRAYS, self._clock())
        self.screen = screen
        self._forget_game_at_home()

    def draw(self, tray: str, language: str) -> Canvas:
        with self._host.guard():
            canvas, screen = Canvas(language), self._private.get(tray, self.screen)
            elapsed_s = self._clock() - self._animated_since[tray]
            if elapsed_s < self.screen.animation_s:
                canvas.elapsed_s = elapsed_s
            screen.draw(canvas, tray)
            if (canvas.image.mode, canvas.image.size) != _CANVAS_SHAPE:
                raise GameError(f"a canvas's image must stay {WIDTH} by {HEIGHT}, in mode 1")
            bare = bool(screen.takes_every_key)
            if canvas.elapsed_s == math.inf:  # on its way in, text may be partly outside
                self._host.check_fit(canvas)
        if not bare:
            if self._problems.current:
                notices.draw_mark(canvas)
            if banner := self._problems.banner(tray):
                notices.draw_banner(canvas, banner)
        return canvas

    def indicators(self, tray: str) -> Indicators:
        with self._host.guard():
            stage = self.screen.stage(tray)
            if stage is not None and stage not in range(BLANK_STAGE + 1):
                raise GameError(f"a dial has the stages 0 to {BLANK_STAGE}, and not {stage!r}")
            return Indicators(stage, bool(self.screen.led(tray)))

    def status(self) -> Status:
        with self._host.guard():
            game = self._host.running
            status = self.screen.status() or (game.report(None) if game else NO_GAME)
            if status != self._checked_status:
                json.dumps({**status})  # here it can still be blamed on its game
                self._checked_status = status
            return status

    def keys_wanted(self) -> list[str]:
        with self._host.guard():
            wanted = dict.fromkeys([*self._private, *self.screen.keys_wanted()])
            return [tray for tray in wanted if tray in TRAYS]

    def background_task(self) -> BackgroundTask | None:
        with self._host.guard():
            return self.screen.background_task()

    async def run(self, task: BackgroundTask) -> None:
        with self._host.guard():
            began = self._clock()
            following = await task()
            instant = self._clock() - began < INSTANT_S
            self._instant_tasks = self._instant_tasks + 1 if instant else 0
            if self._instant_tasks > MOST_INSTANT_TASKS:
                self._instant_tasks = 0
                raise GameError(
                    "its background task ends at once, and is asked for again and again"
                )
            if following:
                self.go_to(following)

    def _forget_game_at_home(self) -> None:
        if isinstance(self.screen, Home):
            self._host.running = None
