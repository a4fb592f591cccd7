"""The self-test on the board's own displays and keys."""

from wordtray.maintenance.maintenance_context import MaintenanceContext
from wordtray.maintenance.phrases import _
from wordtray.maintenance.selftest.procedure import TITLE, run_self_test
from wordtray.maintenance.selftest.report import Report
from wordtray.maintenance.wizard import complaints
from wordtray.maintenance.wizard.guide import Guide
from wordtray.maintenance.wizard.screens import Guided, Outcome
from wordtray.ui.screen import Screen


def self_test_screen(context: MaintenanceContext) -> Screen:
    async def job(guide: Guide) -> list[Outcome]:
        report = await run_self_test(context, guide)
        for line in report.as_text().splitlines():
            if line:
                context.services.log.info("self-test: %s", line)
        return _outcomes(report)

    return Guided(context, "selftest", TITLE, job)


def _outcomes(report: Report) -> list[Outcome]:
    """Return the faults first, then what was not tested, then the notes."""
    faults = [
        Outcome(complaints.subject(it.part), it.complaint, it.suspects, it.detail, it.advice)
        for it in report.faults
    ]
    untested = _("Not tested: {count}").format(count=len(report.skipped))
    verdict = faults or [Outcome(_("No fault found"), untested if report.skipped else "")]
    headings = {True: _("was not tested:"), False: _("Note:")}
    remarks = [
        Outcome(complaints.subject(it.part) if it.part else "", headings[it.skipped], (), it.text)
        for it in sorted(report.remarks, key=lambda it: not it.skipped)
    ]
    return verdict + remarks
