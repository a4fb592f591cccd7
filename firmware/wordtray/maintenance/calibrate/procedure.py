"""Calibrating each dial in turn, the same from the board's menu and from a terminal."""

from dataclasses import replace
from functools import partial

from wordtray.maintenance.calibrate.face import Face
from wordtray.maintenance.calibrate.mechanics import measure
from wordtray.maintenance.calibrate.result import Failure, NotCalibratedError, Result
from wordtray.maintenance.maintenance_context import MaintenanceContext
from wordtray.maintenance.phrases import _
from wordtray.maintenance.wizard.guide import Guide
from wordtray.maintenance.wizard.prompt import turning
from wordtray_hw.dial_face import shortest_turn
from wordtray_hw.drivers.calibration import FILE_NAME, Calibration, save_calibrations
from wordtray_hw.runtime.devices import Devices
from wordtray_hw.runtime.dial_probe import DialProbe

TITLE = _("CALIBRATE")
FAR_DEGREES = 5.0  # from here on a number is plainly off the middle of its window


def calibrations_of(devices: Devices) -> dict[str, Calibration]:
    return {tray: dial.calibration for tray, dial in devices.dials.items() if dial.calibration}


async def calibrate_dials(context: MaintenanceContext, guide: Guide) -> list[Result]:
    """Calibrate and save each dial in turn. One that fails keeps the calibration that it had."""
    devices, state_dir, offload = context.devices, context.state_dir, context.services.offload
    results = [
        Result(tray, failure=Failure.PIN_TAKEN)
        for tray in devices.board.trays
        if f"{tray}.dial" in devices.taken_pins
    ]
    for tray, dial in devices.dials.items():
        results.append(result := Result(tray))
        try:
            learnt = await _learn(devices, guide, result)
            if dial.calibration:
                await _confirm_if_far(guide, tray, dial.calibration, learnt)
            dial.calibration = learnt
        except NotCalibratedError as error:
            result.failure = error.failure
        except OSError:
            result.failure = Failure.SILENT
        else:
            try:
                await offload(partial(save_calibrations, state_dir, calibrations_of(devices)))
            except OSError as error:
                result.unsaved = f"{state_dir / FILE_NAME}: {error.strerror}"
    return results


async def _confirm_if_far(guide: Guide, tray: str, saved: Calibration, learnt: Calibration) -> None:
    """Ask before a large change is kept.

    A child who presses ENTER at every question gets this far too.
    """
    off = abs(shortest_turn(learnt.zero_degrees - saved.zero_degrees))
    if off > FAR_DEGREES:
        change = f"the 11 is {off:.0f}° from where the saved calibration has it"
    elif learnt.sensor_direction != saved.sensor_direction:
        change = "the numbers run the other way than in the saved calibration"
    else:
        return
    question = _("Dial {tray} is set far from before. Keep the new setting?")
    in_full = f"Dial {tray.upper()}: {change}. Keep the new setting?"
    if not await guide.confirm(question.format(tray=tray.upper()), in_full):
        raise NotCalibratedError(Failure.NOT_KEPT)


async def _learn(devices: Devices, guide: Guide, result: Result) -> Calibration:
    tray = result.tray
    dial, spec = devices.dials[tray], devices.board.trays[tray].dial
    assert spec
    if not dial.sensor.read().magnet_found:
        raise NotCalibratedError(Failure.NO_MAGNET)
    guide.show(turning(tray))
    with DialProbe(dial) as probe:
        result.mechanics = mechanics = await measure(probe, spec.steps_per_second)
    if mechanics is None:
        raise NotCalibratedError(Failure.UNSTEADY if probe.jumps else Failure.STALLED)
    with probe:
        face = Face(tray, guide, probe, mechanics)
        eleven = await face.find_eleven()
        forward = await face.find_forward(eleven)
    calibration = Calibration(
        zero_degrees=round(eleven % 360, 2),
        sensor_direction=forward,
        motor_direction=forward * mechanics.gearing.sense,
        steps_per_turn=round(mechanics.gearing.steps_per_turn, 1),
        backlash_degrees=round(mechanics.backlash_degrees, 1),
    )
    if mechanics.steps_per_second < spec.steps_per_second:
        return replace(calibration, max_steps_per_second=round(mechanics.steps_per_second))
    return calibration
