"""Playing on the emulated Pi and on a simulated Table at once. The Table says what is right."""

from tests.support import pixels
from wordtray_sim.table.controls import Tray

SLOWER_S = 0.3  # the Pi's saves and guards end this much later than the Table's, at most


class Twin:
    """Has a Table's `a` and `b`. After each key the Pi's OLEDs must show the Table's pixels."""

    def __init__(self, pi, table):
        self.pi = pi
        self.table = table
        self.a, self.b = (Tray(name, pi.bench, self._tap, lambda: True) for name in "ab")

    def status(self):
        return self.table.status()

    def wait_until_alike(self):
        self.pi.wait_until(lambda: pixels(self.pi) == pixels(self.table))

    def take_news(self):
        """Waits until a restore is announced on each tray, and clears that with a key."""
        self.pi.wait_for("came from a backup")
        for tray in self.pi.trays.values():
            tray.press("BACK")

    def _tap(self, panel, key):
        began, table_began = self.pi.seconds, self.table.now
        getattr(self.table, panel).press(key)
        getattr(self.pi, panel).press(key)
        self.wait_until_alike()
        if key == "ENTER":
            self.pi.advance(began + self.table.now - table_began + SLOWER_S - self.pi.seconds)
