"""A game that fails costs only itself."""

import asyncio
import sys
from enum import Enum

import pytest
from PIL import Image

from tests.firmware.engine.counting import Add, Counting, CountScreen, Setup, variant
from tests.support import change_setting, choose, guess, shown, start_hangman
from wordtray.engine.game_error import GameError
from wordtray.plugin import GameSetting, GameStatus, translator


def fail(*_arguments):
    raise KeyError("oops")


def at_two(then, otherwise=None):
    """A screen's method that goes wrong once the total is 2."""

    def method(screen, *arguments):
        chosen = then if screen.state == 2 else otherwise
        return chosen and chosen(screen, *arguments)

    return method


async def failing_task():
    fail()


async def empty_task():
    return None


async def cancelled_task():
    raise asyncio.CancelledError


def two_or(value, otherwise):
    return property(lambda screen: value() if screen.state == 2 else otherwise)


FAULTS = {
    "exit": {"led": at_two(lambda *_: sys.exit(1))},
    "animation": {"animation_s": two_or(lambda: None, 0)},
    "flag": {"takes_every_key": two_or(fail, False)},
    "image": {
        "draw": at_two(lambda _s, canvas, _t: setattr(canvas, "image", Image.new("L", (9, 9))))
    },
    "status of another type": {"status": at_two(lambda _: [1], CountScreen.status)},
    "instant task": {"background_task": at_two(lambda _: empty_task)},
    "cancelled task": {"background_task": at_two(lambda _: cancelled_task)},
    "StopIteration": {"computer_move": at_two(lambda _: lambda: next(iter(())))},
    "key": {"play": lambda screen, press: (screen.make(Add(1)), screen.state == 2 and fail())[0]},
    "drawing": {"draw": at_two(fail, CountScreen.draw)},
    "led": {"led": at_two(fail)},
    "stage": {"stage": at_two(lambda *_: 12)},
    "status": {"status": at_two(lambda _: {"phase": {1}, "x": {2}}, CountScreen.status)},
    "task": {"background_task": at_two(lambda _: failing_task)},
    "computer": {"computer_move": at_two(lambda _: fail)},
    "untagged move": {"computer_move": at_two(lambda _: lambda: type("X", (Add,), {})(1))},
    "mistyped move": {"computer_move": at_two(lambda _: lambda: Add(0.5))},
    "tune": {"led": at_two(lambda screen, _: screen.context.play([(-5, 1)]))},
    "no screen": {"play": lambda s, _: s.make(Add(1)) if s.state == 0 else "next"},
}


def win_and_mute(rig):
    change_setting(rig, "Sound", "off")
    start_hangman(rig, "at", "go")
    guess(rig.a, "G", "go")
    rig.a.press("MENU")


def assert_nothing_else_was_lost(rig):
    assert not list(rig.folders.state.glob("damaged-*"))
    choose(rig.a, "Scores")
    assert "Tray A 1 0" in rig.a.oled.text()
    rig.a.press("BACK")
    choose(rig.a, "Settings")
    assert "Sound off" in rig.a.oled.text()


@pytest.mark.parametrize("where", FAULTS)
def test_an_error_in_a_game_leads_home_and_stays_there(install, make_rig, where):
    install(variant(FAULTS[where]))
    rig = make_rig(raise_game_errors=False)
    win_and_mute(rig)
    rig.a.press("C", "A", "A")
    assert "Counting | went wrong, sorry" in shown(rig.b)
    assert rig.status()["game"] is None
    assert sum("error in the game counting" in line for line in rig.log) == 1
    rig.boot()
    assert (rig.status()["game"], rig.status()["problems"]) == (None, [])
    assert_nothing_else_was_lost(rig)


@pytest.mark.parametrize("where", ["key", "drawing", "task", "computer"])
def test_under_a_table_the_error_fails_the_test(install, make_rig, where):
    install(variant(FAULTS[where]))
    with pytest.raises(KeyError, match="oops"):
        make_rig().a.press("C", "A", "A")


@pytest.mark.parametrize("broken", [{"screen": {"draw": fail}}, {"play": fail}, {"opening": fail}])
def test_an_error_while_resuming_is_not_taken_for_damage(install, make_rig, broken):
    install(Counting())
    rig = make_rig(raise_game_errors=False)
    win_and_mute(rig)
    rig.a.press("C", "A")
    install(variant(**broken))
    rig.boot()
    assert "went wrong" in shown(rig.a)
    assert "KeyError: 'oops'" in rig.status()["problems"][0]
    rig.a.press("BACK")
    assert_nothing_else_was_lost(rig)


def test_an_error_in_a_set_up_question_leads_home(install, make_rig):
    install(variant(ask=fail))
    rig = make_rig(raise_game_errors=False)
    rig.a.press("C")
    assert "went wrong" in shown(rig.a)
    rig.a.press("H")
    assert (rig.status()["game"], rig.status()["problems"]) == ("hangman", [])


def test_the_message_of_a_game_with_secrets_stays_out_of_the_log(install, make_rig):
    install(variant({"play": lambda *_: {}["planet".upper()]}, has_secrets=True))
    rig = make_rig(raise_game_errors=False)
    rig.a.press("C", "A")
    assert "KeyError" in "".join(rig.log)
    assert "PLANET" not in "".join(rig.log) + str(rig.status())


def test_the_saved_game_of_an_uninstalled_game_waits_for_it(install, make_rig):
    install(Counting())
    rig = make_rig()
    win_and_mute(rig)
    rig.a.press("C", "A", "A")
    install()
    rig.boot()
    assert "counting | is not installed" in shown(rig.a)
    rig.a.press("BACK")
    assert_nothing_else_was_lost(rig)
    install(Counting())
    rig.boot()
    assert "total 2" in shown(rig.a)


def test_text_that_runs_off_the_oled_is_named_and_play_goes_on(install, make_rig):
    install(variant({"draw": lambda _s, canvas, _t: canvas.hint("twenty-two characters!")}))
    rig = make_rig()
    with pytest.raises(GameError, match='"twenty-two characters!" is too long for its line'):
        rig.a.press("C")
    rig.a.press("A")
    assert rig.status()["total"] == 1


Light = Enum("Light", "RED GREEN")
MISTAKES = {
    "state cannot be an Enum": {"opening": lambda *_: Light.RED},
    'cannot have "phase" in `extra`': {"status": lambda *_: GameStatus("play", extra={"phase": 1})},
    'the phrase "Go" was put in a string': {
        "screen": {"draw": lambda _s, canvas, _t: canvas.hint(f"{translator(__file__)('Go')}!")}
    },
    "animation_s must be a number of seconds, not NoneType": {"screen": {"animation_s": None}},
    "background task ends at once": {"screen": {"background_task": lambda _: empty_task}},
    "past the limit of 5 MB": {
        "ask": lambda _g, context, *_: [context.keep(name, "x" * 2_550_000) for name in "ab"]
    },
}


@pytest.mark.parametrize("cause", MISTAKES)
def test_a_common_mistake_is_named_and_the_next_boot_is_sound(install, make_rig, cause):
    install(variant(**MISTAKES[cause]))
    rig = make_rig(raise_game_errors=False)
    rig.a.press("C")
    assert "went wrong" in shown(rig.a)
    assert cause in rig.status()["problems"][0]
    rig.boot()
    assert (rig.status()["game"], rig.status()["problems"]) == (None, [])


def test_a_secret_that_is_too_long_for_its_line_stays_out_of_the_log(install, make_rig):
    draw = {"draw": lambda _s, canvas, _t: canvas.secret(20, "PLANETARIUMS", scale=2)}
    install(variant(draw, has_secrets=True))
    rig = make_rig(raise_game_errors=False)
    rig.a.press("C")
    assert '"************" is too long' in "".join(rig.log)
    assert "PLANET" not in "".join(rig.log)


def test_a_stopped_games_tune_is_not_played(install, make_rig):
    install(variant({"play": lambda screen, _: (screen.context.play([(440, 0.1)]), fail())}))
    rig = make_rig(raise_game_errors=False)
    rig.a.press("C", "A")
    rig.wait(1)
    assert (rig.status()["game"], rig.sounds) == (None, [])


def test_a_game_has_its_own_setting_and_kept_values(install, make_rig):
    step = GameSetting("step", "Step", {1: "one", 5: "five"})

    def ask(_game, context, _tray, begin):
        context.keep("starts", (context.kept("starts", int) or 0) + context.setting(step))
        assert context.kept("starts", str) is None
        return begin(Setup(context.kept("starts", int)))

    install(variant(ask=ask, settings=[step]), variant(ask=ask, name="other", key="O"))
    rig = make_rig()
    totals = []
    for key, value in (("C", "one"), ("C", "five"), ("O", "five")):
        change_setting(rig, "Step", value)
        rig.boot()
        rig.a.press(key)
        totals.append(rig.status()["total"])
        rig.a.press("MENU", "RIGHT", "RIGHT", "ENTER", "RIGHT", "ENTER")
    assert totals == [1, 6, 1]


def test_an_animation_runs_to_its_end_unless_a_key_comes_on_its_tray(install, make_rig):
    def draw(screen, canvas, _tray):
        canvas.centred(24, "moving" if canvas.elapsed_s < 1 else f"still {screen.state}")

    install(variant({"animation_s": 1, "draw": draw}))
    rig = make_rig()
    rig.a.press("C")
    assert shown(rig.a) == "still 0"
    rig.a.hold("A")
    rig.wait(0.2)
    assert shown(rig.a) == "moving"
    rig.b.hold("Z")
    rig.wait(0.05)
    assert (shown(rig.a), shown(rig.b)) == ("moving", "still 1")
