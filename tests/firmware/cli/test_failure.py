"""`wordtray run` fails on a Pi whose pins and bus lead to the simulator's models."""

import asyncio
import sys

import pytest

from tests.firmware.test_screens import flaws
from tests.support import change_setting, shown
from wordtray.cli.main import main
from wordtray.daemon.boot.blink_codes import ROUNDS, Cause
from wordtray.daemon.boot.failure_screen import draw_failure
from wordtray.system.languages import LANGUAGES
from wordtray.system.lock import board_lock
from wordtray_hw.errors import PinError
from wordtray_hw.runtime import pi

LOOK_S = 0.05


def count_blinks(rig, seconds=20):
    blinks, was_lit = 0, False
    for _ in range(round(seconds / LOOK_S)):
        rig.wait(LOOK_S)
        lit = rig.a.led and rig.b.led
        blinks += lit and not was_lit
        was_lit = lit
    return blinks


class BrokenPi:
    def __init__(self, rig, monkeypatch):
        self.rig = rig
        self.blinks = 0
        self._monkeypatch = monkeypatch
        monkeypatch.setattr(pi, "require_pi", lambda: None)
        monkeypatch.setattr(pi, "open_pins", lambda _library: rig.pin_factory)
        rig.pin_factory.chip = 0  # as gpiod's has
        monkeypatch.setattr(pi, "open_i2c", lambda: rig.i2c.open())
        monkeypatch.setattr(asyncio, "run", self._run)

    def fail_with(self, error):
        def fail(*_arguments):
            raise error

        self._monkeypatch.setattr("wordtray.daemon.service.run_daemon", fail)

    def command(self, name="run"):
        folder = str(self.rig.folders.state)
        return main([name, "--state-dir", folder, "--config-dir", folder])

    def _run(self, work):
        self.rig.current_boot.start(work)
        self.blinks = count_blinks(self.rig)


@pytest.fixture
def broken(make_rig, monkeypatch, tmp_path):
    return BrokenPi(make_rig(tmp_path, boot=False), monkeypatch)


def test_both_oleds_name_a_pin_that_is_taken(broken, capsys):
    broken.fail_with(PinError("GPIO 8 cannot be used (GPIO busy)"))
    assert broken.command() == 2
    for tray in (broken.rig.a, broken.rig.b):
        assert "CANNOT PLAY | A pin is not free | GPIO 8 cannot be used" in shown(tray)
    assert (broken.blinks, broken.rig.sounds) == (0, [])
    assert capsys.readouterr().err == "wordtray: GPIO 8 cannot be used (GPIO busy)\n"


def test_a_crash_is_named_in_the_players_language_and_without_its_message(
    make_rig, tmp_path, request
):
    with make_rig(tmp_path) as earlier:
        change_setting(earlier, "Language", "Español")
    broken = request.getfixturevalue("broken")
    broken.fail_with(KeyError("PLANET"))
    with pytest.raises(KeyError):
        broken.command()
    assert "El programa falló | KeyError | Avisa a un adulto" in shown(broken.rig.a)


def test_with_no_oled_it_blinks_at_every_try_and_beeps_at_the_first(broken):
    broken.rig.fault_box.inject("mux", "unplugged")
    broken.fail_with(PinError("GPIO 8 cannot be used"))
    for _try in range(2):
        assert broken.command() == 2
        assert broken.blinks == len(broken.rig.sounds) == 2 * ROUNDS


def test_it_blinks_when_the_oleds_library_is_what_is_broken(broken, monkeypatch):
    users = ("wordtray.cli.", "wordtray.daemon.", "wordtray_hw.runtime.devices")
    for name in [*filter(lambda name: name.startswith(users), sys.modules)]:
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.delitem(sys.modules, "wordtray_hw.drivers.oled")
    monkeypatch.setitem(sys.modules, "adafruit_ssd1306", None)
    before = set(sys.modules)
    try:
        with pytest.raises(ImportError):
            broken.command()
    finally:
        for name in set(sys.modules) - before:
            del sys.modules[name]
    assert broken.blinks == 4 * ROUNDS


def test_a_board_that_another_process_holds_is_left_alone(broken):
    with board_lock(broken.rig.folders.runtime):
        assert broken.command() == 2
    assert (broken.rig.a.oled.bytes_received, broken.blinks) == (0, 0)


@pytest.mark.parametrize(("result", "text"), [("timeout", "took too long"), ("success", None)])
def test_after_systemd_ended_the_daemon(broken, monkeypatch, result, text):
    monkeypatch.setenv("SERVICE_RESULT", result)
    assert broken.command("coils-off") == 0
    assert text in shown(broken.rig.b) if text else not broken.rig.b.oled.bytes_received


def test_a_daemon_that_finds_no_display_blinks_once_in_each_round(make_rig):
    rig = make_rig(boot=False)
    rig.fault_box.inject("mux", "unplugged")
    rig.start_daemon()
    assert count_blinks(rig, 10) == len(rig.sounds) == ROUNDS


def test_a_sound_board_starts_in_silence(rig):
    assert (count_blinks(rig, 4), rig.sounds) == (0, [])


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("cause", sorted(set(Cause) - {Cause.NO_DISPLAY}))
def test_each_screen_fits(cause, language):
    assert not list(flaws(draw_failure(cause, "a long line of the log " * 9, language)))
