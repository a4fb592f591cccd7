"""No slip of a finger costs a turn, a life or the sight of the ending."""

import pytest

from tests.support import ask_hangman, call, choose, guess, of_players, shown, start_hangman, tap


@pytest.mark.parametrize(
    "keys",
    [
        (*"GARDEN",),
        (*"GARDEN", "GUESS"),
        ("G", "GUESS", *"GARDEN"),
        (*"GARDEN", "GUESS", *"GARDEN"),
    ],
)
def test_after_a_hit_the_word_wins_with_guess_or_without(table, keys):
    start_hangman(table)
    table.a.press("G", "ENTER", *keys)
    assert "Guess: GARDEN" in table.a.oled.text()
    table.a.press("ENTER")
    assert table.status()["winner"] == 0


@pytest.mark.parametrize("word", ["GA", "GARDN", "GARDENS", "WARDEN"])
def test_after_a_hit_a_word_that_cannot_be_right_keeps_the_turn(table, word):
    start_hangman(table)
    table.a.press("G", "ENTER", *word, "ENTER", "ENTER")
    assert (of_players(table, "misses"), table.status()["turn"]) == ([0, 0], 0)


@pytest.mark.parametrize("keys", [("A",), ("A", "BACK"), ("A", "B", "BACK", "BACK")])
def test_after_a_hit_one_stray_letter_and_enter_pass_as_the_hint_says(table, keys):
    start_hangman(table)
    table.a.press("G", "ENTER", *keys)
    assert "ENTER=pass GUESS=word" in table.a.oled.text()
    table.a.press("ENTER")
    assert (of_players(table, "pattern")[0], table.status()["turn"]) == ("G_____", 1)


@pytest.mark.parametrize(
    ("hidden", "typed"),
    [
        *(("garden", typed) for typed in ("GARDEN", "WINDOW", "GRDN", "CAT", "TOO", "SEEE")),
        ("dog", "KAT"),
        ("go", "UP"),
    ],
)
def test_before_a_hit_a_word_costs_nothing(table, hidden, typed):
    start_hangman(table, hidden, hidden)
    table.a.press(*typed, "ENTER", "ENTER")
    assert "Find a letter first" in table.a.oled.text()
    assert (of_players(table, "misses"), table.status()["turn"]) == ([0, 0], 0)
    assert table.status()["prompt"] == "letter"
    table.a.press("Z", "ENTER")
    assert of_players(table, "misses") == [1, 0]


@pytest.mark.parametrize("keys", ["Q Z", "X Q Z", "Z Z Z Z Z", "G A R D E N BACK Z"])
def test_one_letter_still_replaces_another(table, keys):
    start_hangman(table)
    table.a.press(*keys.split(), "ENTER")
    assert "There is no Z" in table.a.oled.text()


def test_each_tray_keeps_the_result_into_the_rematch_until_its_own_next_key(table):
    start_hangman(table)
    guess(table.a, "G", "garden")
    tap(table, table.a, "ENTER")
    table.wait(30)
    assert table.status()["prompt"] == "word"
    assert {"YOU WIN", "Theirs GARDEN", "Yours PLANET"} <= set(table.a.oled.text())
    table.a.press(*"WINDOW")
    assert {"YOUR SECRET WORD", "WINDOW"} <= set(table.a.oled.text())
    table.a.press("ENTER")
    assert "YOU LOSE | They guessed it | Theirs PLANET | Yours GARDEN" in shown(table.b)
    assert shown(table.b).endswith("Type your next word")
    table.b.press(*"BOTTLE", "ENTER")
    call(table, "Z")
    assert "There is no Z" in table.b.oled.text()


@pytest.mark.parametrize(("board", "has_dials"), [("reference", True), ("keyboards", False)])
def test_how_to_play_speaks_of_a_dial_only_where_there_is_one(make_rig, board, has_dials):
    table = make_rig(board=board)
    ask_hangman(table.a)
    table.a.press("MENU")
    choose(table.a, "How to play")
    table.a.press(*["RIGHT"] * 4)
    assert ("♥ counts" in shown(table.a), "dial" in shown(table.a)) == (True, has_dials)
