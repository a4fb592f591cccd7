"""Why a dial stands still: the lamps on its ULN2003 board show what reaches each coil."""

from wordtray.maintenance.phrases import _
from wordtray.maintenance.selftest.check_context import CheckContext
from wordtray.maintenance.selftest.report import Finding
from wordtray.maintenance.wizard import complaints
from wordtray.maintenance.wizard.prompt import SKIP, Answers, Prompt
from wordtray.maintenance.wizard.wiring import listed, panel_name
from wordtray_hw.board.wires import COILS
from wordtray_hw.drivers.stepper import Motor
from wordtray_hw.faults import Fault

LAMPS = ("A", "B", "C", "D")  # as the board prints them, for IN1 to IN4
NONE = "none"
SUPPLY = ("VCC", "GND")

_WHICH_LAMP = Answers(
    {**{lamp: lamp for lamp in LAMPS}, "BACK": NONE},
    _("A B C D  BACK=none"),
    "a, b, c, d, none or skip",
)
_STALLED = complaints.complaint(Fault.STALLED)


async def explain_standstill(context: CheckContext, tray: str, motor: Motor) -> None:
    part, symptom = f"{tray}.dial", f"{panel_name(tray)}: the dial does not turn"
    inputs = context.wiring.pins(f"{tray}.motor", COILS)
    supply = context.wiring.pins(f"{tray}.motor", SUPPLY)
    lit = await _watch_lamps(context, tray, motor)
    if lit is None:
        advice = _("Is it jammed, or the motor unplugged?")
        context.fault(part, _STALLED, symptom, [*supply, *inputs], advice)
    elif set(lit) == {NONE}:
        dead = await context.narrow(supply)
        advice = _("Is the board's power jumper on?")
        context.fault(part, _STALLED, f"{symptom}, and no lamp lights", dead or inputs, advice)
    elif tuple(lit) == LAMPS:
        advice = _("It is jammed, the motor is unplugged, or the hub or the magnet slips.")
        context.fault(part, _STALLED, f"{symptom}, though all four lamps light", advice=advice)
    else:
        wrong = [coil for coil, lamp in enumerate(lit) if lamp != LAMPS[coil]]
        seen = [f"{COILS[n]} lights {'no lamp' if lit[n] == NONE else lit[n]}" for n in wrong]
        suspects = context.suspects(inputs[coil] for coil in wrong)
        if len(wrong) > 1 and NONE not in lit:
            cleared = await _cleared_of_crossing(context, motor, inputs, wrong)
            suspects = tuple(suspect for suspect in suspects if suspect.name not in cleared)
        detail = " ".join(f"{COILS[n]}:{'-' if lit[n] == NONE else lit[n]}" for n in wrong)
        symptom += f"; {listed(seen)}"
        context.report.faults.append(Finding(part, _STALLED, symptom, suspects, detail=detail))


async def _watch_lamps(context: CheckContext, tray: str, motor: Motor) -> list[str] | None:
    """Return the lamp that each coil lights."""
    lit = []
    for coil, name in enumerate(COILS):
        question = _("Motor board {tray}, {coil}: which lamp is lit?")
        prompt = Prompt((question.format(tray=tray.upper(), coil=name),), _WHICH_LAMP)
        try:
            motor.energise(1 << coil)
            lit.append(await context.guide.ask(prompt))
        finally:
            motor.release()
        if SKIP in lit:
            return None
    return lit


async def _cleared_of_crossing(
    context: CheckContext, motor: Motor, inputs: list[str], crossed: list[int]
) -> set[str]:
    """Return the wires that the meter clears: those on the side of the ribbon where none cross."""
    feeds = [context.wiring.feed(inputs[coil]) for coil in crossed]
    if len(feeds[0]) == 1:
        return set()
    try:
        motor.energise(1 << crossed[0])
        reaches_tray = await context.is_live(feeds[0][0].source)
    finally:
        motor.release()
    if reaches_tray is None:
        return set()
    return {(at_base if reaches_tray else in_tray).name for in_tray, at_base in feeds}
