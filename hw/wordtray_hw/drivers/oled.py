"""An OLED that is sent only what changed, in pieces that fit the time at hand."""

from collections import deque
from functools import cache, lru_cache

from adafruit_ssd1306 import SSD1306_I2C
from PIL import Image

from wordtray_hw.board.model import OledSpec
from wordtray_hw.drivers.i2c_bus import I2C

WIDTH, HEIGHT, PAGES = 128, 64, 8
FULL_CONTRAST = 255
RUN_OVERHEAD_BYTES = 8  # the address, three placing commands of two bytes, the data marker
SET_UP_BYTES = 28

_COMMANDS, _ONE_COMMAND, _DATA = 0x00, 0x80, 0x40
_DISPLAY_OFF, _DISPLAY_ON, _SET_CONTRAST = 0xAE, 0xAF, 0x81
_SET_PAGE, _SET_COLUMN_LOW, _SET_COLUMN_HIGH = 0xB0, 0x00, 0x10
_NOP, _SET_REFERENCE = 0xE3, 0xAD
_STATUS_OFF = 0x40
_SH1106_CONVERTER_ON = (0xAD, 0x8B)  # as after a reset; only while the display is off

_COMMON_SET_UP = (
    *(0xD5, 0x80),  # clock
    *(0xA8, HEIGHT - 1),  # rows
    *(0xD3, 0x00, 0x40),  # no vertical offset, first line 0
    *(0xDA, 0x12),  # interleaved row wiring
    *(0xA4, 0xA6),  # show the RAM, not inverted
)
_CHIP_SET_UP = {
    # page addressing, charge pump, pre-charge, deselect level
    "ssd1306": (0x20, 0x02, 0x8D, 0x14, 0xD9, 0xF1, 0xDB, 0x30),
    # unlock, page addressing, pre-charge, deselect level; it has no charge pump
    "ssd1309": (0xFD, 0x12, 0x20, 0x02, 0xD9, 0xF1, 0xDB, 0x34),
    # pre-charge, deselect level
    "sh1106": (0xD9, 0x22, 0xDB, 0x35),
}
_SH1106_FIRST_COLUMN = 2  # it centres 128 columns in its 132
_UPRIGHT, _UPSIDE_DOWN = (0xA1, 0xC8), (0xA0, 0xC0)

_GAP = bytes(7)  # fewer unchanged bytes cost no more to resend than a new run on that page
_ZERO_OR_ONE = bytes([0] + [1] * 255)
_BIT_OF_EACH_ROW = int.from_bytes(b"".join(bytes([1 << row]) * WIDTH for row in range(8)))
_LAST_ROW = (1 << WIDTH * 8) - 1

Run = tuple[int, int, int]  # a page, its first column, and the column after its last


@cache
def _placing(page: int | None, column: int) -> bytes:
    """Return the commands that place a run. Without a page, the chip stays on its own."""
    high, low = divmod(column, 16)
    commands = [] if page is None else [_SET_PAGE | page]
    commands += _SET_COLUMN_LOW | low, _SET_COLUMN_HIGH | high
    return b"".join(bytes([_ONE_COMMAND, command]) for command in commands) + bytes([_DATA])


def pack(picture: Image.Image) -> list[bytes]:
    """Return a picture as the chip holds it: eight pages of 128 columns, top pixel in bit 0."""
    pixels, size = picture.tobytes("raw", "L"), 8 * WIDTH
    return [_pack_page(pixels[start : start + size]) for start in range(0, PAGES * size, size)]


@lru_cache(maxsize=4 * PAGES)  # most pages are as in the last picture
def _pack_page(pixels: bytes) -> bytes:
    """Pack eight rows: each keeps its own bit of a pixel's byte, and they are folded together."""
    rows = int.from_bytes(pixels) & _BIT_OF_EACH_ROW
    for count in (4, 2, 1):
        rows |= rows >> count * WIDTH * 8
    return (rows & _LAST_ROW).to_bytes(WIDTH)


class _PowerOn(SSD1306_I2C):  # type: ignore[misc]
    """Runs Adafruit's power-on sequence when it is made, without the blank frame that ends it."""

    _last_command = _NOP

    def write_cmd(self, cmd: int) -> None:
        """Leave out the reference current, whose command would switch an SH1106's supply off."""
        if _SET_REFERENCE not in (cmd, self._last_command):
            super().write_cmd(cmd)
        self._last_command = cmd

    def show(self) -> None:
        self.poweroff()  # until our first picture has replaced the RAM's noise


class Oled:
    def __init__(self, spec: OledSpec, i2c: I2C) -> None:
        self.present = True  # as far as is known; the presence check puts it right
        self._spec = spec
        self._i2c = i2c
        self._met = spec.chip == "ssd1309"  # which needs no power-on sequence
        self._wanted = [bytes(WIDTH)] * PAGES
        self._sent = [bytearray(WIDTH) for _page in range(PAGES)]
        self._changes: deque[Run] = deque()  # where those two differ
        self._doubts: deque[Run] = deque()  # where the chip may not hold what it was sent
        self._contrast: int | None = FULL_CONTRAST
        self._chip_page: int | None = None
        self._refreshed_page = 0
        self._set_up_due = self._light_due = False
        self._lit = False  # as the chip was last told
        self.start_over()

    @property
    def changed(self) -> bool:
        """Whether the display differs from what was asked for."""
        return bool(self._changes) or self._light_due

    @property
    def has_work(self) -> bool:
        return self.present and bool(
            self._changes or self._doubts or self._set_up_due or self._light_due
        )

    @property
    def backlog_bytes(self) -> int:
        """What a display that is `changed` still needs."""
        runs = (*self._changes, *self._doubts) if self._light_due else self._changes
        return sum([end - start for _page, start, end in runs])

    @property
    def next_bytes(self) -> int:
        """What the next run needs, to go in one piece."""
        _page, start, end = (self._changes or self._doubts or [(0, 0, SET_UP_BYTES)])[0]
        return RUN_OVERHEAD_BYTES + end - start

    def lay_out(self, spec: OledSpec) -> None:
        """Turn or shift the picture as this description of the same chip says."""
        if spec != self._spec:
            self._spec = spec
            self.start_over()

    def show(self, picture: Image.Image) -> None:
        self._wanted = pack(picture)
        self._find_changes()

    def set_contrast(self, contrast: int | None) -> None:
        """Set the contrast, from 0 to 255, or None for dark."""
        if contrast != self._contrast:
            if self._contrast is None:  # a reset in the dark goes unnoticed
                self.start_over()
            self._contrast = contrast
            self._light_due = self._set_up_due = True

    def go_dark(self) -> None:
        """Switch the display off at once. Raises OSError."""
        self._contrast = None
        self._write(bytes([_COMMANDS, *self._light_commands()]))

    def start_over(self) -> None:
        """Trust nothing that the chip holds, as after it lost power."""
        self._sent = [bytearray(page) for page in self._wanted]
        self._changes.clear()
        self._doubts = deque((page, 0, WIDTH) for page in range(PAGES))
        self._set_up_due = self._light_due = True
        self._lit = False

    def refresh(self) -> None:
        """Queue the set-up and one page again, in case a glitch spoilt them. Call each second."""
        self._set_up_due = True
        if self._contrast is not None and not self._doubts:
            self._refreshed_page = (self._refreshed_page + 1) % PAGES
            self._doubts.append((self._refreshed_page, 0, WIDTH))

    def send(self, budget_bytes: int) -> None:
        """Make one transfer towards the wanted picture. Raises OSError."""
        if not self._met:
            self._meet()
        elif self._set_up_due and (self._light_due or not self._changes):
            self._send_set_up()
        elif runs := self._changes or self._doubts:
            self._send_run(runs, budget_bytes - RUN_OVERHEAD_BYTES)
        elif self._light_due:  # last, so that the RAM's noise is never lit
            self._write(bytes([_COMMANDS, *self._light_commands()]))
            self._light_due, self._lit = False, self._contrast is not None

    def _find_changes(self) -> None:
        self._changes.clear()
        for page, wanted in enumerate(self._wanted):
            if wanted != self._sent[page]:
                difference = int.from_bytes(wanted) ^ int.from_bytes(self._sent[page])
                marks = difference.to_bytes(WIDTH).translate(_ZERO_OR_ONE)
                start = marks.find(1)
                while start >= 0:
                    gap = marks.find(_GAP, start)
                    end = gap if gap >= 0 else marks.rfind(1) + 1
                    self._changes.append((page, start, end))
                    start = marks.find(1, end)

    def _meet(self) -> None:
        try:
            if self._spec.chip == "sh1106":
                self._write(bytes([_COMMANDS, _DISPLAY_OFF, *_SH1106_CONVERTER_ON]))
            else:
                _PowerOn(WIDTH, HEIGHT, self._i2c, addr=self._spec.address)
        except ValueError as error:  # its way to say that nothing answered
            raise OSError(str(error)) from error
        self._met = True
        self.start_over()

    def _says_off(self) -> bool:
        status = bytearray(1)
        self._i2c.writeto_then_readfrom(self._spec.address, bytes([_COMMANDS]), status)
        return bool(status[0] & _STATUS_OFF)

    def _send_set_up(self) -> None:
        if self._lit and self._says_off():  # it was reset
            self.start_over()
        commands = (
            *(_NOP, _NOP),  # they complete a command that a glitch cut short
            *_CHIP_SET_UP[self._spec.chip],
            *_COMMON_SET_UP,
            *(_UPSIDE_DOWN if self._spec.upside_down else _UPRIGHT),
            *(() if self._light_due else self._light_commands()),
        )
        self._write(bytes([_COMMANDS, *commands]))
        self._set_up_due, self._chip_page = False, None

    def _light_commands(self) -> tuple[int, ...]:
        if self._contrast is None:
            return (_NOP, _DISPLAY_OFF)
        return (_NOP, _SET_CONTRAST, self._contrast, _DISPLAY_ON)

    def _send_run(self, runs: deque[Run], room: int) -> None:
        """Send the first run, or as much of it as there is room for."""
        page, start, end = runs[0]
        stop = min(end, start + room)
        first_column = _SH1106_FIRST_COLUMN * (self._spec.shifted or self._spec.chip == "sh1106")
        if self._spec.shifted:  # it may be a chip that has no column past the 128th to start at
            start = min(start, WIDTH - 1 - first_column)
        data = self._wanted[page][start:stop]
        new_page = None if page == self._chip_page else page
        self._write(_placing(new_page, start + first_column) + data)
        self._chip_page = page
        self._sent[page][start:stop] = data
        if stop == end:
            runs.popleft()
        else:
            runs[0] = page, stop, end

    def _write(self, message: bytes) -> None:
        self._i2c.writeto(self._spec.address, message)
