"""A program that switches one GPIO line on and off, to sound the piezo.

It runs as a process of its own, since a thread would wait for the GIL at each edge and the note
would break up whenever the daemon draws or thinks. Its argument is the descriptor of a requested
line. Each order on stdin is a frequency and a duty; it ends, leaving the line low, when stdin does.
It imports only what is built in or small, and runs without `site`.
"""

import fcntl
import os
import select
import struct
import sys
import time

ORDER = struct.Struct("dd")  # hertz, and the share of each cycle that is high; a 0 is silence
GPIO_V2_LINE_SET_VALUES_IOCTL = 0xC010B40F  # linux/gpio.h
LOW, HIGH = (struct.pack("QQ", bits, 1) for bits in (0, 1))


def follow_orders(line: int, orders: int) -> None:
    while order := os.read(orders, ORDER.size):
        hertz, duty = ORDER.unpack(order)
        if hertz and duty:
            _sound(line, orders, 1 / hertz, duty)


def _sound(line: int, orders: int, period_s: float, duty: float) -> None:
    """Sound until the next order. Edges are due at fixed times, so a late one keeps the pitch."""
    due = time.monotonic()
    while True:
        fcntl.ioctl(line, GPIO_V2_LINE_SET_VALUES_IOCTL, HIGH)
        time.sleep(max(0.0, due + period_s * duty - time.monotonic()))
        fcntl.ioctl(line, GPIO_V2_LINE_SET_VALUES_IOCTL, LOW)
        due = max(due + period_s, time.monotonic())  # cycles that were missed are not made up
        if select.select([orders], [], [], max(0.0, due - time.monotonic()))[0]:
            return


if __name__ == "__main__":
    follow_orders(int(sys.argv[1]), sys.stdin.fileno())
