import asyncio

from wordtray_sim.host.descriptor import Descriptor
from wordtray_sim.host.virtual_loop import VirtualLoop
from wordtray_sim.models.clock import VirtualClock


def test_a_reader_is_called_when_and_while_its_descriptor_is_readable():
    clock, descriptor, calls = VirtualClock(), Descriptor(), []
    loop = VirtualLoop(clock)

    def read():
        calls.append(loop.time())
        descriptor.set_readable(len(calls) < 3)

    loop.add_reader(descriptor.fileno(), read)
    clock.at(0.5, lambda: descriptor.set_readable(True))
    loop.run_until_time(1)
    assert calls == [0.5] * 3

    descriptor.set_readable(True)
    assert loop.remove_reader(descriptor.fileno())
    loop.run_until_time(2)
    assert len(calls) == 3


def test_a_real_loop_can_wait_on_the_same_descriptor():
    async def main():
        loop, descriptor, woken = asyncio.get_running_loop(), Descriptor(), asyncio.Event()
        loop.add_reader(descriptor.fileno(), woken.set)
        await asyncio.sleep(0.01)
        assert not woken.is_set()
        descriptor.set_readable(True)
        await asyncio.wait_for(woken.wait(), 5)
        loop.remove_reader(descriptor.fileno())

    asyncio.run(main())


def test_a_timer_that_is_set_anew_for_ever_takes_no_more_memory():
    loop, rung = VirtualLoop(VirtualClock()), []
    loop.call_later(60, rung.append, "kept")
    for _ in range(10_000):
        loop.call_later(600, rung.append, "cancelled").cancel()
    assert len(loop._calls) <= 100
    loop.run_until_time(1000)
    assert rung == ["kept"]
