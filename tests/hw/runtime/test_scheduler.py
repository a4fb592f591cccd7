import pytest
from PIL import Image

from tests.hw.support import Drivers, noise
from tests.support import change_setting
from wordtray_hw.drivers.dial import Dial
from wordtray_hw.drivers.key_scanner import CHECK_S
from wordtray_hw.drivers.timing import next_multiple
from wordtray_hw.faults import Fault
from wordtray_hw.runtime.devices import Devices


def test_an_error_in_a_pass_stops_the_daemon_and_does_not_leave_it_deaf(rig, monkeypatch):
    monkeypatch.setattr(Devices, "faults", lambda *_arguments: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        rig.wait(1)


def test_asleep_the_chips_are_checked_less_often(rig, monkeypatch):
    checks, faults = [], Devices.faults
    monkeypatch.setattr(Devices, "faults", lambda it, now: checks.append(now) or faults(it, now))

    def checks_in_ten_seconds():
        checks.clear()
        rig.wait(10)
        return len(checks)

    change_setting(rig, "Sleep after", "2 min")
    awake = checks_in_ten_seconds()
    rig.wait(180)
    asleep = checks_in_ten_seconds()
    rig.a.press("A")
    assert (awake, asleep, checks_in_ten_seconds()) == (40, 10, 40)


def wait_for_the_next_check(rig, offset_s):
    rig.wait(next_multiple(rig.now + 0.01, CHECK_S) + offset_s - rig.now)


def test_a_key_that_has_just_landed_is_sought_before_another_keypad_is_checked(make_rig):
    rig = make_rig(boot=False)
    Drivers(rig)
    wait_for_the_next_check(rig, -0.0001)
    rig.bench.bus.traffic.clear()
    rig.b.hold("H")
    rig.wait(0.02)
    keypads = [it.chip for it in rig.bench.bus.traffic if it.address == 0x20]
    assert (keypads[0], set(keypads)) == ("b.expander", {"a.expander", "b.expander"})


def test_a_repaint_fits_between_the_steps(make_rig, monkeypatch):
    rig, late_s, serve = make_rig(boot=False), [], Dial.serve
    drivers = Drivers(rig)
    drivers.devices.dials["a"].show(5)
    wait_for_the_next_check(rig, CHECK_S + 0.05)
    monkeypatch.setattr(
        Dial, "serve", lambda it, now, awake: late_s.append(now - it.due) or serve(it, now, awake)
    )
    drivers.devices.oleds["b"].show(noise(1))
    drivers.scheduler.hurry()
    rig.wait(0.15)
    assert not drivers.scheduler.painting()
    assert len(late_s) >= 59
    assert max(late_s[1:]) < 0.00001  # the first write after a pause does not wait for room


def test_an_echo_goes_before_the_other_trays_picture_and_before_a_dial_sets_off(make_rig):
    rig = make_rig(boot=False)
    drivers = Drivers(rig)
    rig.wait(1)
    oleds, dial = drivers.devices.oleds, drivers.devices.dials["a"]
    dial.show(5)
    for seed, oled in enumerate(oleds.values()):
        oled.show(noise(seed))
    waiting = oleds["a"].backlog_bytes
    drivers.scheduler.echo(oleds["b"])
    drivers.scheduler.hurry()
    while oleds["b"].backlog_bytes > 128:  # more than a page
        assert (oleds["a"].backlog_bytes, dial.moving) == (waiting, False)
        rig.wait(0.001)
    rig.wait(0.2)
    assert dial.moving and not drivers.scheduler.painting()


def test_a_letter_does_not_wait_for_the_other_trays_whole_screen(make_rig):
    rig = make_rig(boot=False)
    drivers = Drivers(rig)
    rig.wait(1)
    oleds, letter = drivers.devices.oleds, Image.new("1", (128, 64))
    letter.paste(1, (0, 0, 10, 8))
    oleds["a"].show(letter)
    oleds["b"].show(noise(1))
    drivers.scheduler.echo(oleds["b"])
    drivers.scheduler.hurry()
    rig.wait(0.003)
    assert (oleds["a"].changed, oleds["b"].changed) == (False, True)


def test_a_failed_write_is_looked_into_at_once(make_rig):
    rig = make_rig(boot=False)
    drivers = Drivers(rig)
    wait_for_the_next_check(rig, 0.05)
    rig.fault_box.inject("a.oled", "unplugged")
    drivers.devices.oleds["a"].show(noise(1))
    drivers.scheduler.hurry()
    rig.wait(0.02)
    assert drivers.faults == {"a.oled": Fault.SILENT}


def test_a_data_line_held_low_is_noticed_though_every_transfer_succeeds(make_rig):
    rig = make_rig(board="starter", boot=False)
    drivers = Drivers(rig)
    rig.fault_box.inject("bus", "sda_low")
    rig.wait(1.1)
    assert drivers.faults == {"bus": Fault.BUS_STUCK}
