"""A way to each screen of the self-test and of calibration, in any language.

Each journey takes a Rig at its home menu, and yields a name whenever a new screen is on show.
"""

from dataclasses import replace

from wordtray_hw.keys import DICE_KEYS, TRAY_KEYS

PAUSE_S = 0.5
FAULTY_PAGES = 14


def start_self_test(rig, tray=None):
    tray = tray or rig.a
    tray.press(*["RIGHT"] * 4, "ENTER")


def start_calibration(rig):
    rig.a.press(*["RIGHT"] * 5, "ENTER")


def tap(rig, panel, key):
    """Without waiting for what it sets going."""
    panel.hold(key)
    rig.wait(0.06)
    panel.release(key)
    rig.wait(0.2)


def sound_self_test(rig):
    rig.a.press(*["RIGHT"] * 4)
    tap(rig, rig.a, "ENTER")
    yield "self-test chips"
    rig.rest()
    yield "self-test pattern"
    rig.a.press("ENTER")
    tap(rig, rig.a, "ENTER")
    yield "self-test dial"
    while not rig.daemon.screens.screen.prompt.lines[0].english.startswith("Let go"):
        rig.wait(0.2)
    rig.wait(0.2)
    yield "self-test let go"
    rig.rest()
    yield "self-test key"
    rig.a.press("B")
    yield "self-test key again"
    rig.a.press("MENU")
    yield "self-test skip keys"
    rig.a.press("BACK")
    rig.wait(1)
    rig.a.press(*TRAY_KEYS)
    rig.b.press(*TRAY_KEYS)
    rig.dice.press(*DICE_KEYS[:1])
    yield "self-test dice key"
    rig.dice.press(*DICE_KEYS[1:])
    yield "self-test LED"
    rig.a.press("ENTER", "ENTER")
    yield "self-test piezo"
    rig.a.press("MENU")
    yield "self-test passed"


def faulty_self_test(rig):
    """Tray B's keypad and motor fail, and the builder leaves the keys alone."""
    rig.inject("b.keys", "unplugged")
    rig.inject("b.dial", "no_power")
    rig.inject("disk", "full")
    start_self_test(rig)
    yield "self-test meter"
    rig.a.press("MENU", "ENTER", "BACK")
    yield "self-test lamps"
    rig.a.press("BACK", "BACK", "BACK", "BACK")
    _wait_for_question(rig)
    yield "self-test silent keys"
    rig.a.press("BACK")
    _wait_for_question(rig)
    rig.a.press("BACK", "BACK", "ENTER", "BACK")
    for page in range(FAULTY_PAGES):
        yield f"self-test outcome {page + 1}"
        rig.a.press("RIGHT")


def calibration(rig):
    """Dial A was calibrated wrongly, and dial B has no magnet."""
    dial = rig.daemon.maintenance.devices.dials["a"]
    dial.calibration = replace(dial.calibration, sensor_direction=-1, motor_direction=-1)
    rig.inject("b.sensor", "no_magnet")
    rig.a.press(*["RIGHT"] * 5)
    tap(rig, rig.a, "ENTER")
    yield "calibrate turning"
    rig.rest()
    yield "calibrate coarse"
    jog_to_eleven(rig, "a", 8)
    yield "calibrate fine"
    jog_to_eleven(rig, "a", 0.7)
    yield "calibrate direction"
    rig.a.press("ENTER")
    yield "calibrate far"
    rig.a.press("RIGHT")
    yield "calibrate far, yes"
    rig.a.press("ENTER")
    yield "calibrate failed"
    rig.a.press("RIGHT")
    yield "calibrate done"


def jog_to_eleven(rig, name, within_degrees):
    """On a stock dial, which RIGHT turns forward."""
    tray = getattr(rig, name)
    while abs(off := (tray.dial.degrees + 180) % 360 - 180) > within_degrees:
        tray.press("LEFT" if off > 0 else "RIGHT")
    tray.press("ENTER")


def _wait_for_question(rig):
    while not rig.daemon.screens.screen.prompt.answers:
        rig.wait(1)
    rig.wait(PAUSE_S)


JOURNEYS = (sound_self_test, faulty_self_test, calibration)
