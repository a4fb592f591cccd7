"""How often each level of the computer wins at Hangman, and how long its slowest move takes.

python -m benchmarks.hangman_levels [--games 10000] [--levels hard] [--first-seed 0]
"""

import argparse
import random
import time
from collections.abc import Callable, Sequence

from benchmarks.hangman_players import Baseline, Child, Computer, Player, referee
from wordtray.games.hangman.computer import hard, race
from wordtray.games.hangman.computer.levels import LEVELS, PlayerView
from wordtray.words import stock
from wordtray.words.lexicon import Lexicon

LENGTHS = (4, 6, 8)
TARGETS = {"whole dictionary": 0.67, "common words": 0.82}  # for hard, at six letters
SLOWEST_MOVE_MS = 100
TIMED_GAMES = 25  # for each level, length and language


def common_words(length: int) -> list[str]:
    """Return the words of SCOWL up to size 20."""
    words = stock.dictionary("en", length)
    return [word for word, rank in zip(words, words.ranks(), strict=True) if rank == "1"]


MATCHES: dict[str, tuple[Player, Callable[[int], Sequence[str]]]] = {
    "whole dictionary": (Baseline(), lambda length: stock.dictionary("en", length)),
    "common words": (Baseline(), common_words),
    "everyday words": (Child(), lambda length: stock.everyday("en", length)),
}


def win_rate(level: str, opponent: Player, words: Sequence[str], games: range) -> float:
    players = (Computer(level, Lexicon("en")), opponent)
    wins = 0
    for game in games:
        rng = random.Random(game)
        secrets = (rng.choice(words), rng.choice(words))
        wins += referee(players, secrets, game % 2, rng).winner == 0
    return wins / len(games)


class ColdComputer(Computer):
    """Times every move with nothing remembered, not even the dictionary."""

    slowest_ms = 0.0

    def letter(self, view: PlayerView, rng: random.Random) -> str:
        started = self._forget()
        letter = super().letter(view, rng)
        self._note(started)
        return letter

    def guess(self, view: PlayerView, rng: random.Random) -> str | None:
        started = self._forget()
        guess = super().guess(view, rng)
        self._note(started)
        return guess

    def _forget(self) -> float:
        stock.dictionary.cache_clear()
        hard.opening_call.cache_clear()
        race.found_on_turn.cache_clear()
        return time.process_time()

    def _note(self, started: float) -> None:
        self.slowest_ms = max(self.slowest_ms, (time.process_time() - started) * 1000)


def slowest_move_ms(language: str) -> float:
    rng, slowest = random.Random(0), 0.0
    for level in LEVELS:
        player = ColdComputer(level, Lexicon(language))
        for length in LENGTHS:
            for _ in range(TIMED_GAMES):
                words = stock.dictionary(language, length)
                referee((player, player), (rng.choice(words), rng.choice(words)), 0, rng, language)
        slowest = max(slowest, player.slowest_ms)
    return slowest


def verdict(met: bool) -> str:
    return "met" if met else "MISSED"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000, help="for each figure")
    parser.add_argument("--levels", nargs="+", choices=LEVELS, default=LEVELS)
    parser.add_argument("--first-seed", type=int, default=0, help="to play other games")
    options = parser.parse_args()
    games, levels = options.games, list(dict.fromkeys(options.levels))
    if games < 1:
        parser.error("--games must be at least 1")

    # First, while the heap is as small as the daemon's.
    for language in ("en", "es"):
        slowest = slowest_move_ms(language)
        met = verdict(slowest <= SLOWEST_MOVE_MS)
        print(f"slowest move, {language}: {slowest:.0f} ms of CPU (limit {SLOWEST_MOVE_MS}: {met})")

    print("\nThe computer's wins\n")
    headings = ["Opponent", "Words", "Letters", "Games", *levels]
    print("| " + " | ".join(headings) + " |\n" + "|---" * len(headings) + "|")
    hard_at_six = {}
    for pool, (opponent, words_of) in MATCHES.items():
        count = max(1, games // 5) if isinstance(opponent, Child) else games  # only a rough model
        seeds = range(options.first_seed, options.first_seed + count)
        for length in LENGTHS:
            rates = {level: win_rate(level, opponent, words_of(length), seeds) for level in levels}
            cells = " | ".join(f"{rate:.1%}" for rate in rates.values())
            name = type(opponent).__name__.lower()
            print(f"| {name} | {pool} | {length} | {count:,} | {cells} |", flush=True)
            if length == 6 and "hard" in rates:
                hard_at_six[pool] = rates["hard"]
    print()
    for pool, target in TARGETS.items() if hard_at_six else ():
        rate = hard_at_six[pool]
        print(f"hard at six, {pool}: {rate:.2%} (target {target:.0%}: {verdict(rate >= target)})")


if __name__ == "__main__":
    main()
