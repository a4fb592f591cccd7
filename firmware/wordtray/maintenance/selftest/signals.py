"""The outputs that only a person can confirm: the OLEDs' pictures, the LEDs and the piezo."""

from functools import partial

from wordtray.maintenance.phrases import _
from wordtray.maintenance.selftest.check_context import CheckContext
from wordtray.maintenance.wizard import complaints
from wordtray.maintenance.wizard.guide import Guide
from wordtray.maintenance.wizard.prompt import NO, YES, YES_OR_NO, Prompt
from wordtray.maintenance.wizard.wiring import panel_name
from wordtray.ui.language import Phrase
from wordtray_hw.drivers.piezo import Tune

BEEP: Tune = ((1568, 0.15),)


async def check_oleds(context: CheckContext) -> None:
    for tray in context.board.trays:
        part, name = f"{tray}.oled", f"{panel_name(tray)}: the OLED's picture"
        if part not in context.roll.answering:
            context.skip(part, name, _("its chip does not answer"))
            continue
        letter = tray.upper()
        question = _("Is the pattern on display {tray} whole and upright?").format(tray=letter)
        in_full = f"Does the pattern on display {letter} have a whole frame and a big {letter}?"
        prompt = Prompt((question,), YES_OR_NO, in_full=in_full, pattern_on=tray)
        if _failed(context, part, name, await context.guide.ask(prompt)):
            advice = Phrase("{chip} {turn} {letter}").format(
                chip=_("For noise or a shifted picture set chip = 'sh1106' in board.toml,"),
                turn=_(
                    "for a dark 0.96-inch module 'ssd1306', "
                    "and for a picture on its head, upside_down."
                ),
                letter=_("The wrong letter means that the trays have changed places."),
            )
            context.fault(part, complaints.BAD_PICTURE, f"{name} is wrong", advice=advice)


async def check_leds(context: CheckContext) -> None:
    guide = context.guide
    for tray in context.devices.leds:
        part, name = f"{tray}.led", f"{panel_name(tray)}: the LED"
        if any(fault.part == tray for fault in context.report.faults):
            context.skip(part, name, _("its ribbon comes first"))
            continue
        question = _("Is the LED of tray {tray} blinking?").format(tray=tray.upper())
        keyboards = context.devices.keyboards if context.board.trays[tray].led_pin is None else None
        if keyboards:
            if tray not in keyboards.by_tray:
                context.skip(part, name, _("its keyboard comes first"))
                continue
            question = _("Is Caps Lock of tray {tray} blinking?").format(tray=tray.upper())
        answer = await guide.ask(Prompt((question,), YES_OR_NO), partial(_blink, guide, tray))
        guide.light(None)
        if _failed(context, part, name, answer):
            pins = context.wiring.pins(part, ("IN", "GND"))
            advice = _("Its longer leg belongs on the resistor.")
            if keyboards:
                advice = _("Some keyboards have no Caps Lock light; the games do without.")
            context.fault(part, complaints.DEAD, f"{name} does not blink", pins, advice)


async def check_piezo(context: CheckContext) -> None:
    if piezo := context.devices.piezo:
        prompt = Prompt((_("Do you hear beeps?"),), YES_OR_NO)
        answer = await context.guide.ask(prompt, partial(piezo.play, BEEP))
        if _failed(context, "piezo", "The piezo", answer):
            pins = context.wiring.pins("piezo", ("IN", "GND"))
            context.fault("piezo", complaints.DEAD, "The piezo is silent", pins)


def _blink(guide: Guide, tray: str) -> None:
    guide.light(None if guide.led(tray) else tray)


def _failed(context: CheckContext, part: str, name: str, answer: str) -> bool:
    """Return whether the answer is no. A pass or a skip is noted here."""
    if answer == YES:
        context.report.passed.append(f"{name} is good.")
    elif answer != NO:
        context.skip(part, name)
    return answer == NO
