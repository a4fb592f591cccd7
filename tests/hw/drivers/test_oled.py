import pytest
from PIL import Image

from tests.hw.support import Drivers, noise
from tests.support import edited_board

DISPLAYS = {
    "stock": ("upside_down = false", "upside_down = false"),
    "sh1106": ('chip = "ssd1306"', 'chip = "sh1106"'),
    "ssd1309": ('chip = "ssd1306"', 'chip = "ssd1309"'),
    "upside down": ("upside_down = false", "upside_down = true"),
    "slow bus": ("400_000", "100_000"),
}


@pytest.mark.parametrize("display", DISPLAYS)
def test_the_glass_shows_each_picture_even_on_a_noisy_bus(make_rig, tmp_path, display):
    rig = make_rig(board=edited_board(tmp_path, *DISPLAYS[display]), boot=False)
    drivers = Drivers(rig)
    rig.bench.bus.loss_rate = 0.2
    for seed in range(30):
        drivers.show("a", noise(seed))
        assert rig.a.oled.image().tobytes() == noise(seed).tobytes()


def test_an_ssd1309_that_a_glitch_has_locked_comes_back(make_rig, tmp_path):
    rig = make_rig(board=edited_board(tmp_path, '"ssd1306"', '"ssd1309"', "starter"))
    rig.i2c.writeto(0x3C, b"\x00\xae\xfd\x16\xaf")
    assert rig.a.oled.image().getbbox() is None
    rig.wait(2)
    assert rig.a.oled.image().getbbox() is not None


def test_only_what_changed_is_sent(make_rig):
    rig, picture = make_rig(boot=False), Image.new("1", (128, 64))
    drivers = Drivers(rig)
    before = rig.a.oled.bytes_received, rig.b.oled.bytes_received
    picture.paste(255, (40, 16, 52, 32))
    drivers.show("a", picture)
    drivers.show("a", picture)
    assert rig.a.oled.bytes_received - before[0] == 2 * (8 + 12)
    assert rig.b.oled.bytes_received == before[1]


def test_a_picture_that_is_replaced_half_sent_leaves_nothing_behind(make_rig):
    rig = make_rig(boot=False)
    drivers = Drivers(rig)
    for seed in range(20):
        drivers.devices.oleds["a"].show(noise(seed))
        rig.wait(0.008)
    drivers.show("a", Image.new("1", (128, 64)))
    assert rig.a.oled.image().getbbox() is None


def test_a_bus_that_cannot_send_an_empty_message_works_as_a_pi_5s_must(make_rig):
    rig = make_rig(boot=False)
    rig.bench.bus.sends_empty_messages = False
    rig.boot()
    rig.a.press("H")
    assert (rig.status()["faults"], rig.b.oled.text()[0]) == ([], "PLAY AGAINST")


@pytest.mark.parametrize("display", ["stock", "sh1106", "ssd1309"])
@pytest.mark.parametrize("after_s", range(9, 17, 3))
def test_a_reset_is_read_from_the_status_and_mended_within_a_second(
    make_rig, tmp_path, display, after_s
):
    rig = make_rig(board=edited_board(tmp_path, *DISPLAYS[display]))
    picture = rig.a.oled.image()
    rig.wait(after_s)
    rig.fault_box.inject("a.oled", "reset")
    rig.wait(1.05)
    assert rig.a.oled.image() == picture


@pytest.mark.parametrize("status", [0x00, 0xFF])
def test_a_chip_whose_status_says_nothing_is_back_within_eight_seconds(make_rig, status):
    rig = make_rig(boot=False)
    rig.bench.oleds["a"].read = lambda count: bytes([status]) * count
    rig.boot()
    picture = rig.a.oled.image()
    rig.wait(10)
    rig.fault_box.inject("a.oled", "reset")
    rig.wait(8.05)
    assert rig.a.oled.image() == picture


@pytest.mark.parametrize("asleep_s", [301, 601], ids=["dim", "dark"])
def test_a_reset_just_before_the_waking_key_is_mended_at_once(rig, asleep_s):
    picture = rig.a.oled.image()
    rig.wait(asleep_s)
    rig.fault_box.inject("a.oled", "reset")
    rig.a.press("Z")
    assert rig.a.oled.image() == picture


def test_pixels_that_change_unnoticed_are_put_right_within_nine_seconds(rig):
    picture = rig.a.oled.image()
    rig.wait(2)
    for page in rig.bench.oleds["a"].ram:
        page[5] ^= 0xFF
    rig.wait(9)
    assert rig.a.oled.image() == picture
