"""All that the daemon is given. On a Pi these are real; in the simulator they lead to models."""

import logging
import sqlite3
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol, TypeVar

from wordtray.system.file_sync import sync_file
from wordtray.system.rng import Rng
from wordtray.system.stick import NoStick, Stick
from wordtray_hw.runtime.devices import Connections

T = TypeVar("T")


class Offload(Protocol):
    def __call__(self, job: Callable[[], T], /) -> Awaitable[T]:
        """Do a slow job, on the disk or in thought, away from the loop."""


@dataclass(frozen=True)
class Services:
    connections: Connections
    offload: Offload
    rng: Rng = field(default_factory=Rng)
    log: logging.Logger = field(default_factory=lambda: logging.getLogger("wordtray"))
    connect_database: Callable[..., sqlite3.Connection] = sqlite3.connect
    stick: Stick = field(default_factory=NoStick)
    sync_file: Callable[[Path], None] = sync_file
