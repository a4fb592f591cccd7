"""`wordtray selftest` as a process sees it, and its twin in the simulator."""

import contextlib
import json
import logging
import os
import signal
import sys

import pytest

from tests.firmware.maintenance.selftest.journeys import tap
from tests.support import choose, start_hangman
from wordtray.cli import hardware, main
from wordtray.cli.arguments import CommandLine
from wordtray.cli.selftest import self_test
from wordtray.cli.terminal import ProcessTerminal
from wordtray.storage.config_files import Config
from wordtray.system.lock import board_lock
from wordtray.system.paths import Folders
from wordtray.system.rng import Rng
from wordtray.system.services import Services
from wordtray.system.threads import offload_to_thread
from wordtray_hw.runtime import pi
from wordtray_sim.assembly.builder import Builder
from wordtray_sim.bench.bench import Bench
from wordtray_sim.cli import selftest
from wordtray_sim.host.boot import Boot, connections
from wordtray_sim.host.i2c import SimulatedI2C
from wordtray_sim.host.pins import SimulatedPins
from wordtray_sim.models.clock import RealClock


@pytest.fixture
def bench(monkeypatch, tmp_path):
    """Stands in for the Pi, in real time."""
    config = Config(Folders(tmp_path, tmp_path, ()))
    bench = Bench(config.board, RealClock(), seed=1)
    bench.set_power(True)
    wired = connections(SimulatedPins(bench), SimulatedI2C(bench.bus))
    board = Services(wired, offload_to_thread), config
    monkeypatch.setattr(hardware, "real_board", lambda _arguments: contextlib.nullcontext(board))
    return bench


def on_each_line(monkeypatch, react):
    say = ProcessTerminal.say
    monkeypatch.setattr(ProcessTerminal, "say", lambda self, line: (say(self, line), react(line)))


def simulate(*words):
    line = CommandLine("wordtray-sim", "")
    selftest.add_arguments(line.add("selftest", selftest.run, ""))
    return line.run(["selftest", *words])


def test_answers_typed_at_a_terminal(bench, monkeypatch, capsys):
    keyboard, tty = os.openpty()
    typed = iter([b"maybe\n", b" Y \n", b"no\n"])
    on_each_line(monkeypatch, lambda line: "yes, no" in line and os.write(keyboard, next(typed)))
    with os.fdopen(tty) as stdin, os.fdopen(keyboard):
        monkeypatch.setattr(sys, "stdin", stdin)
        assert main(["selftest", "--only", "leds", "--json"]) == 1
    out, err = capsys.readouterr()
    report = json.loads(out)
    assert report["passed"] == ["Tray A: the LED is good."]
    assert report["faults"][0]["suspects"] == ["b.led.IN", "b.ribbon.LED", "b.led.GND"]
    assert "Please type yes, no or skip." in err


def test_without_a_terminal_nothing_is_asked(bench, capsys):
    assert main(["selftest", "--only", "piezo", "--only", "chips"]) == 0
    assert "skipped  The piezo: nobody is there to answer." in capsys.readouterr().out


@pytest.mark.parametrize("command", [["calibrate"], ["selftest", "--only", "dials"]])
def test_a_kill_leaves_the_coils_off(bench, monkeypatch, command):
    step = bench.motors["a"]._follow_coils

    def kill_at_the_first_step():
        step()
        if bench.motors["a"].lamps == (True, True, False, False):
            signal.raise_signal(signal.SIGTERM)

    bench.harness["a.motor.IN2"].on_change = kill_at_the_first_step
    assert main(command) == 130
    assert bench.motors["a"].energised_s > 0
    assert not any(bench.motors["a"].lamps)


@pytest.mark.parametrize("command", ["selftest", "calibrate"])
def test_while_the_service_runs_one_line_says_how_to_stop_it(
    monkeypatch, tmp_path, capsys, command
):
    monkeypatch.setattr(pi, "require_pi", lambda: None)
    with board_lock(tmp_path):
        assert main([command, f"--state-dir={tmp_path}", f"--runtime-dir={tmp_path}"]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert "sudo systemctl stop wordtray" in line


def status_of(folder, capsys):
    assert main(["status", f"--runtime-dir={folder}"]) == 0
    return capsys.readouterr().out.splitlines()


def test_status_names_a_self_test_at_a_terminal_and_not_the_game_before(rig, capsys):
    start_hangman(rig)
    assert status_of(rig.folders.runtime, capsys)[0].startswith("hangman: play")
    rig.cut_power()
    boot = Boot(rig.bench, rig.bench.clock, Rng(), logging.getLogger("self-test"))
    rig.fault_box.inject("b.oled", "unplugged")
    with board_lock(rig.folders.runtime):
        assert main(["status", f"--runtime-dir={rig.folders.runtime}"]) == 2
        assert "ask again shortly" in capsys.readouterr().err
        boot.start(self_test(boot.services, Config(rig.folders), Builder(rig.bench)))
        boot.loop.run_until_time(rig.now + 3)
        lines = status_of(rig.folders.runtime, capsys)
        boot.cut_power()
    assert lines[:2] == ["no game, running: selftest", "faults: b.oled"]


def test_status_names_a_self_test_from_the_menu_while_it_lasts(rig, capsys):
    choose(rig.a, "Self-test")
    assert status_of(rig.folders.runtime, capsys)[0] == "no game, running: selftest"
    rig.a.press("ENTER")
    tap(rig, rig.a, "ENTER")
    rig.a.press("MENU")
    assert status_of(rig.folders.runtime, capsys)[0] == "no game, waiting for: menu"


def test_the_simulator_breaks_parts_and_wires_by_name(capsys):
    faults = ["--fault", "a.oled:unplugged", "--fault", "b.sensor.SDA:open"]
    assert simulate(*faults, "--only", "chips", "--json") == 1
    found = json.loads(capsys.readouterr().out)["faults"]
    assert [(fault["part"], fault["suspects"]) for fault in found] == [
        ("a.oled", ["a.oled.VCC"]),
        ("b.sensor", ["b.sensor.SDA"]),
    ]


def test_a_fault_that_the_board_cannot_have(capsys):
    assert simulate("--fault", "a.oled:unpluged") == 2
    assert 'did you mean "a.oled:unplugged"?' in capsys.readouterr().err
