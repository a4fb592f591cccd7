"""Run on the emulated Pi: prints the seconds that each move takes, with nothing remembered."""

import os
import pickle
import random
import sys
import time
from pathlib import Path

from wordtray.games.hangman.computer import levels
from wordtray.words.lexicon import Lexicon

for language, kind, view in pickle.loads(Path(sys.argv[1]).read_bytes()):
    if os.fork() == 0:
        started = time.perf_counter()
        getattr(levels, f"choose_{kind}")(view, "hard", Lexicon(language), random.Random(0))
        print(time.perf_counter() - started, flush=True)
        os._exit(0)
    os.wait()
