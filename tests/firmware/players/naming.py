"""Typing names and accents, and finding players in the menus, through the keys."""

import unicodedata

from tests.support import choose
from wordtray_sim.table.screen_text import read_lines


def write(tray, text):
    """Type letters with their Spanish accents. Punctuation has no key."""
    for letter in filter(str.isalpha, text.upper()):
        plain = unicodedata.normalize("NFD", letter)[0]
        tray.press(plain, *["RIGHT"] * ((letter in "ÁÉÍÓÚÑ") + 2 * (letter == "Ü")))


def new_name(tray, name):
    """Answer "Who are you?" with a name that the board does not know."""
    choose(tray, ("New name", "Nombre nuevo"))
    for index, part in enumerate(name.split()):
        tray.press(*["GUESS"] * bool(index))
        write(tray, part)
    tray.press("ENTER")


def sit_down(tray, name):
    """At home, take a new name."""
    tray.press("N")
    new_name(tray, name)
    tray.press("ENTER")


def open_player(tray, name, entry):
    """From home, take an entry of one player's menu in the settings."""
    for label in ("Settings", "Players", name, entry):
        choose(tray, label)


def chosen_row(tray):
    image = tray.oled.image()
    lit_rows = [y for y in range(10, 55) if image.getpixel((1, y))]
    image.paste(0, (0, 0, 128, lit_rows[0]))
    image.paste(0, (0, lit_rows[-1] + 1, 128, 64))
    return read_lines(image)[0]
