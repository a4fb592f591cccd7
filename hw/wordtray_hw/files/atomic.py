"""Writing a small file so that a power cut leaves the old one or the new one, whole."""

import os
import sys
from pathlib import Path


def write_atomically(path: Path, text: str, mode: int = 0o644) -> None:
    draft = path.with_name(f".{path.name}.new")
    draft.unlink(missing_ok=True)
    with draft.open("xb") as file:
        draft.chmod(mode)
        file.write(text.encode())
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)
    sync_folder(path.parent)


def sync_folder(path: Path) -> None:
    """Put a folder's renames on disk. Windows cannot open a folder, and journals them itself."""
    if sys.platform != "win32":
        folder = os.open(path, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
