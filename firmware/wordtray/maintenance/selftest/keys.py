"""Walking the builder through every key."""

import asyncio
from collections.abc import Sequence

from wordtray.maintenance.phrases import _
from wordtray.maintenance.selftest.check_context import CheckContext
from wordtray.maintenance.selftest.key_faults import Heard, explain_keys, key_label, key_labels
from wordtray.maintenance.selftest.keyboard_faults import (
    explain_absence,
    explain_changed_places,
    explain_keyboard,
)
from wordtray.maintenance.wizard import complaints
from wordtray.maintenance.wizard.prompt import NO, SKIP_HINT, YES, YES_OR_NO, Prompt
from wordtray.maintenance.wizard.wiring import listed, panel_name
from wordtray.ui.language import Text
from wordtray_hw.board.keymap import LETTER_CODES, ROW_CODES
from wordtray_hw.board.model import keys_part
from wordtray_hw.drivers.debounce import STUCK_S, Switch
from wordtray_hw.drivers.key_ports import LINE_STRIKES
from wordtray_hw.drivers.key_scanner import CHECK_S, Scanner
from wordtray_hw.drivers.keyboard import Keyboard
from wordtray_hw.faults import Fault
from wordtray_hw.keys import DICE, TRAY_KEYS, TRAYS
from wordtray_hw.runtime.keyboards import Keyboards

FIRST_KEY_S = 15.0  # time to move to the next panel
KEY_S = 4.0
STUMBLE_S = 0.7  # after a surprise, for a builder who runs ahead to look up
TRIES = 3
SILENT_KEYS = 3  # in a row, and the builder may have left
JAMMED_SWITCH = _("Look for a jammed cap, a solder bridge, or a switch wired across a joined pair.")


async def check_keys(context: CheckContext) -> None:
    context.guide.show(Prompt((_("Let go of all keys"),)))
    await asyncio.sleep((LINE_STRIKES + 1) * CHECK_S)  # the scanners test their lines meanwhile
    if keyboards := context.devices.keyboards:
        await _check_keyboards(context, keyboards)
    scanners = []
    for scanner in context.devices.scanners:
        expander = scanner.spec.expander
        if expander and keys_part(expander.tray) not in context.roll.answering:
            context.skip(
                keys_part(expander.tray),
                f"{panel_name(expander.tray)}: the keys",
                _("their chip does not answer"),
            )
        else:
            scanners.append(scanner)
    stuck = await _stuck_keys(scanners)
    for scanner in scanners:
        _check_line(context, scanner)
        heard: Heard = {}
        for panel in scanner.spec.panels:
            keys = [key for owner, key, *_place in scanner.spec.switches() if owner == panel]
            if down := [key for key in keys if (panel, key) in stuck]:
                _report_stuck(context, panel, down, JAMMED_SWITCH)
            heard |= await _walk(context, panel, [key for key in keys if key not in down])
        context.report.faults += explain_keys(scanner.spec, context.wiring, heard)


async def _check_keyboards(context: CheckContext, keyboards: Keyboards) -> None:
    faults, present = context.report.faults, dict(keyboards.by_tray)
    faults += [explain_absence(tray, fault) for tray, fault in keyboards.absences.items()]
    stuck = await _stuck_keys(list(present.values()))
    in_reading_order = list(dict.fromkeys([*LETTER_CODES.values(), *TRAY_KEYS]))
    walks = {tray: in_reading_order for tray in TRAYS if tray in present}
    if present:
        walks[DICE] = list(ROW_CODES.values())
    for panel, keys in walks.items():
        if down := sorted(key for tray, key in stuck if tray == panel):
            _report_stuck(context, panel, down, _("Look for crumbs under it."))
        if panel != DICE and context.guide.attended:
            got = await _try_key(context, (panel, panel.upper()), FIRST_KEY_S)
            if got is None:
                context.skip(keys_part(panel), f"{panel_name(panel)}: {len(keys)} keys")
                continue
            if any(tray not in (panel, DICE) for tray, _key in got):
                faults.append(explain_changed_places(panel))
                return
        heard = await _walk(context, panel, [key for key in keys if key not in down])
        faults += explain_keyboard(panel, heard)


async def _stuck_keys(scanners: Sequence[Scanner | Keyboard]) -> set[Switch]:
    clock = asyncio.get_running_loop().time
    give_up = clock() + STUCK_S
    down = {switch for scanner in scanners for switch in scanner.keys.down}
    while down and clock() < give_up:
        await asyncio.sleep(CHECK_S)
        down &= {switch for scanner in scanners for switch in scanner.keys.down}
    return down


def _report_stuck(context: CheckContext, panel: str, keys: list[str], advice: Text) -> None:
    symptom = f"{panel_name(panel)}: {listed(keys)} {'are' if keys[1:] else 'is'} stuck down"
    complaint = complaints.complaint(Fault.KEY_STUCK)
    context.fault(keys_part(panel), complaint, symptom, (), advice, key_labels(keys))


def _check_line(context: CheckContext, scanner: Scanner) -> None:
    if (expander := scanner.spec.expander) and scanner.line_faulty:
        context.fault(
            keys_part(expander.tray),
            complaints.complaint(Fault.LINE_FAULTY),
            f"{panel_name(expander.tray)}: the keys' interrupt line is open or shorted",
            [f"{expander.tray}.expander.INTB"],
        )


async def _walk(context: CheckContext, panel: str, keys: list[str]) -> Heard:
    guide, name = context.guide, panel_name(panel)
    heard: Heard = {}
    silent: list[Switch] = []
    vouched = False
    for key in keys:
        if not guide.attended:
            break
        got = await _try_key(context, (panel, key), KEY_S if heard else FIRST_KEY_S)
        if got is None:
            break
        heard[panel, key] = got
        silent = [] if got else [*silent, (panel, key)]
        if len(silent) == SILENT_KEYS and not vouched:
            question = _("The last keys gave nothing. Did you press them?")
            other = TRAYS[TRAYS.index(panel) - 1] if panel in TRAYS else None  # it may still work
            if not (vouched := await guide.ask(Prompt((question,), YES_OR_NO, tray=other)) == YES):
                break
    else:
        if all(got == {switch} for switch, got in heard.items()):
            context.report.passed.append(f"{name}: {len(keys)} keys work.")
        return heard
    heard = {switch: got for switch, got in heard.items() if switch not in silent}
    context.skip(keys_part(panel), f"{name}: {len(keys) - len(heard)} keys")
    return heard


async def _try_key(context: CheckContext, switch: Switch, patience_s: float) -> set[Switch] | None:
    """Return what the key gives, or None to skip.

    Anything but itself must come twice: fingers slip.
    """
    panel, key = switch
    lines = (complaints.subject(keys_part(panel)), _("Press"))
    tray, hint = panel if panel in TRAYS else None, "" if key == "MENU" else SKIP_HINT
    before = None
    for _attempt in range(TRIES):
        in_full = f"{panel_name(panel)}: press {key}{'' if before is None else ' again'}"
        prompt = Prompt(lines, large=key_label(key), in_full=in_full, hint=hint, tray=tray)
        presses = await context.guide.hear(prompt, patience_s)
        got = {(press.panel, press.key) for press in presses}
        if got != {switch} and {name for _panel, name in got} == {"MENU"}:
            # Only the builder knows whether that was meant, or a crossed wire made it of this key.
            question = _("That was MENU. Skip these keys?")
            if await context.guide.ask(Prompt((question,), YES_OR_NO)) != NO:
                return None
        if got in ({switch}, before):
            break
        before, lines, patience_s = got, (lines[0], _("Press again")), KEY_S
        if got:
            await asyncio.sleep(STUMBLE_S)
    return got
