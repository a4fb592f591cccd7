"""From a key's first contact to the last byte of its echo, in simulated bus time."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from statistics import median
from unittest.mock import patch

from benchmarks.peers import StockOled
from benchmarks.report import Line, p99
from tests.support import ask_hangman, start_hangman, start_wordsout
from wordtray_sim.table.rig import Rig

PRESSES = 1000

Stroke = tuple[str, str]
LETTERS = [("a", key) for key in (*"WQMZHB", *["BACK"] * 6)]


def echoes_ms(
    rig: Rig, strokes: Sequence[Stroke], before_each: Callable[[Random], None] = lambda _rng: None
) -> list[float]:
    """Return the time from each press to the last transfer that changes tray A's OLED."""
    chip, rng, samples = rig.bench.oleds["a"], Random(1), []
    write, changed_at = chip.write, 0.0

    def watched_write(data: bytes) -> None:
        nonlocal changed_at
        before = b"".join(chip.ram)
        write(data)
        changed_at = changed_at if b"".join(chip.ram) == before else rig.now

    with patch.object(chip, "write", watched_write):
        for number in range(PRESSES):
            panel, key = strokes[number % len(strokes)]
            before_each(rng)
            # The contact closes at its own instant, even in the middle of a transfer.
            contact = rig.now + rng.uniform(0.001, 0.02)
            rig.bench.clock.at(contact, lambda p=panel, k=key: rig.bench.set_key(p, k, True))
            rig.wait(0.1)
            rig.bench.set_key(panel, key, False)
            assert changed_at > contact, "a press had no echo"
            samples.append((changed_at - contact) * 1000)
            rig.wait(rng.uniform(0.04, 0.06))
    return samples


def letter_ms() -> list[float]:
    with Rig() as rig:
        ask_hangman(rig.a)
        return echoes_ms(rig, LETTERS)


def letter_under_load_ms() -> float:
    """Return the p99 while tray A's dial keeps turning, and tray B opens and shuts its menu."""
    with Rig() as rig:
        ask_hangman(rig.a)

        def load(rng: Random) -> None:
            rig.a.dial.turn_by_hand(120 - rig.a.dial.degrees)
            while not rig.a.dial.energised:
                rig.wait(0.01)
            rig.b.hold("MENU")
            rig.bench.clock.at(rig.now + 0.05, lambda: rig.b.release("MENU"))

        return p99(echoes_ms(rig, LETTERS, load))


def run() -> Iterator[Line]:
    letter = letter_ms()
    with patch("wordtray_hw.runtime.devices.Oled", StockOled):
        stock = p99(letter_ms())
    yield Line("Echo of one letter, median", median(letter), "ms", 4)
    yield Line("  p99", p99(letter), "ms", 9.5)
    yield Line("  p99 of the same daemon with Adafruit's whole frames", stock, "ms")
    with Rig() as rig:
        start_wordsout(rig)
        rig.dice.press("4")
        colours = [("dice", colour) for colour in ("purple", "blue", "orange")]
        yield Line("Echo of one line (a keyed roll), p99", p99(echoes_ms(rig, colours)), "ms", 6.5)
    with Rig() as rig:
        start_hangman(rig)
        menu = p99(echoes_ms(rig, [("a", "MENU")]))
        yield Line("Echo of a whole screen (the menu), p99", menu, "ms", 34, aim=27)
    yield Line("One letter while a dial turns and B repaints", letter_under_load_ms(), "ms", 15)
