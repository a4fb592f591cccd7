"""The SH1106 display controller: 132 columns, of which the panel shows the middle 128, and
page addressing only."""

from wordtray_sim.models.display import WIDTH, Display
from wordtray_sim.models.errors import MisuseError, NotModelledError

UNSEEN_COLUMNS = 2  # on each side
IGNORED = (0x20, 0x8D)  # the SSD1306's commands, which luma.oled sends to real SH1106s too


class Sh1106(Display):
    COLUMNS = 132

    def reset(self) -> None:
        super().reset()
        self.contrast = 0x80
        self._pump_on = True

    def _segments(self, page: int) -> bytearray:
        ram = self.ram[page][::-1] if self._columns_remapped else self.ram[page]
        return ram[UNSEEN_COLUMNS : UNSEEN_COLUMNS + WIDTH]

    def _obey(self, code: int, arguments: list[int]) -> None:
        if code == 0xAD:
            if self._on:
                problem = "the converter is set while the display is on"
                self._warner.object(MisuseError(f"{self.name}: {problem}"))
            self._pump_on = bool(arguments[0] & 1)
        elif not 0x30 <= code <= 0x33 and code not in IGNORED:  # the pump's voltage
            super()._obey(code, arguments)

    def _store(self, data: bytes) -> None:
        end = self._column + len(data)
        if end > self.COLUMNS:
            self._warner.object(NotModelledError(f"{self.name}: data past the last column"))
            data = data[: max(self.COLUMNS - self._column, 0)]
            end = self._column + len(data)
        self.ram[self._page][self._column : end] = data
        self._column = end
