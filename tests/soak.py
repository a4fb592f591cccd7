"""`make soak`: random key presses, with random faults and power cuts, on every core."""

import argparse
import gc
import os
import resource
import sys
import tempfile
import time
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, as_completed
from functools import lru_cache
from pathlib import Path
from random import Random

from benchmarks.hangman_levels import LENGTHS, ColdComputer
from benchmarks.hangman_players import referee
from tests.firmware.players.naming import sit_down
from tests.leaks import LeakCheck
from wordtray.games.practice.screens.call import CallScreen
from wordtray.games.wordsout import rules as wordsout_rules
from wordtray.games.wordsout.screens.find import FindChoiceScreen, FindLetterScreen
from wordtray.games.wordsout.screens.hand import HandScreen
from wordtray.games.wordsout.screens.real_cards import DrawScreen, WordCardScreen
from wordtray.menus.home import Home
from wordtray.system.languages import LANGUAGES
from wordtray.words.lexicon import Lexicon
from wordtray.words.review import review_file
from wordtray.words.spelling import CHECKED_LENGTHS
from wordtray_hw.keys import COLOUR_KEYS, LETTERS, NUMBER_KEYS, PANEL_KEYS
from wordtray_sim.table.rig import Rig

CHECK_UP_PRESSES = 1000
FAULT_CHANCE, REPAIR_CHANCE, CUT_CHANCE, PEEK_CHANCE = 1 / 300, 1 / 30, 1 / 400, 1 / 10
FLAT_MEGABYTES, MOST_MEGABYTES = 2, 85
FLAT_BLOCKS = 30_000  # of Python's memory, about 2 MB
LEXICON = Lexicon("en")
LISTS = {
    "a week.txt": "giraffe: it is very tall\nice cream - cold\ndon't\n",
    "cards.csv": "badger,beetle,donkey,falcon,ferret,gibbon,iguana,jackal\n",
    "no words.txt": "1 2 3\n",
}
SETTINGS_ROWS = 9  # or more than there are, since a menu goes round


class Monkey:
    """Half of its keys are any keys. The rest fit the moment, so that games get somewhere."""

    def __init__(self, rig, seed):
        self.rig, self.rng, self.counts = rig, Random(seed), Counter()
        self.cuts_power = True
        self._planned = []
        self._leaks = LeakCheck(rig)

    def press(self):
        rig, rng = self.rig, self.rng
        self._planned = self._planned or self._plan()
        panel, key = self._planned.pop(0)
        phase, settings = rig.daemon.status["phase"], self._settings()
        rig.bench.set_key(panel, key, True)
        rig.wait(rng.uniform(0.01, 0.04))
        rig.bench.set_key(panel, key, False)
        rig.wait(rng.uniform(0.02, 0.04))
        self.counts["presses"] += 1
        self.counts["presses in Spelling"] += rig.daemon.status["game"] == "spelling"
        if phase == "play" and rig.daemon.status["phase"] == "over":
            self.counts[f"games of {rig.daemon.status['game']}"] += 1
        self.counts.update(f"changes of {name}" for name, _value in self._settings() - settings)
        if sought := self._leaks.look(thoroughly=rng.random() < PEEK_CHANCE):
            self.counts[f"looks for a secret of {rig.daemon.status['game']}"] += sought
        self._meddle()

    def check_up(self):
        """With everything repaired, the board comes to rest and answers a key."""
        rig = self.rig
        for part, _fault in list(rig.fault_box.active):
            rig.fault_box.repair(part)
        rig.wait(1.5)
        if rig.daemon.screens.screen.takes_every_key:  # a self-test, which may wait for long
            self._reboot()
        rig.rest()
        seen = {rig.a.oled.image().tobytes()}
        for key in ("MENU", "BACK", "MENU", "RIGHT", "ENTER"):
            rig.a.press(key)
            if rig.a.oled.image().tobytes() not in seen:
                return
        raise AssertionError(f"the board hangs at: {rig.a.oled.text()}")

    def _plan(self):
        rng, status = self.rng, self.rig.daemon.status
        if rng.random() < 0.5:
            panel = rng.choice(("a", "a", "b", "b", "dice"))
            return [(panel, rng.choice(PANEL_KEYS[panel]))]
        tray = rng.choice("ab") if status["turn"] is None else "ab"[status["turn"] % 2]
        if status["prompt"] == "roll" and rng.random() < 0.5:
            dice = [("dice", rng.choice(keys)) for keys in (COLOUR_KEYS, NUMBER_KEYS)]
            return [*dice, (tray, "ENTER")]
        keys = rng.choice([["ENTER"], ["ENTER"], ["RIGHT", "ENTER"], ["LEFT"], ["BACK"], ["MENU"]])
        if isinstance(screen := self.rig.daemon.screens.screen, Home):
            keys = rng.choice([keys, *self._plans_at_home(screen)])
        elif isinstance(screen, CallScreen):
            keys = self._plan_practice(screen.state)
        elif status["game"] == "spelling" and hasattr(screen, "state"):
            keys = self._plan_spelling(screen.state.rounds["ab".index(tray)])
        elif fitting := self._plan_with_the_box(screen):
            keys = fitting
        elif status["prompt"] == "word":
            word = rng.choice(LEXICON.secrets(len(status["players"][0]["pattern"])))
            keys = ["BACK"] * 3 + [*word] + ["GUESS", "ENTER"]
        elif status["prompt"] == "letter":
            keys = [rng.choice(LETTERS), "ENTER"]
        elif status["prompt"] == "roll":
            keys = ["BACK", "GUESS"]
        elif status["phase"] == "play":
            keys = ["ENTER"]
        return [(tray, key) for key in keys]

    def _plans_at_home(self, home):
        rng = self.rng
        labels = [getattr(choice.label, "english", "") for choice in home.choices]
        to_settings = ["RIGHT"] * ((labels.index("Settings") - home.index) % len(labels))
        row = ["RIGHT"] * rng.randrange(SETTINGS_ROWS)
        change = [*to_settings, "ENTER", *row, "ENTER", "RIGHT", "ENTER", "BACK"]
        practise = ["P", *["RIGHT"] * rng.choice((0, 0, 0, 1, 2, 3)), "ENTER"]
        spell = ["S", *rng.choice([[], ["A", "ENTER"]]), "ENTER", "ENTER"]
        return [["H", "ENTER", "ENTER", "ENTER"], ["W", "ENTER"], practise, spell, *[change] * 3]

    def _plan_spelling(self, round_):
        letters = round_.word.letters if round_ and round_.queue else ""
        written = ["BACK"] * 3 + [key for key in letters if key in LETTERS]
        return self.rng.choice([["ENTER"], ["MENU", "RIGHT", "ENTER"], *[[*written, "ENTER"]] * 3])

    def _plan_practice(self, state):
        letters = state.word.letters.replace("Ñ", "N")
        calls = [[self.rng.choice(among), "ENTER"] for among in (LETTERS, LETTERS, letters)]
        return self.rng.choice([*calls, ["LEFT"], ["GUESS", *letters, "ENTER"]])

    def _plan_with_the_box(self, screen):
        """Real cards and Find it yourself, where ENTER alone gets nowhere."""
        rng = self.rng
        if isinstance(screen, FindLetterScreen):
            return [*wordsout_rules.cells(screen.match.setup, screen.state.event.roll)]
        if isinstance(screen, FindChoiceScreen):
            return [*"".join(screen.state.options[:1]).replace("Ñ", "N"), "ENTER"]
        if isinstance(screen, DrawScreen):
            return [*[rng.choice(("LEFT", "RIGHT"))] * rng.randint(1, 5), "ENTER"]
        if isinstance(screen, WordCardScreen):
            return rng.choice([["BACK"] * 6, [*rng.choice(LEXICON.secrets(6)), "ENTER"]])
        if isinstance(screen, HandScreen):
            return [rng.choice(("LEFT", "ENTER"))]
        if self.rig.daemon.status["prompt"] == "hand":  # its chips
            return [rng.choice(("RIGHT", "ENTER", "BACK"))]
        return None

    def _meddle(self):
        rig, rng = self.rig, self.rng
        if rng.random() < FAULT_CHANCE:
            rig.fault_box.inject(*rng.choice(rig.faults))
            self.counts["faults"] += 1
        if rig.fault_box.active and rng.random() < REPAIR_CHANCE:
            rig.fault_box.repair(rng.choice(rig.fault_box.active)[0])
        if rng.random() < CUT_CHANCE and self.cuts_power:
            self._reboot()
            self.counts["cuts"] += 1

    def _reboot(self):
        self.rig.cut_power()
        gc.collect()  # a real cut frees the daemon's memory at once
        self.rig.start_daemon()

    def _settings(self):
        """The board's own and the games', as pairs of a name and a value."""
        kept = self.rig.daemon.engine.saved.current.kept
        of_games = {(name, it) for name, it in kept.items() if isinstance(it, str | int)}
        return {*vars(self.rig.daemon.settings).items(), *of_games}


def use_what_is_large():
    """Load all that random keys may reach only late, which would then look like a leak."""
    rng = Random(0)
    for language in LANGUAGES:
        lexicon = Lexicon(language)
        player = ColdComputer("hard", lexicon)
        for length in LENGTHS:
            word = rng.choice(lexicon.secrets(length))
            referee((player, player), (word, word), 0, rng, language)
            lexicon.nearest(word[::-1])
        for length in CHECKED_LENGTHS:  # the longer words' dictionaries are the largest
            review_file("list.txt", b"caf\xe9\n" + b"eraosnitdulcmpba"[:length], language)


def live_blocks():
    """Return how many blocks of memory are in use, apart from caches of a limited size."""
    cached = type(lru_cache(id))
    for cache in [it for it in gc.get_objects() if type(it) is cached]:
        if cache.cache_info().maxsize:
            cache.cache_clear()
    gc.collect()
    return sys.getallocatedblocks()


def soak(seed, presses):
    """Return what was done, and after each fifth of it the peak in MB and the live blocks."""
    peaks, blocks = [], []
    with tempfile.TemporaryDirectory() as config, Rig(config_dir=config, seed=seed) as rig:
        Path(config, "words").mkdir()
        for name, text in LISTS.items():
            Path(config, "words", name).write_text(text)
        use_what_is_large()
        sit_down(rig.a, "ANA")
        monkey = Monkey(rig, seed)
        for number in range(1, presses + 1):
            try:
                monkey.press()
                if number % CHECK_UP_PRESSES == 0:
                    monkey.check_up()
            except Exception as error:
                error.add_note(f"again with: --workers 1 --seed {seed} --presses {number}")
                raise
            if number * 5 // presses > len(peaks):
                peaks.append(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024)
                blocks.append(live_blocks())
                monkey.cuts_power = len(peaks) != 3  # a cut would free what a daemon had leaked
        assert not list(rig.folders.state.glob("damaged-*")), "a sound database was set aside"
    return monkey.counts, peaks, blocks


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--presses", type=int, default=1_000_000)
    parser.add_argument("--workers", type=int, default=os.cpu_count())
    parser.add_argument("--seed", type=int, default=1, help="of the first worker")
    options, began = parser.parse_args(), time.monotonic()
    seeds = range(options.seed, options.seed + options.workers)
    share = -(-options.presses // options.workers)
    with ProcessPoolExecutor(options.workers) as pool:
        runs = [pool.submit(soak, seed, share) for seed in seeds]
        for run in as_completed(runs):
            if error := run.exception():  # at once: the others may go on for minutes
                traceback.print_exception(error)
    if failed := sum(run.exception() is not None for run in runs):
        sys.exit(f"{failed} of {len(runs)} workers failed")
    results = [run.result() for run in runs]
    for name, count in sorted(sum((counts for counts, *_ in results), Counter()).items()):
        print(f"{count:>10,} {name}")
    for seed, (_, peaks, blocks) in zip(seeds, results, strict=True):
        print(f"seed {seed}, MB after each fifth:", *(f"{peak:.1f}" for peak in peaks))
        print("  and blocks in use:", *(f"{count:,}" for count in blocks))
    cpu_s = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    print(f"{(time.monotonic() - began) / 60:.1f} minutes, {cpu_s / 60:.1f} CPU minutes")
    if any(peaks[-1] > MOST_MEGABYTES for _, peaks, _ in results):
        sys.exit(f"memory passed {MOST_MEGABYTES} MB")
    if any(peaks[-1] - peaks[0] > FLAT_MEGABYTES for _, peaks, _ in results):
        sys.exit("memory is not flat")
    if any(max(blocks) - blocks[0] > FLAT_BLOCKS for _, _, blocks in results):
        sys.exit("objects pile up")


if __name__ == "__main__":
    main()
