"""A newly written card, and what can be done to it from a computer."""

import sys

import pytest

from tests.pi.card import output_of
from tests.pi.machine import CLONE
from tests.pi.twin import Twin
from tests.support import call, choose, guess, shown, start_hangman
from wordtray_sim.table.rig import Rig

pytestmark = pytest.mark.pi
# What Raspberry Pi Imager adds to cmdline.txt when its settings are applied.
IMAGERS_WORDS = (
    b" systemd.run=/boot/firstrun.sh systemd.run_success_action=reboot"
    b" systemd.unit=kernel-command-line.target"
)


def test_an_untouched_card_plays_hangman_on_the_kit_and_halts_when_off_is_held(new_pi, figure):
    with new_pi("untouched", board="kit") as pi, Rig(board="kit", calibrated=False) as table:
        pi.plug_in()
        pi.wait_for("Press GUESS to test")
        figure("A new card's first boot", pi.seconds, "s")
        twin = Twin(pi, table)
        twin.a.press("BACK")
        start_hangman(twin)
        call(twin, "Z")
        guess(twin.b, "P", "planet")
        assert "YOU WIN" in shown(pi.b)

        off = pi.bench.board.shutdown_pin
        pi.header.gpio.ground(off)
        pi.advance(1.5)
        pi.header.gpio.release(off)
        pi.advance(3)
        assert "YOU WIN" in shown(pi.b)
        pi.header.gpio.ground(off)
        assert pi.wait_for_halt() == "reboot: Power down"
        assert "games.backup" in pi.card.names("wordtray")


def test_the_board_file_words_and_a_game_come_from_the_fat_partition(new_pi, tmp_path):
    pip = (sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "--no-build-isolation")
    output_of(*pip, "--wheel-dir", tmp_path, CLONE / "examples/twentyone")
    (wheel,) = tmp_path.glob("*.whl")
    with new_pi("starter", board="starter") as pi:
        board = pi.card.get("boards/starter.toml") + b"\n[shutdown]\npin = 7\n"
        pi.card.put("cmdline.txt", pi.card.get("cmdline.txt").strip() + IMAGERS_WORDS)
        pi.card.put("wordtray/starter.toml", board.replace(b"\n", b"\r\n"))
        pi.card.put("wordtray/words/Año 3.txt", b"planet\r\ngarden\r\n")
        pi.card.put(f"wordtray/plugins/{wheel.name}", wheel.read_bytes())
        pi.plug_in()
        pi.wait_for("Hangman")
        choose(pi.a, "Settings")
        choose(pi.a, "Word list")
        pi.wait_for("Año 3", "a")
        pi.a.press("BACK", "BACK")
        choose(pi.a, "Twenty")
        pi.header.gpio.ground(7)
        assert pi.wait_for_halt() == "reboot: Power down"
