"""Mistakes in a circuit's file."""

import pytest

from wordtray_hw.errors import UserError
from wordtray_sim import Circuit

FIRST = '[lamp]\ntype = "led"\npin = 17\n\n[part]\n'  # the next line is line 6


@pytest.mark.parametrize(
    ("lines", "line", "cause"),
    [
        ('type = "buton"', 6, "button"),
        ('type = "button"', 5, "missing"),
        ('type = "button"\npin = 17', 7, "also used by lamp.pin"),
        ('type = "button"\npin = 40', 7, "no GPIO 40"),
        ('type = "button"\npin = true', 7, "no pin"),
        ('type = "button"\npin = "io.GPA0"', 7, 'no mcp23017 "io"'),
        ('type = "button"\npin = 5\nbounce = 1', 8, "bounce_ms"),
        ('type = "button"\npin = 2\n[screen]\ntype = "sh1106"', 7, "I2C"),
        ('type = "stepper"\npins = [1, 5, 6]', 7, "has 3 pins"),
        ('type = "ssd1306"\naddress = 0x20', 7, "0x3C, 0x3D"),
        ('type = "ssd1306"\nheight = 48', 7, "32 or 64"),
        ('type = "ssd1306"\nchannel = 0', 7, "no multiplexer"),
        ('type = "ssd1306"\n[other]\ntype = "sh1106"', 7, "same bus segment"),
        ('type = "as5600"\nmotor = "lamp"', 7, 'no stepper "lamp"'),
        ('type = "keypad"\nrows = [5]\ncolumns = [6]\nkeys = ["1 2"]', 9, "up to 1 keys"),
        ('type = "keypad"\nrows = [5]\ncolumns = [6, 7]\nkeys = ["1 1"]', 9, "twice"),
        ("type = led", 6, ""),
    ],
)
def test_a_mistake_is_named_by_its_line(tmp_path, lines, line, cause):
    path = tmp_path / "circuit.toml"
    path.write_text(f"{FIRST}{lines}\n")
    with pytest.raises(UserError) as raised:
        Circuit(path)
    assert f"line {line}" in str(raised.value) and cause in str(raised.value), raised.value


@pytest.mark.parametrize(("text", "cause"), [("", "from 1 to 200 parts"), (None, "circuit.toml")])
def test_an_empty_or_missing_file_is_named(tmp_path, text, cause):
    if text is not None:
        (tmp_path / "circuit.toml").write_text(text)
    with pytest.raises(UserError, match=cause):
        Circuit(tmp_path / "circuit.toml")


@pytest.mark.parametrize("name", ["a", "pi", "bus", "gpio17"])
def test_a_part_may_have_any_name(write, name):
    from gpiozero import LED

    with Circuit(write(**{name: 'type="led", pin=17'})) as circuit, LED(17) as led:
        led.on()
        assert circuit[name].lit
        circuit.inject(name, "unplugged")
        assert not circuit[name].lit
