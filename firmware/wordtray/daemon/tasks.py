"""The daemon's background tasks. A failure in any of them stops the daemon."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

T = TypeVar("T")


class TaskSlot:
    """Runs one task at a time: starting another cancels the old one."""

    def __init__(self, failure: asyncio.Future[None]) -> None:
        self._failure = failure
        self._task: asyncio.Task[None] | None = None

    @property
    def running(self) -> bool:
        return self._task is not None

    def start(
        self, work: Callable[[], Awaitable[T]], then: Callable[[T], object] = lambda _result: None
    ) -> None:
        """Run a task in its slot.

        The slot is free again by the time that `then` gets the result.
        """
        self.cancel()
        self._task = self._failure.get_loop().create_task(self._run(work, then))

    def cancel(self) -> asyncio.Task[None] | None:
        task, self._task = self._task, None
        if task:
            task.cancel()
        return task

    async def _run(self, work: Callable[[], Awaitable[T]], then: Callable[[T], object]) -> None:
        task = self._task
        try:
            result = await work()
            if self._task is task:
                self._task = None
                then(result)
        except Exception as error:
            if not self._failure.done():
                self._failure.set_exception(error)


class TaskSet:
    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self.failure: asyncio.Future[None] = loop.create_future()
        self._slots: list[TaskSlot] = []

    def slot(self) -> TaskSlot:
        self._slots.append(TaskSlot(self.failure))
        return self._slots[-1]

    def cancel_all(self) -> Awaitable[Any]:
        tasks = [task for slot in self._slots if (task := slot.cancel())]
        return asyncio.gather(*tasks, return_exceptions=True)
