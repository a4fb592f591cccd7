"""The shipped unit under real systemd, with the simulated board behind it."""

import json

import pytest

from tests.boot.image import output_of
from tests.boot.machine import PATIENCE_S

pytestmark = pytest.mark.boot

INSTALLER = "/root/wordtray/systemd/install.sh"
AS_IF_ON_A_PI = "BLINKA_FORCEBOARD=RASPBERRY_PI_4B BLINKA_FORCECHIP=BCM2XXX"
SECRETS = {"a": "PLANET", "b": "GARDEN"}


def play_into_hangman(vm):
    """Leaves A with a hit and a miss, B with a miss, and B on turn."""
    vm.press("a", "H", "ENTER", "ENTER", "ENTER")
    for tray, word in SECRETS.items():
        vm.press(tray, *word, "ENTER")
    vm.press("a", "R", "ENTER", "ENTER")
    vm.press("b", "X", "ENTER")
    vm.press("a", "Z", "ENTER")
    return the_game(vm)


def the_game(vm):
    status = vm.board(status=True)
    players = [(player["pattern"], player["misses"]) for player in status["players"]]
    assert (status["turn"], players) == (1, [("__R___", 1), ("______", 1)])
    return {tray: vm.look(tray) for tray in "ab"}


def text_on(vm, tray):
    return " ".join(vm.look(tray)["text"])


def test_the_board_is_ready_with_no_login_and_no_network(unbooted):
    vm = unbooted
    vm.boot()
    assert vm.run("systemctl is-system-running") == "running"
    assert (vm.service("ActiveState"), vm.service("NRestarts")) == ("active", "0")
    assert vm.run("ls /run/systemd/sessions; ls /sys/class/net") == "lo"
    assert vm.run(f"stat -c %U /proc/{vm.service('MainPID')}") == "wordtray"
    assert "Hangman" in text_on(vm, "a")
    assert "Hangman" in text_on(vm, "b")
    assert vm.run("systemd-analyze verify wordtray.service wordtray-poweroff.path") == ""
    vm.run("systemd-analyze security --threshold=20 wordtray.service")


def test_the_watchdog_restarts_a_frozen_daemon_into_the_same_game(vm):
    before = play_into_hangman(vm)
    daemon = vm.service("MainPID")
    vm.run("sleep 20")  # longer than the watchdog's patience, which an idle daemon must outlast
    assert vm.service("MainPID") == daemon
    vm.run(f"kill -STOP {daemon}")
    vm.wait_until("test -s /run/wordtray/stops && systemctl is-active wordtray")
    assert vm.run("cat /run/wordtray/stops") == "watchdog"  # written by ExecStopPost
    assert the_game(vm) == before
    journal = vm.run("journalctl --unit=wordtray").upper()
    assert not any(word in journal for word in SECRETS.values())


def test_a_game_survives_the_plug(vm):
    before = play_into_hangman(vm)
    vm.pull_plug()
    vm.boot()
    assert the_game(vm) == before
    vm.press("b", "P", "ENTER")
    assert vm.board(status=True)["players"][1]["pattern"] == "P_____"


def test_switch_off_in_the_menu_powers_the_machine_down(vm):
    vm.press("a", "MENU", "LEFT", "ENTER", "RIGHT")
    assert vm.run("systemctl is-system-running") == "running"
    vm.send(press="a", keys=["ENTER"])
    assert vm.qemu.wait(PATIENCE_S) == 0
    assert "reboot: Power down" in vm.console.read_text(errors="replace")


def test_a_broken_file_on_the_boot_partition_is_named_and_play_goes_on(unbooted, tmp_path):
    vm = unbooted
    broken = tmp_path / "wordsout.toml"
    broken.write_bytes(b"# from Notepad\r\n\r\n[cards\r\n")
    output_of("mcopy", "-i", vm.boot_disk, broken, "::wordtray/")
    vm.boot()
    assert "wordsout.toml" in text_on(vm, "a")
    assert "line 3" in text_on(vm, "a")
    vm.press("a", "ENTER")
    play_into_hangman(vm)


def test_the_sandbox_admits_the_bus_the_stick_and_the_pi_libraries_and_little_else(vm):
    vm.run("""
        set -e
        systemctl stop wordtray
        modprobe i2c-stub chip_addr=0x20
        udevadm settle
        sed -e 's/^Type=.*/Type=oneshot/; /^Restart=/d; /^WatchdogSec=/d; /^ExecStopPost=/d' \
            -e 's|/wordtray run$|/python /usr/local/lib/probe.py|' \
            /etc/systemd/system/wordtray.service >/run/systemd/system/probe.service
        systemctl daemon-reload
        systemctl start probe || { journalctl --unit=probe; false; }
    """)
    assert json.loads(vm.run("cat /run/wordtray/probe.json")) == {
        "stick": ["Año 3.txt"],
        "bus": "ok",
        "other device": "EPERM",
        "network": "EAFNOSUPPORT",
        "boot partition": "EROFS",
        "cpuinfo": "ok",
    }


def test_the_builders_commands_work_beside_the_service(vm):
    play_into_hangman(vm)
    builder = "runuser -u nobody --"
    assert json.loads(vm.run(f"{builder} wordtray status --json"))["game"] == "hangman"
    vm.run(f"{builder} wordtray check")
    assert vm.run(f"{builder} find /var/lib/wordtray -name 'wordtray.db*' -readable") == ""
    status, message = vm.attempt(f"{builder} wordtray calibrate")
    assert (status, "sudo wordtray calibrate" in message) == (2, True), message
    status, message = vm.attempt(f"{AS_IF_ON_A_PI} wordtray selftest")
    assert (status, "systemctl stop wordtray" in message) == (2, True), message

    vm.run("systemctl stop wordtray && rm /run/wordtray/lock")
    status, message = vm.attempt(f"{AS_IF_ON_A_PI} wordtray coils-off")
    assert (status, "gpiod cannot open the GPIO pins" in message) == (2, True), message
    assert vm.run("stat -c %U /run/wordtray/lock") == "wordtray"
    assert vm.run("find /run/wordtray /var/lib/wordtray ! -user wordtray") == ""
    vm.run("systemctl start wordtray")
    the_game(vm)


def test_a_game_outlives_rerun_upgrade_and_uninstall(vm):
    before = play_into_hangman(vm)
    first_daemon = vm.service("MainPID")
    assert vm.run(f"{INSTALLER} --sim") == "Nothing to change."
    assert vm.service("MainPID") == first_daemon

    vm.run("echo '# next release' >>/root/wordtray/firmware/wordtray/__init__.py")
    vm.run(f"PIP_NO_INDEX=1 PIP_FIND_LINKS=/root/wheels {INSTALLER} --sim")
    vm.run("grep -q 'next release' /opt/wordtray/venv/lib/*/site-packages/wordtray/__init__.py")
    assert vm.service("MainPID") != first_daemon
    assert the_game(vm) == before

    vm.run(f"{INSTALLER} --uninstall")
    assert (vm.service("LoadState"), vm.service("MainPID")) == ("not-found", "0")
    vm.run("cmp /boot/firmware/config.txt /root/wordtray/tests/systemd/config.txt")
    vm.run("test -s /var/lib/wordtray/wordtray.db && ! command -v wordtray")
