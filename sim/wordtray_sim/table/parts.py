"""What a test can do to each kind of part, and see of it."""

from collections.abc import Callable
from typing import Any

from PIL import Image

from wordtray_hw.files.toml import suggest
from wordtray_sim.bench.breadboard import Breadboard, Model
from wordtray_sim.models.as5600 import As5600
from wordtray_sim.models.display import Display
from wordtray_sim.models.mcp23017 import Mcp23017
from wordtray_sim.models.signals import Led, Piezo
from wordtray_sim.models.stepper import Stepper
from wordtray_sim.models.switches import Switch, Switches
from wordtray_sim.models.tca9548a import Tca9548a
from wordtray_sim.table import other_fonts
from wordtray_sim.table.other_fonts import Font
from wordtray_sim.table.screen_text import read_lines

PRESS_S = 0.15  # down for so long, and then up for as long
BOUNCED_S = 0.025  # by when any contact is at rest
UNREAD = "\N{REPLACEMENT CHARACTER} (another font, or a drawing)"

Wait = Callable[[float], None]
Looks = dict[str, Any]  # of a part, as the socket and the page are told them


class UnreadTextError(AssertionError):
    def __init__(self, name: str) -> None:
        super().__init__(
            f"{name} shows another font than wordtray's, or a drawing, which text() cannot read; "
            'use shows("some text"), or image()'
        )


class KeypadView:
    def __init__(self, name: str, switches: Switches, wait: Wait) -> None:
        self._name = name
        self._switches = switches
        self._wait = wait
        self._keys = {
            key if panel == name else f"{panel}.{key}": (panel, key)
            for panel, key in switches.switches
        }

    def press(self, *keys: str) -> None:
        """Press and release each key in turn."""
        for switch in [self.switch(key) for key in keys or ("",)]:
            for down in (True, False):
                self._switches.set_key(switch, down)
                self._wait(PRESS_S)

    def hold(self, key: str = "") -> None:
        self._switches.set_key(self.switch(key), True)
        self._wait(BOUNCED_S)

    def release(self, key: str = "") -> None:
        self._switches.set_key(self.switch(key), False)
        self._wait(BOUNCED_S)

    def switch(self, key: str) -> Switch:
        """Return the model's name for a key. A button's one key is ""."""
        if str(key) not in self._keys:
            advice = "it is a button" if "" in self._keys else suggest(str(key), self._keys)
            raise ValueError(f'"{self._name}" has no key "{key}"; {advice}')
        return self._keys[str(key)]

    def looks(self) -> Looks:
        held = [key for key, switch in self._keys.items() if switch in self._switches.held]
        if "" in self._keys:
            return {"type": "button", "pressed": bool(held)}
        rows: dict[int, list[str]] = {}
        for key, switch in self._keys.items():
            rows.setdefault(self._switches.row_of[switch], []).append(key)
        return {"type": "keypad", "keys": list(rows.values()), "held": held}


class LedView:
    def __init__(self, led: Led) -> None:
        self._led = led

    @property
    def lit(self) -> bool:
        return self._led.lit

    @property
    def brightness(self) -> float:
        """Its brightness from 0 to 1, by its PWM."""
        return self._led.brightness

    def looks(self) -> Looks:
        return {"type": "led", "lit": self.lit, "brightness": round(self.brightness, 2)}


class BuzzerView:
    def __init__(self, piezo: Piezo) -> None:
        self._piezo = piezo

    @property
    def sounding(self) -> bool:
        """Whether it has a tone, or the steady current that an active buzzer needs."""
        return self.hertz > 0 or self._piezo.powered

    @property
    def hertz(self) -> float:
        return self._piezo.hertz

    @property
    def tones(self) -> list[tuple[float, float]]:
        """The tones that have ended, as (hertz, seconds)."""
        return list(self._piezo.tones)

    def looks(self) -> Looks:
        recent = self.tones[-20:]
        return {"type": "buzzer", "sounding": self.sounding, "hertz": self.hertz, "tones": recent}


class MotorView:
    def __init__(self, motor: Stepper) -> None:
        self._motor = motor

    @property
    def degrees(self) -> float:
        """The shaft's true angle, forward of where it began. It does not wrap."""
        return self._motor.degrees

    @property
    def lost_steps(self) -> int:
        """The half-steps that were asked for and not made."""
        return self._motor.lost_steps

    @property
    def energised(self) -> bool:
        return any(self._motor.lamps)

    @property
    def seconds_energised(self) -> float:
        return self._motor.energised_s

    def turn_by_hand(self, degrees: float) -> None:
        self._motor.turn_by_hand(degrees)

    def looks(self) -> Looks:
        turning = {"degrees": round(self.degrees, 2), "lost_steps": self.lost_steps}
        coils = {"energised": self.energised, "coils": list(self._motor.lamps)}
        return {"type": "stepper", **turning, **coils}


class AngleSensorView:
    def __init__(self, sensor: As5600) -> None:
        self._sensor = sensor

    @property
    def degrees(self) -> float:
        """The magnet's true angle, from 0 to 360."""
        return self._sensor.degrees % 360

    def turn_by_hand(self, degrees: float) -> None:
        self._sensor.turn_by_hand(degrees)

    def looks(self) -> Looks:
        return {"type": "as5600", "degrees": round(self.degrees, 2)}


class OledView:
    def __init__(self, chip: Display) -> None:
        self._chip = chip

    def image(self) -> Image.Image:
        """Return what the OLED shows, in mode "1"."""
        return self._chip.image()

    def text(self) -> list[str]:
        """Return its lines in wordtray's font. Raises if it may show text in another."""
        image = self.image()
        if self._has_unread_text(image):
            raise UnreadTextError(self._chip.name)
        return read_lines(image)

    def shows(self, text: str, font: Font | None = None) -> bool:
        """Return whether it shows this text in a Pillow font; without one, in a default font."""
        image = self.image()
        lines = [] if font or self._has_unread_text(image) else read_lines(image)
        return any(text in line for line in lines) or other_fonts.shows(image, text, font)

    @property
    def contrast(self) -> int:
        """The chip's contrast, from 0 to 255."""
        return self._chip.contrast

    @property
    def bytes_received(self) -> int:
        """Bus bytes that this chip has taken, its address included."""
        return self._chip.bytes_received

    def looks(self, *, read: bool = True) -> Looks:
        image = self.image()
        looks = {"type": "oled", "height": image.height, "pixels": image.tobytes().hex()}
        if read:
            looks["text"] = [UNREAD] if self._has_unread_text(image) else read_lines(image)
        return looks

    def _has_unread_text(self, image: Image.Image) -> bool:
        return other_fonts.has_unread_text(image, among_drawings=False)


class ExpanderView:
    def __init__(self, chip: Mcp23017) -> None:
        self._chip = chip

    @property
    def levels(self) -> dict[str, int | None]:
        """Each pin's level by its name, as "GPA0"; None where it floats."""
        return self._chip.levels

    def looks(self) -> Looks:
        return {"type": "mcp23017", "levels": self.levels}


class MultiplexerView:
    def __init__(self, chip: Tca9548a) -> None:
        self._chip = chip

    @property
    def channels(self) -> list[int]:
        """The channels that are open."""
        return [channel for channel in range(8) if self._chip.open_channels >> channel & 1]

    def looks(self) -> Looks:
        return {"type": "tca9548a", "channels": self.channels}


_VIEWS: dict[type, type] = {
    Led: LedView,
    Piezo: BuzzerView,
    Stepper: MotorView,
    As5600: AngleSensorView,
    Display: OledView,
    Mcp23017: ExpanderView,
    Tca9548a: MultiplexerView,
}


class Parts(dict[str, Any]):
    """A view of each of a circuit's parts, by its name."""

    def __init__(self, breadboard: Breadboard, wait: Wait = lambda _seconds: None) -> None:
        super().__init__({name: _view(name, it, wait) for name, it in breadboard.parts.items()})

    def __missing__(self, name: str) -> Any:
        raise NoSuchPartError(f'there is no part "{name}"; {suggest(str(name), self)}')

    def keypad(self, name: str) -> KeypadView:
        if not isinstance(view := self[name], KeypadView):
            raise ValueError(f'"{name}" is no button or keypad')
        return view

    def turn(self, name: str, degrees: float) -> None:
        if not isinstance(view := self[name], MotorView | AngleSensorView):
            raise ValueError(f'"{name}" has no shaft to turn')
        view.turn_by_hand(degrees)


class NoSuchPartError(KeyError, ValueError):
    def __str__(self) -> str:
        return str(self.args[0])


def _view(name: str, model: Model, wait: Wait) -> object:
    if isinstance(model, Switches):
        return KeypadView(name, model, wait)
    return next(view(model) for kind, view in _VIEWS.items() if isinstance(model, kind))
