"""One process at a time owns the board. The lock goes with its process, however that ends."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from wordtray_hw.errors import UserError

FILE_NAME = "lock"
STATUS_FILE = "status.json"
PATIENCE_S = 0.05  # `is_locked` holds the lock for an instant


@contextmanager
def board_lock(runtime_dir: Path) -> Iterator[None]:
    path = runtime_dir / FILE_NAME
    try:
        file = os.open(path, os.O_RDONLY | os.O_CREAT, 0o644)
    except OSError as error:
        raise UserError(f"cannot open {path}: {error.strerror}") from None
    try:
        if not _try_lock(file):
            time.sleep(PATIENCE_S)
            if not _try_lock(file):
                raise UserError(
                    "wordtray is already running on this board; stop it first "
                    "(the service: sudo systemctl stop wordtray)"
                )
        with suppress(OSError):
            (runtime_dir / STATUS_FILE).unlink()  # it tells of the process before
        yield
    finally:
        os.close(file)


def is_locked(runtime_dir: Path) -> bool:
    try:
        with (runtime_dir / FILE_NAME).open("rb") as file:
            return not _try_lock(file.fileno())
    except (FileNotFoundError, NotADirectoryError):
        return False


def _try_lock(file: int) -> bool:
    """Lock an open file until it is closed. Any user who may read the file can ask."""
    from filelock import lock_descriptor  # most commands take no lock

    return lock_descriptor(file, blocking=False)
