"""A fish feeder: each press turns a drum of eight portions on by one."""

from time import sleep

import board
from adafruit_ssd1306 import SSD1306_I2C
from gpiozero import LED, Button, LEDBoard
from PIL import Image, ImageDraw

PORTIONS = 8
CYCLES_PER_PORTION = 64  # of the four steps; 512 make a turn
STEPS = ((1, 1, 0, 0), (0, 1, 1, 0), (0, 0, 1, 1), (1, 0, 0, 1))
STEP_S = 0.005

start, lamp = Button(5, bounce_time=0.01), LED(17)
coils = LEDBoard(12, 16, 20, 21)
screen = SSD1306_I2C(128, 64, board.I2C())


def show(text):
    picture = Image.new("1", (128, 64))
    ImageDraw.Draw(picture).text((8, 24), text, fill=1)
    screen.image(picture)
    screen.show()


def feed():
    lamp.on()
    for step in STEPS * CYCLES_PER_PORTION:
        coils.value = step
        sleep(STEP_S)
    coils.off()
    lamp.off()


for left in range(PORTIONS, 0, -1):
    show(f"Portions left: {left}")
    start.wait_for_press()
    feed()
show("Fill me up")
