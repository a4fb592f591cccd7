"""What the display controllers share: control bytes, most commands, and the panel."""

from abc import abstractmethod
from random import Random
from typing import ClassVar

from PIL import Image, ImageChops

from wordtray_sim.models.chip import Chip
from wordtray_sim.models.errors import MisuseError, NotModelledError
from wordtray_sim.models.harness import Harness
from wordtray_sim.models.warner import Warner

WIDTH, HEIGHT, PAGES = 128, 64, 8
CONTINUATION, DATA = 0x80, 0x40
ROW_WIRINGS = {64: 0x12, 32: 0x02}  # what command 0xDA must say, by the panel's height


class Display(Chip):
    COLUMNS: ClassVar[int]
    # How many bytes follow each command that takes any.
    ARGUMENTS: ClassVar[dict[int, int]] = dict.fromkeys(
        (0x81, 0xA8, 0xAD, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB), 1
    )

    def __init__(
        self,
        name: str,
        harness: Harness,
        warner: Warner,
        address: int,
        height: int,
        upside_down: bool,
        rng: Random,
    ) -> None:
        super().__init__(name, harness, warner)
        self.height = height
        self._address = address
        self._upside_down = upside_down
        self._rng = rng
        self.reset()

    @property
    def address(self) -> int:
        return self._address

    @property
    def lit(self) -> bool:
        return self.running and self._on and self._pump_on

    def reset(self) -> None:
        self.contrast = 0x7F
        self.ram = [bytearray(self._rng.randbytes(self.COLUMNS)) for _ in range(PAGES)]
        self._on = self._pump_on = self._inverted = self._all_on = False
        self._columns_remapped = self._rows_remapped = False
        self._page = self._column = self._start_line = self._offset = 0
        self._rows, self._row_wiring = HEIGHT, 0x12
        self._command = bytearray()  # it stays unfinished from one transfer to the next

    def write(self, data: bytes) -> None:
        index = 0
        while index < len(data) - 1:
            control = data[index]
            if control & ~(CONTINUATION | DATA):
                self._warner.object(MisuseError(f"{self.name}: 0x{control:02X} is no control byte"))
            end = index + 2 if control & CONTINUATION else len(data)
            if control & DATA:
                self._store(data[index + 1 : end])
            else:
                for byte in data[index + 1 : end]:
                    self._take(byte)
            index = end

    def read(self, count: int) -> bytes:
        return bytes([0x00 if self._on else 0x40]) * count

    def image(self) -> Image.Image:
        """Return what someone in front of the panel sees."""
        if not self.lit or self._all_on:
            return Image.new("1", (WIDTH, self.height), int(self.lit))
        if (self._rows, self._row_wiring) != (self.height, ROW_WIRINGS[self.height]):
            problem = f"rows set up for another panel than 128×{self.height}"
            self._warner.object(NotModelledError(f"{self.name}: {problem}"))
        columns = bytearray(WIDTH * PAGES)
        for page in range(PAGES):
            columns[page::PAGES] = self._segments(page)
        sideways = Image.frombytes("1", (HEIGHT, WIDTH), bytes(columns), "raw", "1;R")
        picture = sideways.transpose(Image.Transpose.TRANSPOSE)
        picture = ImageChops.offset(picture, 0, -(self._start_line + self._offset))
        if self.height < HEIGHT:
            picture = picture.crop((0, 0, WIDTH, self.height))
        # On these modules segment 0 is on the right and row 0 at the bottom.
        if not self._upside_down:
            picture = picture.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
        if self._rows_remapped == self._upside_down:
            picture = picture.transpose(Image.Transpose.FLIP_TOP_BOTTOM)
        return ImageChops.invert(picture) if self._inverted else picture

    @abstractmethod
    def _store(self, data: bytes) -> None: ...

    @abstractmethod
    def _segments(self, page: int) -> bytearray:
        """Return the 128 bytes that drive the panel, from its segment 0 on."""

    def _take(self, byte: int) -> None:
        self._command.append(byte)
        if len(self._command) > self.ARGUMENTS.get(self._command[0], 0):
            code, *arguments = self._command
            self._command.clear()
            self._obey(code, arguments)

    def _obey(self, code: int, arguments: list[int]) -> None:
        if code < 0x10:
            self._column = self._column & 0xF0 | code
        elif code < 0x20:
            self._column = self._column & 0x0F | (code & 0x0F) << 4
        elif 0xB0 <= code <= 0xB7:
            self._page = code & 7
        elif 0x40 <= code <= 0x7F:
            self._start_line = code & 0x3F
        elif code == 0x81:
            self.contrast = arguments[0]
        elif code in (0xA0, 0xA1):
            self._columns_remapped = code == 0xA1
        elif code in (0xA4, 0xA5):
            self._all_on = code == 0xA5
        elif code in (0xA6, 0xA7):
            self._inverted = code == 0xA7
        elif code in (0xAE, 0xAF):
            self._on = code == 0xAF
        elif code in (0xC0, 0xC8):
            self._rows_remapped = code == 0xC8
        elif code == 0xA8:
            self._rows = (arguments[0] & 0x3F) + 1
        elif code == 0xD3:
            self._offset = arguments[0] & 0x3F
        elif code == 0xDA:
            self._row_wiring = arguments[0]
        elif code not in (0xD5, 0xD9, 0xDB, 0xE3):  # analogue tuning, and "do nothing"
            self._warner.object(NotModelledError(f"{self.name}: command 0x{code:02X}"))
