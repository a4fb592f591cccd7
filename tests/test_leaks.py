"""The soak's search for secrets finds what is planted, and excuses no more than it must."""

import pytest

from tests.leaks import LeakCheck, is_telling
from tests.support import ask_hangman, guess, shown, start_hangman
from wordtray.games.hangman.screens.base import HangmanScreen
from wordtray.games.hangman.screens.secret_word import WordScreen
from wordtray.games.hangman.screens.turn import TurnScreen
from wordtray.games.practice.screens.call import CallScreen


def look(rig):
    return LeakCheck(rig).look(thoroughly=True)


def plant(monkeypatch, screen_class, leak):
    def draw(screen, canvas, tray, real=screen_class.draw):
        real(screen, canvas, tray)
        leak(screen.state, canvas, "ab".index(tray))

    monkeypatch.setattr(screen_class, "draw", draw)


def test_a_screen_that_looks_like_an_ending_is_not_excused(rig, monkeypatch):
    start_hangman(rig)
    assert look(rig) == 2
    plant(monkeypatch, TurnScreen, lambda state, to, seat: to.bar(f"MENU={state.hunted(seat)}"))
    with pytest.raises(AssertionError, match="shows in"):
        look(rig)


def test_the_menu_may_show_ones_own_word_and_not_the_other(rig, monkeypatch):
    start_hangman(rig)
    rig.a.press("MENU")
    assert "PLANET" in shown(rig.a) and look(rig)
    monkeypatch.setattr(HangmanScreen, "own_secret", lambda screen, _tray: screen.state.hunted(0))
    rig.a.press("MENU", "MENU")
    with pytest.raises(AssertionError, match="GARDEN shows in"):
        look(rig)


def test_a_word_that_both_set_is_excused_only_where_ones_own_stands(rig, monkeypatch):
    start_hangman(rig, "planet", "planet")
    rig.a.press("MENU")
    assert "PLANET" in shown(rig.a) and look(rig)
    plant(monkeypatch, TurnScreen, lambda state, to, seat: to.bar(state.hunted(seat)))
    with pytest.raises(AssertionError, match="shows in"):
        look(rig)


@pytest.mark.parametrize("place", ["log", "screen"])
def test_a_word_that_its_hunter_is_typing_is_excused_nowhere_else(rig, monkeypatch, place):
    ask_hangman(rig.a)
    rig.a.press(*"PLANET", "ENTER")
    rig.b.type("planet")
    assert look(rig)
    if place == "log":
        rig.daemon.engine.services.log.info("set PLANET")
    else:
        plant(monkeypatch, WordScreen, lambda state, to, seat: to.bar(state.hunted(seat)))
    with pytest.raises(AssertionError, match=r"in the log|shows in"):
        look(rig)


def test_an_old_picture_is_excused_only_if_it_was_seen_by_right(rig, monkeypatch):
    check = LeakCheck(rig)
    start_hangman(rig)
    guess(rig.a, "G", "garden")
    check.look(thoroughly=True)
    ending = rig.b.oled.image()
    monkeypatch.setattr(rig.b.oled, "image", lambda: ending)
    rig.a.press("ENTER", *"PLANET", "ENTER")
    check.look(thoroughly=True)  # B has not left the last result
    with pytest.raises(AssertionError, match="shows in"):
        look(rig)
    rig.b.press("G")
    assert "PLANET" in shown(rig.b) and check.look(thoroughly=True)
    with pytest.raises(AssertionError, match="shows in"):
        look(rig)


def test_a_word_of_practice_is_sought_too(make_rig, tmp_path, monkeypatch):
    (tmp_path / "words").mkdir()
    (tmp_path / "words/week.txt").write_text("giraffe")
    rig = make_rig(config_dir=tmp_path)
    rig.a.press("P", "ENTER")
    assert look(rig)
    plant(monkeypatch, CallScreen, lambda state, to, _seat: to.bar(state.word.spelling))
    with pytest.raises(AssertionError, match="giraffe shows in"):
        look(rig)


def test_the_boards_own_wording_is_no_leak():
    assert [is_telling(word) for word in ("COMPUTER", "PALABRA", "GARDEN")] == [False, False, True]
