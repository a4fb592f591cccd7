"""Ordinary programs on a circuit of their own, under `wordtray-sim exec --circuit`."""

import os
import signal
import sys
import time
from pathlib import Path

import pytest

from tests.sim.support import PATIENCE_S, Executed

FEEDER = Path(__file__).parents[4] / "examples/feeder"
CIRCUIT = """
[io]
type = "mcp23017"
address = 0x20

[bell]
type = "button"
pin = 5

[horn]
type = "buzzer"
pin = 13

[mux]
type = "tca9548a"

[angle]
type = "as5600"
channel = 0
"""
PINS = "import RPi.GPIO as G, time\nG.setmode(G.BCM)\n"


@pytest.fixture
def start(tmp_path):
    (tmp_path / "circuit.toml").write_text(CIRCUIT)
    options = "--circuit", "circuit.toml"
    return lambda code: Executed(sys.executable, "-c", code, options=options, cwd=tmp_path)


@pytest.fixture
def run(start):
    def run(code):
        with start(code) as running:
            return running.finish()

    return run


def look_until(running, part, **wanted):
    give_up = time.monotonic() + PATIENCE_S
    while not wanted.items() <= (seen := running.ask(look=part)).items():
        assert time.monotonic() < give_up, seen
        time.sleep(0.05)
    return seen


def test_the_socket_works_and_reads_each_part_by_its_name(tmp_path):
    options = "--circuit", FEEDER / "circuit.toml"
    with Executed(sys.executable, FEEDER / "feeder.py", options=options, cwd=tmp_path) as feeder:
        parts = {"start": "button", "lamp": "led", "motor": "stepper", "screen": "oled"}
        assert feeder.ask(parts=True) == {"parts": parts}
        feeder.ask(hold="start")
        look_until(feeder, "lamp", lit=True)
        feeder.ask(release="start")
        look_until(feeder, "lamp", lit=False)
        assert feeder.ask(look="motor")["degrees"] == pytest.approx(45, abs=3)
        assert "lamp" in feeder.ask(look="lump")["error"]


def test_a_press_is_as_short_as_a_fingers(start):
    code = """G.setup(5, G.IN, G.PUD_UP)
G.add_event_detect(5, G.FALLING)
print("ready")
while not G.event_detected(5): time.sleep(0.01)
time.sleep(0.4)
print("released" if G.input(5) else "still held")"""
    with start(PINS + code) as running:
        assert running.read_line() == "ready"
        running.tell(press="bell")
        assert running.finish()[1] == ["released"]


def test_smbus_may_switch_on_every_pull_up_of_an_expander(run):
    code = """import smbus
bus = smbus.SMBus(1)
bus.write_byte_data(0x20, 0x0C, 0xFF)
print(bus.read_byte_data(0x20, 0x0C))"""
    assert run(code)[:2] == (0, ["255"])


def test_a_chip_that_does_not_answer_is_said_to_be_behind_the_multiplexer(run):
    status, _, errors = run("import smbus; smbus.SMBus(1).read_byte(0x36)")
    assert (status, "Remote I/O error" in errors[-1]) == (1, True)
    assert any("0x36" in line and "channel 0" in line for line in errors), errors


def test_a_signal_handler_at_1_khz_spoils_no_call(run):
    code = """import os, signal, smbus
ticks, bus = [], smbus.SMBus(1)
signal.signal(signal.SIGALRM, lambda *_: ticks.append(1))
signal.setitimer(signal.ITIMER_REAL, 0.001, 0.001)
found = sum(os.path.exists("circuit.toml") for _ in range(3000))
read = {bus.read_byte_data(0x20, 0) for _ in range(300)}
signal.setitimer(signal.ITIMER_REAL, 0)
print(found, read, len(ticks) > 50)"""
    assert run(code) == (0, ["3000 {255} True"], [])


def test_a_child_that_is_left_running_is_ended_and_named(run):
    status, (pid,), errors = run("import subprocess; print(subprocess.Popen(['sleep', '99']).pid)")
    assert (status, errors) == (0, ["wordtray-sim: ended what the program left running: sleep"])
    state = Path(f"/proc/{pid}/status")
    assert not state.exists() or "zombie" in state.read_text()


@pytest.mark.parametrize("send", [os.killpg, os.kill], ids=["Ctrl-C", "kill"])
def test_an_interrupt_comes_once(start, send):
    code = """import signal, time
came = []
signal.signal(signal.SIGINT, lambda *_: came.append(1))
print("ready")
while not came: time.sleep(0.01)
time.sleep(0.3)
print(len(came))"""
    with start(code) as running:
        assert running.read_line() == "ready"
        send(running.process.pid, signal.SIGINT)
        assert running.finish() == (0, ["1"], [])


@pytest.mark.parametrize("_attempt", range(3))  # the thread is anywhere in its cycle
def test_ctrl_c_ends_a_program_that_sleeps_through_a_tone(start, _attempt):
    code = """import signal
signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell's background job ignores it
G.setup(13, G.OUT); tone = G.PWM(13, 4000); tone.start(80); time.sleep(999)"""
    with start(PINS + code) as running:
        look_until(running, "horn", sounding=True)
        os.killpg(running.process.pid, signal.SIGINT)
        assert running.process.wait(PATIENCE_S) == 128 + signal.SIGINT
