"""One boot of the reference build, with a shell to look behind the screens. In this order."""

import itertools
import json
import random
import re

import pytest

from tests.pi.card import GAMES
from tests.pi.machine import DAEMON
from tests.pi.twin import Twin
from tests.support import call, choose, guess, pixels, shown, start_hangman
from wordtray_sim.table.rig import Rig

pytestmark = pytest.mark.pi
HALF_STEPS = ["1000", "1100", "0100", "0110", "0010", "0011", "0001", "1001"]
NEEDED = {
    *("systemd-journald", "systemd-tmpfiles-setup", "systemd-udevd", "systemd-udev-trigger"),
    *("wordtray-partitions", "wordtray-board", "wordtray-backup"),
    *("wordtray-poweroff.path", "wordtray-stick.socket"),
}


@pytest.fixture(scope="module")
def twin(new_pi, calibration):
    with new_pi("playing") as pi, Rig() as table:
        pi.card.put("wordtray/games.backup", calibration)
        pi.card.open_shell()
        pi.plug_in()
        twin = Twin(pi, table)
        twin.take_news()
        twin.wait_until_alike()
        yield twin


@pytest.fixture
def pi(twin):
    return twin.pi


def record_coils(pi, tray):
    """Fills a list with each state of a motor's four pins.

    Linux makes an input of a pin that nobody holds, and the ULN2003's own resistors hold that low.
    """
    pins, gpio, states = pi.bench.board.trays[tray].dial.pins, pi.header.gpio, []

    def note():
        state = "".join(str(gpio.level(pin) or 0) for pin in pins)
        if [state] != states[-1:]:
            states.append(state)

    gpio.on_change = note
    note()
    return states


def test_the_shipped_unit_runs_the_real_libraries_on_the_kernels_devices(pi):
    assert "Hangman" in shown(pi.a)
    assert pi.shell("uname -m; systemctl show --value -p DropInPaths wordtray") == "aarch64"
    command = pi.shell(f"tr '\\0' ' ' </proc/{DAEMON}/cmdline")
    assert command.endswith("/opt/wordtray/venv/bin/wordtray run")
    assert {"/dev/gpiochip0", "/dev/i2c-1"} <= set(
        pi.shell(f"readlink /proc/{DAEMON}/fd/*").split()
    )
    assert "gpiod/_ext" in pi.shell(f"grep gpiod /proc/{DAEMON}/maps")
    process = dict(re.findall(r"(\w+):\s+(\S+)", pi.shell(f"cat /proc/{DAEMON}/status")))
    assert process["Uid"] != "0"
    assert (int(process["CapBnd"], 16), process["NoNewPrivs"], process["Seccomp"]) == (0, "1", "2")
    assert pi.bus_hertz == pytest.approx(400_000, rel=0.01)
    assert pi.shell("systemctl --failed --no-legend") == ""


def test_a_later_boot_starts_nothing_before_the_daemon_that_it_does_not_need(twin, figure):
    pi = twin.pi
    pi.wait_until(lambda: "news" not in pi.shell("ls /var/lib/card"), step_s=1)
    pi.advance(0.5)
    pi.plug_in()
    twin.table.boot()
    pi.wait_until(lambda: pixels(pi) == pixels(twin.table), step_s=0.01)
    figure("From the kernel's start to the menu", pi.seconds, "s", at_most=3.9, aim=4)
    pi.advance(1)
    log = pi.shell("journalctl -b -o cat -t systemd | grep ^Start | cut -d ' ' -f 2").split()
    earlier = {name.removesuffix(".service") for name in log[: log.index("wordtray.service")]}
    assert earlier == {*NEEDED, "debug-shell"}


def test_only_the_games_partition_can_be_written(pi):
    mounts = pi.shell("grep ^/dev/mmc /proc/mounts").splitlines()
    modes = {mount.split()[1]: mount.split()[3][:2] for mount in mounts}
    assert modes == {"/": "ro", "/boot/firmware": "ro", "/var/lib": "rw"}


def test_a_whole_game_of_hangman(twin):
    start_hangman(twin)
    states = record_coils(twin.pi, "b")
    call(twin, "Z")
    twin.pi.wait_until(lambda: states[-1] == "0000" and len(states) > 1)
    # The pins are written one at a time, so the first and the last state may be half of one.
    phases = [HALF_STEPS.index(state) for state in states[3:-3] if state != "0000"]
    assert len(phases) > 300
    assert {(b - a) % 8 for a, b in itertools.pairwise(phases)} in ({1}, {7})
    guess(twin.b, "P", "planet")
    assert "YOU WIN" in shown(twin.b)
    stages = twin.table.a.dial.stage, twin.table.b.dial.stage
    twin.pi.wait_until(lambda: (twin.a.dial.stage, twin.b.dial.stage) == stages)
    assert json.loads(twin.pi.shell("wordtray status --json"))["problems"] == []


def test_memory(pi, figure):
    memory = dict(
        re.findall(r"(\w+):\s+(\d+)", pi.shell(f"cat /proc/meminfo /proc/{DAEMON}/status"))
    )
    total, free, daemon = (int(memory[k]) >> 10 for k in ("MemTotal", "MemAvailable", "VmRSS"))
    figure(f"Memory in use after a game, of {total} MiB", total - free, "MiB", at_most=110)
    figure("  the daemon's RSS", daemon, "MiB", at_most=45)
    assert total < 512


def test_kill_9_in_mid_step_leaves_the_coils_off_and_the_board_comes_back(twin, figure):
    pi = twin.pi
    states = record_coils(pi, "a")
    pi.a.dial.turn_by_hand(170)
    pi.wait_until(lambda: len(states) > 20, step_s=0.01)
    asked_at = pi.seconds
    pi.shell("kill -9 $(cat /sys/fs/cgroup/system.slice/wordtray.service/cgroup.procs)")
    pi.wait_until(lambda: states[-1] == "0000", step_s=0.01)
    steps = len(states)
    figure("From typing kill -9 to coils off", pi.seconds - asked_at, "s")
    pi.wait_for("It was killed")
    assert not pi.a.dial.energised
    assert pi.a.dial.stage != twin.table.a.dial.stage, "the kill came after the move"
    assert len(states) == steps
    twin.table.boot()
    twin.wait_until_alike()
    pi.wait_until(lambda: pi.a.dial.stage == twin.table.a.dial.stage)


def test_a_daemon_that_cannot_start_says_why_and_starts_when_it_can(twin):
    pi = twin.pi
    library = "/opt/wordtray/venv/lib/*/site-packages/adafruit_mcp230xx"
    pi.shell(f"mount -t tmpfs empty {library}; systemctl --no-block restart wordtray")
    pi.wait_for("CANNOT PLAY The program broke")
    pi.faults.inject("mux", "unplugged")
    for _blink in range(2):
        pi.wait_until(lambda: pi.a.led and pi.b.led, step_s=0.05)
        pi.wait_until(lambda: not pi.a.led, step_s=0.05)
    pi.faults.repair("mux")
    pi.shell(f"umount {library}")
    twin.table.boot()
    twin.wait_until_alike()


def test_switch_off_halts_and_its_backup_saves_the_game_from_a_ruined_partition(twin):
    if "Hangman" not in shown(twin.a):
        twin.a.press("MENU")
    start_hangman(twin)
    call(twin, "G")
    twin.pi.switch_off()
    assert not any(oled.lit for oled in twin.pi.bench.oleds.values())
    (twin.table.folders.runtime / "card-problems").write_text("games-lost")  # for its "!"
    twin.table.boot()
    twin.pi.card.overwrite(GAMES, random.Random(1).randbytes(1 << 20))
    twin.pi.plug_in()
    twin.pi.wait_for("The card was damaged")
    for tray in (*twin.pi.trays.values(), twin.table.a, twin.table.b):
        tray.press("BACK")
    twin.take_news()
    twin.wait_until_alike()
    guess(twin.b, "P", "planet")
    twin.a.press("MENU")
    choose(twin.a, "Scores")
