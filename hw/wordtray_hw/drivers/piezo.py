"""A passive piezo that plays short tunes without holding up the loop."""

import asyncio
from collections.abc import Sequence

from gpiozero import Factory, OutputDevice

Tune = Sequence[tuple[int, float]]  # (hertz, seconds); 0 Hz is a rest


class Piezo:
    """Plays tunes by PWM, which runs only during a note, as software makes each of its edges."""

    def __init__(self, pin: int, pins: Factory, loop: asyncio.AbstractEventLoop) -> None:
        self._output = OutputDevice(pin, pin_factory=pins)
        self._output.pin.frequency = None  # gets the PWM ready, so that the first note is on time
        self._loop = loop
        self._next_note: asyncio.TimerHandle | None = None

    def play(self, tune: Tune) -> None:
        """Start a tune, in place of any that still sounds."""
        if self._next_note:
            self._next_note.cancel()
            self._next_note = None
        hertz, seconds = tune[0] if tune else (0, 0.0)
        pin = self._output.pin
        if hertz:
            pin.frequency = hertz
            pin.state = 0.5
        elif pin.frequency:
            pin.frequency = None
            pin.state = False
        if tune:
            self._next_note = self._loop.call_later(seconds, self.play, tune[1:])
