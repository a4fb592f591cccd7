"""QEMU is killed, over and over, with one card and one game of Hangman."""

import contextlib
import itertools
import os
import random
import shutil
import subprocess

import pytest

from tests.pi.card import CARD_BYTES, GAMES, SYSTEM, output_of
from tests.pi.machine import PowerOffError
from tests.pi.twin import Twin
from tests.support import call, pixels, start_hangman
from wordtray_sim.table.rig import Rig

pytestmark = pytest.mark.pi
CUTS = int(os.environ.get("WORDTRAY_CUTS") or 7)
# Each player calls these in turn. None is in either word, and eleven misses would end the game.
MISSES = "BCFHIJKMOQ"


class Cuts:
    """Each cut_ method starts at rest and ends without power. It returns what it did."""

    def __init__(self, twin):
        self.pi, self.table, self.twin = twin.pi, twin.table, twin
        self.rng = random.Random(1)
        self.letters = (letter for letter in MISSES for _player in "ab")
        self.unshown = None  # a move that may or may not have been saved, and the screens before it
        self.pixels_at_cut = None
        self.boot_s = self.boot_writes = self.move_writes = 0

    def boot(self):
        """To the Table's pixels: so no move that was shown is missing."""
        self.table.boot()
        allowed = [pixels(self.table), *([self.unshown[2]] if self.unshown else [])]
        self.pi.plug_in()
        self.pi.wait_until(lambda: pixels(self.pi) in allowed)
        self.boot_s, self.boot_writes = self.pi.seconds, self.pi.header.card_writes
        if pixels(self.pi) != allowed[0]:
            tray, letter, _before = self.unshown
            getattr(self.pi, tray).press(letter, "ENTER")
            self.twin.wait_until_alike()
        self.unshown = None
        self.pi.advance(1)

    def first_boot(self):
        self.pi.plug_in()
        self.twin.take_news()
        self.twin.wait_until_alike()
        self.pi.advance(6)  # until the card has forgotten that news

    def play_a_key(self):
        self.twin.a.press("MENU", "BACK")

    def check_every_sector_of_a_save(self, folder):
        """Rebuild the card as a cut after each sector would leave it, and boot a Table on it."""
        tray, letter = "ab"[self.table.status()["turn"]], next(self.letters)
        before = pixels(self.table)
        getattr(self.twin, tray).press(letter)
        self.pi.advance(1)
        partition, start = folder / "games", self.pi.card.start(GAMES)
        partition.write_bytes(self.pi.card.partition(GAMES))
        output_of("fallocate", "--dig-holes", partition)
        first = len(self.pi.writes())
        self._press_until_shown(tray)
        shown_after = len(self.pi.writes()) - first
        self.pi.advance(1)
        getattr(self.table, tray).press("ENTER")
        self.table.boot()
        after, writes, outcomes = pixels(self.table), self.pi.writes()[first:], []
        for offset, data in writes:
            with partition.open("r+b") as file:
                file.seek(offset - start)
                file.write(data)
            outcomes.append([before, after].index(first_pixels(partition, folder)))
        assert outcomes == sorted(outcomes)
        assert (outcomes[0], outcomes[shown_after - 1]) == (0, 1)
        return len(writes)

    def _press_until_shown(self, tray):
        typed = pixels(self.pi)
        self.pi.bench.set_key(tray, "ENTER", True)
        self.pi.wait_until(lambda: pixels(self.pi) != typed, step_s=0.001)
        self.pi.bench.set_key(tray, "ENTER", False)

    def cut_in_a_save(self):
        tray, letter = "ab"[self.table.status()["turn"]], next(self.letters)
        before = pixels(self.table)
        getattr(self.twin, tray).press(letter)
        typed = pixels(self.pi)
        sector = self.rng.randint(1, self.move_writes)
        with self.until_cut(sector):
            getattr(self.pi, tray).press("ENTER")
        getattr(self.table, tray).press("ENTER")
        if self.pixels_at_cut == typed:
            self.unshown = tray, letter, before
        return f"in a save, after sector {sector} of about {self.move_writes}"

    def cut_in_play(self):
        """As soon as the move has begun to show, or while its dial turns."""
        tray, letter = "ab"[self.table.status()["turn"]], next(self.letters)
        getattr(self.twin, tray).press(letter)
        writes = self.pi.header.card_writes
        self._press_until_shown(tray)
        self.move_writes = self.pi.header.card_writes - writes
        delay_s = self.rng.choice([0, self.rng.uniform(0, 1)])
        self.pi.advance(delay_s)
        self.pi.pull_plug()
        getattr(self.table, tray).press("ENTER")
        return f"in play, {delay_s:.2f} s after a move began to show"

    def cut_in_boot(self):
        """While it mends the card after the plug was pulled."""
        self.pi.plug_in()
        sector = self.rng.randint(1, self.boot_writes)
        with self.until_cut(sector, patience_s=self.boot_s):
            pass
        return (
            f"in boot, at {self.pi.seconds:.1f} s, by sector {sector} of about {self.boot_writes}"
        )

    def cut_in_switching_off(self):
        """The one time that the FAT partition is written."""
        sector = self.rng.randint(1, 8)
        with self.until_cut(sector, patience_s=30, below=self.pi.card.start(SYSTEM)):
            self.pi.ask_to_switch_off()
        assert "Power down" not in self.pi.console
        return f"in the backup at switch-off, after sector {sector} of the FAT partition"

    @contextlib.contextmanager
    def until_cut(self, sector, patience_s=2, below=CARD_BYTES):
        """QEMU kills itself after writing so many more sectors, or is killed if they never come."""
        self.pi.header.cut_after(sector, below)
        with contextlib.suppress(PowerOffError):
            yield
            self.pi.advance(patience_s)
        self.pixels_at_cut = pixels(self.pi)
        self.pi.pull_plug()


def first_pixels(partition, folder):
    """Returns what a Table shows first, with the state folder of a copy of that partition."""
    copy, state = folder / "mended", folder / "wordtray"
    output_of("cp", "--sparse=always", partition, copy)
    assert subprocess.run(["e2fsck", "-fy", copy], capture_output=True).returncode < 4
    shutil.rmtree(state, ignore_errors=True)
    output_of("debugfs", "-R", f"rdump /wordtray {folder}", copy, stderr=subprocess.DEVNULL)
    with Rig(state) as table:
        return pixels(table)


def test_each_boot_after_a_cut_plays_with_every_move_that_was_shown(
    new_pi, calibration, tmp_path, figure
):
    with new_pi("cuts") as pi, Rig() as table:
        system = pi.card.checksum(SYSTEM)
        pi.card.put("wordtray/games.backup", calibration)
        cuts = Cuts(Twin(pi, table))
        cuts.first_boot()
        start_hangman(cuts.twin)
        sectors = cuts.check_every_sector_of_a_save(tmp_path)
        figure("A move's save, which was cut after each of its", sectors, "sectors")
        kinds = [cuts.cut_in_play, cuts.cut_in_a_save, cuts.cut_in_boot, cuts.cut_in_switching_off]
        kinds += [cuts.cut_in_play, cuts.cut_in_a_save, cuts.cut_in_boot]
        for number, cut in zip(range(1, CUTS + 1), itertools.cycle(kinds)):
            print(f"\ncut {number}: {cut()}", end="", flush=True)
            assert pi.card.checksum(SYSTEM) == system
            cuts.boot()
            print(f"; the game is back after {cuts.boot_s:.1f} s", end="")
            cuts.play_a_key()
        call(cuts.twin, next(cuts.letters))
        pi.switch_off()
        assert pi.card.checksum(SYSTEM) == system
