"""Each rule of docs/rules.md, through keys, pixels and shafts."""

import pytest

from tests.support import (
    ask_hangman,
    call,
    change_setting,
    choose,
    guess,
    of_players,
    pixels,
    shown,
    start_hangman,
    tap,
)


def drawing(tray):
    return tray.oled.image().crop((104, 10, 128, 46)).tobytes()


@pytest.mark.parametrize(("key", "length"), [("LEFT", 2), ("RIGHT", 8)])
def test_words_have_one_agreed_length_from_two_to_eight(table, key, length):
    table.a.press("H", "ENTER", *[key] * 7, "ENTER", "ENTER")
    assert of_players(table, "pattern") == ["_" * length] * 2


def test_a_short_word_gets_a_notice(table):
    ask_hangman(table.a, 4)
    table.b.press(*"CAT", "ENTER")
    assert "Too short" in table.b.oled.text()
    assert table.status()["prompt"] == "word"


@pytest.mark.parametrize("mending", [["BACK"], list("GARDEN")])
def test_a_long_word_gets_a_notice_and_is_not_cut_short(table, mending):
    ask_hangman(table.a)
    table.a.type("friends")
    assert {"FRIENDS", "Too long"} <= set(table.a.oled.text())
    table.a.press("GUESS", "ENTER", "ENTER")
    assert "Too long" in table.a.oled.text()
    assert ("Tray A is typing" in table.b.oled.text(), table.sounds) == (True, [])
    table.a.press(*mending, "ENTER")
    assert "Tray A is ready" in table.b.oled.text()


def test_a_ready_word_is_masked_and_back_reopens_it(table):
    ask_hangman(table.a)
    table.a.type("planet")
    table.a.press("ENTER")
    assert "******" in table.a.oled.text()
    assert "Tray A is ready" in table.b.oled.text()
    table.a.press("BACK", "BACK")
    assert "PLANE_" in table.a.oled.text()
    assert "Tray A is typing" in table.b.oled.text()


@pytest.mark.parametrize("word", ["etc", "mph", "xiv", "paris", "gonna", "ks", "plnet"])
def test_a_word_outside_the_dictionary_is_refused_in_private(table, word):
    ask_hangman(table.a, len(word))
    before = table.b.oled.image().tobytes(), table.sounds
    table.a.type(word)
    table.a.press("ENTER", "ENTER")
    assert "Not in the dictionary" in table.a.oled.text()
    assert (table.b.oled.image().tobytes(), table.sounds) == before


def test_typing_after_a_refusal_begins_afresh(table):
    ask_hangman(table.a, 4)
    table.a.type("qqqq")
    table.a.press("ENTER")
    table.a.type("grey")
    table.a.press("ENTER")
    assert "Tray A is ready" in table.b.oled.text()


@pytest.mark.parametrize(("keys", "first"), [((), 1), (("RIGHT",), 0)])
def test_the_younger_player_begins(table, keys, first):
    table.b.press("H", "ENTER", "ENTER", *keys, "ENTER")
    for tray in (table.a, table.b):
        tray.type("colour")
        tray.press("ENTER")
    assert table.status()["turn"] == first
    assert [table.a.led, table.b.led] == [first == 0, first == 1]


def test_the_turn_ends_after_a_hit_and_after_a_miss(table):
    start_hangman(table)
    call(table, "G")
    assert table.status()["turn"] == 1
    call(table, "Z")
    assert table.status()["turn"] == 0


def test_a_hit_shows_the_letter_wherever_it_occurs(table):
    start_hangman(table, b="banana")
    call(table, "AZN")
    assert "_ANANA" in table.a.oled.text()
    assert "Rival ♥11 _ANANA" in table.b.oled.text()
    assert table.status()["phase"] == "play"


def test_a_miss_turns_the_opponents_dial_one_stage_forward(table):
    start_hangman(table)
    assert (table.a.dial.stage, table.b.dial.stage) == (11, 11)
    call(table, "Z")
    assert (table.a.dial.stage, table.b.dial.stage) == (11, 10)
    assert table.b.dial.degrees == pytest.approx(30, abs=2)
    assert "You ♥10 No: Z" in table.a.oled.text()


@pytest.mark.parametrize(
    ("figure", "verdict", "has_post"),
    [("gallows", "You are hanged", True), ("snowman", "No tries left", False)],
)
def test_twelve_stages_twelve_drawings_and_the_last_one_loses(table, figure, verdict, has_post):
    change_setting(table, "Drawing", figure)
    table.cut_power()
    table.boot()
    start_hangman(table)
    stages, drawings = [table.b.dial.stage], [drawing(table.a)]
    for mine, theirs in zip("BCFHIJKMOQS", "PLANEBCDFG ", strict=True):
        call(table, mine + theirs.strip())
        stages.append(table.b.dial.stage)
        drawings.append(drawing(table.a))
    assert stages == list(range(11, -1, -1))
    assert len(set(drawings)) == 12
    assert not any(drawings[0])
    assert (table.status()["phase"], table.status()["winner"]) == ("over", 1)
    assert verdict in table.a.oled.text()
    assert all(table.a.oled.image().getpixel((107, y)) for y in range(10, 46)) == has_post


def test_a_guess_is_allowed_only_after_a_hit(table):
    start_hangman(table)
    before = pixels(table)
    table.a.press("GUESS")
    assert pixels(table) == before
    table.a.press("Z", "ENTER", "GUESS")
    assert "Guess" not in shown(table.a)


def test_a_right_guess_wins_and_both_words_are_shown(table):
    start_hangman(table)
    guess(table.a, "G", "garden")
    assert table.status()["winner"] == 0
    assert {"YOU WIN", "Theirs GARDEN", "Yours PLANET"} <= set(table.a.oled.text())
    assert {"YOU LOSE", "Theirs PLANET", "Yours GARDEN"} <= set(table.b.oled.text())


def test_a_wrong_guess_is_a_miss_and_the_dictionary_is_not_asked(table):
    start_hangman(table)
    guess(table.a, "G", "gzzzzz")
    assert of_players(table, "misses") == [1, 0]
    assert (table.b.dial.stage, table.status()["turn"]) == (10, 1)
    assert "GZZZZZ was wrong" in table.a.oled.text()
    assert "Rival tried GZZZZZ" in table.b.oled.text()


def test_spelling_the_word_out_wins(table):
    start_hangman(table, "at", "go")
    call(table, "GAO")
    assert table.status()["winner"] == 0


def test_the_same_wrong_letter_eleven_times_is_one_miss_and_ten_notices(table):
    start_hangman(table)
    call(table, "ZQ")
    for _ in range(10):
        call(table, "Z")
        assert "Z was called before" in table.a.oled.text()
    assert (of_players(table, "misses"), table.status()["turn"]) == ([1, 1], 0)


def test_the_same_wrong_word_twice_is_one_miss_and_one_notice(table):
    start_hangman(table)
    guess(table.a, "G", "garlic")
    call(table, "Z")
    guess(table.a, "A", "garlic")
    assert "You tried that word" in table.a.oled.text()
    assert (of_players(table, "misses")[0], table.status()["prompt"]) == (1, "guess")


@pytest.mark.parametrize(
    ("word", "notice"),
    [
        ("warden", "That does not fit"),
        ("goggle", "That does not fit"),
        ("gard", "Type the whole word"),
        ("gardens", "Too long. Use BACK"),
    ],
)
def test_a_guess_that_cannot_be_right_is_refused_at_no_cost(table, word, notice):
    start_hangman(table)
    guess(table.a, "G", word)
    assert notice in table.a.oled.text()
    assert (of_players(table, "misses"), table.status()["turn"]) == ([0, 0], 0)


def test_back_on_an_empty_guess_withdraws_it(table):
    start_hangman(table)
    table.a.press("G", "ENTER", "GUESS", "G", "BACK", "BACK", "ENTER")
    assert (of_players(table, "misses"), table.status()["turn"]) == ([0, 0], 1)


def test_two_misspelt_words_are_a_draw(table):
    start_hangman(table, "qq?", "zz?")
    call(table, "Z")
    for tray in (table.a, table.b) * 2:
        tray.press("RIGHT", "ENTER")
    assert (table.status()["phase"], table.status()["winner"]) == ("over", None)
    assert "A DRAW" in table.b.oled.text()


def test_a_letter_shows_first_is_replaced_by_the_next_and_cleared_by_back(table):
    start_hangman(table)
    table.a.press("Z", "Q")
    assert "Call Q?" in table.a.oled.text()
    table.a.press("BACK", "ENTER")
    assert (of_players(table, "misses"), table.status()["turn"]) == ([0, 0], 0)


def test_keys_that_mean_nothing_now_change_nothing(table):
    start_hangman(table)
    call(table, "ZQ")
    before = pixels(table), table.status()
    table.a.press("LEFT", "RIGHT", "BACK", "ENTER")
    table.b.press("X", "ENTER", "GUESS")
    table.dice.press("red", "3")
    assert (pixels(table), table.status()) == before


def test_a_held_key_never_repeats(table):
    ask_hangman(table.a)
    table.a.hold("A")
    table.wait(3)
    assert "A_____" in table.a.oled.text()


def test_a_double_tap_does_not_skip_a_hit(table):
    start_hangman(table)
    table.a.press("G")
    for _ in range(3):
        tap(table, table.a, "ENTER")
    assert table.status()["prompt"] == "guess"
    table.wait(0.5)
    tap(table, table.a, "ENTER")
    assert table.status()["turn"] == 1


def test_what_a_turn_did_stays_until_the_next_players_first_key(table):
    start_hangman(table)
    call(table, "Z")
    table.wait(20)
    assert "There is no Z" in table.a.oled.text()
    assert "Tray A missed Z" in table.b.oled.text()
    table.b.press("P")
    assert "There is no Z" not in table.a.oled.text()


def test_the_menu_is_one_trays_own_and_outlasts_the_others_move(table):
    start_hangman(table)
    before = table.a.oled.image().tobytes()
    table.b.press("MENU")
    assert table.a.oled.image().tobytes() == before
    call(table, "Z")
    assert {"Go on", "How to play", "Abandon game", "Switch off"} <= set(table.b.oled.text())
    table.b.press("ENTER")
    assert "YOUR TURN" in table.b.oled.text()


def test_abandoning_asks_twice(table):
    start_hangman(table)
    call(table, "Z")
    table.a.press("MENU")
    choose(table.a, "Abandon")
    table.a.press("ENTER", "ENTER")
    assert table.status()["game"] == "hangman"
    choose(table.a, "Yes")
    assert (table.status()["game"], table.b.dial.stage) == (None, 11)


def test_enter_starts_a_rematch_with_the_other_player_first_and_menu_goes_home(table):
    start_hangman(table, "at", "go")
    call(table, "GZO")
    table.a.press("ENTER")
    assert (table.a.dial.stage, of_players(table, "pattern")) == (11, ["__", "__"])
    for tray in (table.a, table.b):
        tray.press("U", "P", "ENTER")
    assert table.status()["turn"] == 1
    call(table, "UZP")
    table.a.press("MENU")
    assert table.status()["game"] is None


def test_back_steps_through_the_questions_from_either_tray(table):
    table.a.press("H", "ENTER", "LEFT", "ENTER", "BACK")
    assert "_ _ _ _ _" in table.b.oled.text()
    table.b.press("BACK", "BACK")
    assert table.status()["game"] is None


def test_both_may_give_their_verdict_at_nearly_the_same_time(table):
    start_hangman(table, "qq?", "go")
    call(table, "GZO")
    for tray in (table.a, table.b):
        tap(table, tray, "ENTER")
    assert table.status()["phase"] == "over"


def test_each_number_says_whose_it_is(table):
    start_hangman(table)
    call(table, "GZ")
    assert {"You ♥11", "Rival ♥10 ______"} <= set(table.a.oled.text())
    assert {"You ♥10 No: Z", "Rival ♥11 G_____"} <= set(table.b.oled.text())


def test_the_menu_shows_a_player_their_own_word_as_a_secret(rig):
    start_hangman(rig)
    rig.a.press("MENU")
    assert "Your word: PLANET" in rig.a.oled.text()
    assert ("PLANET" in shown(rig.b), len(rig.daemon.secret_boxes("a"))) == (False, 1)
    rig.b.press("MENU")
    assert "Your word: GARDEN" in rig.b.oled.text()


def test_the_menu_of_the_computers_tray_shows_no_word(table):
    ask_hangman(table.a, level=1)
    table.a.press(*"PLANET", "ENTER")
    table.b.press("MENU")
    assert "Your word" not in shown(table.b)


def test_the_board_says_when_the_computers_word_is_not_from_the_list(make_rig, tmp_path):
    (tmp_path / "words").mkdir()
    (tmp_path / "words/pets.txt").write_text("cat\ndog\n")
    table = make_rig(config_dir=tmp_path)
    table.daemon.engine.change_settings(word_list="pets.txt")
    for length, told in ((3, False), (6, True)):
        ask_hangman(table.a, length, level=1)
        assert ("but its word is not | from your list" in shown(table.a)) == told
        table.a.press("MENU", "RIGHT", "RIGHT", "ENTER", "RIGHT", "ENTER")
