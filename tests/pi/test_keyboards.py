"""The board `keyboards`: two alike on the kernel's USB, HID and evdev drivers. In this order."""

import pytest

from tests.pi.machine import DAEMON
from tests.pi.twin import Twin
from tests.support import call, guess, shown, start_hangman
from wordtray_hw.board.loader import load_board
from wordtray_sim.table.rig import Rig

pytestmark = pytest.mark.pi


@pytest.fixture(scope="module")
def twin(new_pi):
    with new_pi("keyboards", board="keyboards") as pi, Rig(board="keyboards") as table:
        pi.plug_in()
        if pi.bench.board.bus_hertz != load_board("kit").bus_hertz:
            pi.wait_for_restart()
        twin = Twin(pi, table)
        wait_until_playing(twin)
        yield twin


def wait_until_playing(twin):
    twin.pi.wait_until(lambda: all(keyboard.polled for keyboard in twin.pi.keyboards.values()))
    twin.pi.advance(1)  # for the daemon's next search
    twin.wait_until_alike()


def lights(pi):
    return [keyboard.lit for keyboard in pi.keyboards.values()]


def test_an_untouched_card_plays_hangman_to_the_end_with_both(twin):
    pi = twin.pi
    assert pi.bus_hertz == pytest.approx(pi.bench.board.bus_hertz, rel=0.01)
    start_hangman(twin)
    pi.wait_until(lambda: lights(pi) == [True, False])
    call(twin, "Z")
    pi.wait_until(lambda: lights(pi) == [False, True])
    guess(twin.b, "P", "planet")
    assert "YOU WIN" in shown(pi.b)


def test_each_keeps_its_tray_when_plugged_in_again(twin):
    pi = twin.pi
    twin.a.press("MENU")
    start_hangman(twin)
    call(twin, "Z")
    for keyboard in pi.keyboards.values():
        keyboard.unplug()
    pi.wait_for("is unplugged")
    pi.keyboards["b"].plug()
    pi.wait_until(lambda: pi.keyboards["b"].lit)
    pi.keyboards["a"].plug()
    wait_until_playing(twin)
    call(twin, "Q")


def test_after_a_power_cut_one_in_another_port_keeps_its_tray_and_the_game_ends(twin):
    twin.pi.usb_ports["a"] = "1.4"  # now the higher of the two
    twin.pi.pull_plug()
    twin.pi.card.open_shell()
    twin.pi.plug_in()
    twin.table.boot()
    wait_until_playing(twin)
    assert twin.pi.shell(f"readlink /proc/{DAEMON}/fd/* | grep -c /dev/input/event") == "2"
    guess(twin.a, "G", "garden")
    assert "YOU WIN" in shown(twin.a)


def test_no_key_reaches_a_console_even_while_the_daemon_is_stopped(twin):
    pi = twin.pi
    pi.shell("systemctl stop wordtray")
    screen = pi.shell("sha256sum /dev/vcs1")
    for legend in (*"ROOT", "Enter"):
        pi.strike("a", legend)
    pi.strike("a", "Alt", "SysRq", "B")
    for _ in range(10):
        pi.strike("b", "Ctrl", "Alt", "Delete")
    pi.advance(1)
    assert pi.shell("sha256sum /dev/vcs1") == screen
    assert pi.shell("systemctl is-system-running; grep -l getty /proc/[0-9]*/comm") == "running"
    assert "ctrl-alt-del.target" in pi.shell("journalctl -b _PID=1"), "the keys never arrived"
