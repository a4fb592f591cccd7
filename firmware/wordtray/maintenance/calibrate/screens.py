"""Calibration on the board's own displays and keys."""

from wordtray.maintenance.calibrate.procedure import TITLE, calibrate_dials, calibrations_of
from wordtray.maintenance.calibrate.result import Failure, Result
from wordtray.maintenance.maintenance_context import MaintenanceContext
from wordtray.maintenance.phrases import _
from wordtray.maintenance.wizard import complaints
from wordtray.maintenance.wizard.guide import Guide
from wordtray.maintenance.wizard.screens import Guided, Outcome
from wordtray.ui.language import Text
from wordtray.ui.screen import Screen
from wordtray_hw.faults import Fault

_UNCHANGED = _("was left as it was")
_FAILURES: dict[Failure, tuple[str, Text]] = {
    Failure.SILENT: ("sensor", complaints.SILENT),
    Failure.NO_MAGNET: ("sensor", complaints.complaint(Fault.NO_MAGNET)),
    Failure.UNSTEADY: ("sensor", complaints.UNSTEADY),
    Failure.STALLED: ("dial", complaints.complaint(Fault.STALLED)),
    Failure.PIN_TAKEN: ("dial", complaints.complaint(Fault.IN_USE)),
    Failure.SKIPPED: ("dial", _UNCHANGED),
    Failure.NO_TEN: ("dial", _UNCHANGED),
    Failure.NOT_KEPT: ("dial", _UNCHANGED),
}


def calibration_screen(context: MaintenanceContext) -> Screen:
    async def job(guide: Guide) -> list[Outcome]:
        devices, services = context.devices, context.services
        before = calibrations_of(devices)
        try:
            results = await calibrate_dials(context, guide)
        finally:  # also when it is stopped after the first dial
            if calibrations_of(devices) != before:
                context.use_calibrations(calibrations_of(devices))
        for result in results:
            services.log.info("calibration: %s", result.message)
        results.sort(key=lambda result: result.succeeded)  # bad news must not hide on page 2
        return [_outcome(result) for result in results]

    return Guided(context, "calibrate", TITLE, job)


def _outcome(result: Result) -> Outcome:
    if result.unsaved:
        return Outcome(_("The board cannot save"), _("the calibration"))
    piece, verdict = _FAILURES[result.failure] if result.failure else ("dial", _("is calibrated"))
    return Outcome(complaints.subject(f"{result.tray}.{piece}"), verdict)
