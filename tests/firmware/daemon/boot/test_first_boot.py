import pytest

from tests.firmware.test_screens import flaws
from tests.support import choose, pixels, shown, start_hangman
from wordtray.system.languages import LANGUAGES
from wordtray_hw.drivers.calibration import read_calibrations
from wordtray_sim.assembly.builder import Builder
from wordtray_sim.models.stepper import Mechanism

OFFER = "Press GUESS to test"


@pytest.fixture
def new_board(make_rig):
    return make_rig(calibrated=False, mechanisms=dict.fromkeys("ab", Mechanism(1024)))


def let_a_builder_answer(rig, until):
    builder = rig.current_boot.start(Builder(rig.bench).use_the_board(answers_on="a"))
    deadline = rig.now + 300
    while until not in shown(rig.a):
        assert rig.now < deadline, shown(rig.a)
        rig.wait(1)
    builder.cancel()


def test_guess_leads_through_self_test_and_calibration_once(new_board):
    rig = new_board
    assert OFFER in shown(rig.a)
    assert OFFER in shown(rig.b)
    rig.b.hold("GUESS")
    rig.wait(0.1)
    rig.b.release("GUESS")
    let_a_builder_answer(rig, until="No fault found")
    rig.a.press("BACK")
    choose(rig.a, "Now")
    let_a_builder_answer(rig, until="is calibrated")
    rig.a.press("BACK")
    assert "Hangman" in shown(rig.a)
    assert set(read_calibrations(rig.folders.state)[0]) == {"a", "b"}
    rig.boot()
    assert "Hangman" in shown(rig.a)


def test_calibration_can_be_put_off(new_board):
    new_board.a.press("GUESS")
    while "SET UP THE DIALS?" not in shown(new_board.a):
        assert new_board.now < 300
        new_board.a.press("MENU")
        new_board.wait(0.4)
    for language in LANGUAGES:
        assert not list(flaws(new_board.daemon.screens.draw("a", language)))
    choose(new_board.a, "Later")
    assert "Hangman" in shown(new_board.a)


@pytest.mark.parametrize("keys", ["ENTER", "W", "RIGHT RIGHT ENTER", "LEFT", "BACK", "MENU", "Q"])
def test_every_other_key_does_what_it_does_at_home(new_board, keys):
    new_board.a.press(*keys.split())
    through_the_offer = pixels(new_board)[0]
    new_board.boot()
    new_board.a.press("BACK", *keys.split())
    assert pixels(new_board)[0] == through_the_offer
    assert OFFER not in shown(new_board.a)


def test_a_game_under_way_comes_first(new_board):
    start_hangman(new_board)
    new_board.boot()
    assert new_board.status()["game"] == "hangman"
    assert OFFER not in shown(new_board.a)


def test_another_problem_is_still_named(new_board):
    new_board.inject("b.sensor", "unplugged")
    assert "is unplugged" in shown(new_board.a)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_offer_fits(new_board, language):
    assert not list(flaws(new_board.daemon.screens.draw("a", language)))
