"""Retakes the pictures of docs/install.md: `python -m tests.systemd.pictures`."""

import tempfile
from pathlib import Path

from tests.firmware.gallery import CELL, ZOOM, sheet
from tests.support import choose
from wordtray_sim.table.rig import Rig

IMAGES = Path(__file__).parents[2] / "docs/images"


def first_start(table):
    yield
    table.a.press("BACK")
    yield


def upgrade(table):
    for label in ("Word lists", "USB stick"):
        choose(table.a, label)
    table.a.press("RIGHT")
    yield
    choose(table.a, "Save a backup")
    yield
    table.a.press("ENTER")
    choose(table.a, "Restore a backup")
    yield
    table.a.press("ENTER", "ENTER")
    choose(table.a, "Yes")
    yield


if __name__ == "__main__":
    for name, story in {"first-start": first_start, "upgrade": upgrade}.items():
        calibrated = story is upgrade
        with tempfile.TemporaryDirectory() as stick, Rig(calibrated=calibrated) as table:
            table.plug_stick(Path(stick))
            strip = sheet(images := [table.a.oled.image() for _ in story(table)])
        strip = strip.crop((0, 0, len(images) * CELL[0] * ZOOM, strip.height))
        strip.save(IMAGES / f"install-{name}.png", optimize=True)
