"""What a player can touch and see of a simulated board."""

from collections.abc import Callable

from PIL import Image

from wordtray_hw.dial_face import STAGES, shortest_turn, stage_degrees
from wordtray_hw.keys import DICE
from wordtray_sim.bench.bench import Bench
from wordtray_sim.models.display import Display
from wordtray_sim.table.other_fonts import has_unread_text
from wordtray_sim.table.parts import MotorView, OledView

STAGE_TOLERANCE_DEGREES = 5.0

Tap = Callable[[str, str], None]  # press and release one key of a panel, and wait for rest


class TrayOledView(OledView):
    """A tray's OLED, on which drawings are to be expected beside the text."""

    def __init__(self, chip: Display, daemon_runs: Callable[[], bool] = lambda: False) -> None:
        super().__init__(chip)
        self._daemon_runs = daemon_runs

    def _has_unread_text(self, image: Image.Image) -> bool:
        return not self._daemon_runs() and has_unread_text(image, among_drawings=True)


class DialView(MotorView):
    """A motor whose shaft began at stage 11."""

    @property
    def stage(self) -> int | None:
        """0 to 11, or None between two stages."""
        for stage in STAGES:
            if abs(shortest_turn(self.degrees - stage_degrees(stage))) <= STAGE_TOLERANCE_DEGREES:
                return stage
        return None


class Keypad:
    def __init__(self, name: str, bench: Bench, tap: Tap) -> None:
        self._name = name
        self._bench = bench
        self._tap = tap

    def press(self, *keys: str) -> None:
        """Close each switch in turn, and after each wait until the board is at rest."""
        for key in [self._known(key) for key in keys]:
            self._tap(self._name, key)

    def hold(self, key: str) -> None:
        self._bench.set_key(self._name, self._known(key), True)

    def release(self, key: str) -> None:
        self._bench.set_key(self._name, self._known(key), False)

    def _known(self, key: str) -> str:
        name = str(key).lower() if self._name == DICE else str(key).upper()
        self._bench.require_key(self._name, name)
        return name


class Tray(Keypad):
    def __init__(self, name: str, bench: Bench, tap: Tap, daemon_runs: Callable[[], bool]) -> None:
        super().__init__(name, bench, tap)
        self.oled = TrayOledView(bench.oleds[name], daemon_runs)
        self.dial = DialView(bench.motors[name]) if name in bench.motors else None

    @property
    def led(self) -> bool:
        return self._bench.leds[self._name].lit

    def type(self, text: str) -> None:
        """Press a key for each letter; Ñ is N and RIGHT."""
        keys = (("N", "RIGHT") if letter == "Ñ" else (letter,) for letter in text.upper())
        self.press(*(key for pair in keys for key in pair))
