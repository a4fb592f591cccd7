"""Walks through the home menu, the scores, the settings and the lists, for the golden images."""

import tempfile
from pathlib import Path

from tests.firmware.words.office_files import docx, xlsx


def home(table):
    a = table.a
    yield a
    for keys in (
        "RIGHT RIGHT ENTER",  # the scores
        "GUESS",
        "BACK BACK RIGHT RIGHT RIGHT ENTER",  # the settings
        "ENTER",
        *["BACK RIGHT ENTER"] * 4,
        "RIGHT ENTER",
        "BACK MENU",
        "LEFT ENTER",
        "RIGHT ENTER",
    ):
        a.press(*keys.split())
        yield a


def word_lists(table):
    a, folder = table.a, table.folders.config[0] / "words"
    (folder / "1.txt").write_text("badger beetle donkey falcon ferret gibbon iguana jackal")
    (folder / "2.txt").write_text("1 2 3")
    (folder / "3.DOC").touch()
    for keys in (
        "RIGHT RIGHT RIGHT ENTER RIGHT RIGHT RIGHT RIGHT ENTER",
        "LEFT LEFT ENTER",  # the file that cannot be used
        "BACK RIGHT RIGHT RIGHT",
    ):
        a.press(*keys.split())
        yield a
    (folder / "3.DOC").unlink()  # or its banner would lie over the next
    a.press("ENTER")
    yield a
    a.press("ENTER", "RIGHT", "ENTER", "ENTER", "ENTER")  # twice, which takes the banner away
    yield a


def typing_a_list(table):
    a = table.a
    for keys in (
        "L",
        "N",
        "ENTER",
        "C A F E",
        "RIGHT ENTER",
        "R E C I E V E ENTER",
        "I C E LEFT C R E A M LEFT V A N",
        "ENTER ENTER",
        "RIGHT",
        "GUESS",
        "LEFT LEFT ENTER",  # its hint
        "ENTER ENTER",
        "BACK C",
        "ENTER",
        "LEFT ENTER",
        "BACK BACK LEFT ENTER",  # the starter lists
        "ENTER",
    ):
        a.press(*keys.split())
        yield a


def usb_stick(table):
    a = table.a
    a.press("L", "U")
    yield a
    with tempfile.TemporaryDirectory() as stick:
        words = ["because", "friend", "recieve", "island", "Mrs Example"]
        Path(stick, "Week 2.docx").write_bytes(docx("Spellings for week 2", *words))
        plan = [["Week 1", "Week 2"], ["heron", "chisel"], ["wren", "hammer"]]
        Path(stick, "Year plan.xlsx").write_bytes(xlsx(Plan=plan))
        Path(stick, "Year 4.pdf").touch()
        Path(stick, "Year's names.txt").write_bytes("Anaís".encode("mac-roman"))
        Path(stick, "Photos").mkdir()
        table.plug_stick(stick)
        yield a
        for keys in (
            "ENTER",
            "ENTER",
            "RIGHT",
            "GUESS",
            "LEFT ENTER",
            "BACK BACK ENTER BACK",
            "BACK W LEFT ENTER",
            "BACK Y ENTER",
            "RIGHT ENTER",
            "ENTER",
            "RIGHT ENTER",
            "BACK Y ENTER",
            "BACK Y ENTER",
            "BACK BACK RIGHT ENTER",  # a backup
            "ENTER RIGHT ENTER",
            "ENTER",
            "ENTER",
            "RIGHT ENTER",
        ):
            a.press(*keys.split())
            yield a


JOURNEYS = (home, word_lists, typing_a_list, usb_stick)
