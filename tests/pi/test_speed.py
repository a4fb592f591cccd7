"""What a player waits for, with the kernel and all libraries. One boot, in this order."""

import pickle
import random
from pathlib import Path

import pytest

from benchmarks.hangman_levels import LENGTHS, ColdComputer
from benchmarks.hangman_players import referee
from benchmarks.report import p99
from tests.pi.machine import CLONE
from tests.support import ask_hangman
from wordtray.system.languages import LANGUAGES
from wordtray.words import stock
from wordtray.words.lexicon import Lexicon

pytestmark = pytest.mark.pi
PRESSES = 300
STOCK_PRESSES = 120
KEYS = (*"WQMZHB", *["BACK"] * 6)
SEARCHED_GAMES, TIMED_MOVES = 6, 4  # for each language; the games for each length too
PYTHON = "/opt/wordtray/venv/bin/python"


class MoveFinder(ColdComputer):
    """Notes the host's time for each move, to find those that are worth timing on the Pi."""

    def __init__(self, language):
        super().__init__("hard", Lexicon(language))
        self.moves = {}

    def letter(self, view, rng):
        return self._timed("letter", view, rng)

    def guess(self, view, rng):
        return self._timed("guess", view, rng)

    def _timed(self, kind, view, rng):
        self.slowest_ms = 0.0
        move = getattr(super(), kind)(view, rng)
        self.moves[kind, view] = min(self.slowest_ms, self.moves.get((kind, view), self.slowest_ms))
        return move


def slowest_moves(language):
    rng, player = random.Random(0), MoveFinder(language)
    for length in LENGTHS * SEARCHED_GAMES:
        words = stock.dictionary(language, length)
        referee((player, player), (rng.choice(words), rng.choice(words)), 0, rng, language)
    slowest = sorted(player.moves, key=player.moves.get)[-TIMED_MOVES:]
    return [(language, kind, view) for kind, view in slowest]


@pytest.fixture(scope="module")
def pi(new_pi, calibration):
    with new_pi("speed") as pi:
        guest = Path(__file__).with_name("guest")
        for file in (*guest.glob("*.py"), CLONE / "benchmarks/peers.py"):
            pi.card.put(file.name, file.read_bytes())
        moves = [move for language in LANGUAGES for move in slowest_moves(language)]
        pi.card.put("moves.pickle", pickle.dumps(moves))
        pi.card.put("wordtray/games.backup", calibration)
        pi.card.open_shell()
        pi.plug_in()
        pi.wait_for("came from a backup")
        pi.advance(6)  # until the boot is over
        pi.pause_s = 0.5
        pi.b.press("BACK")
        ask_hangman(pi.a)
        yield pi


def echoes_ms(pi, presses):
    """Each is from a key's first contact to the end of the last transfer that changes the RAM."""
    clock, chip, rng, samples = pi.bench.clock, pi.bench.oleds["a"], random.Random(1), []
    write, changes = chip.write, []

    def watched_write(data):
        before = b"".join(chip.ram)
        write(data)
        changes.extend([clock.now] * (b"".join(chip.ram) != before))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(chip, "write", watched_write)
        for number in range(presses):
            key, contact = KEYS[number % len(KEYS)], clock.now + rng.uniform(0.006, 0.026)
            clock.at(contact, lambda key=key: pi.bench.set_key("a", key, True))
            pi.advance(0.16)
            pi.bench.set_key("a", key, False)
            assert changes[-1] > contact, "a press had no echo"
            samples.append((changes[-1] - contact) * 1000)
            pi.advance(0.05)
    return samples


def test_a_letters_echo_beside_adafruits_stock_path(pi, figure):
    ours = p99(echoes_ms(pi, PRESSES))
    figure("A letter's echo, p99", ours, "ms", at_most=10, aim=12)
    unit = "/run/systemd/system/wordtray.service.d"
    command = rf"[Service]\nExecStart=\nExecStart={PYTHON} /boot/firmware/stock_oled.py run\n"
    pi.shell(f"mkdir {unit}; printf '{command}' >{unit}/stock.conf; rm /run/wordtray/card-problems")
    pi.shell("systemctl daemon-reload; systemctl restart wordtray")
    pi.advance(1)
    theirs = p99(echoes_ms(pi, STOCK_PRESSES))
    figure("  with Adafruit's image() and show()", theirs, "ms")
    figure("  ours as a share of that", ours / theirs, "", at_most=0.22, aim=1 / 3)


def test_the_hard_computers_slowest_move(pi, figure):
    times = pi.shell(f"{PYTHON} /boot/firmware/time_moves.py /boot/firmware/moves.pickle").split()
    assert len(times) == TIMED_MOVES * len(LANGUAGES), times
    figure("The hard computer's slowest move", max(map(float, times)), "s", at_most=0.3, aim=0.5)


def test_the_watchdog_resets_a_pi_that_hangs(pi):
    assert pi.seconds > 30, "it has not yet had to be fed"
    pi.shell("echo 1 >/sys/fs/cgroup/init.scope/cgroup.freeze")
    hung_at = pi.seconds
    assert "reboot" not in pi.wait_for_halt()
    assert 5 < pi.seconds - hung_at < 15
