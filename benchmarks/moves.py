"""From ENTER to a move's picture on a slow card, on the real clock.

The daemon runs under strace, which holds up each sync and logs it. Its files are in memory, so
that this machine's disk adds nothing.
"""

import asyncio
import json
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from unittest.mock import patch

from benchmarks.live import live
from benchmarks.report import Line, p99
from tests.support import start_hangman
from wordtray.daemon.autosave import QUIET_S
from wordtray.daemon.daemon import Daemon
from wordtray_hw.drivers.oled import Oled
from wordtray_sim.bench.bench import Bench
from wordtray_sim.table.rig import Rig

SYNC_S = 0.020  # an estimate for an SD card
GAMES = 13
MISSES = "BCFHIJKMOQ"  # in neither tray's word, so that each move also turns a dial
KEY_S = 0.05
# When ENTER lands after the last move's picture, in each of a game's rounds.
ROUNDS = (
    {"a": "after a pause", "b": "in the checkpoint"},
    *[{"a": "after a pause", "b": "straight after"}] * 9,
)
PAUSE_S = {"straight after": 0.0, "in the checkpoint": QUIET_S - 0.04, "after a pause": 0.75}

Move = tuple[str, float, float]  # its kind of pause, the key's contact, and its picture's end


async def play(rng: Random, bench: Bench, daemon: Daemon) -> list[Move]:
    """Call letters that miss, and time each until the caller's OLED shows the result whole."""
    moves, send = [], Oled.send
    oleds, painted = daemon.maintenance.devices.oleds, dict.fromkeys("ab", 0.0)

    def timed_send(oled: Oled, budget_bytes: int) -> None:
        changed = oled.changed
        send(oled, budget_bytes)
        if changed and not oled.changed and daemon.status["turn"] != seat:
            tray = "a" if oled is oleds["a"] else "b"
            painted[tray] = painted[tray] or time.time()

    async def tap(tray: str, key: str) -> None:
        for down in (True, False):
            bench.set_key(tray, key, down)
            await asyncio.sleep(KEY_S)

    await asyncio.sleep(1)
    shown_at, seat = 0.0, daemon.status["turn"]
    with patch.object(Oled, "send", timed_send):
        for letter, pauses in zip(MISSES, ROUNDS, strict=True):
            for tray, pause in pauses.items():
                seat = "ab".index(tray)
                assert daemon.status["turn"] == seat, "each ENTER must pass the turn"
                await tap(tray, letter)
                await asyncio.sleep(shown_at + PAUSE_S[pause] + rng.uniform(0, 0.04) - time.time())
                painted[tray], contact = 0.0, time.time()
                bench.set_key(tray, "ENTER", True)
                async with asyncio.timeout(1):
                    while not painted[tray]:
                        await asyncio.sleep(0.01)
                bench.set_key(tray, "ENTER", False)
                moves.append((pause, contact, shown_at := painted[tray]))
    return moves


def play_games() -> list[Move]:
    moves = []
    for seed in range(GAMES):
        with tempfile.TemporaryDirectory(dir="/dev/shm") as folder:
            with Rig(folder) as rig:
                start_hangman(rig)
            moves += live(Path(folder), partial(play, Random(seed)))
    return moves


def run() -> Iterator[Line]:
    with tempfile.NamedTemporaryFile("r") as log:
        syncs = "fsync,fdatasync"
        strace = ["strace", "-f", "--seccomp-bpf", "-ttt", "-o", log.name, f"--trace={syncs}"]
        delay = f"--inject={syncs}:delay_exit={SYNC_S * 1e6:.0f}"
        output = subprocess.check_output([*strace, delay, sys.executable, "-m", __name__])
        synced = [float(at) for at in re.findall(r"([\d.]+) f(?:data)?sync\(", log.read())]
    waits_ms: dict[str, list[float]] = {pause: [] for pause in PAUSE_S}
    counts = []
    for pause, contact, shown in json.loads(output):
        assert shown - contact > SYNC_S, "no move may be shown before its sync"
        waits_ms[pause].append((shown - contact) * 1000)
        if pause != "in the checkpoint":
            counts.append(sum(contact < at < shown for at in synced))
    rested, hurried = waits_ms["after a pause"], waits_ms["straight after"]
    yield Line("From ENTER to the move's picture, 20 ms a sync, median", median(rested), "ms")
    yield Line("  p99", p99(rested), "ms", 70, aim=50)
    yield Line("  p99 of a move straight after another", p99(hurried), "ms", 60, aim=50)
    yield Line("  most syncs before either picture", max(counts), "", 1, aim=1)
    worst = max(waits_ms["in the checkpoint"])
    yield Line("  slowest move that lands in a checkpoint", worst, "ms", 160)


if __name__ == "__main__":
    print(json.dumps(play_games()))
