"""Each command in the manual is run here, is run by another test, or is called untried."""

import argparse
import os
import re
import shutil
import signal
import subprocess
import sys
from fnmatch import fnmatchcase
from pathlib import Path
from urllib.request import urlopen

import pytest

from tests.manual.pages import PAGES, ROOT, commands, words_of
from wordtray.cli import main as wordtray
from wordtray_hw.board.loader import board_file
from wordtray_sim import Table
from wordtray_sim.cli import main as wordtray_sim
from wordtray_wiring.cli import main as wordtray_wiring

OURS = {"wordtray": wordtray, "wordtray-sim": wordtray_sim, "wordtray-wiring": wordtray_wiring}
PATIENCE_S = 1200

# What needs a Pi, root or a network: a pattern, the test that runs it, and words from that test.
RUN_ELSEWHERE = [
    ("wordtray run --verbose", "hw/runtime/test_pi.py", '"--verbose"'),
    ("wordtray run*", "hw/runtime/test_pi.py", "test_a_whole_game"),
    ("wordtray-sim exec * -- wordtray run*", "hw/runtime/test_pi.py", '"--gpiochip"'),
    ("wordtray calibrate", "hw/runtime/test_pi.py", '"calibrate"'),
    ("wordtray coils-off", "hw/runtime/test_pi.py", '"coils-off"'),
    ("wordtray selftest", "hw/runtime/test_pi.py", '"selftest"'),
    ("wordtray-sim run*", "sim/cli/test_headless.py", "Headless("),
    ("wordtray restore *", "firmware/cli/test_backup.py", '"restore"'),
    ("systemd/install.sh", "boot/image.py", "systemd/install.sh"),
    ("systemd/install.sh --sim", "boot/image.py", "install.sh --sim"),
    ("systemd/install.sh --add-game *", "systemd/test_install.py", '"--add-game"'),
    ("systemd/install.sh --uninstall", "boot/test_appliance.py", "--uninstall"),
    ("systemctl stop wordtray", "boot/test_appliance.py", "systemctl stop wordtray"),
    ("systemctl start wordtray", "boot/test_appliance.py", "systemctl start wordtray"),
    ("systemctl restart wordtray", "pi/test_playing.py", "restart wordtray"),
    ("journalctl -u wordtray*", "boot/test_appliance.py", "journalctl --unit=wordtray"),
    ("python -m venv .venv", "test_packaging.py", '"venv"'),
    ("pip install *.[[]sim]*", "test_packaging.py", "wordtray[sim]"),
    ("py -m pip install *", "../tools/wine-python", "-m pip install"),
    ("py -m wordtray*", "windows/test_under_wine.py", '"-m", "wordtray_sim"'),
    ("pip install *.[[]wiring]*", "../.ci/run", "has-wiring"),
    ("pip install *examples/twentyone", "pi/test_setup.py", "examples/twentyone"),
    ("pip wheel *examples/twentyone", "pi/test_setup.py", '"wheel"'),
    ("sigrok-cli *", "sim/bench/test_trace.py", '"sigrok-cli"'),
    ("python -m tools.build_*", "tools/test_build_dictionaries.py", "build_"),
]
# The checks and the builds, of which each takes minutes or hours. Here, make only plans them.
CHECKS_AND_BUILDS = (
    *(".ci/run", "make test*", "make lint*", "make soak*", "make bench*"),
    "python -m tools.measure_dictionaries",  # needs wordfreq, which is large
    *("make image", "make release*", "make publish*", "make kit*", "make *pictures*"),
)
SHELL_BUILT_INS = ("cd *", ". *")
PLACEHOLDERS = {
    "FILE": "file",
    "--board file": "--board board.toml",
    "--gif file": "--gif file.gif",
    "--circuit file": "--circuit examples/feeder/circuit.toml",
    "DIR": "folder",
    "FOLDER": "folder",
    "PATH": "socket",
    "PROGRAM": "python examples/scripts/with_smbus2.py",
    "COMMAND": "python examples/scripts/with_smbus2.py",
    "PART:FAULT": "a.oled:unplugged",
}


def plain(text):
    """Return the command with no sudo, no folder before its program and no placeholder."""
    text = re.sub(r"^(sudo )?(\.venv[/\\]\w+[/\\])?", "", text).replace("python3 ", "python ")
    text = re.sub(r" \[([^]]*)\]", r" \1", text)  # optional words are tried too
    for placeholder, value in PLACEHOLDERS.items():
        text = re.sub(rf"(?<![\w=]){placeholder}\b(?![=.])", value, text)
    return text


def find_commands():
    """Return a page for each command, but not for a command's mere name in a sentence."""
    found = [it for page in PAGES for it in commands(page)]
    whole = {plain(it.text) for it in found}

    def is_a_name(command):
        text = plain(command.text)
        is_short = command.in_sentence and text.count(" ") < 2 and not text.startswith("make")
        return is_short and any(other.startswith(f"{text} ") for other in whole)

    return {plain(it.text): it.page for it in found if not (it.untried or is_a_name(it))}


def matches(text, patterns):
    return any(fnmatchcase(text, pattern) for pattern in patterns)


COMMANDS = find_commands()
NOT_HERE = [pattern for pattern, _, _ in RUN_ELSEWHERE] + [*CHECKS_AND_BUILDS, *SHELL_BUILT_INS]
RUNNABLE = ("wordtray*", "make *", "pytest *", "python *", "apt install *", "apt-get install *")
RUN_HERE = [text for text in COMMANDS if matches(text, RUNNABLE) and not matches(text, NOT_HERE)]


def test_no_command_is_left_out():
    left_out = COMMANDS.keys() - {*RUN_HERE} - {it for it in COMMANDS if matches(it, NOT_HERE)}
    lines = sorted(f"{COMMANDS[text]}: {text}" for text in left_out)
    assert not lines, "\n".join(['Test these, or say "untried" beside them:', *lines])


def test_the_other_tests_are_there():
    lacking = [
        (pattern, file)
        for pattern, file, words in RUN_ELSEWHERE
        if words not in (ROOT / "tests" / file).read_text("utf-8")
    ]
    assert lacking == []


@pytest.mark.parametrize("text", [text for text in COMMANDS if text.split()[0] in OURS])
def test_our_programs_take_these_arguments(monkeypatch, text):
    class ParsedError(Exception):
        pass

    def parse_and_stop(parser, arguments, parse=argparse.ArgumentParser.parse_args):
        parse(parser, arguments)
        raise ParsedError

    monkeypatch.setattr(argparse.ArgumentParser, "parse_args", parse_and_stop)
    program, *arguments = words_of(text)
    with pytest.raises((ParsedError, SystemExit)) as stop:
        OURS[program](arguments)
    assert getattr(stop.value, "code", 0) == 0


def test_make_has_every_target():
    targets = {words_of(text)[1] for text in COMMANDS if text.startswith("make ")}
    recipes = "".join(file.read_text("utf-8") for file in [ROOT / "Makefile", *ROOT.glob("*/*.mk")])
    assert sorted(targets - {*re.findall(r"^([\w-]+):", recipes, re.MULTILINE)}) == []


def test_the_files_that_they_name_are_there():
    named = r"(?<![\w/])(?:examples|tests|systemd|tools)/[\w./-]+"
    paths = {path for text in COMMANDS for path in re.findall(named, text)}
    assert sorted(path for path in paths if not (ROOT / path).exists()) == []


@pytest.fixture
def clone(tmp_path):
    """A copy of the checkout that is set up with this Python, and has a board file of its own."""
    folder = tmp_path / "wordtray"
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".*", "build", "dist", "*.pyc"))
    shutil.copy(board_file("starter"), folder / "board.toml")
    (folder / ".venv").mkdir()
    for name in ("bin", "lib", "pyvenv.cfg"):
        (folder / ".venv" / name).symlink_to(Path(sys.prefix, name))
    for extra in ("sim", "dev", "wiring", "case", "bench"):
        (folder / f".venv/has-{extra}").touch()
    return folder


def as_run_here(text):
    """Return the command's words, changed only where it would need a Pi or disturb this machine."""
    text = re.sub(r"^apt(-get)? ", "apt-get --simulate ", text)
    text = re.sub(r"^pytest ", "pytest --collect-only ", text)
    text = re.sub(r"^wordtray selftest", "wordtray-sim selftest", text)
    text = text.replace(" --web", " --web --port 0")
    if re.match(r"wordtray-sim($| web| --(?!help|version))", text):
        text += " --port 0"
    words = words_of(text.replace(".venv/bin/python", "python"))
    if words[:2] == ["make", "play"]:
        return [*words[:2], " ".join([*(words[2:] or ["ARGS="]), "--port 0"])]
    return words


@pytest.mark.long
@pytest.mark.parametrize("text", RUN_HERE)
def test_it_runs(clone, tmp_path, text):
    words = as_run_here(text)
    environment = os.environ | {
        "PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}",
        "PYTHONPATH": ":".join(str(clone / top) for top in ("firmware", "hw", "sim", "wiring")),
        "PYTHONUNBUFFERED": "1",
        "BROWSER": "true",
        "XDG_STATE_HOME": str(tmp_path),
        "STATE_DIRECTORY": str(tmp_path / "state"),
        "RUNTIME_DIRECTORY": str(tmp_path / "state"),
    }
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with (
        Table(state_dir=tmp_path / "state"),  # the running board of `status` and `backup`
        subprocess.Popen(
            words, cwd=clone, env=environment, text=True, start_new_session=True, **pipes
        ) as process,
    ):
        if "--port 0" in " ".join(words):
            fetch_the_page_and_interrupt(process)
        else:
            output = process.communicate(timeout=PATIENCE_S)[0]
            finds_a_fault = "selftest --fault" in text
            assert process.returncode == int(finds_a_fault), output


def fetch_the_page_and_interrupt(process):
    said = ""
    try:
        while not (port := re.search(r"http://\S+:(\d+)", said)):
            said += (line := process.stdout.readline())
            assert line, said
        with urlopen(f"http://127.0.0.1:{port[1]}/", timeout=PATIENCE_S) as page:
            assert b"<html" in page.read()
    finally:
        os.killpg(process.pid, signal.SIGINT)
        said += process.communicate(timeout=PATIENCE_S)[0]
    assert "Traceback" not in said
