from random import Random

import pytest

from tests.firmware.games.spelling.playing import (
    answer,
    desk,
    play_round,
    play_word,
    score,
    word_shown,
)
from tests.firmware.players.naming import new_name
from tests.support import change_setting, choose, shown, tap

START = ("S", "ENTER", "ENTER", "ENTER")
WORDS = {"English": ["friend", "don't", "ice cream"], "Español": ["pingüino", "año", "café"]}
SLIPS = {  # a swap, a dropped letter and a doubled one
    "friend": "freind",
    "don't": "dot",
    "ice cream": "icecreeam",
    "pingüino": "pingiüno",
    "año": "ao",
    "café": "caffé",
}


def prompt(table):
    return table.status()["prompt"]


@pytest.mark.parametrize("language", WORDS)
@pytest.mark.parametrize("board", ["reference", "starter", "kit", "keyboards"])
def test_a_child_who_slips_in_every_word_scores_none_and_a_good_speller_all(
    with_lists, board, language
):
    rig = with_lists(board, week=(words := WORDS[language]))
    change_setting(rig, "Language", language)
    rig.a.press(*START)
    asked = play_round(rig, rig.a, words, SLIPS)
    assert (score(rig, rig.a), asked[3:]) == ((3, 0, 3), asked[:3])
    assert "0/3" in rig.a.oled.text()
    rig.a.press("ENTER")
    assert sorted(play_round(rig, rig.a, words)) == sorted(words)
    assert (score(rig, rig.a), rig.status()["phase"]) == ((3, 3, 0), "over")
    assert "3/3" in rig.a.oled.text()
    rig.a.press("MENU")
    assert rig.daemon.engine.saved.scores["spelling"] == {"a": [3, 3]}


def test_the_prompts_follow_the_steps_and_each_outlasts_a_power_cut(with_lists):
    rig, prompts = with_lists(week=["ox"]), []
    for keys in [*START, "ENTER", "X O ENTER", "O ENTER", "O X ENTER", "ENTER", "ENTER"]:
        rig.b.press(*keys.split())
        prompts.append(prompt(rig))
        if rig.status()["phase"] == "play":
            before = rig.status()
            rig.boot()
            assert rig.status() == before
    assert " ".join(prompts) == "player list way look write copy copy next look write"


@pytest.mark.parametrize("way", range(3))
def test_while_the_child_writes_nothing_depends_on_the_word(with_lists, way):
    seen = []
    for word in ("ox", "hippopotamus"):
        rig = with_lists(week=[f"{word}: The {word} is big."])
        rig.a.press("S", "ENTER", "ENTER", *["RIGHT"] * way, "ENTER", *["ENTER"] * (way == 0))
        pictures = [rig.a.oled.image().tobytes()]
        for keys in ("OX", "ABCDEFGHIJKLMNOPQRSTU"):
            rig.a.press(*keys)
            pictures.append(rig.a.oled.image().tobytes())
        assert prompt(rig) == "write"
        seen.append((pictures, rig.status(), rig.a.dial.stage, rig.sounds))
        rig.close()
    assert seen[0] == seen[1]


@pytest.mark.parametrize(
    ("attempt", "title", "underlined", "marked"),
    [
        ("freind", "SWAP TWO", [2, 3], [2, 3]),
        ("frend", "MISSING", [2], [1, 2]),  # a caret between the two
        ("frriend", "TOO MANY", [], [2]),
        ("friemd", "CHANGE ONE", [4], [4]),
    ],
)
def test_a_mistake_is_marked_where_it_is(with_lists, attempt, title, underlined, marked):
    rig = with_lists(week=["friend"])
    rig.a.press(*START, "ENTER", *attempt, "ENTER")
    assert title in shown(rig.a) and {"friend", attempt} <= set(rig.a.oled.text())
    image, columns = rig.a.oled.image(), max(len(attempt), 6)
    left = (128 - 12 * columns + 2) // 2

    def inked(top, bottom):
        boxes = [(left + 12 * it, top, left + 12 * it + 10, bottom) for it in range(columns)]
        return [column for column, box in enumerate(boxes) if image.crop(box).getbbox()]

    assert (inked(26, 31), inked(49, 55)) == (underlined, marked)


@pytest.mark.parametrize(("language", "wrong"), [("English", 0), ("Español", 1)])
def test_accents_count_only_in_spanish(with_lists, language, wrong):
    rig = with_lists(week=["café"])
    change_setting(rig, "Language", language)
    rig.a.press(*START, "ENTER", *"CAFE", "ENTER")
    assert (desk(rig, rig.a)["wrong"], "TILDE" in shown(rig.a)) == (wrong, bool(wrong))


def test_a_word_without_a_hint_is_looked_at_and_a_list_without_any_offers_none(with_lists):
    rig = with_lists(hints=["cat: Cats purr.", "ox"], plain=["ox"])
    rig.a.press("S", "ENTER", "P", "ENTER")
    assert "hint" not in shown(rig.a)
    rig.a.press("BACK")
    choose(rig.a, "hints")
    choose(rig.a, "From the hint")
    for _word in range(2):
        if prompt(rig) == "look":
            assert play_word(rig, rig.a, ["ox"], {}) == "ox"
        else:
            assert "purr" in shown(rig.a) and "cat" not in shown(rig.a).lower()
            answer(rig, rig.a, "cat", "cat")
    assert score(rig, rig.a) == (2, 2, 0)


def test_one_reads_while_the_other_writes_and_they_change_roles(with_lists):
    sentences = {"cat": "The cat purrs.", "ox": "An ox pulls."}
    rig = with_lists(week=[f"{word}: {sentence}" for word, sentence in sentences.items()])
    rig.a.press("S", "ENTER", "ENTER")
    choose(rig.a, "Read to me")

    def dictate(reader, writer, slip=""):
        word = word_shown(reader, sentences)
        assert sentences[word] in reader.oled.text() and word not in shown(writer)
        assert (writer.led, reader.led) == (True, False)
        reader.press(*word, "ENTER")  # the reader's keys answer nothing
        answer(rig, writer, word, word + slip)

    dictate(rig.b, rig.a)
    rig.b.press("MENU")
    choose(rig.b, "Change roles")
    new_name(rig.b, "BEN")
    dictate(rig.a, rig.b, slip="x")
    rig.boot()
    dictate(rig.a, rig.b)
    dictate(rig.a, rig.b)
    assert score(rig, rig.b) == (2, 1, 1)
    rig.a.press("ENTER")
    assert score(rig, rig.a) == (2, 1, 0)
    dictate(rig.b, rig.a)
    assert (score(rig, rig.a), rig.status()["phase"]) == ((2, 2, 0), "over")


def test_two_children_work_at_once_on_their_own_lists(with_lists):
    rig = with_lists(easy=(easy := ["ox", "cat"]), hard=(hard := ["rhythm", "queue", "yacht"]))
    rig.a.press(*START)
    word = word_shown(rig.a, easy)
    rig.a.press("ENTER", word[0])
    rig.b.press("ENTER", "ENTER")
    choose(rig.b, "hard")
    choose(rig.b, "Read to me")
    assert "busy" in shown(rig.b)
    rig.b.press("BACK", "ENTER")
    play_word(rig, rig.b, hard, dict.fromkeys(hard, "z"))
    answer(rig, rig.a, word, word[1:])
    rig.boot()
    play_round(rig, rig.a, easy)
    assert (score(rig, rig.a), rig.status()["phase"]) == ((2, 2, 0), "play")
    rig.a.press("MENU")
    play_round(rig, rig.b, hard)
    assert score(rig, rig.b) == (3, 2, 1)
    rig.b.press("MENU")
    assert rig.daemon.engine.saved.scores["spelling"] == {"a": [2, 0], "b": [2, 1]}


@pytest.mark.parametrize(
    ("drawing", "stages"), [("gallows", [6, 6, 8, 11]), ("snowman", [11, 11, 6, 0])]
)
def test_the_dial_moves_only_on_a_right_word_and_hangs_nobody(with_lists, drawing, stages):
    rig = with_lists(week=(words := ["ox", "cat"]))
    change_setting(rig, "Drawing", drawing)
    rig.a.press(*START)
    seen = [rig.a.dial.stage]
    for slips in (dict.fromkeys(words, "z"), {}, {}):
        play_word(rig, rig.a, words, slips)
        seen.append(rig.a.dial.stage)
    assert (seen, rig.b.dial.stage) == (stages, 11)


def test_neither_a_double_tap_nor_a_long_think_costs_anything(with_lists):
    rig = with_lists(week=["ox"])
    rig.a.press("S", "ENTER", "ENTER")
    tap(rig, rig.a, "ENTER")
    rig.a.press("ENTER")
    assert prompt(rig) == "look"
    rig.a.press("ENTER", "ENTER", "O")
    rig.wait(120)
    rig.a.press("X")
    tap(rig, rig.a, "ENTER")
    rig.a.press("ENTER")
    assert (prompt(rig), score(rig, rig.a)) == ("next", (1, 1, 0))


def test_a_word_that_a_power_cut_made_the_child_forget_can_be_looked_at_again(with_lists):
    rig = with_lists(week=["ox"])
    rig.a.press(*START, "ENTER")
    rig.boot()
    rig.a.press("ENTER")
    assert "Forgot it? Press MENU" in shown(rig.a)
    rig.a.press("MENU")
    choose(rig.a, "Look again")
    assert (play_round(rig, rig.a, ["ox"]), score(rig, rig.a)) == (["ox"], (1, 1, 0))


@pytest.mark.parametrize("way", ["From the hint", "Read to me"])
def test_a_word_that_is_told_cannot_be_looked_at(with_lists, way):
    rig = with_lists(week=["ox: It pulls."])
    rig.a.press("S", "ENTER", "ENTER")
    choose(rig.a, way)
    rig.a.press("ENTER")
    assert "Have a go" in shown(rig.a)
    rig.a.press("MENU", "LEFT")
    assert "Look" not in shown(rig.a)


def test_a_board_without_a_list_plays_a_starter_list(rig):
    rig.a.press(*START)
    assert prompt(rig) == "look"


def test_a_list_that_cannot_be_used_says_why(with_lists):
    rig = with_lists(week=["1 2 3"])
    rig.a.press("S", "ENTER", "ENTER")
    assert "no words to play" in " ".join(rig.a.oled.text())
    rig.a.press("BACK", "BACK", "BACK")
    assert rig.status()["game"] is None


def test_playing_again_does_not_lengthen_the_saved_game(with_lists):
    rig, lengths = with_lists(week=["ox"]), set()
    rig.a.press(*START)
    for _round in range(3):
        play_round(rig, rig.a, ["ox"])
        rig.a.press("ENTER")
        lengths.add(len(rig.daemon.engine.saved.current.game.moves))
    assert lengths == {0}


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.long) for n in range(1, 9))]
)
def test_any_keys_at_both_trays_leave_a_game_that_resumes(with_lists, seed):
    rig, rng = with_lists(one=["a: b", "b: a"], two=["a"]), Random(seed)
    keys = [*["ENTER"] * 12, *"AAAB", *["RIGHT", "BACK"] * 3, "LEFT", "MENU", "GUESS"]
    for _press in range(300 if seed == 0 else 1500):
        tray = rng.choice((rig.a, rig.b))
        if rig.status()["game"] is None:
            rig.boot()
            tray.press("S")
        elif "SWITCH OFF" in shown(tray) or rng.random() < 0.005:
            rig.boot()
            assert rig.status()["game"] == "spelling"
        else:
            tray.press(rng.choice(keys))
    assert not [line for line in rig.log if "damaged" in line]
