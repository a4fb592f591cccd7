"""A game's jobs on real threads, which Table does not have."""

import asyncio
import threading

import pytest

from wordtray.system import threads
from wordtray.system.threads import offload_stoppable, offload_to_thread

PATIENCE_S = 30


def run(main):
    return asyncio.run(asyncio.wait_for(main(), PATIENCE_S))


def test_a_save_does_not_wait_behind_jobs_that_never_end():
    never = threading.Event()

    async def main():
        for _ in range(40):
            offload_stoppable(offload_to_thread, never.wait).cancel()
        return await offload_to_thread(lambda: "saved")

    try:
        assert run(main) == "saved"
    finally:
        never.set()


def test_an_abandoned_job_that_spins_is_ended(monkeypatch):
    monkeypatch.setattr(threads, "GRACE_S", 0)
    began, test_over, spinning = threading.Event(), threading.Event(), []

    def spin():
        spinning.append(threading.current_thread())
        began.set()
        while not test_over.is_set():
            pass

    async def main():
        thinking = offload_stoppable(offload_to_thread, spin)
        await offload_to_thread(began.wait)
        thinking.cancel()
        await offload_to_thread(spinning[0].join)
        return not spinning[0].is_alive()

    try:
        assert run(main)
    finally:
        test_over.set()


def test_a_job_that_raises_stop_iteration_fails_and_does_not_stall():
    async def main():
        await offload_to_thread(lambda: next(iter(())))

    with pytest.raises(RuntimeError, match="StopIteration"):
        run(main)
