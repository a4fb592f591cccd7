"""Unchanged programs under `wordtray-sim exec`."""

import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from tests.sim.support import Executed, execute

SCRIPTS = Path(__file__).parents[4] / "examples/scripts"
PIN_IS_BUSY = "GPIO busy" if find_spec("lgpio") else "Device or resource busy"


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # lgpio makes pipes there


def script(library):
    return sys.executable, SCRIPTS / f"with_{library}.py"


def python(code, *options):
    return execute(sys.executable, "-c", code, options=options)


def test_gpiozero_waits_for_a_button(monkeypatch):
    monkeypatch.setenv("PYTHONWARNINGS", "ignore:Falling back from lgpio")  # where it has no wheel
    with Executed(*script("gpiozero"), options=["--trace", "pins.vcd"]) as board:
        assert board.read_line() == "Press red"
        board.tell(press="dice", keys=["red"])
        assert board.finish() == (0, ["Thank you"], [])
    assert Path("pins.vcd").read_text().count("\n1M\n") > 20  # GPIO 12, the piezo


@pytest.mark.skipif(not find_spec("lgpio"), reason="lgpio has no wheel for this Python")
@pytest.mark.parametrize(("pi", "label"), [("zero2w", "bcm2835"), ("4", "bcm2711"), ("5", "rp1")])
def test_lgpio_names_the_chip_and_reports_an_edge(pi, label):
    with Executed(*script("lgpio"), options=["--pi", pi]) as board:
        assert board.read_line() == f"Press red on pinctrl-{label}"
        board.tell(press="dice", keys=["red"])
        assert board.finish() == (0, ["GPIO 23 fell"], [])


def test_rpi_gpio_turns_a_dial_by_a_stage_and_smbus2_reads_its_angle():
    steps = '"$0" "$1"; "$0" "$2"; "$0" "$1"'
    code, lines, _ = execute("sh", "-c", steps, *script("smbus2"), script("rpi_gpio")[1])
    before, after = (int(line.removesuffix(" degrees")) for line in lines)
    assert (code, abs((after - before + 180) % 360 - 180)) == (0, pytest.approx(30, abs=3))


def test_blinka_scans_a_tray():
    assert execute(*script("blinka")) == (0, ["0x20 0x36 0x3c 0x70"], [])


def test_luma_draws_a_frame():
    with Executed(*script("luma")) as board:
        assert board.read_line() == "Look at tray A"
        pixels = bytes.fromhex(board.ask(look="a")["pixels"])
        assert pixels[:32] == b"\xff" * 16 + b"\x80" + bytes(14) + b"\x01"


@pytest.mark.parametrize(
    ("code", "options", "error"),
    [
        ("import smbus2; smbus2.SMBus(1).read_byte(0x55)", [], "[Errno 121] Remote I/O error"),
        ("import smbus2; smbus2.SMBus(1).read_byte(0x70)", ["--fault", "bus:stuck"], "[Errno 5]"),
        ("import smbus2; smbus2.SMBus(3)", [], "FileNotFoundError"),
        ("import gpiozero; gpiozero.LED(18)", ["--fault", "gpio18:busy"], PIN_IS_BUSY),
        ("import RPi.GPIO as G; G.setup(4, G.IN)", [], "Please set pin numbering mode"),
        ("import RPi.GPIO as G; G.setmode(G.BCM); G.setup(4, G.IN)", ["--pi", "5"], "SOC periph"),
        ("from luma.oled import device; device.ssd1306()", [], "device not found on address"),
    ],
)
def test_a_mistake_gives_the_error_that_a_pi_gives(code, options, error):
    status, _, errors = python(code, *options)
    assert (status, error in errors[-1]) == (1, True), errors


def test_a_request_that_runs_off_the_programs_memory_is_a_bad_address():
    """So is any request of a program that is killed in the middle of it."""
    code = """import ctypes, mmap, os
libc, size = ctypes.CDLL(None, use_errno=True), mmap.PAGESIZE
pages = mmap.mmap(-1, 2 * size)
edge = ctypes.addressof(ctypes.c_char.from_buffer(pages)) + size
bus = os.open("/dev/i2c-1", os.O_RDWR)
libc.munmap(ctypes.c_void_p(edge), size)
libc.ioctl(bus, 0x0707, ctypes.c_void_p(edge - 4))
print(os.strerror(ctypes.get_errno()))"""
    assert python(code) == (0, ["Bad address"], [])


def test_the_status_is_the_programs_own():
    assert python("raise SystemExit(7)")[0] == 7
    assert execute("sh", "-c", "kill -9 $$")[0] == 128 + 9


@pytest.mark.parametrize(
    ("program", "options", "cause"),
    [(["no-such-program"], [], "no-such-program"), (["true"], ["--fault", "bus:stuk"], "stuck")],
)
def test_a_bad_command_line_gets_one_line(program, options, cause):
    status, _, (line,) = execute(*program, options=options)
    assert (status, cause in line) == (2, True)
