"""A USB stick with a FAT file system, whose files are those of a folder on this computer."""

import contextlib
import errno
import re
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from wordtray_sim.models.errors import MisuseError
from wordtray_sim.models.i2c import os_error

StickTrouble = Literal["unreadable", "full", "locked"]

_NOT_IN_A_FAT_NAME = re.compile(r'["*:<>?\\|\x00-\x1f]')

Listing = dict[Path, tuple[int, int] | None]  # a file's size and time; None for a folder


class UsbStick:
    """A mount is a copy of the folder, so no path leads to the stick once it is unmounted."""

    def __init__(self) -> None:
        self.folder: Path | None = None
        self.trouble: StickTrouble | None = None
        self.pulled_in_next_job = False
        self._mount_point: Path | None = None

    def unplug(self) -> None:
        self.folder, self.pulled_in_next_job = None, False
        if self._mount_point:
            shutil.rmtree(self._mount_point, ignore_errors=True)

    @contextlib.contextmanager
    def mounted(self, writable: bool) -> Iterator[Path]:
        """Give the stick's top folder for one block. Raises OSError as Linux would."""
        if self._mount_point:
            raise MisuseError("the stick is mounted already")
        if self.folder is None:
            raise os_error(errno.ENODEV)
        if self.trouble == "unreadable":
            raise os_error(errno.EINVAL)
        if self.trouble == "locked" and writable:
            raise os_error(errno.EROFS)
        with tempfile.TemporaryDirectory(prefix="wordtray-stick-") as scratch:
            self._mount_point = top = Path(scratch, "stick")
            try:
                shutil.copytree(self.folder, top, copy_function=_copy_file)
                before = _listing(top)
                if self.pulled_in_next_job and not writable:
                    self.unplug()
                try:
                    yield top
                finally:
                    self._write_back(top, before, writable)
            finally:
                self._mount_point = None

    def _write_back(self, top: Path, before: Listing, writable: bool) -> None:
        """Write the files back to the stick.

        A stick that is pulled out keeps the first half of each file, and a full one nothing.
        """
        if self.folder is None:
            raise os_error(errno.EIO)
        after = _listing(top)
        if after != before and not writable:
            raise MisuseError("the stick was written to while it was mounted read-only")
        for name in sorted(before.keys() - after.keys(), reverse=True):
            (Path.unlink if before[name] else Path.rmdir)(self.folder / name)
        changed = [name for name in after if name not in before or before[name] != after[name]]
        for name in changed:
            if _NOT_IN_A_FAT_NAME.search(name.name):
                raise os_error(errno.EINVAL)
            if sum(str(other).lower() == str(name).lower() for other in after) > 1:
                raise MisuseError(f'FAT ignores case, so "{name}" overwrites another file')
            if after[name] is None:
                (self.folder / name).mkdir()
                continue
            data = (top / name).read_bytes()
            if self.trouble == "full":
                (self.folder / name).write_bytes(b"")
                raise os_error(errno.ENOSPC)
            (self.folder / name).write_bytes(
                data[: len(data) // 2] if self.pulled_in_next_job else data
            )
        if self.pulled_in_next_job:
            self.unplug()
            raise os_error(errno.EIO)


def _copy_file(source: str, target: str) -> None:
    if Path(source).is_file():  # FAT has no pipes or dangling links
        shutil.copy2(source, target)


def _listing(top: Path) -> Listing:
    stats = {path: None if path.is_dir() else path.stat() for path in sorted(top.rglob("*"))}
    return {
        path.relative_to(top): (stat.st_size, stat.st_mtime_ns) if stat else None
        for path, stat in stats.items()
    }
