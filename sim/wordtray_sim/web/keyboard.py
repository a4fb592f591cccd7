"""Which tray a computer's keyboard works, where two people share it."""

import math
from collections.abc import Callable, Sequence

DOUBLE_TAP_S = 0.7
CHOOSING_KEYS = ("LEFT", "RIGHT")


class Keyboard:
    """Stays with its person while the board wants their keys, and then goes to the other.

    In a vote it waits to be taken, by hand or with an arrow, so that nobody votes twice.
    """

    def __init__(
        self,
        trays: Sequence[str],
        keys_wanted: Callable[[], Sequence[str]],
        is_voting: Callable[[], bool],
        start: str,
    ) -> None:
        self._trays = trays
        self._keys_wanted = keys_wanted
        self._is_voting = is_voting
        self._tray = start
        self._wanted: list[str] = []
        self._last_key = ""
        self._last_tray: str | None = None
        self._last_typed = -math.inf

    @property
    def tray(self) -> str:
        wanted = self._wanted_now()
        if wanted and wanted != self._wanted and not self._is_voting():
            by_preference = self._last_tray or self._tray, self._tray, *wanted
            self._tray = next(tray for tray in by_preference if tray in wanted)
            self._wanted = wanted
        return self._tray

    @property
    def awaited_voter(self) -> str | None:
        """The tray that has still to vote, once the keyboard's own has."""
        wanted = self._wanted_now()
        return wanted[0] if wanted and self._is_voting() and self.tray not in wanted else None

    @property
    def just_passed(self) -> bool:
        """Whether it has gone to the other tray by itself, and nobody has typed there yet."""
        return self._last_tray not in (None, self.tray)

    def changing_hands(self, now: float) -> bool:
        """Return whether the last key, typed again, would still go to the former tray."""
        return self.just_passed and now < self._last_typed + DOUBLE_TAP_S

    def tray_for(self, key: str, typed: float) -> str:
        if key in CHOOSING_KEYS and (voter := self.awaited_voter):
            self.move_to(voter)
        if key == self._last_key and self.changing_hands(typed):
            return self._last_tray or self.tray
        return self.tray

    def note(self, panel: str, key: str, typed: float) -> None:
        """Note that a key of the keyboard has closed a switch."""
        self._last_key, self._last_typed = key, typed
        self._last_tray = panel if panel in self._trays else None

    def move_to(self, tray: str | None) -> None:
        """Move it by hand, until the board wants something else. None is the other tray."""
        other = self._trays[self._trays.index(self.tray) - 1]
        self._tray = tray or other
        self._last_tray = None

    def _wanted_now(self) -> list[str]:
        return [tray for tray in self._keys_wanted() if tray in self._trays]
