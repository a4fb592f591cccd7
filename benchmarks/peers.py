"""Adafruit's stock `image()` and `show()`, and luma.oled, on any bus of ours."""

from collections.abc import Callable

from adafruit_ssd1306 import SSD1306_I2C
from luma.oled.device import ssd1306
from PIL import Image

from wordtray_hw.board.model import OledSpec
from wordtray_hw.drivers.i2c_bus import I2C
from wordtray_hw.drivers.oled import HEIGHT, WIDTH, Oled

ADDRESS = 0x3C
WHOLE_PAGE_BYTES = 136

Show = Callable[[Image.Image], None]


def ours(i2c: I2C) -> Show:
    oled = Oled(OledSpec(ADDRESS, "ssd1306", upside_down=False), i2c)

    def show(picture: Image.Image) -> None:
        oled.show(picture)
        while oled.has_work:
            oled.send(WHOLE_PAGE_BYTES)

    show(Image.new("1", (WIDTH, HEIGHT)))
    return show


def adafruit(i2c: I2C) -> Show:
    oled = SSD1306_I2C(WIDTH, HEIGHT, i2c)

    def show(picture: Image.Image) -> None:
        oled.image(picture)
        oled.show()

    return show


class _LumaSerial:
    """One message for each call, as luma sends on a Pi."""

    def __init__(self, i2c: I2C) -> None:
        self._i2c = i2c

    def command(self, *commands: int) -> None:
        self._i2c.writeto(ADDRESS, bytes([0x00, *commands]))

    def data(self, data: list[int]) -> None:
        self._i2c.writeto(ADDRESS, b"\x40" + bytes(data))

    def cleanup(self) -> None:
        """Do nothing, as nothing was opened."""


def luma(i2c: I2C) -> Show:
    device = ssd1306(_LumaSerial(i2c))
    device.persist = True  # or it would write to the bus as Python exits
    return device.display


PEERS = {"Adafruit": adafruit, "luma.oled": luma}


class StockOled(Oled):
    """An OLED driver that sends each new picture as a whole frame, to compare ours with."""

    _show: Show | None = None
    _picture: Image.Image | None = None

    def show(self, picture: Image.Image) -> None:
        super().show(picture)
        self._picture = picture

    def send(self, budget_bytes: int) -> None:
        self._show = self._show or adafruit(self._i2c)
        if self._picture and self._changes:
            self._show(self._picture)
        self.start_over()
        self._doubts.clear()
        self._set_up_due = self._light_due = self._status_due = False
