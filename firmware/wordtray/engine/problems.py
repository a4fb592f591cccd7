"""What is wrong now: for the OLEDs, for `status`, and once for the log."""

import logging
from collections import defaultdict, deque
from collections.abc import Iterable

from wordtray.ui.notices import Notice
from wordtray.ui.screen import Status
from wordtray_hw.drivers.i2c_bus import Clock
from wordtray_hw.errors import one_line
from wordtray_hw.keys import TRAYS

FLOOD_WINDOW_S = 600.0
FLOOD_COMINGS = 3  # of one problem; a loose wire must not fill the journal


class Problems:
    def __init__(self, log: logging.Logger, clock: Clock) -> None:
        self._log = log
        self._clock = clock
        self._by_source: dict[str, list[Notice]] = {}
        self._unseen: dict[str, list[Notice]] = {tray: [] for tray in TRAYS}
        self._news: dict[str, list[Notice]] = {tray: [] for tray in TRAYS}
        self._comings: dict[Notice, deque[float]] = defaultdict(lambda: deque(maxlen=FLOOD_COMINGS))
        self._logged: set[Notice] = set()

    @property
    def current(self) -> list[Notice]:
        return [notice for notices in self._by_source.values() for notice in notices]

    def status(self) -> Status:
        return {
            "faults": sorted(notice.part for notice in self.current if notice.part),
            "problems": [one_line(notice.detail) for notice in self.current],
        }

    def report(self, source: str, notices: Iterable[Notice]) -> None:
        """Replace this source's notices with these."""
        old, new = self._by_source.get(source, []), list(notices)
        self._by_source[source] = new
        come, gone = [n for n in new if n not in old], [n for n in old if n not in new]
        for tray, unseen in self._unseen.items():
            self._unseen[tray] = [notice for notice in unseen if notice not in gone] + come
        for notice in gone:
            if notice in self._logged:
                self._logged.remove(notice)
                self._log.info("mended: %s", notice.part or source)
        for notice in come:
            self._log_coming(notice)

    def announce(self, notice: Notice) -> None:
        """Show each tray, once, something that has happened and is no fault."""
        self._log.info("%s", one_line(notice.detail))
        for news in self._news.values():
            news.append(notice)

    def banner(self, tray: str) -> Notice | None:
        """Return the latest problem that came after this tray's last key, or else its news."""
        unseen = self._unseen[tray] or self._news[tray]
        return unseen[-1] if unseen else None

    def dismiss(self, tray: str) -> None:
        (self._unseen[tray] or self._news[tray]).clear()

    def drop_banner(self, notice: Notice) -> None:
        """Take a notice's banner away, since a screen says it already."""
        for tray, unseen in self._unseen.items():
            self._unseen[tray] = [other for other in unseen if other != notice]

    def _log_coming(self, notice: Notice) -> None:
        comings, now = self._comings[notice], self._clock()
        if len(comings) < FLOOD_COMINGS or now - comings[0] > FLOOD_WINDOW_S:
            comings.append(now)
            self._logged.add(notice)
            self._log.warning("%s", one_line(notice.detail))
