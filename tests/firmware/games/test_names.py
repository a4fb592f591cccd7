"""A tray's player is shown and scored by name in Hangman and Word's Out."""

import pytest

from tests.firmware.games.wordsout.journeys import wordsout
from tests.firmware.journeys import TABLE_OPTIONS
from tests.firmware.players.naming import sit_down
from tests.support import (
    call,
    change_setting,
    choose,
    guess,
    roll,
    shown,
    start_hangman,
    start_wordsout,
)

LONGEST = "MAXIMILIAN", "MARGARETHE"


def test_hangman_names_who_types_plays_and_wins(table):
    sit_down(table.a, "ANA")
    start_hangman(table)
    assert table.b.oled.text()[0] == "ANA'S TURN"
    call(table, "Z")
    assert "ANA missed Z" in table.b.oled.text() and table.a.oled.text()[0] == "TRAY B'S TURN"
    call(table, "Z")
    guess(table.a, "G", "garden")
    assert "ANA wins" in shown(table.b)


def test_in_words_out_the_first_person_at_a_tray_has_its_name_and_its_score(make_rig):
    table = make_rig(words=["ZZZZZZ", "GARDEN", "BAAAAA"], cards=["circle_1"] * 9)
    sit_down(table.a, "ANA")
    start_wordsout(table, (1, 1, 1), computers=(0,))
    assert table.b.oled.text()[0] == "PLAYER 2: YOUR TURN"
    roll(table, "blue", "5")
    assert table.a.oled.text()[0] == "ANA: YOUR TURN" and "Wait for ANA" in shown(table.b)
    roll(table, "blue", "5")
    assert "ANA WINS" in shown(table.b) and "ANA: Blue 5 is A" in shown(table.b)
    table.a.press("MENU", "MENU")
    choose(table.a, "Scores")
    table.a.press("RIGHT")
    assert "ANA 1 0" in table.a.oled.text()


@pytest.mark.parametrize("language", ["English", "Español"])
def test_the_longest_names_fit_every_line(make_rig, language):
    """A table fails the test when a game writes past the edge."""
    table = make_rig(**TABLE_OPTIONS)
    for tray, name in zip((table.a, table.b), LONGEST, strict=True):
        sit_down(tray, name)
    change_setting(table, "Language", language)
    seen = " ".join(shown(tray) for tray in wordsout(table))
    table.a.press("MENU", "LEFT", "LEFT", "ENTER", "RIGHT", "ENTER")
    start_hangman(table, "qq?", "zy?")
    for letter in "ZXXQ":
        call(table, letter)
        seen += shown(table.a) + shown(table.b)
    assert table.status()["prompt"] == "verdict"
    assert all(name in seen for name in LONGEST)
