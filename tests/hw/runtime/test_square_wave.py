"""The piezo's process, against a clock on which every wait ends late."""

import itertools
import os
from types import SimpleNamespace

import pytest

from wordtray_hw.runtime import square_wave

LATE_S = 120e-6


def edges_of(monkeypatch, hertz, seconds, stall_s=0.0):
    now, edges = 0.0, []

    def sleep(wait_s):
        nonlocal now
        now += wait_s + LATE_S + stall_s * (len(edges) == 11)

    def select(readers, _writers, _errors, wait_s):
        sleep(wait_s)
        return (readers if now > seconds else []), [], []

    def ioctl(_line, _command, values):
        edges.append((now, values == square_wave.HIGH))

    monkeypatch.setattr(square_wave, "time", SimpleNamespace(monotonic=lambda: now, sleep=sleep))
    monkeypatch.setattr(square_wave, "select", SimpleNamespace(select=select))
    monkeypatch.setattr(square_wave, "fcntl", SimpleNamespace(ioctl=ioctl))
    orders, daemon = os.pipe()
    os.write(daemon, square_wave.ORDER.pack(hertz, 0.5) + square_wave.ORDER.pack(0, 0))
    os.close(daemon)
    square_wave.follow_orders(0, orders)
    os.close(orders)
    return edges


@pytest.mark.parametrize("hertz", [523, 1568])
def test_the_pitch_is_true_and_the_line_ends_low(monkeypatch, hertz):
    edges = edges_of(monkeypatch, hertz, 1.0)
    assert [high for _time, high in edges] == [True, False] * (len(edges) // 2)
    assert len(edges) / 2 == pytest.approx(hertz, abs=1)


def test_cycles_that_were_missed_are_not_made_up_in_a_squeak(monkeypatch):
    rises = [time for time, high in edges_of(monkeypatch, 500, 0.2, stall_s=0.05) if high]
    assert min(later - earlier for earlier, later in itertools.pairwise(rises)) > 0.0018
