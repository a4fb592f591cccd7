"""The self-test, the same from the board's menu and from a terminal."""

import asyncio
from collections.abc import Collection

from wordtray.maintenance.maintenance_context import MaintenanceContext
from wordtray.maintenance.phrases import _
from wordtray.maintenance.selftest.bus import check_bus
from wordtray.maintenance.selftest.check_context import CheckContext
from wordtray.maintenance.selftest.chips import find_chips, report_taken_pins
from wordtray.maintenance.selftest.dials import check_dials
from wordtray.maintenance.selftest.disk import check_disk
from wordtray.maintenance.selftest.keys import check_keys
from wordtray.maintenance.selftest.names import CHECKS
from wordtray.maintenance.selftest.report import Report
from wordtray.maintenance.selftest.signals import check_leds, check_oleds, check_piezo
from wordtray.maintenance.wizard.guide import Guide
from wordtray.maintenance.wizard.prompt import working

TITLE = _("SELF-TEST")
WARM_UP_S = 0.3  # for the drivers to meet their chips

_RUN = {
    "bus": check_bus,
    "oleds": check_oleds,
    "dials": check_dials,
    "keys": check_keys,
    "leds": check_leds,
    "piezo": check_piezo,
    "disk": check_disk,
}
# A check that runs alone must still fail when a chip that it needs is silent.
_NEEDS = {
    "chips": ("oled", "keys", "sensor"),
    "bus": ("oled",),
    "oleds": ("oled",),
    "dials": ("sensor",),
    "keys": ("keys",),
}


async def run_self_test(
    maintenance: MaintenanceContext, guide: Guide, checks: Collection[str] = CHECKS
) -> Report:
    """Run these checks and return what they found. The daemon must be showing the guide."""
    guide.show(working(_("Looking for the chips")))
    await asyncio.sleep(WARM_UP_S)
    context = CheckContext(maintenance, guide)
    report_taken_pins(context)
    kinds = tuple(kind for check in checks for kind in _NEEDS.get(check, ()))
    await find_chips(context, [chip for chip in context.board.chips() if chip.part.endswith(kinds)])
    for name, check in _RUN.items():
        if name in checks:
            await check(context)
    if checks and not (context.report.passed or context.report.faults or context.report.skipped):
        context.skip(None, ", ".join(checks), _("this board has none"))
    return context.report
