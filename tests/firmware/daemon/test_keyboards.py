"""The board with USB keyboards, as its players meet it."""

import pytest

from tests.support import change_setting, shown, start_hangman
from wordtray_hw.drivers.keyboard_trays import FILE_NAME
from wordtray_hw.runtime.keyboards import BTN_LEFT
from wordtray_sim.models.evdev import Label
from wordtray_sim.models.usb_keyboard import UsbKeyboard


@pytest.fixture
def table(make_rig):
    return make_rig(board="keyboards")


def tap(table, keyboard, *legends):
    for legend in legends:
        for down in (True, False):
            keyboard.set_keys(legend, down=down)
            table.wait(0.1)


def tray_of(table, keyboard):
    """The one on whose OLED a spare key brings up the map."""
    table.wait(7)
    tap(table, keyboard, "F1")
    return "".join(name for name in "ab" if "Esc" in shown(getattr(table, name)))


def trays(table):
    return "".join(tray_of(table, keyboard) for keyboard in table.bench.keyboards.values())


def test_twins_keep_their_trays_in_whichever_order_they_are_found(make_rig):
    table = make_rig(board="keyboards", calibrated=False)
    orders = set()
    for _ in range(5):
        table.boot()
        orders.add(tuple(device.label.phys for device in table.bench.inputs.devices.values()))
        assert trays(table) == "ab"
    assert len(orders) == 2


@pytest.mark.parametrize(("moved", "port"), [("a", "1.5"), ("b", "1.1")])
@pytest.mark.parametrize("while_off", [False, True])
def test_a_twin_keeps_its_tray_in_another_port(table, moved, port, while_off):
    if while_off:
        table.cut_power()
    table.bench.keyboards[moved].plug(port)
    if not while_off:
        assert trays(table) == "ab"
    table.boot()
    assert trays(table) == "ab"


def test_twins_keep_their_trays_when_both_are_out_and_b_is_back_first(table):
    for tray in "ab":
        table.inject(f"{tray}.keys", "unplugged")
    assert table.status()["faults"] == ["a.keys", "b.keys"]
    table.repair("b.keys")
    assert table.status()["faults"] == ["a.keys"]
    assert "is unplugged" in shown(table.a)
    table.repair("a.keys")
    assert trays(table) == "ab"


def test_a_wrong_guess_about_a_lone_twin_is_put_right_by_the_other(table):
    a, b = table.bench.keyboards.values()
    a.unplug()
    b.plug("1.1")
    assert tray_of(table, b) == "a"
    a.plug()
    assert trays(table) == "ab"


@pytest.mark.parametrize("unlike", [{"product": 0x1234}, {"serial": "42"}])
def test_keyboards_that_differ_keep_their_trays_in_each_others_ports(table, unlike):
    keyboards = table.bench.keyboards
    keyboards["b"].unplug()
    keyboards["b"] = UsbKeyboard(table.bench.inputs, "1.4", **unlike)
    table.boot()
    table.cut_power()
    keyboards["a"].plug("1.4")
    keyboards["b"].plug("1.3")
    table.boot()
    assert trays(table) == "ab"


@pytest.mark.parametrize("reboot", ["never", "while it is out", "afterwards"])
def test_a_keyboard_gets_its_tray_back_from_a_receiver_that_nobody_types_on(table, reboot):
    UsbKeyboard(table.bench.inputs, "1.1", product=0xC52B).set_power(True)
    table.inject("b.keys", "unplugged")
    if reboot == "while it is out":
        table.boot()
    table.repair("b.keys")
    if reboot == "afterwards":
        table.boot()
    assert trays(table) == "ab"


def test_a_new_keyboard_keeps_the_tray_once_it_is_typed_on(table):
    (new := UsbKeyboard(table.bench.inputs, "1.1", product=0x1234)).set_power(True)
    table.inject("b.keys", "unplugged")
    tap(table, new, "Right")
    table.repair("b.keys")
    table.boot()
    assert tray_of(table, new) == "b"


def test_a_mouses_receiver_gets_no_tray_on_a_new_board(make_rig):
    table = make_rig(board="keyboards", boot=False)
    receiver = UsbKeyboard(table.bench.inputs, "1.1", product=0xC52B)
    receiver.set_power(True)
    table.bench.inputs.add(Label("Mouse", f"{receiver.place}/input2", "", 1, 2), [BTN_LEFT])
    table.boot()
    assert trays(table) == "ab"


@pytest.mark.parametrize("text", ["", "[]", '{"a": {"port": 3}}', "\0\0"])
def test_a_damaged_file_of_trays_is_written_anew(table, text):
    file = table.folders.state / FILE_NAME
    sound = file.read_text()
    file.write_text(text)
    table.boot()
    assert (trays(table), file.read_text()) == ("ab", sound)


def test_caps_lock_shows_whose_turn_it_is_also_after_replugging(table):
    start_hangman(table)
    assert (table.a.led, table.b.led) == (True, False)
    table.inject("a.keys", "reset")
    assert (table.a.led, table.b.led) == (True, False)
    table.a.press("Z", "ENTER")
    table.wait(3)
    assert (table.a.led, table.b.led) == (False, True)


def test_the_map_of_keys_goes_by_itself_and_enter_commits_nothing_behind_it(table):
    start_hangman(table)
    table.a.press("Z")
    before = table.a.oled.text(), table.b.oled.text(), table.status()
    tap(table, table.bench.keyboards["a"], "Tab")
    assert "GUESS" in shown(table.a) and "Esc" in shown(table.a)
    assert table.b.oled.text() == before[1]
    table.wait(6)
    assert table.a.oled.text() == before[0]
    tap(table, table.bench.keyboards["a"], "Tab", "Enter")
    assert (table.a.oled.text(), table.b.oled.text(), table.status()) == before


@pytest.mark.parametrize(("language", "typed"), [("Español", "AÑO"), ("English", "AO")])
def test_the_key_right_of_l_is_a_letter_in_spanish_alone(table, language, typed):
    change_setting(table, "Language", language)
    table.a.press("H", "ENTER", "ENTER", "ENTER")
    tap(table, table.bench.keyboards["a"], "A", "Ñ", "O")
    assert f"{typed}_" in shown(table.a).replace(" ", "")
