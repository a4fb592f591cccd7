"""Retake the manual's strips of screens. A story yields a tray for each picture."""

import tempfile
from pathlib import Path

from tests.firmware.gallery import CELL, ZOOM, sheet
from tests.firmware.games.spelling.playing import answer, play_round
from tests.firmware.players.naming import open_player, sit_down
from tests.firmware.words.office_files import docx
from tests.manual.pages import ROOT
from tests.support import ask_hangman, choose
from wordtray_sim.table.rig import Rig

LISTS = {
    "Animals": "rabbit: It has long ears and likes carrots.",
    "Week 2": "friend\nsaid\nthey\nwas",
}
WEEK = LISTS["Week 2"].split()


def install_first_start(table):
    yield table.a
    table.a.press("BACK")
    yield table.a


def install_upgrade(table):
    for label in ("Word lists", "USB stick"):
        choose(table.a, label)
    table.a.press("RIGHT")
    yield table.a
    choose(table.a, "Save a backup")
    yield table.a
    table.a.press("ENTER")
    choose(table.a, "Restore a backup")
    yield table.a
    table.a.press("ENTER", "ENTER")
    choose(table.a, "Yes")
    yield table.a


def playing_hangman(table):
    a, b = table.a, table.b
    ask_hangman(a)
    a.type("plan")
    yield a
    a.press(*"ET", "ENTER")
    b.press(*"GARDEN", "ENTER")
    a.press("Z", "ENTER")
    b.press("Z", "ENTER")
    a.press("E")
    yield a
    a.press("ENTER", *"GARD")
    yield a
    a.press(*"EN", "ENTER")
    yield a


def playing_wordsout(table):
    a, b = table.a, table.b
    a.press("W", "ENTER", "ENTER")
    yield a
    a.press("ENTER")
    b.press("ENTER")
    table.dice.press("blue", "4")
    a.press("ENTER")
    yield a
    card_seen = False
    while (status := table.status())["phase"] != "over":
        tray = (a, b)[status["turn"] % 2]
        if status["prompt"] == "card" and not card_seen:
            card_seen = True
            yield tray
        tray.press("GUESS" if status["prompt"] == "roll" else "ENTER")
    yield (a, b)[status["winner"] % 2]


def lists_typing(table):
    for keys in ("L", "N F A R M", "ENTER H E N ENTER G O A T ENTER S H E", "E P ENTER ENTER"):
        table.a.press(*keys.split())
        yield table.a


def lists_review(table):
    for keys in ("L U ENTER", "ENTER RIGHT", "GUESS", "ENTER"):
        table.a.press(*keys.split())
        yield table.a


def spelling_word(table):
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


def spelling_ways(table):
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


def spelling_players(table):
    a = table.a
    for keys in ("MENU N", "ENTER"):
        a.press(*keys.split())
        yield a
    a.press("ENTER")
    open_player(a, "ANA", "Report")
    yield a
    choose(a, "Week 2")
    yield a


def take(stories, lists=(), **options):
    """Save a strip for each of these stories, which follow one another on one board."""
    with tempfile.TemporaryDirectory() as config, tempfile.TemporaryDirectory() as stick:
        Path(config, "words").mkdir()
        for name in lists:
            Path(config, "words", f"{name}.txt").write_text(LISTS[name], encoding="utf-8")
        words = "Spellings for week 7", "because", "friend", "recieve", "island"
        Path(stick, "Week 7.docx").write_bytes(docx(*words))
        with Rig(config_dir=config, **options) as table:
            table.plug_stick(stick)
            for story in stories:
                strip = sheet(images := [tray.oled.image() for tray in story(table)])
                strip = strip.crop((0, 0, len(images) * CELL[0] * ZOOM, strip.height))
                name = story.__name__.replace("_", "-")
                strip.save(ROOT / f"docs/images/{name}.png", optimize=True)


if __name__ == "__main__":
    take([install_first_start], calibrated=False)
    take([playing_wordsout], words=["BETTER", "GARDEN"])
    take([spelling_word, spelling_ways, spelling_players], LISTS)
    for story in (install_upgrade, playing_hangman, lists_typing, lists_review):
        take([story])
