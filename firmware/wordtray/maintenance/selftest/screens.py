"""The self-test on the board's own displays and keys."""

from wordtray.maintenance.maintenance_context import MaintenanceContext
from wordtray.maintenance.phrases import _
from wordtray.maintenance.selftest.procedure import TITLE, run_self_test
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
        faults = [
            Outcome(complaints.subject(fault.part), fault.complaint, fault.suspects)
            for fault in report.faults
        ]
        skipped = _("Not tested: {count}").format(count=len(report.skipped))
        return faults or [Outcome(_("No fault found"), skipped if report.skipped else "")]

    return Guided(context, "selftest", TITLE, job)
