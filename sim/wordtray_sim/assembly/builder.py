"""A simulated builder, who reads the self-test's words and does as they ask.

It knows only what a person at the bench would: the text on the terminal or the OLEDs, what it
sees and hears, and what its meter reads. It is never told what is broken.
"""

import asyncio
import re
from collections.abc import Awaitable, Callable

from wordtray.maintenance.wizard.wiring import terminal_label
from wordtray.ui.language import translate
from wordtray_hw.dial_face import shortest_turn, stage_degrees
from wordtray_hw.keys import DICE, TRAYS
from wordtray_sim.bench.bench import Bench
from wordtray_sim.bench.meter import read_volts
from wordtray_sim.table.screen_text import read_lines

REACTION_S = 0.4
KEY_REACTION_S = 0.1
HOLD_S = 0.06
GLANCE_S = 0.1
WATCH_GLANCES = 12
METER_TOLERANCE_VOLTS = 0.3
NEAR_DEGREES = 8.0
EXACT_DEGREES = 0.7  # a third of a millimetre on the dial's rim
READABLE_DEGREES = 10.0

_KEYS = {"yes": "ENTER", "done": "ENTER", "no": "BACK", "none": "BACK", "skip": "MENU"}
_PRESS = re.compile(r"(?:Tray (.)(?: keypad)?|Dice panel):? [Pp]ress (?:again )?(\w+)")
_PIN, _VOLTS = r"\w+ (?:[AB] )?\w+", r"about (?P<volts>[\d.]+) V"
_MEASURE_ON_OLED = re.compile(rf"{_VOLTS}\? \+ (?P<red>{_PIN}) - (?P<black>{_PIN})")
_MEASURE_IN_FULL = re.compile(rf"red lead on (?P<red>{_PIN}).* on (?P<black>{_PIN}).*{_VOLTS}")

Reply = Callable[[str], Awaitable[None]]


class Builder:
    """A simulated builder. It can sit at a terminal, as its `Terminal`, or `use_the_board`."""

    def __init__(
        self, bench: Bench, *, has_meter: bool = True, echo: Callable[[str], None] = lambda _: None
    ) -> None:
        self.readings = 0  # taken with the meter
        self._bench = bench
        self._has_meter = has_meter
        self._echo = echo
        self._type: Callable[[str], None] = lambda _line: None
        self._task: asyncio.Task[None] | None = None
        wires = bench.harness.wires.values()
        terminals = {end for wire in wires for end in (wire.source, wire.target)}
        self._printed_pins = {translate(terminal_label(t), "en"): t for t in terminals}

    def listen(self, on_line: Callable[[str], None], on_end: Callable[[], None]) -> None:
        self._type = on_line

    def say(self, line: str) -> None:
        async def type_it(answer: str) -> None:
            self._echo(f"> {answer}")
            self._type(answer)

        self._echo(line)
        self._task = asyncio.get_running_loop().create_task(self._obey(line, type_it))
        self._task.add_done_callback(lambda done: done.cancelled() or done.result())

    async def use_the_board(self, answers_on: str = "a") -> None:
        """Follow the OLEDs until cancelled, and answer on one tray's keys."""

        async def press_it(answer: str) -> None:
            await self._press(answers_on, _KEYS.get(answer, answer.upper()))

        obeyed = ""
        while True:
            picture = self._picture()
            await asyncio.sleep(GLANCE_S)
            if picture == self._picture() != obeyed:  # drawn to the end, and new
                obeyed = picture
                await self._obey(picture, press_it)

    def _picture(self) -> str:
        return " | ".join(" ".join(read_lines(o.image())) for o in self._bench.oleds.values())

    async def _obey(self, text: str, reply: Reply) -> None:
        if found := _PRESS.search(text):
            await asyncio.sleep(KEY_REACTION_S)
            tray, key = found.groups()
            await (self._press(tray.lower(), key) if tray else self._press(DICE, key.lower()))
            return
        await asyncio.sleep(REACTION_S)
        if found := re.search(r"Dial (.): (bring|now put) the 11", text):
            degrees = NEAR_DEGREES if found[2] == "bring" else EXACT_DEGREES
            await self._jog(found[1].lower(), degrees, reply)
        elif (answer := await self._answer(text)) is not None:
            await reply(answer if isinstance(answer, str) else "yes" if answer else "no")

    async def _answer(self, text: str) -> str | bool | None:
        bench = self._bench
        if found := re.search(r"pattern on display (.)", text):
            return self._sees_pattern(found[1].lower())
        if "Whole and upright?" in text:  # and the other display is dark
            return any(self._sees_pattern(tray) for tray in TRAYS)
        if found := re.search(r"(?:LED|Caps Lock) of tray (.) blinking", text):
            led = bench.leds[found[1].lower()]
            return len(await self._watch(lambda: led.lit)) > 1
        if "hear beeps" in text:
            return True in await self._watch(lambda: bench.piezo.hertz > 0)
        if found := re.search(r"Motor board (.), IN.: which lamp", text):
            lamps = bench.motors[found[1].lower()].lamps
            return next((name for name, lit in zip("abcd", lamps, strict=True) if lit), "none")
        if found := _MEASURE_ON_OLED.search(text) or _MEASURE_IN_FULL.search(text):
            return self._measures(float(found["volts"]), found["red"], found["black"])
        if found := re.search(r"Dial (.): is the 10 on top", text):
            return abs(self._off_stage(found[1].lower(), 10)) < READABLE_DEGREES
        if "Skip these keys?" in text:  # it pressed what it was asked to
            return False
        if "Keep the new setting?" in text:
            return "y"
        return True if "Did you press them?" in text else None

    def _sees_pattern(self, tray: str) -> bool:
        picture = self._bench.oleds[tray].image()
        width, height = picture.size
        edges = [(0, 0, width, 1), (0, height - 1, width, height)]
        edges += [(0, 0, 1, height), (width - 1, 0, width, height)]
        framed = all(picture.crop(edge).getextrema()[0] for edge in edges)
        return framed and tray.upper() in read_lines(picture)

    def _measures(self, volts: float, red: str, black: str) -> str | bool:
        if not self._has_meter:
            return "skip"
        self.readings += 1
        pins = self._printed_pins
        reading = read_volts(self._bench.harness, pins[red], pins[black])
        return abs(reading - volts) <= METER_TOLERANCE_VOLTS

    async def _jog(self, tray: str, within_degrees: float, reply: Reply) -> None:
        """Jog the dial to its 11.

        Nobody knows yet which key turns which way, so it tries one and watches.
        """
        way, other = "right", "left"
        while (off := abs(self._off_stage(tray, 11))) > within_degrees:
            await reply(way)
            await asyncio.sleep(GLANCE_S)
            while any(self._bench.motors[tray].lamps):
                await asyncio.sleep(GLANCE_S)
            if abs(self._off_stage(tray, 11)) > off:
                way, other = other, way
        await reply("done")

    def _off_stage(self, tray: str, stage: int) -> float:
        return shortest_turn(self._bench.motors[tray].degrees - stage_degrees(stage))

    async def _watch(self, look: Callable[[], bool]) -> set[bool]:
        seen = set()
        for _glance in range(WATCH_GLANCES):
            seen.add(look())
            await asyncio.sleep(GLANCE_S)
        return seen

    async def _press(self, panel: str, key: str) -> None:
        self._bench.set_key(panel, key, True)
        await asyncio.sleep(HOLD_S)
        self._bench.set_key(panel, key, False)
