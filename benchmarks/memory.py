"""The peak memory of the real `wordtray run`, in a game against the hard computer."""

import re
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.report import Line
from tests.sim.support import Executed, command
from tests.support import change_setting
from wordtray.system.status_file import read_status
from wordtray_sim import Table

WORDS = {"English": "ELEPHANT", "Español": "MARIPOSA"}
LETTERS = "EAOSRNIDLCTUMPBGVYQHFZJXKW"


def play(board: Executed, folder: Path, word: str) -> None:
    board.press("a", f"H LEFT ENTER RIGHT RIGHT ENTER ENTER {' '.join(word)} ENTER")
    saved = b"".join(file.read_bytes() for file in folder.glob("wordtray.db*"))
    assert b'"hard"' in saved, "the computer must be at its hard level"
    letters = iter(LETTERS)
    while (status := read_status(folder))["phase"] != "over":
        assert status["phase"] == "play"
        time.sleep(1)
        if status["turn"] == 0:
            board.press("a", "ENTER" if status["prompt"] == "guess" else f"{next(letters)} ENTER")


def peak_megabytes(language: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        with Table(folder) as table:
            change_setting(table, "Language", language)
        folders = "--state-dir", folder, "--runtime-dir", folder, "--config-dir", folder
        with Executed(command("wordtray"), "run", *folders) as board:
            board.wait_for_daemon()
            play(board, Path(folder), WORDS[language])
            status = Path(f"/proc/{board.program_id()}/status").read_text()
    return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) / 1024


def run() -> Iterator[Line]:
    for language in WORDS:
        megabytes = peak_megabytes(language)
        yield Line(f"Peak memory against the hard computer, {language}", megabytes, "MB", 51)
