"""The first screens of a rematch, behind the result of the game before."""

import math
from collections.abc import Callable, Collection, Sequence

from wordtray.ui.canvas import Canvas
from wordtray.ui.screen import CLOSE, BackgroundTask, Screen, Status
from wordtray_hw.keys import Press


class RematchScreen(Screen):
    """Runs the new game, while each tray shows the last result until its own next key.

    That key also acts in the new game, so whoever types ahead loses nothing.
    """

    def __init__(
        self, game: Screen, draw_result: Callable[[Canvas, str], None], trays: Collection[str]
    ) -> None:
        self.game = game
        self.scope, self.animation_s = game.scope, game.animation_s
        self._draw_result = draw_result
        self._trays = set(trays)

    def press(self, press: Press) -> Screen | None:
        self._trays.discard(press.panel)
        return self._behind_result(self.game.press(press))

    def draw(self, canvas: Canvas, tray: str) -> None:
        if tray in self._trays:
            canvas.elapsed_s = math.inf  # its animation has been seen
            self._draw_result(canvas, tray)
        else:
            self.game.draw(canvas, tray)

    def background_task(self) -> BackgroundTask | None:
        task = self.game.background_task()
        if task is None:
            return None

        async def run() -> Screen | None:
            return self._behind_result(await task())

        return run

    def stage(self, tray: str) -> int | None:
        return self.game.stage(tray)

    def led(self, tray: str) -> bool:
        return self.game.led(tray)

    def keys_wanted(self) -> Sequence[str]:
        return self.game.keys_wanted()

    def status(self) -> Status | None:
        return self.game.status()

    def _behind_result(self, following: Screen | None) -> Screen | None:
        if following is None or following is CLOSE or following.private or not self._trays:
            return following
        return RematchScreen(following, self._draw_result, self._trays)
