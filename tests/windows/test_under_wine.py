"""Windows' Python, with its own code page, does what the README says. `make test-windows`."""

import os
import re
import signal
import subprocess
from pathlib import Path

import pytest

from tests.sim.web.conftest import browser, visit  # noqa: F401
from wordtray_hw.board.loader import board_file

pytestmark = pytest.mark.windows

PYTHON = Path(__file__).parents[2] / "tools/wine-python"
PATIENCE_S = 600  # the first run installs
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}

HANGMAN = """
import sys
from wordtray_sim import Table

with Table() as table:
    table.a.press("H", "ENTER", "ENTER", "ENTER")
    for tray, word in ((table.a, "planet"), (table.b, "garden")):
        tray.type(word)
        tray.press("ENTER")
    table.a.press("Z", "ENTER")
    before = table.a.oled.text()
    table.cut_power()
    assert table.a.oled.text() == []
    table.boot()
    assert table.a.oled.text() == before
    table.b.press("P", "ENTER", "GUESS")
    table.b.type("planet")
    table.b.press("ENTER")
    print(sys.platform, table.a.dial.stage, ascii(table.b.oled.text()), table.status()["problems"])
"""


def python(*arguments, cwd):
    done = subprocess.run([PYTHON, *arguments], cwd=cwd, timeout=PATIENCE_S, **PIPES)
    return done.returncode, done.stdout.decode("cp1252")


def test_hangman_is_played_to_the_end_through_a_power_cut(tmp_path):
    status, output = python("-c", HANGMAN, cwd=tmp_path)
    assert status == 0, output
    assert re.search(r"^win32 \d+ \[.*'YOU WIN'.*\] \[\]\s*$", output, re.MULTILINE)


@pytest.mark.parametrize(("game", "ending"), [("hangman", "Tray A wins"), ("wordsout", "WINS")])
def test_the_demo_plays(tmp_path, game, ending):
    status, output = python("-m", "wordtray_sim", "demo", "--game", game, cwd=tmp_path)
    assert (status, ending in output) == (0, True), output


def test_check_reads_a_card(tmp_path):
    (tmp_path / "words").mkdir()
    (tmp_path / "words/año 1.txt").write_bytes("niño\r\ncafé\r\n".encode("utf-16"))
    (tmp_path / "keyboards.toml").write_bytes(board_file("keyboards").read_bytes())
    check = "-m", "wordtray", "check", "--config-dir", ".", "--language", "es"
    status, output = python(*check, cwd=tmp_path)
    assert status == 0, output
    assert 'OK: "keyboards"' in output
    assert "año 1.txt: 2 words" in output


@pytest.mark.parametrize(
    "command", ["wordtray run", "wordtray selftest", "wordtray_sim run", "wordtray_sim exec dir"]
)
def test_what_needs_linux_says_so_in_one_line(tmp_path, command):
    status, output = python("-m", *command.split(), cwd=tmp_path)
    (line,) = output.splitlines()
    assert (status, "Linux" in line) == (2, True)


def test_a_browser_plays_on_the_page_that_it_serves(tmp_path, visit):  # noqa: F811
    command = [PYTHON, "-u", "-m", "wordtray_sim", "--no-open", "--port", "0", "--state-dir", "."]
    with subprocess.Popen(command, cwd=tmp_path, start_new_session=True, **PIPES) as server:
        try:
            first_line = server.stdout.readline().decode()
            visitor = visit(re.search(r"http://\S+", first_line)[0])
            visitor.click("a", "H", "ENTER", "ENTER", "ENTER")
            visitor.type("planet\ngarden\nx\n")
            visitor.use("Workbench")
            visitor.use("Pull the plug")
            visitor.use("Boot again")
            visitor.click("b", "P", "ENTER")
            visitor.type(" planet\n")
            assert "YOU WIN" in visitor.painted("b")
            status = python("-m", "wordtray", "status", "--state-dir", ".", cwd=tmp_path)
            assert status[1].startswith("hangman: over")
            second = python(*command[1:], cwd=tmp_path)
            assert (second[0], "another board is running" in second[1]) == (2, True)
        finally:
            os.killpg(server.pid, signal.SIGINT)  # Ctrl+C, to the launcher and to Python
            rest = server.communicate(timeout=60)[0]
    assert rest == b""
