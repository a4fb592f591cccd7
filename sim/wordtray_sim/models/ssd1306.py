"""The SSD1306 display controller: three addressing modes and a charge pump."""

from typing import ClassVar

from wordtray_sim.models.display import PAGES, Display
from wordtray_sim.models.errors import MisuseError

HORIZONTAL, VERTICAL, PAGE = range(3)
# Scrolling, fading and zooming are not modelled, but their arguments must not pass for commands.
_EFFECTS = {0x26: 6, 0x27: 6, 0x29: 5, 0x2A: 5, 0xA3: 2, 0x23: 1, 0xD6: 1}


class Ssd1306(Display):
    COLUMNS = 128
    ARGUMENTS: ClassVar[dict[int, int]] = (
        Display.ARGUMENTS | _EFFECTS | {0x20: 1, 0x21: 2, 0x22: 2, 0x8D: 1}
    )

    def reset(self) -> None:
        super().reset()
        self._mode = PAGE
        self._column_window, self._page_window = (0, self.COLUMNS - 1), (0, PAGES - 1)

    def _segments(self, page: int) -> bytearray:
        return self.ram[page]

    def _obey(self, code: int, arguments: list[int]) -> None:
        if code == 0x20:
            self._mode = arguments[0] & 3
        elif code == 0x21:
            self._column_window = (arguments[0] & 0x7F, arguments[1] & 0x7F)
            self._column = self._column_window[0]
        elif code == 0x22:
            self._page_window = (arguments[0] & 7, arguments[1] & 7)
            self._page = self._page_window[0]
        elif code == 0x8D:
            self._pump_on = bool(arguments[0] & 0x04)
        elif (code < 0x20 or 0xB0 <= code <= 0xB7) and self._mode != PAGE:
            problem = "commands 0x00 to 0x1F and 0xB0 to 0xB7 are for page addressing only"
            self._warner.object(MisuseError(f"{self.name}: {problem}"))
            super()._obey(code, arguments)
        elif code not in (0xAD, 0x2E):  # the reference current; "stop scrolling"
            super()._obey(code, arguments)

    def _store(self, data: bytes) -> None:
        if self._mode not in (HORIZONTAL, VERTICAL, PAGE) or self._column >= self.COLUMNS:
            self._warner.object(MisuseError(f"{self.name}: data with no valid mode and column set"))
            return
        while data:
            last = self.COLUMNS - 1 if self._mode == PAGE else self._column_window[1]
            count = 1 if self._mode == VERTICAL else max(last + 1 - self._column, 1)
            piece, data = data[:count], data[count:]
            self._put(piece)
            self._advance(len(piece))

    def _put(self, piece: bytes) -> None:
        """Store a byte of pixels.

        The remap acts as data comes in; what the RAM holds already stays put.
        """
        if self._columns_remapped:
            end = self.COLUMNS - self._column
            self.ram[self._page][end - len(piece) : end] = piece[::-1]
        else:
            self.ram[self._page][self._column : self._column + len(piece)] = piece

    def _advance(self, count: int) -> None:
        (left, right), (top, bottom) = self._column_window, self._page_window
        if self._mode == PAGE:
            self._column = (self._column + count) % self.COLUMNS
        elif self._mode == HORIZONTAL:
            self._column += count
            if self._column > right:
                self._column, self._page = left, top if self._page >= bottom else self._page + 1
        elif self._page < bottom:
            self._page += 1
        else:
            self._page, self._column = top, left if self._column >= right else self._column + 1
