"""Playing a script, and taking a picture of the board whenever it changes."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from PIL import Image

from wordtray_hw.dial_face import BLANK_STAGE, STAGE_DEGREES, STAGES
from wordtray_hw.keys import DICE, LETTERS
from wordtray_sim.demo.scripts import Stroke
from wordtray_sim.table.controls import Tray
from wordtray_sim.table.rig import Rig
from wordtray_sim.table.table import HOLD_S

FRAME_S = 0.1
LETTER_PAUSE_S = 0.2
OTHER_PAUSE_S = 0.7
LAST_PAUSE_S = 3.0


@dataclass(frozen=True)
class TrayShot:
    oled: Image.Image
    dial_degrees: int | None
    led: bool

    @property
    def stage(self) -> int:
        """The nearest one."""
        return (BLANK_STAGE - round((self.dial_degrees or 0) / STAGE_DEGREES)) % len(STAGES)


@dataclass(frozen=True)
class Shot:
    trays: tuple[TrayShot, TrayShot]
    caption: str
    seconds: float = FRAME_S


def film(rig: Rig, script: Iterable[Stroke]) -> Iterator[Shot]:
    """Play a game and return its shots. A picture that does not change is one long shot."""
    shot = replace(_shoot(rig, ""), seconds=OTHER_PAUSE_S)
    for frame in _frames(rig, script):
        if (frame.trays, frame.caption) == (shot.trays, shot.caption):
            shot = replace(shot, seconds=shot.seconds + frame.seconds)
        else:
            yield shot
            shot = frame
    yield replace(shot, seconds=LAST_PAUSE_S)


def _frames(rig: Rig, script: Iterable[Stroke]) -> Iterator[Shot]:
    for panel, key in script:
        caption = f"{'Dice panel' if panel == DICE else f'Tray {panel.upper()}'}: {key}"
        rig.bench.set_key(panel, key, True)
        rig.wait(HOLD_S)
        rig.bench.set_key(panel, key, False)
        go_on = rig.now + (LETTER_PAUSE_S if key in LETTERS else OTHER_PAUSE_S)
        while rig.now < go_on or not (rig.daemon and rig.daemon.at_rest):
            rig.wait(FRAME_S)
            yield _shoot(rig, caption)


def _shoot(rig: Rig, caption: str) -> Shot:
    def of(tray: Tray) -> TrayShot:
        degrees = round(tray.dial.degrees) if tray.dial else None
        return TrayShot(tray.oled.image(), degrees, tray.led)

    return Shot((of(rig.a), of(rig.b)), caption)
