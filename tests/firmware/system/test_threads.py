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
    began, ended, test_over = threading.Event(), threading.Event(), threading.Event()

    def spin():
        began.set()
        try:
            while not test_over.is_set():
                pass
        finally:
            ended.set()

    async def main():
        thinking = offload_stoppable(offload_to_thread, spin)
        await offload_to_thread(began.wait)
        thinking.cancel()
        return await offload_to_thread(ended.wait)

    try:
        assert run(main)
    finally:
        test_over.set()


def test_a_job_that_raises_stop_iteration_fails_and_does_not_stall():
    async def main():
        await offload_to_thread(lambda: next(iter(())))

    with pytest.raises(RuntimeError, match="StopIteration"):
        run(main)
