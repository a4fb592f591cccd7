"""The bytes and the CPU time that whole games' pictures cost, ours and the peers'."""

import time
from collections.abc import Callable, Iterator
from itertools import pairwise
from random import Random
from statistics import mean
from typing import Any
from unittest.mock import patch

from PIL import Image

from benchmarks import peers
from benchmarks.report import Line
from wordtray_hw.drivers.oled import Oled, pack
from wordtray_sim.demo.scripts import SCRIPTS
from wordtray_sim.table.rig import Rig

SEEDS = {"hangman": (1,), "wordsout": (1, 2, 3, 4, 5)}  # the Hangman demo holds no chance
ROUNDS = 5  # of a timing, of which the worst counts
OUR_PASSES = 10  # in a round, so that ours is timed for about as long as luma.oled's
# Limits of our bytes: over the better peer's, and over the bytes that change.
LIMITS = {"hangman": (0.22, 2.0), "wordsout": (0.26, 1.9)}


class Games:
    """A demo's games, played at the pace of `Table`."""

    def __init__(self, name: str) -> None:
        self.frames: dict[Oled, list[Image.Image]] = {}  # each differs from the one before
        self.drawing_s: list[float] = []
        self.bus_bytes = 0
        for seed in SEEDS[name]:
            self._play(name, seed)

    def _play(self, name: str, seed: int) -> None:
        show = Oled.show

        def recorded_show(oled: Oled, picture: Image.Image) -> None:
            frames = self.frames.setdefault(oled, [])
            frames += [] if frames[-1:] == [picture] else [picture]
            show(oled, picture)

        with Rig(seed=seed) as rig, patch.object(Oled, "show", recorded_show):
            assert rig.daemon
            draw = rig.daemon.screens.draw

            def timed_draw(*arguments: Any) -> Any:
                began = time.thread_time()
                canvas = draw(*arguments)
                self.drawing_s.append(time.thread_time() - began)
                return canvas

            before = rig.a.oled.bytes_received + rig.b.oled.bytes_received
            with patch.object(rig.daemon.screens, "draw", timed_draw):
                for panel, key in SCRIPTS[name](rig, Random(seed)):
                    getattr(rig, panel).press(key)
            self.bus_bytes += rig.a.oled.bytes_received + rig.b.oled.bytes_received - before

    def changed_bytes(self) -> int:
        films = ([b"".join(pack(frame)) for frame in frames] for frames in self.frames.values())
        pairs = (pair for film in films for pair in pairwise(film))
        return sum(a != b for old, new in pairs for a, b in zip(old, new, strict=True))

    def bytes_with(self, driver: Callable[[Any], peers.Show]) -> int:
        with Rig(board="starter", boot=False) as rig:
            show, before = driver(rig.i2c), rig.a.oled.bytes_received
            for frame in (frame for frames in self.frames.values() for frame in frames):
                show(frame)
                assert rig.a.oled.image().tobytes() == frame.tobytes()
            return rig.a.oled.bytes_received - before


class _Sink:
    """A bus that costs nothing."""

    def try_lock(self) -> bool:
        return True

    def unlock(self) -> None:
        pass

    def writeto(self, address: int, buffer: bytes, **_span: int) -> None:
        pass

    def writeto_then_readfrom(self, address: int, request: bytes, reply: bytearray) -> None:
        pass


def cpu_us(driver: Callable[[Any], peers.Show], frames: list[Image.Image]) -> float:
    show, began = driver(_Sink()), time.thread_time()
    for frame in frames:
        show(frame)
    return (time.thread_time() - began) / len(frames) * 1e6


def run() -> Iterator[Line]:
    frames, drawing_s = [], []
    for name in SEEDS:
        game = Games(name)
        peer_bytes = {peer: game.bytes_with(driver) for peer, driver in peers.PEERS.items()}
        yield Line(f"OLED bytes in {len(SEEDS[name])} × {name}", game.bus_bytes, "bytes")
        yield from (Line(f"  {peer}", count, "bytes") for peer, count in peer_bytes.items())
        of_peer, of_changed = LIMITS[name]
        share = game.bus_bytes / min(peer_bytes.values())
        yield Line("  ours over the better peer's", share, "×", of_peer)
        excess = game.bus_bytes / game.changed_bytes()
        yield Line("  ours over the bytes that changed", excess, "×", of_changed)
        frames += [frame for film in game.frames.values() for frame in film]
        drawing_s += game.drawing_s
    rounds = [
        (cpu_us(peers.ours, frames * OUR_PASSES), cpu_us(peers.luma, frames)) for _ in range(ROUNDS)
    ]
    own, theirs = max(rounds, key=lambda costs: costs[0] / costs[1])
    yield Line("CPU from picture to bus bytes, mean", own, "µs")
    yield Line("  Adafruit", cpu_us(peers.adafruit, frames), "µs")
    yield Line("  luma.oled", theirs, "µs")
    yield Line("  ours over luma.oled's, in the worst round", own / theirs, "×", 0.14)
    yield Line("CPU to draw a screen, mean over both games", mean(drawing_s) * 1000, "ms", 0.3)
