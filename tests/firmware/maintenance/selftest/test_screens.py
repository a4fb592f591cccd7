"""The self-test from the board's own menu."""

import pytest

from tests.firmware.maintenance.selftest.journeys import JOURNEYS, start_self_test, tap
from tests.support import change_setting, choose, pixels, shown
from wordtray_sim.assembly.builder import Builder


def until_the_outcome(rig, tray):
    for _second in range(600):
        if "BACK closes" in shown(tray):
            return
        rig.wait(1)
    raise AssertionError(shown(tray))


def test_one_dead_display_and_one_dead_keypad_leave_enough_to_find_both(rig):
    rig.bench.harness.cut("a.oled.SCL", "b.expander.GND")
    rig.wait(2)
    start_self_test(rig)
    rig.current_boot.start(Builder(rig.bench).use_the_board(answers_on="a"))
    until_the_outcome(rig, rig.b)
    assert "Tray A display | does not answer | Check OLED SCL | ◀ 1/4" in shown(rig.b)
    rig.a.press("RIGHT")
    assert "Tray B keypad | does not answer | Check MCP23017 GND" in shown(rig.b)
    assert "self-test: ok       Tray A: 32 keys work." in rig.log
    rig.a.press("BACK")
    assert "Hangman" in shown(rig.b)
    assert (rig.a.dial.stage, rig.b.dial.stage) == (11, 11)


def all_pages(tray):
    pages = [shown(tray)]
    while (tray.press("RIGHT"), shown(tray))[1] != pages[-1]:
        pages.append(shown(tray))
    return " || ".join(pages)


@pytest.mark.parametrize(
    ("language", "stuck", "jammed", "skipped"),
    [
        ("English", "has a stuck key", "Is it jammed, or the", "Piezo | was not tested: | you"),
        ("Español", "tecla atascada", "¿Está atascado, o el", "Zumbador | sin probar: | lo has"),
    ],
)
def test_the_oled_names_the_stuck_key_gives_the_advice_and_lists_what_was_skipped(
    rig, language, stuck, jammed, skipped
):
    change_setting(rig, "Language", language)
    rig.inject("a.dial", "jammed")
    rig.b.hold("Q")
    rig.wait(1)
    start_self_test(rig)
    while "◀" not in shown(rig.a):
        rig.a.press("MENU")
        rig.wait(1)
    pages = all_pages(rig.a)
    assert f"{stuck} | Q | " in pages and jammed in pages and skipped in pages
    assert "..." not in pages and "IN4" in pages  # the last of the wires in doubt
    skips = [line for line in rig.log if line.startswith("self-test: skipped")]
    assert pages.count(skipped.split(" | ")[1]) == len(skips) > 4


def test_keys_that_never_come_are_not_called_dead(make_rig):
    rig = make_rig(board="starter")
    choose(rig.a, "Self-test")
    rig.a.press("ENTER", "ENTER", "A")
    until_the_outcome(rig, rig.a)
    assert "No fault found | Not tested: 3" in shown(rig.a)


@pytest.mark.parametrize("yes", ["ENTER", "MENU"])
def test_menu_skips_the_keys_as_the_screen_says_and_is_no_fault(make_rig, yes):
    rig = make_rig(board="starter")
    choose(rig.a, "Self-test")
    rig.a.press("ENTER", "ENTER", "A", "B")
    for panel in ("Tray A", "Tray B", "Dice panel"):
        assert panel in shown(rig.a) and shown(rig.a).endswith("MENU skips")
        rig.a.press("MENU")
        assert "Skip" in shown(rig.a)
        rig.a.press(yes)
    assert "No fault found | Not tested: 3" in shown(rig.a)
    assert "self-test: skipped  Tray A: 30 keys: you skipped it." in rig.log


def test_keys_are_wanted_at_the_tray_under_test_and_else_at_the_other(make_rig):
    rig = make_rig(board="starter")
    choose(rig.a, "Self-test")
    rig.a.press("ENTER", "ENTER")
    assert rig.daemon.keys_wanted() == ["a"]
    rig.a.press("MENU", "ENTER")
    assert rig.daemon.keys_wanted() == ["b"]
    while "gave" not in shown(rig.a):
        rig.wait(2)
    assert rig.daemon.keys_wanted() == ["a"]


def test_a_double_tap_answers_one_question(make_rig):
    rig = make_rig(board="starter")
    start_self_test(rig)
    tap(rig, rig.a, "ENTER")
    rig.a.press("ENTER")
    assert "Is the pattern on | display B" in shown(rig.a)


def test_menu_stops_a_turning_dial_and_leaves_the_coils_off(rig):
    start_self_test(rig)
    rig.a.press("ENTER")
    tap(rig, rig.a, "ENTER")
    rig.wait(2)
    assert rig.a.dial.energised
    rig.b.press("MENU")
    assert "Hangman" in shown(rig.a)
    assert (rig.a.dial.stage, rig.a.dial.energised) == (11, False)


@pytest.mark.parametrize("journey", JOURNEYS)
def test_each_stop_of_a_journey_is_a_screen_of_its_own(rig, journey):
    screens = [pixels(rig)[0] for _name in journey(rig)]
    assert len(set(screens)) == len(screens)
    assert "BACK closes" in shown(rig.a)
