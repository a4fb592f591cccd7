"""Every event says what it was, and a hint offers only what works."""

import re

import pytest

from tests.support import (
    NO_PLAY,
    change_setting,
    choose,
    of_players,
    on_turn,
    roll,
    shown,
    start_wordsout,
    tap,
)


def with_real_cards(table, *words):
    change_setting(table, "Real cards", "on")
    start_wordsout(table, (1,) * len(words))
    for word in words:
        on_turn(table).press(*word, "ENTER")


def set_by_hand(table, *toggles):
    """Each is a player's number, and the circles whose chips change."""
    table.a.press("MENU")
    choose(table.a, "Set by hand")
    for number, circles in toggles:
        choose(table.a, "Change chips")
        choose(table.a, f"Player {number}")
        for circle in range(1, 7):
            table.a.press(*["ENTER"] * (circle in circles), "RIGHT")
        table.a.press("BACK")
    choose(table.a, "Done")


def test_the_computers_roll_that_misses_is_told_with_its_card(make_rig):
    table = make_rig(words=["PLAYER", "ZZZZZZ"], cards=["circle_6"] * 9)
    start_wordsout(table, computers=(1,))
    table.dice.press("blue", "5")
    tap(table, table.a, "ENTER")
    while table.status()["prompt"] != "card":
        table.wait(0.2)
    table.wait(1.2)
    for tray in (table.a, table.b):
        rolled, *rest = tray.oled.text()[-3:]
        assert re.fullmatch(r"(Player 2|P2): \w+ (\d is [A-Y]|CHOICE)", rolled)
        assert rest == ["No play. Its card:", "Cover circle 6"]


@pytest.mark.parametrize(
    ("language", "word", "card", "told"),
    [
        ("English", "BRRRRR", "vowel", "P1 drew: a vowel | No vowel is open"),
        ("English", "BAAAAA", "consonant", "P1 drew: a consonant | No consonant is open"),
        ("Español", "BAAAAA", "circle_1", "J1 robó: círculo 1 | Ya está cubierto"),
    ],
)
def test_a_card_that_cannot_be_followed_is_named(make_rig, language, word, card, told):
    table = make_rig(words=[word], cards=[card])
    change_setting(table, "Language", language)
    start_wordsout(table)
    roll(table, *NO_PLAY)
    if language == "Español":
        assert "Naranja 3 es X" in table.a.oled.text()
    table.a.press("ENTER")
    assert told in shown(table.a) and told in shown(table.b)


@pytest.mark.parametrize(
    ("toggles", "told"),
    [
        ((), "Set by hand: | nothing changed"),
        (((2, (2, 3)),), "Set by hand: | P2 covered 2 3"),
        (((1, (1, 4)),), "P1 covered 4 | P1 cleared 1"),
        (((1, (1, 4)), (2, (5,))), "3 changes by hand | Players: 1, 2"),
    ],
)
def test_what_was_set_by_hand_is_told(rig, toggles, told):
    with_real_cards(rig, "RABBIT", "GARDEN")
    set_by_hand(rig, *toggles)
    rig.a.press("ENTER")
    assert told in shown(rig.a) and told in shown(rig.b)


def test_a_tie_set_by_hand_goes_to_the_first_from_the_player_on_turn(rig):
    with_real_cards(rig, "RABBIT", "GARDEN", "WINDOW")
    roll(rig, "blue", "5")
    assert rig.status()["turn"] == 1
    set_by_hand(rig, (1, (3, 4, 5, 6)), (3, (2, 3, 4, 5, 6)))
    assert [len(it) for it in of_players(rig, "covered")] == [6, 1, 6]
    assert rig.status()["winner"] == 2


@pytest.mark.parametrize("dice", [("green", "4"), ("red", "choice")])
def test_enter_is_neither_offered_nor_a_mistake_at_a_free_letter(rig, dice):
    change_setting(rig, "Find it", "on")
    start_wordsout(rig)
    roll(rig, *dice)
    before = shown(rig.a), rig.sounds
    rig.a.press("ENTER", "ENTER")
    assert (shown(rig.a), rig.sounds) == before
    assert "ENTER" not in shown(rig.a)


def test_the_ending_says_what_menu_does_and_outlasts_a_late_enter(make_rig):
    table = make_rig(words=["BAAAAA"])
    start_wordsout(table)
    roll(table, "blue", "5")
    assert "ENTER=again MENU=more" in table.a.oled.text()
    table.a.press("ENTER")
    assert table.status()["phase"] == "setup"
    table.b.press("RIGHT", "ENTER")
    assert ("PLAYER 1 WINS" in shown(table.a), "WINS" in shown(table.b)) == (True, False)
    table.a.press("ENTER")
    assert (of_players(table, "covered"), "WINS" in shown(table.a)) == ([[1], [2]], False)


@pytest.mark.parametrize("finding", [False, True])
@pytest.mark.parametrize(
    ("word", "keys", "covered"),
    [
        ("PAÑALO", "N", [1, 3]),
        ("PAÑALO", "N RIGHT", [1, 3]),
        ("NIÑONA", "N", [1, 5]),
        ("NIÑONA", "N N", [1, 3]),
        ("NIÑONA", "N RIGHT", [1, 3]),
    ],
)
def test_n_reaches_enye_in_a_chooser(rig, finding, word, keys, covered):
    change_setting(rig, "Real cards", "on")
    change_setting(rig, "Find it", "on" if finding else "off")
    change_setting(rig, "Language", "Español")
    start_wordsout(rig)
    for tray, card in ((rig.a, word), (rig.b, "GARDEN")):
        tray.type(card)
        tray.press("ENTER")
    roll(rig, "green", "4")
    rig.a.press(*keys.split(), "ENTER")
    assert of_players(rig, "covered")[0] == covered
