"""A unipolar stepper on four pins, driven in half-steps."""

from collections.abc import Sequence

from gpiozero import Factory, OutputDevice

_HALF_STEPS = (0b0001, 0b0011, 0b0010, 0b0110, 0b0100, 0b1100, 0b1000, 0b1001)


class Motor:
    def __init__(self, coil_pins: Sequence[int], pins: Factory) -> None:
        self._coils = [OutputDevice(pin, pin_factory=pins) for pin in coil_pins]
        self._phase = 0
        self._pattern = 0

    def step(self, direction: int) -> None:
        """Take one half-step: 1 runs IN1 towards IN4, -1 the other way."""
        self._phase = (self._phase + direction) % len(_HALF_STEPS)
        self.energise(_HALF_STEPS[self._phase])

    def release(self) -> None:
        self.energise(0)

    def energise(self, pattern: int) -> None:
        """Switch on the coils whose bits are set, IN1 being bit 0."""
        for index, coil in enumerate(self._coils):
            if (pattern ^ self._pattern) >> index & 1:
                coil.pin.state = bool(pattern >> index & 1)
        self._pattern = pattern
