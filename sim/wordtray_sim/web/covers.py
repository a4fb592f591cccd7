"""Which secrets a page that both players see has uncovered, and who may uncover one."""

from wordtray_hw.keys import LETTERS
from wordtray_sim.web.live_bench import LiveBench


class Covers:
    """A tray's own button uncovers its secret. The keyboard uncovers only what it has just typed.

    The page cannot tell whose finger is on a key, but it knows when the keyboard changes trays.
    """

    def __init__(self, live: LiveBench) -> None:
        self._live = live
        self._uncovered: dict[str, int] = {}  # by tray, which of its secrets
        self._typed: tuple[str, int] | None = None  # the secret that the keyboard has typed

    def state(self, tray: str) -> str | None:
        """Return whether the tray's secret is "shown" or "hidden"; None if it has none."""
        mask = self._live.masks[tray]
        if not mask.boxes:
            return None
        return "shown" if self._uncovered.get(tray) == mask.secrets_gone else "hidden"

    def toggle(self, tray: str) -> None:
        if self.state(tray) == "hidden":
            self._uncovered[tray] = self._live.masks[tray].secrets_gone
        else:
            self._uncovered.pop(tray, None)

    def toggle_by_key(self, tray: str, *, just_passed: bool) -> None:
        """Hide all that shows; or else show this tray's secret, if it is the typist's own."""
        is_own = self._typed == self._secret_of(tray)
        is_about_to_type = not just_passed and not self._has_letters(tray)
        if any(self.state(other) == "shown" for other in self._uncovered):
            self._uncovered.clear()
        elif is_own or is_about_to_type:
            self.toggle(tray)

    def note_key(self, tray: str, key: str) -> None:
        """Note a key of the keyboard. A secret is the typist's own if they typed all of it."""
        if not self._has_letters(tray):
            self._typed = self._secret_of(tray) if key in LETTERS else None

    def cover_others(self, tray: str) -> None:
        """Hide every secret but this tray's, since its player is looking at the page."""
        self._uncovered = {it: secret for it, secret in self._uncovered.items() if it == tray}

    def keyboard_left(self, tray: str) -> None:
        self._uncovered.pop(tray, None)
        if self._typed and self._typed[0] == tray:
            self._typed = None

    def _secret_of(self, tray: str) -> tuple[str, int]:
        return tray, self._live.masks[tray].secrets_gone

    def _has_letters(self, tray: str) -> bool:
        live = self._live
        return live.oled_frames[tray].pixels != live.masked_oled_frames[tray].pixels
