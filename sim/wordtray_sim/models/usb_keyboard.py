"""A USB keyboard, as the kernel shows it: several event devices that come and go together."""

from wordtray_hw.keys import COLOUR_KEYS, NUMBER_KEYS
from wordtray_sim.models.evdev import EventDevice, InputFolder, Label

# Linux numbers the main keys in reading order, from 1. These are a US keyboard's legends.
_MAIN_KEYS = """
    Esc 1 2 3 4 5 6 7 8 9 0 - = Backspace
    Tab Q W E R T Y U I O P [ ] Enter
    Ctrl A S D F G H J K L ; ' `
    Shift \\ Z X C V B N M , . / RightShift Pad* Alt Space CapsLock
    F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 NumLock ScrollLock
    Pad7 Pad8 Pad9 Pad- Pad4 Pad5 Pad6 Pad+ Pad1 Pad2 Pad3 Pad0 Pad.
"""
CODES = {legend: code for code, legend in enumerate(_MAIN_KEYS.split(), start=1)}
CODES |= {"PadEnter": 96, "Up": 103, "Left": 105, "Right": 106, "Down": 108, "Delete": 111}
SPECIAL_CODES = {"Mute": 113, "Power": 116}  # on a device of their own
SPANISH_LEGENDS = {"Ñ": ";", "´": "'", "¡": "="}  # and the US key in the same place

# The key that the builder's sticker for each of the board's keys is on.
STICKERS = {
    "ENTER": "Enter",
    "BACK": "Backspace",
    "GUESS": "Space",
    "MENU": "Esc",
    "LEFT": "Left",
    "RIGHT": "Right",
    **dict(zip(NUMBER_KEYS + COLOUR_KEYS, "1234567890-=", strict=True)),
}

VENDOR = 0x046D
BOOT_REPORT_KEYS = 6  # any more at once come through a second device
NUM_LOCK, CAPS_LOCK = 0, 1


class UsbKeyboard:
    """A USB keyboard. As it comes, it has no serial number and is the same model as any other."""

    def __init__(
        self, folder: InputFolder, port: str, product: int = 0xC31C, serial: str = ""
    ) -> None:
        self.port: str | None = port
        self.last_port = port
        self._folder = folder
        self._product = product
        self._serial = serial
        self._powered = False
        self.coveted = False
        self._held: dict[int, None] = {}  # in the order in which they went down
        self._welded: dict[int, None] = {}
        self._devices: list[EventDevice] = []

    @property
    def model(self) -> str:
        return f"{VENDOR:04x}:{self._product:04x}"

    @property
    def place(self) -> str:
        return f"usb-0000:01:00.0-{self.last_port}"

    @property
    def lit(self) -> bool:
        """Whether its Caps Lock light is lit."""
        return any(device.leds.get(CAPS_LOCK) for device in self._devices)

    def set_power(self, on: bool) -> None:
        self._powered = on
        self.reconnect()

    def unplug(self) -> None:
        self.port = None
        self.reconnect()

    def plug(self, port: str | None = None) -> None:
        self.port = self.last_port = port or self.last_port
        self.reconnect()

    def set_coveted(self, coveted: bool) -> None:
        """Have another program grab it as soon as it appears, or let go."""
        self.coveted = coveted
        if coveted:
            self.reconnect()
        for device in self._devices:
            if device.grabber and not coveted:
                device.grabber.close()

    def reconnect(self) -> None:
        """Remove its devices and add new ones, as a glitch on the cable does."""
        for device in self._devices:
            self._folder.remove(device)
        self._devices = []
        if self._powered and self.port:
            self._devices = [
                self._folder.add(self._label(0, ""), CODES.values(), (NUM_LOCK, CAPS_LOCK)),
                self._folder.add(self._label(1, " Keyboard"), CODES.values()),
                self._folder.add(self._label(1, " Consumer Control"), SPECIAL_CODES.values()),
            ]
            for device in self._devices * self.coveted:
                device.open().grab()
            self._report()

    def set_keys(self, *legends: str, down: bool) -> None:
        self._change(self._held, legends, down)

    def weld(self, *legends: str, down: bool) -> None:
        self._change(self._welded, legends, down)

    def _change(self, closed: dict[int, None], legends: tuple[str, ...], down: bool) -> None:
        for legend in legends:
            code = (CODES | SPECIAL_CODES)[SPANISH_LEGENDS.get(legend, legend)]
            if down:
                closed[code] = None
            else:
                closed.pop(code, None)
        self._report()

    def _report(self) -> None:
        if not self._devices:
            return
        closed = self._welded | self._held
        for device in self._devices:
            device.report(dict.fromkeys(device.down - closed.keys(), False))
        first, second, special = self._devices
        new = [code for code in closed if not any(code in d.down for d in self._devices)]
        main = [code for code in new if code in first.codes]
        room = BOOT_REPORT_KEYS - len(first.down)
        first.report(dict.fromkeys(main[:room], True))
        second.report(dict.fromkeys(main[room:], True))
        special.report({code: True for code in new if code in special.codes})

    def _label(self, interface: int, suffix: str) -> Label:
        phys = f"{self.place}/input{interface}"
        return Label(f"USB Keyboard{suffix}", phys, self._serial, VENDOR, self._product)
