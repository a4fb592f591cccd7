"""Retakes the pictures of docs/spelling.md: `python -m tests.firmware.games.spelling.pictures`."""

import tempfile
from pathlib import Path

from tests.firmware.gallery import CELL, ZOOM, sheet
from tests.firmware.games.spelling.playing import answer, play_round
from tests.firmware.players.naming import open_player, sit_down
from tests.support import choose
from wordtray_sim import Table

IMAGES = Path(__file__).parents[4] / "docs/images"
LISTS = {
    "Animals": "rabbit: It has long ears and likes carrots.",
    "Week 2": "friend\nsaid\nthey\nwas",
}
WEEK = LISTS["Week 2"].split()


def word(table):
    a = table.a
    for name in ("BEN", "MAYA", "OMAR", "ANA"):
        sit_down(a, name)
    a.press("S", "ENTER", "W", "ENTER", "ENTER")
    while "friend" not in a.oled.text():
        (other,) = set(a.oled.text()) & set(WEEK)
        a.press("ENTER")
        answer(table, a, other, other)
    for keys in ("", "ENTER F R E I N", "D ENTER", "F R I E"):
        a.press(*keys.split())
        yield a
    a.press("N", "D", "ENTER", "ENTER")
    play_round(table, a, WEEK)


def ways(table):
    a = table.a
    a.press("MENU", "S", "ENTER", "A", "ENTER", "RIGHT", "ENTER", *"RAB")
    yield a
    a.press("MENU")
    choose(a, "Stop for now")
    a.press("S", "ENTER", "RIGHT", "ENTER", "ENTER", "LEFT", "ENTER", *"RAB")
    yield from (table.b, a)
    a.press("BACK", "BACK", "BACK")
    while table.status()["phase"] != "over":
        (asked,) = set(table.b.oled.text()) & {"rabbit", "friend"}
        answer(table, a, asked, asked)
    yield a


def players(table):
    a = table.a
    for keys in ("MENU N", "ENTER"):
        a.press(*keys.split())
        yield a
    a.press("ENTER")
    open_player(a, "ANA", "Report")
    yield a
    choose(a, "Week 2")
    yield a


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as config:
        Path(config, "words").mkdir()
        for name, text in LISTS.items():
            Path(config, "words", f"{name}.txt").write_text(text, encoding="utf-8")
        with Table(config_dir=config) as table:
            for story in (word, ways, players):
                strip = sheet(images := [tray.oled.image() for tray in story(table)])
                strip = strip.crop((0, 0, len(images) * CELL[0] * ZOOM, strip.height))
                strip.save(IMAGES / f"spelling-{story.__name__}.png", optimize=True)
