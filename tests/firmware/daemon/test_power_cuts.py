"""Every move that a player was shown is still there after a cut at any instant."""

import signal
import sqlite3
import subprocess
import sys
import time
from collections import Counter
from random import Random

import pytest

from tests.sim.support import Headless
from tests.support import of_players, pixels, start_hangman, start_wordsout
from wordtray.daemon.autosave import QUIET_S
from wordtray.storage.database import Database
from wordtray.system.paths import Folders
from wordtray_sim.table.rig import Rig

QUIET_MS = round(QUIET_S * 1000)  # from a commit to its checkpoint
STARTS = {"hangman": start_hangman, "wordsout": start_wordsout}


def position(rig):
    """The status alone is not enough: it is the same before and after choosing a chip to move."""
    return rig.status(), pixels(rig)


def script(game, seed):
    """A game without cuts: each move's tray and keys, and the position that it leads to."""
    letters = [Random(seed + seat).sample("GARDENPLTZQXJKVWBC", 18) for seat in (0, 1)]
    with Rig(seed=seed) as rig:
        STARTS[game](rig)
        while (status := rig.status())["phase"] != "over":
            tray, keys = "ab"[status["turn"]], ["ENTER"]
            if status["prompt"] == "roll":
                keys = ["GUESS"]
            elif game == "hangman" and status["prompt"] == "letter":
                keys = [letters[status["turn"]].pop(), "ENTER"]
            getattr(rig, tray).press(*keys)
            yield tray, keys, position(rig)


def outputs(rig):
    return pixels(rig), rig.a.led, rig.b.led, rig.sounds, rig.bench.piezo.hertz


def cut_during(rig, tray, keys, after, rng):
    """Returns when the cut landed."""
    before = position(rig)
    tray.press(*keys[:-1])
    quiet = outputs(rig)
    tray.hold(keys[-1])
    rig.wait(rng.uniform(0, rng.choice([0.02, 0.02, 0.9])))
    was_shown, stepping = outputs(rig) != quiet, rig.a.dial.energised or rig.b.dial.energised
    rig.cut_power()
    tray.release(keys[-1])
    rig.wait(1)
    rig.boot()
    assert position(rig) in ([after] if was_shown else [before, after])
    if rig.status()["game"] == "hangman":
        assert [11 - rig.b.dial.stage, 11 - rig.a.dial.stage] == of_players(rig, "misses")
    if position(rig) != after:
        return "before the commit"
    return "in mid-step" if stepping else "shown" if was_shown else "saved, not yet shown"


@pytest.mark.parametrize("cuts", [40, pytest.param(500, marks=pytest.mark.long)])
@pytest.mark.parametrize("game", STARTS)
def test_cuts_at_random_instants_lose_nothing_that_was_shown(game, cuts):
    rng, landed = Random(game), Counter()
    for seed in range(cuts):
        with Rig(seed=seed) as rig:
            STARTS[game](rig)
            for tray, keys, after in script(game, seed):
                while position(rig) != after:
                    landed[cut_during(rig, getattr(rig, tray), keys, after, rng)] += 1
                if landed.total() >= cuts:
                    assert len(landed) == (4 if game == "hangman" else 3), landed
                    return
    raise AssertionError("too few cuts were made")


@pytest.mark.parametrize("kills", [2, pytest.param(40, marks=pytest.mark.long)])
def test_a_real_daemon_that_is_killed_keeps_what_it_showed(tmp_path, kills):
    rng, shown_last = Random(2), None
    with Rig(tmp_path) as rig:
        start_wordsout(rig, circles=(1, 1, 1, 1))
    for _ in range(kills):
        with Headless(tmp_path) as board:
            status = board.ask(status=True)
            assert shown_last is None or progress(tmp_path) >= shown_last
            key = "GUESS" if status["prompt"] == "roll" else "ENTER"
            moves_before, seen = progress(tmp_path), board.ask(look="a")["pixels"]
            board.tell(press="ab"[(status["turn"] or 0) % 2], keys=[key])
            time.sleep(rng.uniform(0, 0.06))
            changed = board.ask(look="a")["pixels"] != seen
            board.process.send_signal(signal.SIGKILL)
        shown_last = (moves_before[0], moves_before[1] + changed)
    assert progress(tmp_path) >= shown_last


def load(state):
    store = Database(Folders(state, state, ()), sqlite3.connect)
    saved = store.load()
    assert not store.set_aside
    return saved


def progress(state):
    saved = load(state)
    return saved.games_begun, len(saved.game.moves)


WRITER = """
import itertools, pathlib, sqlite3, sys
from wordtray.system.paths import Folders
from wordtray.storage.records import Record, Saved
from wordtray.storage.database import Database

state = pathlib.Path(sys.argv[1])
store = Database(Folders(state, state, ()), sqlite3.connect)
saved = store.load()
for count in itertools.count(len(saved.game.moves) + 1 if saved.game else 1):
    store.write(Saved(1, Record("kind", "set-up", ("move",) * count), {"count": count}))
    print(count, flush=True)
"""


@pytest.mark.parametrize("kills", [4, pytest.param(100, marks=pytest.mark.long)])
def test_a_kill_inside_a_commit_leaves_whole_commits(tmp_path, kills):
    """This process does nothing but commit, so that is where a kill lands."""
    rng = Random(3)
    for _ in range(kills):
        command = [sys.executable, "-c", WRITER, tmp_path]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as writer:
            confirmed = writer.stdout.readline()
            time.sleep(rng.uniform(0, 0.01))
            writer.kill()
            count = int((confirmed + writer.stdout.read()).split()[-1])
        saved = load(tmp_path)
        assert saved.kept["count"] == len(saved.game.moves)
        assert len(saved.game.moves) - count in (0, 1)


@pytest.mark.parametrize("rounds", [1, pytest.param(10, marks=pytest.mark.long)])
def test_cuts_that_tear_a_commit_or_a_checkpoint_damage_nothing(rounds):
    torn, outcomes = 0, set()
    for seed in range(rounds):
        with Rig(seed=seed) as rig:
            start_wordsout(rig, circles=(1, 1, 1, 1))
            for delay_ms in (*range(4, 20), *range(QUIET_MS + 14, QUIET_MS + 30)):
                before = rig.status()
                tray = (rig.a, rig.b)[(before["turn"] or 0) % 2]
                key = "GUESS" if before["prompt"] == "roll" else "ENTER"
                quiet = outputs(rig)
                tray.hold(key)
                rig.wait(delay_ms / 1000)
                was_shown, moves = outputs(rig) != quiet, progress_of(rig)
                rig.cut_power()
                tray.release(key)
                rig.boot()
                assert (rig.status()["game"], rig.status()["problems"]) == ("wordsout", [])
                assert progress_of(rig) == moves or not was_shown
                outcomes.add(progress_of(rig) == moves)
            torn += rig.bench.disk.torn_writes
    assert (torn >= 4 * rounds, outcomes) == (True, {True, False})


def progress_of(rig):
    return rig.daemon.engine.saved.current.game
