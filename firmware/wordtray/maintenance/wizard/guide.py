"""The conversation with the builder, on the OLEDs and keys and, if there is one, a terminal."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence

from wordtray.maintenance.wizard.prompt import NO, SKIP, YES, Answers, Prompt
from wordtray.ui.canvas import Canvas
from wordtray.ui.language import Text
from wordtray.ui.menu import CHOOSE_HINT, STEPS
from wordtray.ui.screen import NO_GAME, Screen, Status
from wordtray_hw.keys import TRAYS, Press

PATIENCE_S = 120.0  # with no answer by then, the builder has left; it also bounds a held coil
DOUBLE_TAP_S = 0.3  # a key or an empty line this soon after a question was meant for the last
TOGETHER_S = 0.03
BEAT_S = 0.4

_OTHER = "other"

Typed = str  # a line from the terminal


class Guide(Screen):
    takes_every_key = True

    def __init__(
        self,
        name: str,
        title: Text,
        redraw: Callable[[], None],
        say: Callable[[str], None] = lambda _: None,
    ) -> None:
        self.attended = True  # while someone is there to answer
        self.prompt = Prompt(())
        self._name = name
        self._title = title
        self._redraw = redraw
        self._say = say
        self._lit: str | None = None
        self._inbox: deque[Press | Typed] = deque()
        self._arrival: asyncio.Future[None] | None = None

    def press(self, press: Press) -> Screen | None:
        self.take(press)
        return None

    def take(self, given: Press | Typed) -> None:
        self._inbox.append(given)
        self._wake()

    def leave(self) -> None:
        """Note that nobody will answer any more."""
        self.attended = False
        self._wake()

    def draw(self, canvas: Canvas, tray: str) -> None:
        self.prompt.draw(canvas, self._title, tray)

    def stage(self, tray: str) -> None:
        return None

    def led(self, tray: str) -> bool:
        return tray == self._lit

    def keys_wanted(self) -> Sequence[str]:
        return (self.prompt.tray,) if self.prompt.tray else TRAYS

    def status(self) -> Status:
        return NO_GAME | {"maintenance": self._name}

    def light(self, tray: str | None) -> None:
        self._lit = tray
        self._redraw()

    def show(self, prompt: Prompt) -> None:
        self.prompt = prompt
        self._say(prompt.english)
        self._redraw()

    async def ask(self, prompt: Prompt, beat: Callable[[], None] | None = None) -> str:
        """Return one of the prompt's answers, or SKIP. `beat` is called steadily meanwhile."""
        if not self.attended:
            return SKIP
        self._inbox.clear()
        self.show(prompt)
        await asyncio.sleep(DOUBLE_TAP_S)
        self._inbox = deque(given for given in self._inbox if isinstance(given, Typed) and given)
        return await self.next_answer(beat)

    async def confirm(self, question: Text, in_full: str) -> bool:
        """Ask for a yes or no. It starts at no, so that ENTER alone does no harm."""

        def prompt(chosen: str) -> Prompt:
            keys = {"Y": YES, "BACK": NO, "ENTER": chosen, **dict.fromkeys(STEPS, _OTHER)}
            answers = Answers(keys, CHOOSE_HINT, "yes, or an empty line for no", default=NO)
            return Prompt((question,), answers, in_full=in_full, chosen=chosen)

        answer = await self.ask(prompt(NO))
        while answer == _OTHER:
            self.show(prompt(YES if self.prompt.chosen == NO else NO))
            answer = await self.next_answer()
        return answer == YES

    async def next_answer(self, beat: Callable[[], None] | None = None) -> str:
        """Return a further answer to the prompt on show. Those given in the meantime count."""
        assert self.prompt.answers
        clock = asyncio.get_running_loop().time
        give_up = clock() + PATIENCE_S
        while self.attended and clock() < give_up:
            if beat:
                beat()
            given = await self._receive(BEAT_S if beat else PATIENCE_S)
            if given is not None and (answer := self._understand(given, self.prompt.answers)):
                return answer
        self.attended = False
        return SKIP

    async def hear(self, prompt: Prompt, patience_s: float) -> list[Press]:
        """Return the keys that one push closes: none if time runs out, or a typed line gives up."""
        self._inbox.clear()
        self.show(prompt)
        first = await self._receive(patience_s)
        if not isinstance(first, Press):
            return []
        await asyncio.sleep(TOGETHER_S)
        return [first, *(other for other in self._inbox if isinstance(other, Press))]

    def _understand(self, given: Press | Typed, answers: Answers) -> str | None:
        keys = {**answers.keys, "MENU": SKIP}
        if isinstance(given, Press):
            return keys.get(given.key) if given.panel in TRAYS else None
        typed = given.strip().lower() or answers.default
        for answer in keys.values():
            if typed and answer.lower().startswith(typed):
                return answer
        self._say(f"Please type {answers.typed}.")
        return None

    async def _receive(self, patience_s: float) -> Press | Typed | None:
        if not self._inbox and self.attended:
            loop = asyncio.get_running_loop()
            self._arrival, self.waits_for_key = loop.create_future(), True
            timer = loop.call_later(patience_s, self._wake)
            try:
                await self._arrival
            finally:
                timer.cancel()
        return self._inbox.popleft() if self._inbox else None

    def _wake(self) -> None:
        self.waits_for_key = False
        if self._arrival and not self._arrival.done():
            self._arrival.set_result(None)
