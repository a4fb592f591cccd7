"""The real commands, unchanged, through the real libraries, on simulated Linux devices."""

import json
import re
import subprocess
import sys
import time
from importlib.util import find_spec
from pathlib import Path

import pytest

from tests.sim.support import Executed, command, execute
from wordtray.cli.main import main
from wordtray.daemon.screen_stack import ENTER_GUARD_S
from wordtray_hw.board.loader import board_file as stock_file
from wordtray_sim import Table

WORDTRAY = command("wordtray")
ON_A_TERMINAL = """import os, sys
near, far = os.openpty()
os.set_inheritable(near, True)
os.dup2(far, 0)
os.execvp(sys.argv[1], sys.argv[1:])"""
CLEAN_GAME = ["ready", "a game of hangman begins", "stopped"]
NEEDS_LGPIO = pytest.mark.skipif(
    not find_spec("lgpio"), reason="lgpio has no wheel for this Python"
)
USING_GPIOD = 'using gpiod, as wordtray was installed without its "lgpio" extra'
A_NOTE = """import os, time
from wordtray_hw.runtime.pi import open_pins
with open_pins("gpiod") as pins:
    piezo = pins.pin(12)
    piezo.output_with_state(False)
    piezo.frequency, piezo.state = 100, 0.5
    time.sleep(1.5)
assert open(f"/proc/self/task/{os.getpid()}/children").read() == ''"""
LEAVE_A_COIL_ON = """import gpiod, os
from gpiod.line import Direction, Value
on = gpiod.LineSettings(Direction.OUTPUT, output_value=Value.ACTIVE)
held = gpiod.request_lines("/dev/gpiochip0", {17: on})
os._exit(1)"""


@pytest.fixture
def folders(tmp_path):
    """Of a calibrated board."""
    Table(tmp_path, boot=False).close()
    return ["--state-dir", tmp_path, "--runtime-dir", tmp_path, "--config-dir", tmp_path]


def status(folders):
    return json.loads(subprocess.check_output([WORDTRAY, "status", "--json", *folders[:2]]))


def play_hangman(board):
    board.wait_for_daemon()
    board.press("a", "H ENTER LEFT LEFT LEFT LEFT ENTER ENTER A T ENTER")
    board.press("b", "G O ENTER")
    board.press("a", "Z ENTER")
    board.press("b", "A ENTER GUESS A T ENTER")
    board.wait_for_text("b", "YOU WIN")
    assert board.ask(look="b")["stage"] == 10


@pytest.mark.parametrize(
    ("pi", "gpio"),
    [
        pytest.param([], [], id="Zero 2 W"),
        pytest.param(["--pi", "5", "--gpiochip", "15"], [], id="Pi 5 with chip 15"),
        pytest.param(["--pi", "4"], ["--gpio", "rpigpio"], id="RPi.GPIO"),
        pytest.param([], ["--gpio", "lgpio"], id="lgpio", marks=NEEDS_LGPIO),
    ],
)
def test_a_whole_game_and_a_clean_stop(folders, pi, gpio):
    with Executed(WORDTRAY, "run", *folders, *gpio, options=pi) as board:
        play_hangman(board)
        assert [status(folders)[key] for key in ("winner", "faults")] == [1, []]
        assert ("_lgpio" in Path(f"/proc/{board.program_id()}/maps").read_text()) == (
            "lgpio" in gpio
        )
        assert board.stop() == (0, [], CLEAN_GAME)  # a coil left on would add a line


@pytest.mark.parametrize("board", ["kit", "starter"])
def test_with_no_board_file_it_plays_on_whichever_stock_board_it_finds(tmp_path, board):
    Table(tmp_path, board=board, boot=False).close()  # for its calibration
    folders = ["--state-dir", tmp_path, "--runtime-dir", tmp_path, "--config-dir", tmp_path]
    with Executed(WORDTRAY, "run", *folders, options=["--board", board]) as running:
        running.wait_for_daemon()
        running.press("b", "H")
        running.wait_for_text("a", "PLAY AGAINST")
        assert status(folders)["problems"] == []


def test_a_library_that_is_not_installed_gives_way_to_gpiod(folders):
    without_lgpio = "import sys; sys.modules['lgpio'] = None; import wordtray.__main__"
    with Executed(sys.executable, "-c", without_lgpio, "run", *folders, "--gpio", "lgpio") as board:
        board.wait_for_daemon()
        assert board.stop() == (0, [], [USING_GPIOD, "ready", "stopped"])


def test_the_piezo_sounds_through_gpiod_and_its_process_ends_with_the_program(tmp_path):
    trace = tmp_path / "pins.vcd"
    assert execute(sys.executable, "-c", A_NOTE, options=["--trace", trace]) == (0, [], [])
    code = re.search(r"(\S+) gpio12 ", text := trace.read_text())[1]
    assert "01" * 10 in "".join(re.findall(rf"^([01]){code}$", text, re.MULTILINE))


def from_a_closed_folder(tmp_path):
    (closed := tmp_path / "home").mkdir()
    return ["sh", "-c", 'cd "$0" && chmod 0 . && ! (cd "$0") 2>/dev/null && exec "$@"', closed]


def test_it_may_be_started_from_a_folder_that_it_cannot_enter(folders, tmp_path):
    with Executed(*from_a_closed_folder(tmp_path), WORDTRAY, "run", *folders) as board:
        play_hangman(board)
        assert board.stop() == (0, [], CLEAN_GAME)


def test_the_self_test_passes(folders, tmp_path):
    checks = ["--only", "chips", "--only", "bus"]
    code, report, errors = execute(
        *from_a_closed_folder(tmp_path), WORDTRAY, "selftest", *folders, *checks
    )
    assert (code, "Traceback" in "".join(errors)) == (0, False), (report, errors)
    assert [line.count(" at 0x") for line in report[:3]] == [1, 3, 3]


def test_the_self_test_finds_a_data_line_held_low(folders):
    fault = ["--fault", "bus:sda_low"]
    code, report, _ = execute(WORDTRAY, "selftest", *folders, "--only", "chips", options=fault)
    assert code == 1
    assert any(line.startswith("FAULT") and "SDA" in line for line in report)


def test_a_dial_is_calibrated(tmp_path):
    text = stock_file("reference").read_text()
    board_file = tmp_path / "board.toml"
    board_file.write_text(text[: text.index("[b.dial]")] + text[text.index("[b.led]") :])
    options = ["--state-dir", tmp_path, "--config-dir", tmp_path, "--board", board_file]
    on_a_terminal = [sys.executable, "-c", ON_A_TERMINAL]
    program = *on_a_terminal, *from_a_closed_folder(tmp_path), WORDTRAY, "calibrate", *options
    with Executed(*program, options=["--board", board_file]) as board:
        for question in ("bring", "exactly", "is the 10"):
            board.wait_for_text("a", question)
            time.sleep(ENTER_GUARD_S)
            board.tell(press="a", keys=["ENTER"])  # the last may end it before it answers
        code, report, errors = board.finish()
    assert (code, "wordtray-sim" in "".join(errors)) == (0, False), (report, errors)
    Table(tmp_path / "true", board=board_file, boot=False).close()
    found, true = (
        json.loads((folder / "calibration.json").read_text())["dials"]["a"]["steps_per_turn"]
        for folder in (tmp_path, tmp_path / "true")
    )
    assert found == pytest.approx(true, abs=10)


def test_coils_off_frees_a_motor_that_was_left_on(folders):
    crashed = ["sh", "-c", '"$0" -c "$1"; shift; "$@"', sys.executable, LEAVE_A_COIL_ON]
    hot = "wordtray-sim: motor A was left on, and gets hot"
    assert execute(*crashed, "true", cwd=folders[1]) == (0, [], [hot])
    assert execute(*crashed, WORDTRAY, "coils-off", *folders, cwd=folders[1]) == (0, [], [])


def test_a_pin_that_is_taken_costs_only_its_part(folders):
    with Executed(WORDTRAY, "run", *folders, options=["--fault", "gpio18:busy"]) as board:
        board.wait_for_daemon()
        board.wait_for_text("b", "GPIO 18")
        assert status(folders)["faults"] == ["a.dial"]
        assert board.stop()[0] == 0


def test_verbose_logs_each_failed_transfer(folders):
    fault = ["--fault", "b.sensor:unplugged"]
    with Executed(WORDTRAY, "run", "--verbose", *folders, options=fault) as board:
        board.wait_for_daemon()
        assert "I2C: 0x36 on channel 1 failed: errno 121, Remote I/O error" in board.stop()[2]


@pytest.mark.skipif(Path("/dev/gpiochip0").exists(), reason="this may be a Pi")
@pytest.mark.parametrize("name", ["run", "coils-off"])
def test_off_a_pi_one_line_points_to_the_simulator(tmp_path, capsys, name):
    assert main([name, "--state-dir", str(tmp_path)]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert "not a Raspberry Pi" in line
    assert "wordtray-sim" in line
