"""The bus's speed, and whether it loses transfers."""

from wordtray.maintenance.phrases import _
from wordtray.maintenance.selftest.check_context import CheckContext
from wordtray.maintenance.wizard import complaints
from wordtray_hw.faults import Fault
from wordtray_hw.runtime.bus_probe import loses_transfers, measure_hertz

# Of the set speed. The bus follows the core clock, down to 40% on an idle Pi 4; with no dtparam
# it runs at 25% of 400 kHz.
SLOWEST_SHARE, FULL_SHARE = 0.33, 0.8


async def check_bus(context: CheckContext) -> None:
    bus, wanted = context.devices.bus, context.board.bus_hertz
    oleds = [chip for chip in context.answering if chip.part.endswith(".oled")]
    if not oleds:
        context.skip("bus", "The bus's speed", _("it is timed on an OLED, and none answers"))
        return
    try:
        context.report.bus_hertz = hertz = int(round(await measure_hertz(bus, oleds[0]), -3))
        noisy = any([await loses_transfers(bus, chip) for chip in context.answering])
    except OSError:
        hertz, noisy = None, True
    if noisy:
        advice = _("Look for a loose wire, a long ribbon or a missing pull-up.")
        complaint = complaints.complaint(Fault.BUS_NOISY)
        context.fault("bus", complaint, "The I2C bus loses transfers", advice=advice)
    if hertz is None:
        return
    speed = f"The I2C bus runs at {hertz // 1000} kHz"
    if hertz < wanted * SLOWEST_SHARE:
        cure = _("Put dtparam=i2c_arm_baudrate={hertz} in config.txt, and reboot.")
        symptom, detail = f"{speed}, not {wanted // 1000}", f"{hertz // 1000} kHz"
        context.fault("bus", complaints.SLOW, symptom, (), cure.format(hertz=wanted), detail)
    elif not noisy:
        idle = " The Pi's core clock idles: core_freq_min in config.txt holds it up."
        context.report.passed.append(f"{speed}.{idle if hertz < wanted * FULL_SHARE else ''}")
