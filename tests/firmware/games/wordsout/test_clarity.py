"""No screen misleads: who did it, whose word it is, and what a key will do."""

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
from wordtray.engine.match_screen import COMPUTER_PACE_S

WORDS = ["PLAYER", "GARDEN", "WINDOW", "BOTTLE"]


@pytest.fixture
def deal(make_rig):
    def start(*cards, circles=(1, 2), words=WORDS, language=None):
        table = make_rig(words=words, cards=cards)
        if language:
            change_setting(table, "Language", language)
        start_wordsout(table, circles)
        return table

    return start


def test_the_next_player_does_not_take_the_last_card_for_their_own(make_rig):
    table = make_rig(seed=3, cards=["vowel"], words=WORDS)
    start_wordsout(table)
    roll(table, *NO_PLAY)
    for _ in range(2):
        assert table.b.oled.text()[0] == "PLAYER 2'S WORD"
        assert "Player 1's card: | Cover a vowel | Wait for player 1" in shown(table.b)
        table.a.press("ENTER")
    assert table.b.oled.text()[0] == "PLAYER 2: YOUR TURN"
    assert "Player 1 drew a card | and covered circle 3" in shown(table.b)


def test_a_keyed_roll_offers_nothing_to_the_tray_that_waits(deal):
    table = deal()
    table.dice.press("green")
    assert "Player 1: Green ?" in table.b.oled.text()
    table.dice.press("4")
    assert "Green 4 is FREE | Any letter you like" in shown(table.a)
    assert "P1: Green 4 is FREE | Wait for player 1" in shown(table.b)


STORIES = {
    "consonant": "Player 1 drew a card | and covered circle 2",
    "circle_1": "P1 drew: circle 1 | It is covered already",
    "lose_chip": "Player 1 lost a chip | from circle 1",
    "take_chip": "Player 1 took a chip | off P2's circle 2",
    "move_chip": "Player 1 moved a chip | from circle 1 to 2",
    "swap": "Player 1 swapped | words with player 2",
    "new_word": "Player 1 drew a card | and got a new word",
    "pass_words": "Player 1 drew a card | All words moved on",
    "roll_again": "Player 1 drew a card | and rolls again",
}


@pytest.mark.parametrize("card", STORIES)
def test_every_card_is_told_with_who_drew_it(deal, card):
    table = deal(card)
    roll(table, *NO_PLAY)
    while table.status()["prompt"] != "roll":
        table.a.press("ENTER")
    assert STORIES[card] in shown(table.a)
    assert STORIES[card] in shown(table.b)


def test_in_spanish_too(deal):
    table = deal("take_chip", language="Español")
    roll(table, *NO_PLAY)
    table.a.press("ENTER", "ENTER", "ENTER")
    assert "Jugador 1 quitó ficha | del círculo 2 de J2" in shown(table.b)


def test_a_word_always_stands_under_its_owners_name(make_rig):
    table = make_rig(seed=8)
    table.a.press("W", "RIGHT", "RIGHT", "ENTER", *["RIGHT", "ENTER"] * 3, "ENTER")
    owners = set()
    for _ in range(16):
        if (status := table.status())["turn"] == 0:
            tap(table, table.a, "GUESS" if status["prompt"] == "roll" else "ENTER")
            table.wait(1.2)  # into the pause before the computer's move, with the dice at rest
        else:
            table.wait(COMPUTER_PACE_S + 0.01)
        for tray in (table.a, table.b):
            title, word = tray.oled.text()[:2]
            owner = int(re.search(r"PLAYER (\d)", title)[1])
            assert word == of_players(table, "word")[owner - 1]
            owners.add(owner)
    assert owners == {1, 2, 3, 4}


def test_a_rivals_word_has_the_rivals_name_while_one_chooses_from_it(deal):
    table = deal("take_chip", circles=(1, 2, 3))
    roll(table, *NO_PLAY)
    table.a.press("ENTER", "RIGHT")
    assert table.a.oled.text()[:2] == ["PLAYER 3'S WORD", "WINDOW"]


def test_a_menu_from_the_ending_is_gone_once_the_ending_is_taken_back(deal):
    table = deal(words=["BAAAAA"])
    roll(table, "blue", "5")
    table.a.press("MENU")
    table.b.press("MENU")
    choose(table.a, "Take back")
    assert "Home" not in shown(table.b)
    table.b.press("MENU")
    assert (table.status()["game"], table.status()["phase"]) == ("wordsout", "play")
    assert "Go on" in shown(table.b)


def test_a_take_back_says_whose_turn_it_will_undo_and_did(deal):
    table = deal()
    roll(table, "blue", "5")
    table.a.press("MENU", "RIGHT", "RIGHT")
    assert {"Take back a turn P1", "Undo player 1's turn"} <= set(table.a.oled.text())
    table.a.press("MENU")
    roll(table, "blue", "2")
    table.a.press("MENU", "RIGHT", "RIGHT")
    assert {"Take back a turn P2", "Undo player 2's turn"} <= set(table.a.oled.text())
    table.a.press("ENTER")
    assert "Player 2's turn | was taken back" in shown(table.b)
    assert of_players(table, "covered") == [[1, 3], [2]]


def test_an_open_menu_does_not_undo_a_turn_that_came_after_it(deal):
    table = deal()
    roll(table, "blue", "5")
    table.a.press("MENU", "RIGHT", "RIGHT")
    roll(table, "blue", "2")
    assert "Take back a turn P2" in table.a.oled.text()
    table.a.press("ENTER")
    assert of_players(table, "covered") == [[1, 3], [2, 6]]


@pytest.mark.parametrize(
    ("card", "dice", "presses", "prompt"),
    [
        ("lose_chip", NO_PLAY, 1, "circle"),
        ("swap", NO_PLAY, 1, "opponent"),
        ("take_chip", NO_PLAY, 2, "circle"),
        ("move_chip", NO_PLAY, 2, "circle"),
        ("any", ("blue", "choice"), 0, "letter"),
    ],
)
def test_a_chooser_waits_after_a_double_tap(deal, card, dice, presses, prompt):
    table = deal(card)
    table.dice.press(*dice)
    table.a.press(*["ENTER"] * presses)
    for _ in range(2):
        tap(table, table.a, "ENTER")
    assert (table.status()["prompt"], of_players(table, "covered")) == (prompt, [[1], [2]])
    table.rest()
    on_turn(table).press("ENTER")
    assert table.status()["prompt"] == "roll"


def test_a_double_tap_on_the_last_question_places_no_chip(table):
    table.a.press("W", "ENTER")
    for _ in range(2):
        tap(table, table.a, "ENTER")
    assert of_players(table, "covered") == [[], []]
