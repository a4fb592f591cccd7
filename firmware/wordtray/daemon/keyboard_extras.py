"""What USB keyboards need above their driver: their Ñ and spare keys, and their trays on disk."""

import asyncio
import contextlib
from collections.abc import Callable
from functools import partial
from pathlib import Path

from wordtray.daemon.tasks import TaskSet, TaskSlot
from wordtray.system.languages import LANGUAGES
from wordtray.system.services import Offload
from wordtray_hw.drivers.keyboard_trays import Assignment, read_assignment, save_assignment
from wordtray_hw.keys import ENYE, OTHER_KEY, TRAYS, Press
from wordtray_hw.runtime.keyboards import Keyboards

KEY_MAP_S = 6.0


class SpareKeys:
    """Shows the keyboard's map to whoever presses a key that the board has no use for."""

    def __init__(self, tasks: TaskSet, redraw: Callable[[], None]) -> None:
        self._map_timers = {tray: tasks.slot() for tray in TRAYS}
        self._redraw = redraw

    def shows_map(self, tray: str) -> bool:
        return self._map_timers[tray].running

    def translate(self, press: Press, language: str, *, playing: bool) -> list[Press]:
        """Return the press that the screens are given for this one."""
        covered = [tray for tray in TRAYS if self.shows_map(tray)]
        for tray in [press.panel] if press.panel in TRAYS else TRAYS:
            self._map_timers[tray].cancel()
        if press.key == ENYE and playing and ENYE in LANGUAGES[language].variants.values():
            return [Press(press.panel, key, press.crowded) for key in ("N", "RIGHT")]
        if press.key in (ENYE, OTHER_KEY):
            if not press.crowded:
                timer = self._map_timers[press.panel]
                timer.start(partial(asyncio.sleep, KEY_MAP_S), lambda _none: self._redraw())
            return []
        unseen = press.key == "ENTER" and press.panel in covered
        return [] if unseen else [press]


def remember_trays(keyboards: Keyboards, state_dir: Path, offload: Offload, slot: TaskSlot) -> None:
    async def save(assignment: Assignment) -> None:
        with contextlib.suppress(OSError):  # then the next boot goes by the ports
            await offload(partial(save_assignment, state_dir, assignment))

    keyboards.remembered = read_assignment(state_dir)
    keyboards.on_assigned = lambda assignment: slot.start(partial(save, assignment))
