"""Unchanged code in a Circuit: its libraries, its threads and its time."""

import signal
import subprocess
import sys
import time
from pathlib import Path
from time import monotonic, sleep

import pytest
from gpiozero import LED, PWMLED, Button, Device, TonalBuzzer
from gpiozero.threads import GPIOThread

from wordtray_hw.errors import UserError
from wordtray_sim import Circuit

BUTTON, LAMP = 'type="button", pin=5', 'type="led", pin=17'
FEEDER = Path(__file__).parents[3] / "examples/feeder"


def test_the_example_passes_its_own_tests():
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider"]
    done = subprocess.run(command, cwd=FEEDER, capture_output=True, text=True)
    assert "3 passed" in done.stdout, done.stdout


def test_the_manual_quotes_the_example():
    page = (FEEDER.parents[1] / "docs/circuits.md").read_text(encoding="utf-8")
    blocks = dict(block.split("\n", 1) for block in page.split("```")[1::2])
    assert blocks["toml"] == (FEEDER / "circuit.toml").read_text()
    assert blocks["py"] in (FEEDER / "test_feeder.py").read_text()


def test_a_callback_may_sleep(build):
    circuit = build(start=BUTTON, lamp=LAMP)
    button, led = Button(5, bounce_time=0.01), LED(17)
    button.when_pressed = lambda: (led.on(), sleep(60), led.off())
    circuit["start"].press()
    circuit.wait(59)
    assert circuit["lamp"].lit
    circuit.wait(1)
    assert not circuit["lamp"].lit


def test_a_source_follows_its_button(build):
    circuit = build(start=BUTTON, lamp=LAMP)
    led = LED(17)
    led.source = Button(5)
    for act, lit in ((circuit["start"].hold, True), (circuit["start"].release, False)):
        act()
        assert circuit["lamp"].lit is lit
    led.close()  # or its own thread would hold the last reference, and try to join itself


def test_pwm_dims_an_led_and_plays_a_tone(build):
    circuit = build(lamp=LAMP, horn='type="buzzer", pin=12')
    led, horn = PWMLED(17), TonalBuzzer(12)
    led.value = 0.25
    horn.play("A4")
    sleep(0.5)
    horn.stop()
    assert (circuit["lamp"].brightness, circuit["horn"].tones) == (0.25, [(440, 0.5)])


def test_parts_may_go_to_3v3(build):
    circuit = build(start=f'{BUTTON}, to="3v3"', lamp=f'{LAMP}, to="3v3"')
    button, led = Button(5, pull_up=False), LED(17)
    assert (button.is_pressed, circuit["lamp"].lit) == (False, True)
    circuit["start"].hold()
    led.on()
    assert (button.is_pressed, circuit["lamp"].lit) == (True, False)


def test_a_program_that_polls_without_a_pause_lets_the_test_go_on(build):
    def program():
        button, led = Button(5), LED(17)
        while True:
            led.value = button.is_pressed

    circuit = build(start=BUTTON, lamp=LAMP)
    circuit.start(program)
    circuit["start"].hold()
    assert circuit["lamp"].lit


def test_a_reaction_timer_reads_virtual_time(build):
    def program():
        began = time.time(), monotonic()
        Button(5).wait_for_press()
        took.extend([time.time() - began[0], monotonic() - began[1]])
        signal.pause()

    circuit, took = build(start=BUTTON), []
    circuit.start(program)
    circuit.wait(3600)
    circuit["start"].press()
    assert took == [pytest.approx(3600, abs=0.01)] * 2


def test_a_loop_that_only_watches_the_clock_ends(build):
    circuit = build(lamp=LAMP)
    end = time.perf_counter() + 0.01
    while time.perf_counter() < end:
        pass
    assert circuit.now == pytest.approx(0.01, abs=0.001)


def test_a_programs_error_comes_out_of_the_wait(build):
    circuit = build(lamp=LAMP)
    circuit.start(lambda: sleep(1) or 1 / 0)
    with pytest.raises(ZeroDivisionError):
        circuit.wait(2)


def test_pausing_the_test_itself_points_to_start(build):
    build(lamp=LAMP)
    with pytest.raises(UserError, match=r"circuit\.start"):
        signal.pause()


def test_the_end_of_the_block_ends_the_program_and_leaves_the_process_as_it_was(write):
    def program():
        try:
            LED(17).blink(background=False)
        finally:
            ended.append(True)

    def patched():
        board = sys.modules.get("board")
        return time.sleep, sleep, monotonic, Device.pin_factory, GPIOThread.start, board

    before, ended = patched(), []
    with Circuit(write(lamp=LAMP)) as circuit:
        circuit.start(program)
        circuit.wait(5)
    assert (patched(), ended) == (before, [True])
    with pytest.raises(UserError, match="only inside its block"):
        circuit.wait(1)


def test_importing_the_simulator_patches_nothing():
    code = """from gpiozero.threads import GPIOThread
before = dict(vars(GPIOThread))
from wordtray_sim import Circuit, Table
assert dict(vars(GPIOThread)) == before"""
    subprocess.run([sys.executable, "-c", code], check=True)


def test_adafruits_driver_works_parts_on_an_expander(build):
    circuit = build(
        io='type="mcp23017", address=0x23',
        start='type="button", pin="io.GPB0"',
        lamp='type="led", pin="io.GPA1"',
    )
    import board
    import digitalio
    from adafruit_mcp230xx.mcp23017 import MCP23017

    chip = MCP23017(board.I2C(), 0x23)
    chip.get_pin(8).switch_to_input(pull=digitalio.Pull.UP)
    chip.get_pin(1).switch_to_output(True)
    assert (chip.get_pin(8).value, circuit["lamp"].lit) == (True, True)
    circuit["start"].hold()
    assert (chip.get_pin(8).value, circuit["io"].levels["GPB0"]) == (False, 0)


@pytest.mark.parametrize("library", ["smbus2", "smbus"])
def test_smbus_reads_an_angle_behind_a_multiplexer(build, library):
    circuit = build(mux='type="tca9548a", address=0x71', knob='type="as5600", channel=3')
    circuit["knob"].turn_by_hand(90)
    with __import__(library).SMBus(1) as bus:
        bus.write_byte(0x71, 1 << 3)
        high, low = bus.read_i2c_block_data(0x36, 0x0C, 2)
    assert (high << 8 | low, circuit["mux"].channels) == (pytest.approx(1024, abs=3), [3])


@pytest.mark.parametrize(
    ("chip", "height"), [("ssd1306", 64), ("ssd1306", 32), ("ssd1309", 64), ("sh1106", 64)]
)
def test_luma_draws_on_each_oled(build, chip, height):
    from luma.core.interface.serial import i2c
    from luma.oled import device
    from PIL import Image, ImageDraw

    circuit = build(screen=f'type="{chip}", address=0x3D, height={height}')
    picture = Image.new("1", (128, height))
    ImageDraw.Draw(picture).text((3, 9), "Hello", fill=1)
    oled = getattr(device, chip)(i2c(port=1, address=0x3D), height=height)
    oled.display(picture)
    assert circuit["screen"].image().tobytes() == picture.tobytes()
    assert circuit.warnings == []


def test_a_trace_has_the_pins_and_the_bus(write, tmp_path):
    trace = tmp_path / "trace.vcd"
    with Circuit(write(lamp=LAMP, knob='type="as5600"'), trace=trace) as circuit:
        LED(17).blink(n=3, background=False)
        circuit.i2c.writeto(0x36, b"\x0c")
    lines = trace.read_text().splitlines()
    assert (lines.count("1R"), lines.count("0D")) == (3, 19)  # GPIO 17; SCL, for two bytes
