"""How fast a whole game runs in `Table`, beside the first release."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.report import Line

ROOT = Path(__file__).parent.parent
RELEASE = "d08b6c9"
PACKAGES = ("firmware", "hw", "sim")
ROUNDS = 7  # in turns; the best of each counts
SLOWEST = {"hangman": 0.7, "wordsout": 0.7}  # limits, as a share of that release's speed
PLAY = """
import random, sys, time
from wordtray_sim import Table
from wordtray_sim.demo.scripts import SCRIPTS
for _ in range(2):  # the first fills the caches
    began = time.perf_counter()
    with Table() as table:
        for panel, key in SCRIPTS[sys.argv[1]](table, random.Random(1)):
            getattr(table, panel).press(key)
print(time.perf_counter() - began, table.now)
"""


def play(source: Path, game: str) -> tuple[float, float]:
    """Return the real and the virtual seconds that a game takes."""
    path = {"PYTHONPATH": os.pathsep.join(str(source / name) for name in PACKAGES)}
    output = subprocess.check_output([sys.executable, "-c", PLAY, game], env=os.environ | path)
    real_s, virtual_s = map(float, output.split())
    return real_s, virtual_s


def run() -> Iterator[Line]:
    with tempfile.TemporaryDirectory() as release:
        archive = subprocess.check_output(["git", "archive", RELEASE, *PACKAGES], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", release], input=archive, check=True)
        for game, slowest in SLOWEST.items():
            rounds = [(play(ROOT, game), play(Path(release), game)) for _ in range(ROUNDS)]
            (real_s, virtual_s), (released_s, _) = map(min, zip(*rounds, strict=True))
            yield Line(f"A game of {game} in Table, over real time", virtual_s / real_s, "×")
            speed = released_s / real_s
            yield Line(f"  its speed over {RELEASE}'s", speed, "×", at_least=slowest)
