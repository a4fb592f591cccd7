"""Turning each dial once round, under its sensor's eye."""

from wordtray.maintenance.phrases import _
from wordtray.maintenance.selftest.check_context import CheckContext
from wordtray.maintenance.selftest.coils import explain_standstill
from wordtray.maintenance.wizard import complaints
from wordtray.maintenance.wizard.prompt import turning
from wordtray.maintenance.wizard.wiring import panel_name
from wordtray_hw.dial_face import shortest_turn
from wordtray_hw.drivers.calibration import Calibration
from wordtray_hw.drivers.dial import Dial
from wordtray_hw.faults import Fault
from wordtray_hw.runtime.dial_probe import FOLLOWED_SHARE, JUMP_DEGREES, DialProbe, Gearing

GEARING_TOLERANCE = 0.05

_WEAK_MAGNET = _("Its magnet is too weak: narrow the gap.")
_STRONG_MAGNET = _("Its magnet is too strong: widen the gap.")


async def check_dials(context: CheckContext) -> None:
    for tray, dial in context.devices.dials.items():
        sensor = f"{tray}.sensor"
        if sensor not in context.roll.answering:
            context.skip(
                f"{tray}.dial", f"{panel_name(tray)}: the dial", _("its sensor does not answer")
            )
            continue
        try:
            if _has_magnet(context, tray, dial):
                await _turn(context, tray, dial)
        except OSError:
            symptom = f"{panel_name(tray)}: the AS5600 fell silent as the dial turned"
            advice = _("One of its wires is loose, or the motor pulls the supply down.")
            context.fault(sensor, complaints.SILENT, symptom, advice=advice)


def _has_magnet(context: CheckContext, tray: str, dial: Dial) -> bool:
    reading, sensor = dial.sensor.read(), f"{panel_name(tray)}: the AS5600"
    if not reading.magnet_found:
        advice = _("It needs a diametric one, centred, 0.5 to 3 mm from the chip.")
        complaint = complaints.complaint(Fault.NO_MAGNET)
        context.fault(f"{tray}.sensor", complaint, f"{sensor} sees no magnet", advice=advice)
    elif reading.too_weak or reading.too_strong:
        remedy = "weak: narrow" if reading.too_weak else "strong: widen"
        english = f"{sensor} finds its magnet too {remedy} the gap."
        text = _WEAK_MAGNET if reading.too_weak else _STRONG_MAGNET
        context.note(f"{tray}.sensor", english, text)
    return reading.magnet_found


async def _turn(context: CheckContext, tray: str, dial: Dial) -> None:
    spec, known = context.board.trays[tray].dial, dial.calibration
    assert spec
    rate = min(spec.steps_per_second, known.max_steps_per_second if known else float("inf"))
    name, part = f"{panel_name(tray)}: the dial", f"{tray}.dial"
    context.guide.show(turning(tray))
    with DialProbe(dial) as probe:
        gearing = await probe.full_turn(rate)
        # With no calibration to go by, only a slow turn shows whether the fast one lost steps.
        slowly = None if probe.jumps or (gearing and known) else await probe.crawl()
    if probe.jumps:
        _explain_jumps(context, tray, probe.jumps)
    elif slowly and not (gearing and _keeps_up(gearing, slowly)):
        symptom = f"{name} turns slowly, but does not follow {rate:.0f} steps a second"
        advice = _("If nothing rubs, calibrate: that finds a speed which the motor can follow.")
        context.fault(part, complaints.MISCALIBRATED, symptom, advice=advice)
    elif not gearing:
        await explain_standstill(context, tray, dial.motor)
    elif known and (mismatch := _mismatch(known, gearing)):
        advice = _("If nothing slips, calibrate again.")
        context.fault(part, complaints.MISCALIBRATED, f"{name} {mismatch}", advice=advice)
    else:
        context.report.passed.append(f"{name} goes round in {gearing.steps_per_turn:.0f} steps.")
        if not known:
            english = f"{name} is not calibrated yet: run wordtray calibrate."
            text = _("It is not calibrated yet: choose Calibrate in the home menu.")
            context.note(part, english, text)


def _keeps_up(fast: Gearing, slow: Gearing) -> bool:
    return fast.degrees_per_step / slow.degrees_per_step >= FOLLOWED_SHARE


def _mismatch(known: Calibration, gearing: Gearing) -> str | None:
    if gearing.sense != known.sensor_direction * known.motor_direction:
        return "turns the other way than when it was calibrated"
    if abs(gearing.steps_per_turn / known.steps_per_turn - 1) > GEARING_TOLERANCE:
        return f"takes {gearing.steps_per_turn:.0f} steps a turn, not {known.steps_per_turn:.0f}"
    return None


def _explain_jumps(context: CheckContext, tray: str, jumps: list[tuple[float, float]]) -> None:
    """Report a reading that jumps. With DIR open, it jumps to its mirror image."""
    sensor, symptom = f"{tray}.sensor", f"{panel_name(tray)}: the AS5600's reading"
    if all(abs(shortest_turn(before + after)) < JUMP_DEGREES for before, after in jumps):
        context.fault(sensor, complaints.UNSTEADY, f"{symptom} flips", [f"{sensor}.DIR"])
    else:
        advice = _("Is the magnet diametric, centred and glued fast?")
        context.fault(sensor, complaints.UNSTEADY, f"{symptom} jumps", advice=advice)
