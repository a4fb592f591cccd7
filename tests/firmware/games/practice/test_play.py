import pytest

from tests.firmware.games.practice.playing import abandon, call, lose, player, spell, word_in_play
from tests.firmware.players.naming import sit_down
from tests.support import change_setting, choose, shown, tap
from wordtray.words import stock

# No two have the same blanks.
WEEK = {
    "beautiful": "very pretty",
    "Christmas Eve": "the night before",
    "don't": "do not",
    "ice cream": "cold and sweet",
    "merry-go-round": "it turns at the fair",
    "responsibilities": "things you must do",
    "café": "a place for tea",
    "naïve": "",
    "ox": "",
    "cat": "it purrs",
    "planet": "",
    "library": "",
    "February": "a cold month",
    "strawberry": "",
}


@pytest.fixture
def start(make_rig, tmp_path):
    """Starts Practice on a list with this text."""
    (tmp_path / "words").mkdir()

    def start(text, language=None):
        (tmp_path / "words/week.txt").write_text(text)
        rig = make_rig(config_dir=tmp_path)
        if language:
            change_setting(rig, "Language", language)
        rig.a.press("P", "ENTER")
        return rig

    return start


def test_a_weeks_list_is_practised_to_its_end_through_a_power_cut(start):
    rig = start("\n".join(f"{word} - {hint}" if hint else word for word, hint in WEEK.items()))
    order = []
    while rig.status()["phase"] != "over":
        tray, word = (rig.a, rig.b)[len(order) % 2], word_in_play(rig, WEEK)
        assert player(rig)["pattern"] in shown(tray)
        tray.press("LEFT")
        assert (WEEK[word] or "no hint") in shown(tray)
        if len(order) == 7:
            call(tray, "Z")
            before = rig.status()
            rig.boot()
            assert (rig.status(), rig.a.dial.stage, rig.b.dial.stage) == (before, 10, 10)
        if word in ("don't", "café") and word not in order:
            lose(tray, word)
            assert (rig.a.dial.stage, rig.b.dial.stage) == (0, 0)
        else:
            spell(tray, word)
        rig.wait(5)
        assert word in rig.a.oled.text() and word in rig.b.oled.text()
        order.append(word)
        tray.press("ENTER")
    missed = [word for word in order[:14] if word in ("don't", "café")]
    assert (sorted(order[:14]), order[14:]) == (sorted(WEEK), missed)
    assert rig.a.oled.text()[1:-1] == ["Missed:", *missed]
    assert "12 OF 14 FOUND" in shown(rig.a)
    rig.a.press("MENU")
    assert rig.daemon.engine.saved.scores == {"practice": {"a": [12, 2], "b": [12, 2]}}

    rig.boot()
    rig.b.press("P", "ENTER")
    for _word in range(2):
        assert "Missed last time" in shown(rig.b)
        spell(rig.b, word_in_play(rig, missed))
        rig.b.press("ENTER")
    abandon(rig.b)
    rig.b.press("P", "ENTER")
    assert "Missed last time" not in shown(rig.b)


def test_punctuation_is_shown_and_a_letter_costs_one_miss_at_most(start):
    rig = start("don't")
    call(rig.a, "OZZ")
    assert (player(rig)["pattern"], player(rig)["misses"]) == ("_O_'_", 1)
    assert "Z was called before" in shown(rig.a)


@pytest.mark.parametrize(("in_use", "pattern"), [(None, "__"), ("week 2", "___")])
def test_it_starts_at_the_list_in_use_or_the_first(make_rig, tmp_path, in_use, pattern):
    (tmp_path / "words").mkdir()
    (tmp_path / "words/week 1.txt").write_text("ox")
    (tmp_path / "words/week 2.txt").write_text("cat")
    rig = make_rig(config_dir=tmp_path)
    if in_use:
        change_setting(rig, "Word list", in_use)
    rig.a.press("P", "ENTER")
    assert player(rig)["pattern"] == pattern


def test_with_no_list_it_plays_everyday_words(rig):
    rig.a.press("P", "ENTER")
    assert "WORD 1 OF 20" in shown(rig.a)
    for letter in "EAIOUSTRNLCDMPHGBFYWKVXZJQ":
        call(rig.a, letter * (rig.status()["prompt"] == "letter"))
    assert rig.a.oled.text()[1] in stock.everyday_spellings("en")


def test_in_spanish_the_n_with_a_tilde_is_a_letter_and_accents_are_shown(start):
    rig = start("PINGÜINO AÑIL", "Español")
    call(rig.a, "N")
    assert player(rig)["pattern"] == "__N___N_ ____"
    call(rig.a, "ÑPIGUOAL")
    assert rig.a.oled.text()[1] == "PINGÜINO AÑIL"
    assert "MUY BIEN" in shown(rig.a)


def test_each_tray_types_for_itself_and_may_guess_the_word(start):
    rig = start("ice cream")
    rig.a.press("GUESS", *"ICEC")
    call(rig.b, "E")
    assert "ICE C____" in shown(rig.a)
    for rest, says, misses in (("R", "whole word", 0), ("AAM", "not fit", 0)):
        rig.a.press(*rest, "ENTER")
        assert (says in shown(rig.a), player(rig)["misses"]) == (True, misses)
    rig.a.press(*"ICECREEM"[:6], *"AK", "ENTER")
    assert ("not the word" in shown(rig.a), player(rig)["misses"]) == (True, 0)
    rig.b.press("GUESS", *"ICECREAM", "ENTER")
    assert "ice cream" in rig.a.oled.text()


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ("PLANEZ", "not the word"),
        ("PLANETZ", "whole word"),
        ("PLAZ", "whole word"),
        ("FOX", "whole"),
    ],
)
def test_a_word_typed_without_guess_costs_no_life(start, typed, says):
    rig = start("planet")
    rig.a.press(*typed, "ENTER")
    assert (says in shown(rig.a), player(rig)["misses"]) == (True, 0)
    rig.a.press("Z", "P", "ENTER")  # one letter still replaces another
    assert (player(rig)["pattern"], player(rig)["misses"]) == ("P_____", 0)
    rig.a.press(*"PLANET", "ENTER")
    assert "1 of 1 found" in shown(rig.a)


def test_each_child_has_their_own_missed_words_and_their_name_on_the_screen(start):
    rig = start("ox")
    abandon(rig.a)
    sit_down(rig.a, "ANA")
    rig.a.press("P", "ENTER")
    assert ("ANA" in shown(rig.a), "ANA" in shown(rig.b)) == (True, False)
    lose(rig.a, "ox")
    for tray, comes_first in ((rig.b, False), (rig.a, True)):
        abandon(tray)
        tray.press("P", "ENTER")
        assert ("Missed last time" in shown(tray)) == comes_first


def test_a_double_tap_does_not_skip_the_word(start):
    rig = start("ox")
    rig.a.press("O", "ENTER", "X")
    tap(rig, rig.a, "ENTER")
    rig.a.press("ENTER")
    assert "ox" in rig.a.oled.text()


def test_a_long_hint_has_pages_and_does_not_give_the_word_away(start):
    rig = start(f"otter: Otters swim. {'They eat fish. ' * 7}An otter’s den is a holt.")
    rig.a.press("LEFT")
    assert "_____s swim." in shown(rig.a)
    assert "swim" not in shown(rig.b)
    rig.a.press("LEFT")
    assert "_____'s" in shown(rig.a) and "holt" in shown(rig.a)
    rig.a.press("T", "ENTER")
    assert "_TT__" in rig.a.oled.text()


def test_a_game_outlasts_an_edit_and_the_next_reads_the_list_again(start, tmp_path):
    rig = start("ox")
    (tmp_path / "words/week.txt").write_text("cat")
    rig.boot()
    spell(rig.a, "ox")
    rig.a.press("ENTER", "ENTER")
    assert player(rig)["pattern"] == "___"


def test_a_word_missed_in_an_abandoned_game_comes_first(start):
    words = ["a" * length for length in range(2, 14)]
    rig = start("\n".join(words))
    lose(rig.a, word := word_in_play(rig, words))
    for _game in range(2):
        abandon(rig.a)
        rig.a.press("P", "ENTER")
        assert word_in_play(rig, words) == word


def test_the_ending_leafs_through_many_missed_words(start):
    words = ["a" * length for length in range(2, 7)]
    rig = start("\n".join(words))
    for play in (lose, spell):
        for _word in words:
            play(rig.a, "a")
            rig.a.press("ENTER")
    first_page = rig.a.oled.text()[2:-1]
    rig.a.press("RIGHT")
    assert sorted(first_page + rig.a.oled.text()[2:-1]) == words


def test_a_list_that_cannot_be_used_says_why(start):
    rig = start("1 2 3")
    assert "no words to play" in " ".join(rig.a.oled.text())
    rig.a.press("BACK")
    choose(rig.a, "Practice")
    choose(rig.a, "Everyday words")
    assert rig.status()["phase"] == "play"
