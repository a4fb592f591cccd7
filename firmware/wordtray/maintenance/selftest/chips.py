"""Finding each chip, and for one that is silent, the wire that it lacks."""

import contextlib
from collections.abc import Sequence

from wordtray.maintenance.phrases import _
from wordtray.maintenance.selftest.check_context import CHIP_PINS, CheckContext, device_of
from wordtray.maintenance.wizard import complaints
from wordtray.maintenance.wizard.wiring import listed, panel_name
from wordtray.ui.notices import pin_notice
from wordtray_hw.board.model import Chip
from wordtray_hw.board.wires import has_ribbon
from wordtray_hw.faults import Fault

_NAMES = {"mux": "TCA9548A", "oled": "OLED", "keys": "MCP23017", "sensor": "AS5600"}
_ADDRESS_BITS = {"mux": 3, "oled": 1, "keys": 3, "sensor": 0}  # that pins or a jumper set
_RIBBON_PINS = ("3V3", "GND1", "SDA", "SCL")
_BUS_ADVICE = {
    Fault.BUS_MISSING: _("Is dtparam=i2c_arm=on in config.txt, and this user in the group i2c?"),
    Fault.BUS_STUCK: _(
        "SDA or SCL touches ground. Unplug one part after another until it is free."
    ),
}


def report_taken_pins(context: CheckContext) -> None:
    for part, error in context.devices.taken_pins.items():
        notice = pin_notice(part, error)
        context.fault(part, notice.complaint, f"{part}: {error}")


async def find_chips(context: CheckContext, wanted: Sequence[Chip]) -> None:
    board, faults = context.board, context.roll.faults
    if not wanted:
        return
    if fault := faults.get("bus"):
        state = "is not there" if fault == Fault.BUS_MISSING else fault
        complaint = complaints.complaint(fault)
        context.fault("bus", complaint, f"The I2C bus {state}", advice=_BUS_ADVICE[fault])
        return
    if "mux" in faults:
        assert board.mux_address is not None
        await _explain_chip(context, Chip("mux", "", None, board.mux_address))
    elif board.mux_address is not None:
        context.report.passed.append(f"Base: found the TCA9548A at 0x{board.mux_address:02X}.")
    for name, tray in board.trays.items():
        reachable = tray.channel is None or "mux" not in faults
        chips = [chip for chip in wanted if chip.tray == name and reachable]
        if chips and name in faults and has_ribbon(tray):
            await _explain_ribbon(context, name)
            continue
        if found := [_title(chip) for chip in chips if chip in context.answering]:
            context.report.passed.append(f"{panel_name(name)}: found {listed(found)}.")
        for chip in chips:
            if chip not in context.answering:
                await _explain_chip(context, chip)


async def _explain_ribbon(context: CheckContext, tray: str) -> None:
    pins = context.wiring.pins(f"{tray}.ribbon", _RIBBON_PINS)
    dead = await context.narrow(pins)
    advice = _("Is its ribbon plugged in?") if dead else _("SDA and SCL may be crossed.")
    symptom = f"{panel_name(tray)}: no chip answers"
    context.fault(tray, complaints.SILENT, symptom, dead or pins[-2:], advice)


async def _explain_chip(context: CheckContext, chip: Chip) -> None:
    device, owner = device_of(chip), panel_name(chip.tray) if chip.tray else "Base"
    symptom = f"{owner}: {_title(chip)} does not answer"
    if (address := _stray_address(context, chip)) is not None:
        wrong = [f"A{bit}" for bit in range(3) if (address ^ chip.address) >> bit & 1]
        straps = context.wiring.pins(device, wrong)
        advice = "" if straps else _("Move its address jumper, or change board.toml.")
        symptom += f", but 0x{address:02X} does"
        addresses = {"found": f"{address:02X}", "wanted": f"{chip.address:02X}"}
        detail = _("0x{found}, not 0x{wanted}").format(**addresses)
        context.fault(chip.part, complaints.WRONG_ADDRESS, symptom, straps, advice, detail)
        return
    pins = context.wiring.pins(device, CHIP_PINS)
    if context.board.qwiic:  # a meter's leads do not fit its plugs
        advice = _("Are its cable's plugs pushed home, and in the right places?")
        context.fault(chip.part, complaints.SILENT, symptom, pins, advice)
        return
    dead = await context.narrow(pins)
    advice = "" if dead else _("SDA and SCL may be crossed, its address taken, or the chip dead.")
    context.fault(chip.part, complaints.SILENT, symptom, dead or pins[-2:], advice)


def _stray_address(context: CheckContext, chip: Chip) -> int | None:
    """Return another address of this kind of chip at which something unlooked-for answers."""
    taken = {
        other.address
        for other in context.board.chips()
        if None in (other.channel, chip.channel) or other.channel == chip.channel
    }
    with contextlib.suppress(OSError):
        for flipped in range(1, 1 << _ADDRESS_BITS[_kind(chip)]):
            address = chip.address ^ flipped
            if address not in taken and context.devices.bus.answers(chip.channel, address):
                return address
    return None


def _kind(chip: Chip) -> str:
    return chip.part.rpartition(".")[2]


def _title(chip: Chip) -> str:
    return f"the {_NAMES[_kind(chip)]} at 0x{chip.address:02X}"
