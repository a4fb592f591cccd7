"""A circuit's parts, their faults, and what the simulator explains of them."""

from time import sleep

import pytest
from gpiozero import Button, InputDevice, LEDBoard, OutputDevice
from PIL import Image, ImageDraw, ImageFont

from wordtray_sim import Circuit, Table

MOTOR = 'type="stepper", pins=[12, 16, 20, 21]'
# On pins that the Pi pulls down while nobody uses them.
PAD = 'type="keypad", rows=[22, 23], columns=[24, 25, 26], keys=["1 2 3", "* 0 #"]'
FULL_STEPS = ((1, 1, 0, 0), (0, 1, 1, 0), (0, 0, 1, 1), (1, 0, 0, 1))


def turn(step_s, pins=(12, 16, 20, 21)):
    with LEDBoard(*pins) as coils:
        for step in FULL_STEPS * 64:
            coils.value = step
            sleep(step_s)


def scan(drivers, readers):
    """Return the (driver, reader) pins that a key joins, lifting one driver at a time."""
    found = []
    for driver in drivers:
        with OutputDevice(driver, initial_value=True):
            for reader in readers:
                with InputDevice(reader) as pin:
                    found += [(driver, reader)] * pin.value
    return found


def draw(circuit, paint):
    from adafruit_ssd1306 import SSD1306_I2C

    picture, oled = Image.new("1", (128, 64)), SSD1306_I2C(128, 64, circuit.i2c)
    paint(ImageDraw.Draw(picture))
    oled.image(picture)
    oled.show()


@pytest.mark.parametrize(
    ("diodes", "from_rows", "from_columns"),
    [("none", True, True), ("row_to_column", True, False), ("column_to_row", False, True)],
)
def test_a_key_conducts_as_its_diode_lets_it(build, diodes, from_rows, from_columns):
    build(pad=f'{PAD}, diodes="{diodes}"')["pad"].hold("#")
    assert scan((22, 23), (24, 25, 26)) == [(23, 26)] * from_rows
    assert scan((24, 25, 26), (22, 23)) == [(26, 23)] * from_columns


@pytest.mark.parametrize(("diodes", "count"), [("none", 4), ("row_to_column", 3)])
def test_three_keys_make_a_ghost_without_diodes(build, diodes, count):
    pad = build(pad=f'{PAD}, diodes="{diodes}"')["pad"]
    for key in "12*":
        pad.hold(key)
    assert len(scan((22, 23), (24, 25, 26))) == count


def test_two_keys_that_short_two_outputs_are_harm(build):
    pad = build(pad=PAD)["pad"]
    with OutputDevice(24, initial_value=True), OutputDevice(25):
        pad.hold("1")
        with pytest.raises(AssertionError, match=r"outputs fight: pi\.GPIO2. and pi\.GPIO2."):
            pad.hold("2")


def test_a_bouncing_button_is_explained(build):
    circuit, presses = build(start='type="button", pin=5'), []
    button = Button(5)
    button.when_pressed = lambda: presses.append(circuit.now)
    for _ in range(5):
        circuit["start"].press()
    assert len(presses) > 5
    assert ["bounce_time" in warning for warning in circuit.warnings] == [True]


def test_a_motor_that_keeps_up_turns_its_sensor(build):
    circuit = build(knob='type="as5600", motor="motor"', motor=MOTOR)
    turn(0.005)
    assert circuit["knob"].degrees == circuit["motor"].degrees == pytest.approx(45, abs=3)
    assert (circuit["motor"].lost_steps, circuit.warnings) == (0, [])


@pytest.mark.parametrize(
    ("step_s", "pins", "fault", "why"),
    [
        (0.001, (12, 16, 20, 21), None, "about 2000 a second, and it can follow 520"),
        (0.005, (12, 20, 16, 21), None, "out of order"),
        (0.005, (12, 16, 20, 21), "jammed", "jammed"),
        (0.005, (12, 16, 20, 21), "no_power", "no power"),
    ],
)
def test_lost_steps_are_counted_and_explained(build, step_s, pins, fault, why):
    circuit = build(motor=MOTOR)
    if fault:
        circuit.inject("motor", fault)
    turn(step_s, pins)
    assert circuit["motor"].lost_steps > 400
    assert abs(circuit["motor"].degrees) < 10
    assert [why in warning for warning in circuit.warnings] == [True], circuit.warnings


@pytest.mark.parametrize(
    ("address", "why"),
    [
        (0x36, "0x36 is behind the multiplexer, channel 0 (knob): write 0x01 to 0x70 first"),
        (0x3D, "no chip is at 0x3D; the circuit has knob at 0x36, screen at 0x3C, mux at 0x70"),
        (0x3C, "screen at 0x3C has no power"),
    ],
)
def test_a_silent_address_is_explained(build, address, why):
    circuit = build(mux='type="tca9548a"', knob='type="as5600", channel=0', screen='type="sh1106"')
    circuit.inject("screen", "unplugged")
    assert (circuit.i2c.scan(), circuit.warnings) == ([0x70], [])
    with pytest.raises(OSError, match="Remote I/O error") as raised:
        circuit.i2c.writeto(address, b"\x00\xaf")
    assert raised.value.__notes__ == circuit.warnings == [why]


def test_a_fault_lasts_until_it_is_repaired(build):
    circuit, button = build(start='type="button", pin=5'), Button(5)
    circuit.inject("start", "stuck")
    assert button.is_pressed
    circuit.repair("start")
    circuit.inject("start", "unplugged")
    circuit["start"].hold()
    assert not button.is_pressed
    circuit.repair("start")
    assert button.is_pressed


def test_a_wrong_name_gets_the_nearest(build):
    circuit = build(motor=MOTOR, pad=PAD)
    with pytest.raises(KeyError, match=r'no part "motr".*motor'):
        circuit["motr"]
    with pytest.raises(ValueError, match='no key "7"'):
        circuit["pad"].press("7")
    with pytest.raises(ValueError, match="it has: unplugged, jammed"):
        circuit.inject("motor", "jam")


@pytest.mark.parametrize("font", [ImageFont.load_default(), ImageFont.load_default_imagefont()])
@pytest.mark.parametrize("text", ["Hello World", "7", "12:45", "I"])
def test_text_in_another_font_is_found_and_never_passed_off(build, font, text):
    circuit = build(screen='type="ssd1306"')
    draw(circuit, lambda pen: pen.text((5, 20), text, fill=1, font=font))
    assert circuit["screen"].shows(text)
    assert not circuit["screen"].shows("Goodbye")
    try:
        assert circuit["screen"].text() == [text]
    except AssertionError as error:
        assert "another font" in str(error)


def test_a_blank_screen_has_no_text(build):
    circuit = build(screen='type="ssd1306"')
    draw(circuit, lambda pen: None)
    assert circuit["screen"].text() == []


def test_a_bare_table_does_not_pass_off_another_font():
    with Table(boot=False) as table:
        table.i2c.writeto(0x70, b"\x01")
        draw(table, lambda pen: pen.text((5, 20), "Hello World", fill=1))
        with pytest.raises(AssertionError, match="another font"):
            table.a.oled.text()


def test_a_wordtray_board_is_a_circuit():
    with Circuit("reference") as circuit, OutputDevice(13, initial_value=True):
        assert circuit["a.led"].lit
        circuit.i2c.writeto(0x70, b"\x01")
        assert circuit.i2c.scan() == [0x20, 0x36, 0x3C, 0x70]
