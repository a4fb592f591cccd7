"""Start-up and a move: on a fresh board, with a long word list, and with a class's year."""

import asyncio
import compileall
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from itertools import product
from pathlib import Path
from random import Random
from statistics import median
from string import ascii_lowercase
from unittest.mock import patch

from benchmarks.live import live
from benchmarks.report import Line
from tests.firmware.players.classroom import CHILDREN, LISTS, WORDS, count_answers, fill_class
from tests.firmware.players.naming import sit_down
from tests.support import ask_hangman, change_setting
from wordtray.daemon.daemon import Daemon
from wordtray.daemon.screen_stack import ScreenStack
from wordtray.storage.database import Database
from wordtray_sim.bench.bench import Bench
from wordtray_sim.cli.headless import RunningDaemon
from wordtray_sim.cli.remote import Remote
from wordtray_sim.table.rig import Rig

STARTS = 21
MOVES = 200
SPELLING_SESSIONS, SESSION_WORDS = 7, 4
ANSWERS = (1, 10)  # to each word of each child
LIST_WORDS = 100_000
PACKAGES = "adafruit_mcp230xx.mcp23017, adafruit_ssd1306, gpiozero, PIL.ImageDraw"
IMPORTS = {"dependencies": f"{PACKAGES}, asyncio, sqlite3", "packages": PACKAGES}


def fresh(folder: Path) -> None:
    with Rig(folder) as rig:
        ask_hangman(rig.a)


def long_list(folder: Path) -> None:
    rng, words = Random(1), set()
    while len(words) < LIST_WORDS:
        words.add("".join(rng.choices(ascii_lowercase, k=rng.randint(4, 8))))
    (folder / "words").mkdir()
    (folder / "words/long.txt").write_text("\n".join(sorted(words)))
    with Rig(folder, folder) as rig:
        change_setting(rig, "Word list", "long")
        assert rig.daemon.engine.lexicon.summary.words == LIST_WORDS
        ask_hangman(rig.a)


def seconds_to_first_line(*arguments: str) -> float:
    began = time.perf_counter()
    with subprocess.Popen([sys.executable, *arguments], stdout=subprocess.PIPE) as process:
        assert process.stdout
        assert process.stdout.readline()
        took_s = time.perf_counter() - began
        process.kill()
    return took_s


async def moves(bench: Bench, daemon: Daemon) -> tuple[float, float]:
    """Hand in a word and reopen it. The median seconds from key to LED, and of the commit."""
    rng = Random(1)
    remote, write, move_s, commit_s = Remote(bench, RunningDaemon(daemon)), Database.write, [], []

    def timed_write(*arguments: object) -> None:
        began = time.perf_counter()
        write(*arguments)
        commit_s.append(time.perf_counter() - began)

    await remote.press("a", [*"PLANET"])
    with patch.object(Database, "write", timed_write):
        for key in ("ENTER", "BACK") * (MOVES // 2):
            await remote.press("a", [])
            await asyncio.sleep(rng.uniform(0.03, 0.035))
            lit, began = bench.leds["a"].lit, time.perf_counter()
            bench.set_key("a", key, True)
            while bench.leds["a"].lit == lit:
                await asyncio.sleep(0.0002)
            move_s.append(time.perf_counter() - began)
            bench.set_key("a", key, False)
    assert len(commit_s) == MOVES, "each key must be a move that is saved"
    return median(move_s), median(commit_s)


def spelling_board(folder: Path, answers: int) -> None:
    """Leave a child at the start of a round, in a class with so many answers to each word."""
    (folder / "words").mkdir(parents=True)
    words = [f"spell{letter}" for letter in ascii_lowercase] + ["spell", "spelt", "spells"]
    (folder / "words/this week.txt").write_text("\n".join(words))
    with Rig(folder, folder) as rig:
        if answers:
            fill_class(rig.daemon.engine, answers)
            rig.a.press("N", "A", "ENTER", "ENTER")
        else:
            sit_down(rig.a, "ANA")
        rig.boot()
        everyone = CHILDREN, CHILDREN * LISTS, CHILDREN * LISTS * WORDS * answers
        assert count_answers(rig.daemon.engine) == (everyone if answers else (1, 0, 0))
        rig.a.press("S", "ENTER", "ENTER", "ENTER")
        assert rig.status()["prompt"] == "look"


def cpu_seconds_to_start(folder: Path) -> float:
    """Return the CPU time of a process that shows the first screen, and ends."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = [sys.executable, "-m", "benchmarks.first_screen", str(folder)]
    subprocess.run(command, check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


async def answer_words(bench: Bench, daemon: Daemon) -> list[float]:
    """Return the CPU time of each answer: the key, the commit, the spare copy and both pictures."""
    remote, spent_s, answer_s = Remote(bench, RunningDaemon(daemon)), [], []

    def timed(method: Callable[..., object]) -> Callable[..., object]:
        def call(*arguments: object) -> object:
            began = time.thread_time()
            result = method(*arguments)
            spent_s.append(time.thread_time() - began)
            return result

        return call

    await remote.press("a", [])
    with ExitStack() as patches:
        for owner, names in ((ScreenStack, "press draw"), (Database, "write consolidate")):
            for name in names.split():
                patches.enter_context(patch.object(owner, name, timed(getattr(owner, name))))
        for _word in range(SESSION_WORDS):
            round_ = daemon.screens.screen.state.rounds[0]
            await remote.press("a", ["ENTER", *round_.word.letters])
            spent_s.clear()
            await remote.press("a", ["ENTER"])
            answer_s.append(sum(spent_s))
            assert round_.player and daemon.status["players"][0]["right"] == round_.right + 1
            await remote.press("a", ["ENTER"])
    return answer_s


def class_lines(root: Path) -> Iterator[Line]:
    folders = {answers: root / f"class-{answers}" for answers in (0, *ANSWERS)}
    start_s = {answers: [] for answers in folders}
    move_s = {answers: [] for answers in folders}
    for answers, folder in folders.items():
        spelling_board(folder, answers)
    for _start, (answers, folder) in product(range(STARTS), folders.items()):
        start_s[answers].append(cpu_seconds_to_start(folder))
    for _session, (answers, folder) in product(range(SPELLING_SESSIONS), folders.items()):
        move_s[answers] += live(folder, answer_words)
    yield Line("An answer in Spelling on a fresh board, CPU", median(move_s[0]) * 1000, "ms")
    for answers in ANSWERS:
        name = f"{CHILDREN} children, {CHILDREN * LISTS * WORDS * answers:,} answers, CPU"
        for measure, seconds in (("Start-up", start_s), ("An answer", move_s)):
            ratio = median(seconds[answers]) / median(seconds[0])
            # Each answer reads all of a child's missed words, which here are never learnt.
            limit = 1.45 if seconds is move_s and answers > 1 else 1.2
            yield Line(f"{measure} with {name}", ratio, "×", limit, aim=1.2)


def run() -> Iterator[Line]:
    boards = {"fresh": fresh, "a 100,000-word list": long_list}
    for source in ("benchmarks", "firmware", "hw", "sim"):  # as pip does for what it installs
        compileall.compile_dir(Path(__file__).parent.parent / source, quiet=1)
    with tempfile.TemporaryDirectory() as root:
        folders = {name: Path(root, str(number)) for number, name in enumerate(boards)}
        commands = {
            name: ("-c", f"import {them}; print(flush=True)") for name, them in IMPORTS.items()
        }
        for name, prepare in boards.items():
            folders[name].mkdir()
            prepare(folders[name])
            commands[name] = ("-m", "benchmarks.first_screen", str(folders[name]))
        # In turns, so that a busy moment of the machine slows them all alike.
        rounds = [
            {n: seconds_to_first_line(*c) for n, c in commands.items()} for _ in range(STARTS)
        ]
        start_s = {name: median(times[name] for times in rounds) for name in commands}
        move_s = {name: live(folder, moves) for name, folder in folders.items()}
    over = {name: start_s["fresh"] / start_s[name] for name in IMPORTS}
    yield Line("From process start to the first screen", start_s["fresh"] * 1000, "ms")
    yield Line("  over importing the dependencies", over["dependencies"], "×", 3.4)
    yield Line("  over importing them without asyncio and sqlite3", over["packages"], "×")
    yield Line("From a key to its move saved and shown", move_s["fresh"][0] * 1000, "ms")
    yield Line("  of which the commit, on this machine's disk", move_s["fresh"][1] * 1000, "ms")
    for name in list(boards)[1:]:
        yield Line(f"Start-up with {name}", start_s[name] / start_s["fresh"], "×", 1.2)
        yield Line(f"A move with {name}", move_s[name][0] / move_s["fresh"][0], "×", 1.2)


def run_class() -> Iterator[Line]:
    with tempfile.TemporaryDirectory() as root:
        yield from class_lines(Path(root))
